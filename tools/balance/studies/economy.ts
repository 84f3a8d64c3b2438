import { max, sum } from "d3-array";
import type { Design } from "../../../scripts/content/design.ts";
import { DEVICES } from "../../../scripts/content/devices.ts";
import { T_IRIDIUM } from "../../../scripts/content/elements.ts";
import { GOODS } from "../../../scripts/content/goods.ts";
import { SUITS } from "../../../scripts/content/suits.ts";
import { MACHINES } from "../../../scripts/content/machines/rows.ts";
import { addStock, type Stock } from "../../../scripts/rules/production.ts";
import type { Masses } from "../../shared/economy/mass.ts";
import { matters } from "../check.ts";
import { billFor, vanillaInputs, type Bill } from "../economy/bill.ts";
import { economyOf, routesOf } from "../economy/economy.ts";
import { MINED, type Routes } from "../economy/workshop.ts";
import { allSteps } from "../../shared/economy/index.ts";
import { turnOfLoop, type Stage } from "../economy/loop.ts";
import { extentOf, LOSSES } from "../../shared/economy/losses.ts";
import { massesOf } from "../../shared/economy/mass.ts";
import { WHOLE_REACTOR } from "../../shared/economy/reactor-steps.ts";
import { isVanilla, plainName, stockOf, type Step } from "../../shared/economy/step.ts";
import type { Titles } from "../names.ts";
import { columnsIn, type Cell, type Column, type Row, type Study, type StudyInput, type Table } from "../study.ts";
import { joined, plain, text, withJsonName, type Text } from "../text.ts";

const LOOP_KEYS = ["reactor.power", "reactor.fuel_seconds", "processes.ricenite.energy", "machines.energy_factor"];
const BATCH_COLUMNS: readonly Column[] = [
  [["секунды", "seconds"], "seconds"],
  [plain("HE"), "energy"],
  [["обычные предметы", "vanilla inputs"], "items"],
];

type Pricing = (step: Pick<Step, "takes">) => Cell;

/** HE as the network sees them: what a step makes is above 0. */
function netOf({ energy }: Step): number {
  return 0 - energy;
}

function listed(stock: Stock, titleOf: Titles): Cell {
  const items = Object.entries(stock).map(([id, count]): Text => {
    const [ru, en] = titleOf(id);
    return text("%s × %s", "%s %s", count, [ru, en.replace(/ ingot$/, "")]);
  });
  return items.length > 0 ? { value: sum(Object.values(stock)), text: joined(items) } : undefined;
}

function stepTitle({ id, needs, takes, gives }: Step, titleOf: Titles): Text {
  const ends = [takes, gives].flatMap((stock) => Object.keys(stock).slice(0, 1)).map(titleOf);
  const change = withJsonName(joined(ends, " → "), plainName(id));
  return needs[0] === undefined ? change : text("%s: %s", "%s: %s", titleOf(needs[0]), change);
}

function stepTable(steps: readonly Step[], price: Pricing, { processes }: Design, titleOf: Titles): Table {
  const variants = Object.values(processes).flatMap((rows = []) =>
    rows.flatMap(({ id, variantOf }) => (variantOf ? id : [])),
  );
  return {
    id: "steps",
    title: ["Одна партия каждого процесса", "One batch of each process"],
    note: [
      "HE ниже 0 расходуются. Учтены и предметы, из которых сделаны расходники. Нагрев пресса стоит отдельно.",
      "HE below 0 are used. Inputs include those in crafted supplies; metals are ingots. Heating the press costs extra.",
    ],
    corner: ["Процесс", "Process"],
    columns: BATCH_COLUMNS,
    rows: steps
      .filter(({ id, kind, seconds }) => kind === "machine" && seconds > 0 && !variants.includes(id))
      .map((step) => [stepTitle(step, titleOf), step.seconds, netOf(step), price(step)]),
  };
}

/** `undefined` if the loop does not close. */
function gainOfTurn(stages: readonly Stage[]): number | undefined {
  return stages.every(({ runs }) => runs !== undefined) ? sum(stages, netOf) : undefined;
}

function loopTable(stages: readonly Stage[], price: Pricing, titleOf: Titles): Table {
  const takes = stages.reduce<Stock>((all, stage) => addStock(all, stage.takes), {});
  return {
    id: "loop",
    title: [
      "Один оборот цикла TT → EG → ER → VR → AL → RC → смесь → TT + VR",
      "One turn of the loop TT → EG → ER → VR → AL → RC → mixture → TT + VR",
    ],
    note: [
      "В штатном режиме, пока не вернётся всё топливо двух партий реактора. Шаги идут одновременно.",
      "In normal mode, until all the fuel of two reactor batches is back. The steps overlap in time.",
    ],
    corner: ["Шаг", "Step"],
    columns: [[["запусков", "runs"], "none"], ...BATCH_COLUMNS],
    rows: [
      ...stages.map((stage): Row => {
        const name = stage.name ?? stepTitle(stage, titleOf);
        return stage.runs === undefined
          ? [name, { value: undefined, text: ["нет такого процесса", "no such process"] }]
          : [name, stage.runs, stage.seconds, netOf(stage), price(stage)];
      }),
      [["Весь оборот", "The whole turn"], undefined, undefined, gainOfTurn(stages), price({ takes })],
    ],
  };
}

