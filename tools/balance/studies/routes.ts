/** Where there are two ways to one thing, one must be the cheaper start and the other must be better in bulk. */
import { sum } from "d3-array";
import { ALLENITE, RICENITE, TELTNITE } from "../../../scripts/content/elements.ts";
import { GOODS } from "../../../scripts/content/goods.ts";
import type { MilestoneId } from "../../../scripts/content/milestones.ts";
import { countIn } from "../../../scripts/content/recipe.ts";
import { WHOLE_REACTOR } from "../../shared/economy/reactor-steps.ts";
import { POWER, stepNamed } from "../../shared/economy/step.ts";
import { matters, within, type Check } from "../check.ts";
import { economyOf } from "../economy/economy.ts";
import { findDispersing, findStamping } from "../economy/find-step.ts";
import { secondsToStamp } from "../press-run.ts";
import {
  follow,
  harvestMine,
  harvestOf,
  NO_PRESS,
  riceniteInMk5,
  searchForMine,
  useCasting,
  useDisperser,
  useOverdrive,
  usePress,
  type Choice,
} from "../progression/plans.ts";
import type { Leg } from "../progression/playthrough.ts";
import { columnsIn, type Row, type Study, type StudyInput, type Table } from "../study.ts";
import { plain, text, type Text } from "../text.ts";

const BULK = 64;
const BULK_ENERGY = 10_000_000;
const GENERATORS = [1, 2, 4];

interface Route {
  readonly name: Text;
  /** The milestone before which the player starts on it, having built no press. */
  readonly from: MilestoneId;
  readonly start: Choice;
  readonly bulk: Choice;
}

interface Rivals {
  readonly id: string;
  readonly cheap: Route;
  readonly large: Route;
  /** How many times faster the large one must be. */
  readonly factor: number;
  /** A route with no machines can only be compared by the player's time. */
  readonly measure?: "minutes";
  readonly keys: readonly string[];
}

const makeReactorParts: Choice = ({ workshop, input }) => {
  const count = sum(Object.entries(WHOLE_REACTOR), ([id, blocks]) => blocks * countIn(input.recipes, id, GOODS.part));
  workshop.use({ [GOODS.part]: count });
};

const makeManyParts: Choice = ({ workshop }) => {
  workshop.add({ [TELTNITE.dust.id]: BULK });
  workshop.use({ [GOODS.part]: BULK });
};

const makeFirstRicenite: Choice = (play) => {
  play.workshop.use({ [RICENITE.dust.id]: riceniteInMk5(play) });
};

const makeMuchRicenite: Choice = ({ workshop }) => {
  workshop.add({ [ALLENITE.ingot.id]: BULK });
  workshop.use({ [RICENITE.dust.id]: BULK });
};

const harvestMany: Choice = (play) => {
  const units = harvestOf(play.input);
  if (units === 0) play.workshop.isStuck = true;
  for (let gathered = 0; units > 0 && gathered < BULK; gathered += units) {
    searchForMine(play);
    harvestMine(play);
  }
};

const useMuchEnergy: Choice = ({ workshop }) => {
  workshop.energyUsed += BULK_ENERGY;
};

function inTurn(...choices: Choice[]): Choice {
  return (play) => {
    for (const choice of choices) choice(play);
  };
}

const RIVALS: readonly Rivals[] = [
  {
    id: "parts",
    cheap: {
      name: ["Литьё", "Casting"],
      from: "parts",
      start: inTurn(useCasting, makeReactorParts),
      bulk: makeManyParts,
    },
    large: {
      name: ["Пресс", "The press"],
      from: "parts",
      start: inTurn(usePress, makeReactorParts),
      bulk: makeManyParts,
    },
    factor: 2,
    keys: ["processes.press.seconds", "processes.press.energy", "processes.casting.energy", "processes.bath.energy"],
  },
  {
    id: "ricenite",
    cheap: {
      name: ["Диспергатор", "The disperser"],
      from: "ricenite",
      start: inTurn(useDisperser, makeFirstRicenite),
      bulk: makeMuchRicenite,
    },
    large: {
      name: ["Форсаж", "Overdrive"],
      from: "ricenite",
      start: (play) => {
        useOverdrive(play, riceniteInMk5(play));
        makeFirstRicenite(play);
      },
      bulk: (play) => {
        useOverdrive(play);
        makeMuchRicenite(play);
      },
    },
    factor: 3,
    keys: ["reactor.vent_yield", "processes.press.seconds", "processes.ricenite.seconds", "processes.ricenite.energy"],
  },
  {
    id: "harvest",
    cheap: {
      name: ["Сбор в известной Шахте", "A harvest in a known Mine"],
      from: "reactor",
      start: inTurn(harvestMine, makeFirstRicenite),
      bulk: harvestMany,
    },
    large: {
      name: ["РЭС с диспергатором", "A RES with a disperser"],
      from: "reactor",
      start: inTurn(useDisperser, makeFirstRicenite),
      bulk: ({ workshop }) => {
        workshop.use({ [RICENITE.dust.id]: BULK });
      },
    },
    factor: 2,
    measure: "minutes",
    keys: ["equipment.cryostat_units", "sites.mine.chunks"],
  },
  {
    id: "power",
    cheap: {
      name: ["Генератор", "The generator"],
      from: "power",
      start: ({ workshop }) => {
        workshop.build([POWER]);
      },
      bulk: useMuchEnergy,
    },
    large: {
      name: ["РЭС", "The RES"],
      from: "reactor",
      start: ({ workshop }) => {
        workshop.use({ [ALLENITE.ingot.id]: 1 });
      },
      bulk: useMuchEnergy,
    },
    factor: 2,
    keys: ["processes.coal.energy", "processes.coal.seconds", "reactor.power"],
  },
];

