import { greatest, sum } from "d3-array";
import { MILESTONE_TEXT } from "../../../scripts/content/text/milestones.ts";
import type { MilestoneId } from "../../../scripts/content/milestones.ts";
import { SUITS } from "../../../scripts/content/suits.ts";
import { stockOf } from "../../shared/economy/step.ts";
import { matters, within, type Check } from "../check.ts";
import { billFor } from "../economy/bill.ts";
import { economyOf } from "../economy/economy.ts";
import { minutesToFind } from "../progression/assumptions.ts";
import { follow, KNOWN_MINE, MAIN_PLAN, PLANS, type Plan, type Progress } from "../progression/plans.ts";
import { TASK_KINDS } from "../progression/playthrough.ts";
import { columnsIn, figureList, type Row, type Study, type StudyInput, type Table } from "../study.ts";
import { plain, text, withJsonName, type Text } from "../text.ts";

const STACK = 64;
const METEORITES: Text = ["метеориты", "meteorites"];
const TASK_NAMES: Readonly<Record<(typeof TASK_KINDS)[number], Text>> = {
  searching: ["поиск", "searching"],
  gathering: ["добыча", "gathering"],
  building: ["постройка", "building"],
  waiting: ["ожидание", "waiting"],
};
const COMPARED: readonly (readonly [MilestoneId, Text])[] = [
  ["mk3", plain("Mk. III")],
  ["reactor", ["РЭС", "RES"]],
  ["mk4", plain("Mk. IV")],
  ["mk5", plain("Mk. V")],
];

function milestoneRow({ id, hours, leg }: Progress): Row {
  const name = withJsonName(MILESTONE_TEXT[`energatives.milestone.${id}.title`], id);
  const longest = leg && greatest(leg.tasks, ({ minutes }) => minutes);
  const minutesOf = (kind: string): number | undefined =>
    leg && sum(leg.tasks, (task) => (task.kind === kind ? task.minutes : 0));
  return [
    name,
    hours,
    ...TASK_KINDS.map(minutesOf),
    leg?.coal,
    leg?.meteorites,
    longest && { value: longest.minutes, text: longest.name },
  ];
}

function milestoneTable(progress: readonly Progress[]): Table {
  return {
    id: "progression",
    title: ["Часы выживания до каждого этапа", "Hours of survival play to each milestone"],
    note: [
      "Прогноз по допущениям ниже. Как советует справочник, детали даёт пресс, а Риценит — диспергатор. Часы и метеориты — от начала игры; минуты и уголь — за сам этап. После запуска РЭС энергию даёт он.",
      "A prediction from the assumptions below. As the guide advises, the press makes the parts and the disperser makes the Ricenite. Hours and meteorites count from the start; minutes and coal are the milestone's own. Once the RES runs, it gives the power.",
    ],
    corner: ["Этап", "Milestone"],
    columns: [
      [["часы", "hours"], "hours"],
      ...columnsIn("minutes", ...TASK_KINDS.map((kind) => text("%s, мин", "%s, min", TASK_NAMES[kind]))),
      ...columnsIn("items", ["уголь", "coal"], METEORITES),
      [["узкое место", "bottleneck"], "minutes"],
    ],
    rows: progress.map(milestoneRow),
  };
}

function planTable(progressOf: (plan: Plan) => readonly Progress[]): Table {
  return {
    id: "plans",
    title: ["Часы по каждому пути", "Hours by each route"],
    note: [
      "Каждый путь отличается от первого одним выбором. Известную Шахту искать не надо.",
      "Each route differs from the first by one choice. A known Mine needs no search.",
    ],
    corner: ["Путь", "Route"],
    columns: [...columnsIn("hours", ...COMPARED.map(([, name]) => name)), [METEORITES, "items"]],
    rows: PLANS.map(([name, plan]) => {
      const progress = progressOf(plan);
      const hours = COMPARED.map(([wanted]) => progress.find(({ id }) => id === wanted)?.hours);
      return [name, ...hours, progress.at(-1)?.leg?.meteorites];
    }),
  };
}