/** With a reactor that gives some Allenite, so that a table has the same rows under every balance. */
function openRoutes(design: StudyInput): Routes {
  const { balance } = design;
  if (balance.reactor.waste_every > 1) return economyOf(design).routes;
  const reactor = { ...balance.reactor, waste_every: 2 };
  return routesOf(allSteps({ ...design, balance: { ...balance, reactor } }));
}

function milestoneTables(design: StudyInput): Table[] {
  const { burning, routes, meteorite, titleOf } = economyOf(design);
  const milestones: readonly (readonly [Text, Stock])[] = [
    [plain("Mk. I"), stockOf(SUITS[1])],
    [plain("Mk. II"), stockOf(SUITS[2])],
    [plain("Mk. III"), stockOf(SUITS[3])],
    [["Партия литья", "A casting batch"], { [GOODS.part]: 1 }],
    [["РЭС", "The RES", "The РЭС"], WHOLE_REACTOR],
    [["БЭС", "A BES", "A БЭС"], { [DEVICES.sound]: 1 }],
    [["Слиток Т-Иридия", "A T-Iridium ingot"], { [T_IRIDIUM.ingot.id]: 1 }],
    [plain("Mk. IV"), stockOf(SUITS[4])],
    [plain("Mk. V"), stockOf(SUITS[5])],
    [
      ["Mk. V вместе с РЭС", "Mk. V and its RES", "Mk. V and its РЭС"],
      addStock(WHOLE_REACTOR, stockOf([MACHINES.cryostat.id, ...SUITS[5]])),
    ],
  ];
  // A reactor tuned to give only waste puts the powered suits out of reach, and their cells stay empty.
  const bills = milestones.map(([name, wanted]): { name: Text; raw: Stock } & Partial<Bill> => ({
    name,
    raw: {},
    ...billFor(wanted, routes),
  }));
  const coal = burning ? netOf(burning) : 0;
  const everything = milestones.reduce<Stock>((all, [, wanted]) => addStock(all, wanted), {});
  const vanilla = Object.keys(billFor(everything, openRoutes(design))?.raw ?? {}).filter(isVanilla);
  return [
    {
      id: "milestones",
      title: ["Сколько стоит каждый этап", "What each milestone costs"],
      note: [
        "Каждый этап — с нуля, не считая машин, целыми партиями; остатки не вычитаются. Минуты сложены по всем машинам. Из HE вычтено то, что даёт РЭС, пока делает Алленит.",
        "Each from nothing but its machines, in whole batches, so any part costs a whole casting; what is left over is not taken off. Minutes add up all machines. HE are net of what the RES gives while it makes the Allenite.",
      ],
      corner: ["Этап", "Milestone"],
      columns: [
        [["минуты", "minutes"], "minutes"],
        [plain("HE"), "energy"],
        ...columnsIn("items", ["в угле", "as coal"], ...MINED.map(titleOf), ["метеориты", "meteorites"]),
      ],
      rows: bills.map(({ name, raw, seconds, energy }) => [
        name,
        seconds && seconds / 60,
        energy,
        coal > 0 && energy && energy > 0 ? Math.ceil(energy / coal) : undefined,
        ...MINED.map((id) => raw[id]),
        max(MINED, (id) => (meteorite[id] && raw[id] ? raw[id] / meteorite[id] : undefined)),
      ]),
    },
    {
      id: "milestone_inputs",
      title: ["Обычные предметы на каждом этапе", "The vanilla items in each milestone"],
      corner: ["Предмет", "Item"],
      columns: milestones.map(([name]) => [name, "items"]),
      rows: vanilla.sort().map((id) => [titleOf(id), ...bills.map(({ raw }) => raw[id])]),
    },
  ];
}

function lossTable(steps: readonly Step[], masses: Masses): Table {
  return {
    id: "losses",
    title: ["Где теряется энергативное вещество", "Where energative mass is lost"],
    note: [
      "Пыль, слиток, деталь, слой, ткань, смесь и отходы — по одной единице. Снаряжение и машины сохраняют своё вещество.",
      "Dust, an ingot, a part, a layer, cloth, mixture and waste are one unit each. Gear and machines keep theirs.",
    ],
    corner: ["Причина", "Cause"],
    columns: [[["единиц", "units"], "items"]],
    rows: LOSSES.map((loss): Row => {
      const extent = extentOf(loss, steps, masses);
      const cause = withJsonName(loss.cause, loss.cause[1].replace("RES", "РЭС").replace("BES", "БЭС"));
      return [cause, typeof extent === "number" ? extent : { value: undefined, text: extent }];
    }),
  };
}

export const ECONOMY: Study = {
  id: "economy",
  title: ["Экономика", "The economy"],
  run(design) {
    const { steps, routes, titleOf } = economyOf(design);
    const [masses, stages] = [massesOf(steps, design), turnOfLoop(steps)];
    const price: Pricing = (step) => listed(vanillaInputs(step, routes, masses), titleOf);
    return {
      tables: [
        stepTable(steps, price, design, titleOf),
        loopTable(stages, price, titleOf),
        ...milestoneTables(design),
        lossTable(steps, masses),
      ],
      charts: [],
      checks: [
        matters(
          "economy.loop",
          ["Цикл: один оборот даёт", "The loop: one turn gains"],
          gainOfTurn(stages),
          "energy",
          LOOP_KEYS,
        ),
      ],
    };
  },
};