interface Trial {
  readonly name: Text;
  readonly start: Leg | undefined;
  readonly bulk: Leg | undefined;
}

function tryRoute({ name, from, start, bulk }: Route, input: StudyInput): Trial {
  const { play } = follow(NO_PRESS, input, from);
  const legOf = (choice: Choice): Leg | undefined =>
    play.reach(() => {
      choice(play);
    });
  return { name, start: legOf(start), bulk: legOf(bulk) };
}

function rivalChecks({ id, factor, measure, keys }: Rivals, cheap: Trial, large: Trial): Check[] {
  const saved = cheap.start && large.start ? large.start.minutes - cheap.start.minutes : undefined;
  const [slow, fast] = [cheap, large].map(({ bulk }) => bulk?.[measure ?? "machineMinutes"]);
  const speed = slow !== undefined && fast ? slow / fast : undefined;
  return [
    matters(
      `routes.${id}.start`,
      text("%s: начать быстрее, чем другим путём, на", "%s: quicker to start than the other route by", cheap.name),
      saved,
      "minutes",
      keys,
    ),
    within(
      `routes.${id}.bulk`,
      text(
        "%s: скорость на большой партии против другого пути",
        "%s: its speed in bulk against the other route",
        large.name,
      ),
      speed,
      [factor, Infinity, "times"],
      keys,
    ),
  ];
}

function routeTable(trials: readonly Trial[]): Table {
  return {
    id: "routes",
    title: ["Пути к деталям, к Рицениту и к энергии, попарно", "The routes to parts, Ricenite and power, in pairs"],
    note: text(
      "Начало — машины и детали для РЭС, Риценит для Mk. V или первый запуск. Большая партия — ещё %s детали или Риценита из готового сырья, либо %s млн HE. Для каждого нового сбора нужна новая Шахта, а его соперник делает сырьё сам. Время машин — у самой занятой из них. Общие множители времени и HE не учтены.",
      "The start is the machines, with the parts for a RES, the Ricenite for a Mk. V or the first run. Bulk is %s more parts or Ricenite from stock, or %s million HE. The machine's time is that of the busiest one. Each further harvest needs another Mine, and its rival makes its own stock. The factors for all times and all HE are left out.",
      BULK,
      BULK_ENERGY / 1e6,
    ),
    corner: ["Путь", "Route"],
    columns: [
      ...columnsIn(
        "minutes",
        ["начало, мин игры", "start, min of play"],
        ["партия, мин игры", "bulk, min of play"],
        ["партия, мин машины", "bulk, machine min"],
      ),
      [["партия, HE", "bulk, HE"], "energy"],
    ],
    rows: trials.map(({ name, start, bulk }) => [
      name,
      start?.minutes,
      bulk?.minutes,
      bulk?.machineMinutes,
      bulk?.energy,
    ]),
  };
}

/** The two factors shorten a playtest, and do not apply to the reactor. With them, the routes would not be the design's. */
function atNormalPace(input: StudyInput): StudyInput {
  const { machines } = input.balance;
  if (machines.time_factor === 1 && machines.energy_factor === 1) return input;
  return { ...input, balance: { ...input.balance, machines: { ...machines, time_factor: 1, energy_factor: 1 } } };
}

export const ROUTES: Study = {
  id: "routes",
  title: ["Выбор пути", "Rival routes"],
  run(given) {
    const input = atNormalPace(given);
    const { steps, burning: coal } = economyOf(input);
    const pairs = RIVALS.map(
      (rivals) => [rivals, tryRoute(rivals.cheap, input), tryRoute(rivals.large, input)] as const,
    );
    const [burn, stamp, disperse] = [stepNamed(steps, "burn_viercite"), findStamping(steps), findDispersing(steps)];
    const stampOn = (generators: number): number | undefined =>
      stamp && coal && secondsToStamp(stamp, (-generators * coal.energy) / coal.seconds, input.balance);
    const press: Table = {
      id: "press_on_coal",
      title: ["Первая партия холодного пресса на угле", "The first batch of a cold press on coal"],
      corner: ["Генераторов", "Generators"],
      columns: [[["секунды", "seconds"], "seconds"]],
      rows: GENERATORS.map((count): Row => [plain(count), stampOn(count)]),
    };
    const dispersed = disperse && (burn.seconds / disperse.seconds) * (disperse.takes[ALLENITE.ingot.id] ?? 1);
    return {
      tables: [routeTable(pairs.flatMap(([, ...trials]) => trials)), press],
      charts: [],
      checks: [
        ...pairs.flatMap((pair) => rivalChecks(...pair)),
        within(
          "routes.press_on_coal",
          ["Партия холодного пресса от одного генератора", "A batch of a cold press on one generator"],
          stampOn(1),
          [0, 180, "seconds"],
          ["processes.press.energy", "machines.press.heating_power", "processes.coal.energy"],
        ),
        matters(
          "routes.disperser_keeps_up",
          [
            "Диспергатор: за партию РЭС успевает сверх её слитков",
            "The disperser: in one batch of the RES it has time for more ingots, by",
          ],
          dispersed === undefined ? undefined : dispersed - (burn.gives[ALLENITE.ingot.id] ?? 0),
          "none",
          ["processes.ricenite.seconds", "reactor.fuel_seconds"],
        ),
      ],
    };
  },
};