function assumptionTables(input: StudyInput): Table[] {
  const { assumptions, balance } = input;
  const { search } = assumptions;
  const { titleOf } = economyOf(input);
  return [
    figureList(
      "assumptions",
      ["Допущения об игроке", "What is assumed about the player"],
      [
        [["Начало выживания, мин", "The start of survival, min"], assumptions.start_minutes, "minutes"],
        [["Постройка одной машины, мин", "Building one machine, min"], assumptions.machine_minutes, "minutes"],
        [
          ["Доля времени машин, когда игрок ждёт", "The share of the machines' time spent waiting"],
          assumptions.waiting_share,
          "none",
        ],
        [["Генераторы", "Generators"], assumptions.generators, "items"],
        [["Аккумуляторы", "Batteries"], assumptions.batteries, "items"],
        [["Кабели", "Cables"], assumptions.cables, "items"],
        [["Скорость поиска, блоков в секунду", "A search's speed, blocks a second"], search.blocks_per_second, "none"],
        [["Ширина полосы поиска, чанков", "A search's width, chunks"], search.strip_chunks, "none"],
        [["Доля замеченных объектов", "The share of sites that are noticed"], search.noticed_share, "none"],
        [["Раскопка метеорита, мин", "Digging out a meteorite, min"], assumptions.meteorite_minutes, "minutes"],
        [["Вылазка в Шахту, мин", "A raid on the Mine, min"], assumptions.raid_minutes, "minutes"],

        [["Прочие предметы в час", "Other items an hour"], assumptions.other_per_hour, "items"],
      ],
    ),
    {
      id: "gathering",
      title: ["Допущения о добыче", "What is assumed about gathering"],
      note: [
        "Это оценки, а не замеры. Одно занятие даёт все свои предметы сразу. Подготовка нужна один раз.",
        "These are estimates, not measurements. One activity gives all its items at once. It is prepared for only once.",
      ],
      corner: ["Занятие и предмет", "Activity and item"],
      columns: [
        [["в час", "an hour"], "items"],
        [["подготовка, мин", "to prepare, min"], "minutes"],
      ],
      rows: assumptions.activities.flatMap(({ title, first_minutes: first, per_hour: rates }) =>
        Object.entries(rates).map(([id, rate]): Row => [text("%s: %s", "%s: %s", title, titleOf(id)), rate, first]),
      ),
    },
    figureList(
      "search",
      ["Минуты на поиск и дорогу домой", "Minutes to find a site and come home"],
      [
        [["Метеорит", "Meteorite"], minutesToFind(balance.sites.meteorite, assumptions), "minutes"],
        [["Забытый бункер", "Forgotten Bunker"], minutesToFind(balance.sites.bunker, assumptions), "minutes"],
        [["Шахта №0", "Mine No. 0"], minutesToFind(balance.sites.mine, assumptions), "minutes"],
      ],
    ),
  ];
}

function checks(input: StudyInput, progressOf: (plan: Plan) => readonly Progress[]): Check[] {
  const [main, raided] = [MAIN_PLAN, KNOWN_MINE].map((plan) => progressOf(plan).at(-1));
  const bill = billFor(stockOf(SUITS[3]), economyOf(input).routes);
  const string = bill && (bill.raw["minecraft:string"] ?? 0);
  const keys = ["sites.meteorite.generate", "sites.meteorite.chunks", "machines.time_factor", "machines.energy_factor"];
  return [
    within("progression.hours", ["Время до Mk. V", "The time to Mk. V"], main?.hours, [8, 12, "hours"], keys),
    within(
      "progression.meteorites",
      ["Метеориты на Mk. V", "The meteorites for Mk. V"],
      main?.leg?.meteorites,
      [5, 7, "none"],
      ["sites.meteorite.generate", "reactor.waste_every", "processes.mk5.energy"],
    ),
    within("progression.string", ["Нити на Mk. III", "The string for Mk. III"], string, [0, STACK, "none"], []),
    matters(
      "progression.mine",
      ["Известная Шахта: на Mk. V нужно меньше метеоритов на", "A known Mine: Mk. V takes fewer meteorites, by"],
      raided?.leg && main?.leg ? main.leg.meteorites - raided.leg.meteorites : undefined,
      "none",
      ["sites.mine.fewest_devices", "sites.mine.most_devices", "sites.meteorite.generate"],
    ),
  ];
}

export const PROGRESSION: Study = {
  id: "progression",
  title: ["Развитие", "Progression"],
  run(input) {
    const followed = new Map(PLANS.map(([, plan]) => [plan, follow(plan, input).progress]));
    const progressOf = (plan: Plan): readonly Progress[] => followed.get(plan) ?? [];
    return {
      tables: [milestoneTable(progressOf(MAIN_PLAN)), planTable(progressOf), ...assumptionTables(input)],
      charts: [],
      checks: checks(input, progressOf),
    };
  },
};
