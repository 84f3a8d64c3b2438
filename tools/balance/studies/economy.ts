import { max, sum } from "d3-array";
import type { Design } from "../../../scripts/content/design.ts";
import { DEVICES } from "../../../scripts/content/devices.ts";
import { T_IRIDIUM } from "../../../scripts/content/elements.ts";
import { GOODS } from "../../../scripts/content/goods.ts";
import { SUITS } from "../../../scripts/content/suits.ts";
import { blocksOf } from "../../../scripts/content/blocks/index.ts";
import { MACHINES } from "../../../scripts/content/machines/rows.ts";
import { addStock } from "../../../scripts/rules/production.ts";
import type { Stock } from "../../../scripts/rules/production.ts";
import type { Masses } from "../../shared/economy/mass.ts";
import { matters } from "../check.ts";
import { billFor, MINED, routesOf, vanillaInputs } from "../economy/bill.ts";
import type { Bill, Routes } from "../economy/bill.ts";
import { allSteps } from "../../shared/economy/index.ts";
import { turnOfLoop } from "../economy/loop.ts";
import type { Stage } from "../economy/loop.ts";
import { extentOf, LOSSES } from "../../shared/economy/losses.ts";
import { massesOf } from "../../shared/economy/mass.ts";
import { WHOLE_REACTOR } from "../../shared/economy/reactor-steps.ts";
import { isVanilla, plainName, stepNamed, stockOf, times } from "../../shared/economy/step.ts";
import type { Step } from "../../shared/economy/step.ts";
import { dropsOf } from "../../shared/economy/world.ts";
import { blocksIn } from "../economy/site-blocks.ts";
import { shown } from "../study.ts";
import type { Cell, Figures, Study } from "../study.ts";

const LOOP_KEYS = ["reactor.power", "reactor.fuel_seconds", "processes.ricenite.energy", "machines.energy_factor"];

type Pricing = (step: Pick<Step, "takes">) => Cell;

/** HE as the network sees them: what a step makes is above 0. */
function netOf({ energy }: Step): number {
  return 0 - energy;
}

function listed(stock: Stock): Cell {
  const items = Object.entries(stock).map(([id, count]) => `${shown(count)} ${plainName(id).replace(/ ingot$/, "")}`);
  return items.length > 0 ? items.join(", ") : undefined;
}

function stepTable(steps: readonly Step[], price: Pricing, { processes }: Design): Figures {
  const variants = Object.values(processes).flatMap((rows = []) =>
    rows.flatMap(({ id, variantOf }) => (variantOf ? id : [])),
  );
  return {
    id: "steps",
    title: "One batch of each process",
    note: "HE below 0 are used. Inputs include those in crafted supplies; metals are ingots. Heating the press costs extra.",
    headings: ["Process", "seconds", "HE", "vanilla inputs"],
    rows: steps
      .filter(({ id, kind, seconds }) => kind === "machine" && seconds > 0 && !variants.includes(id))
      .map((step) => [
        `${plainName(step.needs[0] ?? "")}: ${plainName(step.id)}`,
        step.seconds,
        netOf(step),
        price(step),
      ]),
  };
}

function loopTable(stages: readonly Stage[], price: Pricing): Figures {
  const takes = stages.reduce<Stock>((all, stage) => addStock(all, stage.takes), {});
  return {
    id: "loop",
    title: "One turn of the loop TT → EG → ER → VR → AL → RC → mixture → TT + VR",
    note: "In normal mode, until all the fuel of two reactor batches is back. The steps overlap in time.",
    headings: ["Step", "runs", "seconds", "HE", "vanilla inputs"],
    rows: [
      ...stages.map((stage) => [stage.name, stage.runs, stage.seconds, netOf(stage), price(stage)] as const),
      ["The whole turn", undefined, undefined, sum(stages, netOf), price({ takes })],
    ],
  };
}

function meteoriteYield(design: Design): Stock {
  const blocks = blocksIn("meteorite");
  return blocksOf(design).reduce<Stock>(
    (all, block) => addStock(all, times(dropsOf(block, design), blocks[block.id] ?? 0)),
    {},
  );
}

/** With a reactor that gives some Allenite, so that a table has the same rows under every balance. */
function openRoutes(design: Design): Routes {
  const { balance } = design;
  const reactor = { ...balance.reactor, waste_every: Math.max(2, balance.reactor.waste_every) };
  return routesOf(allSteps({ ...design, balance: { ...balance, reactor } }));
}

function milestoneTables(design: Design, steps: readonly Step[], routes: Routes): Figures[] {
  const milestones: Readonly<Record<string, Stock>> = {
    "Mk. I": stockOf(SUITS[1]),
    "Mk. II": stockOf(SUITS[2]),
    "Mk. III": stockOf(SUITS[3]),
    "A casting batch": { [GOODS.part]: 1 },
    "The РЭС": WHOLE_REACTOR,
    "A БЭС": { [DEVICES.sound]: 1 },
    "A T-Iridium ingot": { [T_IRIDIUM.ingot.id]: 1 },
    "Mk. IV": stockOf(SUITS[4]),
    "Mk. V": stockOf(SUITS[5]),
    "Mk. V and its РЭС": addStock(WHOLE_REACTOR, stockOf([MACHINES.cryostat.id, ...SUITS[5]])),
  };
  // A reactor tuned to give only waste puts the powered suits out of reach, and their cells stay empty.
  const bills = Object.entries(milestones).map(([name, wanted]): { name: string; raw: Stock } & Partial<Bill> =>
    Object.keys(wanted).every((id) => routes.has(id)) ? { name, ...billFor(wanted, routes) } : { name, raw: {} },
  );
  const [meteorite, coal] = [meteoriteYield(design), netOf(stepNamed(steps, "burn_coal"))];
  const everything = Object.values(milestones).reduce<Stock>((all, wanted) => addStock(all, wanted), {});
  const vanilla = Object.keys(billFor(everything, openRoutes(design)).raw).filter(isVanilla);
  return [
    {
      id: "milestones",
      title: "What each milestone costs",
      note: "Each from nothing but its machines, in whole batches, so any part costs a whole casting; what is left over is not taken off. Minutes add up all machines. HE are net of what the РЭС gives while it makes the Allenite.",
      headings: ["Milestone", "minutes", "HE", "as coal", ...MINED.map(plainName), "meteorites"],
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
      title: "The vanilla items in each milestone",
      headings: ["Item", ...Object.keys(milestones)],
      rows: vanilla.sort().map((id) => [plainName(id), ...bills.map(({ raw }) => raw[id])]),
    },
  ];
}

function lossTable(steps: readonly Step[], masses: Masses): Figures {
  return {
    id: "losses",
    title: "Where energative mass is lost",
    note: "Dust, an ingot, a part, a layer, cloth, mixture and waste are one unit each. Gear and machines keep theirs.",
    headings: ["Cause", "units"],
    rows: LOSSES.map((loss) => [loss.cause, extentOf(loss, steps, masses)]),
  };
}

export const ECONOMY: Study = {
  title: "The economy",
  run(design) {
    const steps = allSteps(design);
    const [routes, masses, stages] = [routesOf(steps), massesOf(steps, design), turnOfLoop(steps)];
    const price: Pricing = (step) => listed(vanillaInputs(step, routes, masses));
    return {
      tables: [
        stepTable(steps, price, design),
        loopTable(stages, price),
        ...milestoneTables(design, steps, routes),
        lossTable(steps, masses),
      ],
      charts: [],
      checks: [matters("The loop: one turn gains", sum(stages, netOf), "HE", LOOP_KEYS)],
    };
  },
};
