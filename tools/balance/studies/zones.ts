import type { Design } from "../../../scripts/content/design.ts";
import { LEAK_CLASS } from "../../../scripts/content/devices.ts";
import { ALLENITE } from "../../../scripts/content/elements.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { fieldSource, strengthAt, type Field } from "../../../scripts/rules/field.ts";
import { NO_COVER } from "../../../scripts/rules/shielding.ts";
import { COOLED_CLASS, EF_CLASSES, type EfClass, type Source } from "../../../scripts/rules/source.ts";
import { symptomsOf } from "../../../scripts/rules/symptoms.ts";
import { expose, kills, limitOf, outcomeOf } from "../dose-simulation.ts";
import { matters, within, type Check, type Corridor } from "../check.ts";
import { doseChart, elementSeries, sample } from "../dose-chart.ts";
import { innerFringe, marker, reachOf, teltnite, WALLS, zoneCore } from "../situations.ts";
import { wallTitle } from "../names.ts";
import { columnsIn, type Cell, type Chart, type Study, type Table } from "../study.ts";
import { plain, text, type Text } from "../text.ts";

const AGES = [10, 22, 26, 29, 35];
const DISTANCES = [0, 16, 20, 24, 28, 31, 40];
/** The specification says "about 32". */
const MARKER_RADIUS: Corridor = [24, 40, "blocks"];
const MARKER_LIFE: Corridor = [20, 40, "minutes"];

function outcome(source: Source | undefined, { dose: rules }: Balance): Cell {
  return outcomeOf(expose(source, rules));
}

function inTheOpen(field: Field, range: number, balance: Balance): Source | undefined {
  return fieldSource(field, range, NO_COVER, balance);
}

function reaches(
  field: Field,
  { balance, effects }: Design,
): Record<"instant" | "fatal" | "blind" | "felt", number | undefined> {
  const reach = (holds: (source: Source | undefined) => boolean): number | undefined =>
    reachOf((range) => holds(inTheOpen(field, range, balance)));
  const rules = balance.dose;
  return {
    instant: reach((source) => source?.direct === true),
    fatal: reach((source) => kills(source, rules)),
    blind: reach((source) => "blindness" in symptomsOf(limitOf(source, rules), rules, effects)),
    felt: reach((source) => source !== undefined),
  };
}

function fieldOf(efClass: EfClass, { core, radius }: Pick<Field, "core" | "radius">): Field {
  return { efClass, core, radius, strength: 1 };
}

function tables(design: Design): Table[] {
  const { balance } = design;
  const { leak, epicentre, misfire } = balance.bes;
  const fields: [Text, Field][] = [
    [["Старая БЭС", "Old BES", "Old БЭС"], fieldOf(LEAK_CLASS, leak)],
    [ALLENITE.block.title, fieldOf(ALLENITE.efClass, balance.zones.block)],
    [["Эпицентр, свежий", "Epicentre, fresh"], fieldOf(5, epicentre)],
    [["Эпицентр, остывший", "Epicentre, cooled"], fieldOf(COOLED_CLASS, epicentre)],
    [["Ошибочная сборка, свежий", "Misfire, fresh"], fieldOf(5, misfire)],
    [["Ошибочная сборка, остывший", "Misfire, cooled"], fieldOf(COOLED_CLASS, misfire)],
  ];
  const covers = [...WALLS.map(teltnite), { teltnite: 0, tIridium: 1 }];
  return [
    {
      id: "zone_distance",
      title: ["Где устанавливается доза, по расстоянию от маркера", "Where the dose settles, by blocks from a marker"],
      corner: ["Маркер", "Marker"],
      columns: columnsIn("dose", ...DISTANCES.map(plain)),
      rows: EF_CLASSES.map((efClass) => [
        text("Класс %s", "Class %s", efClass),
        ...DISTANCES.map((range) => outcome(inTheOpen(marker(efClass, balance), range, balance), balance)),
      ]),
    },
    {
      id: "zone_cover",
      title: ["Где устанавливается доза в ядре зоны, по укрытию", "Where the dose settles in a zone's core, by cover"],
      corner: ["Зона", "Zone"],
      columns: columnsIn("dose", ...WALLS.map(wallTitle), ["Т-Иридий, 1 бл.", "1 T-Iridium"]),
      rows: EF_CLASSES.map((efClass) => [
        text("Класс %s", "Class %s", efClass),
        ...covers.map((cover) => outcome(zoneCore(efClass, balance, cover), balance)),
      ]),
    },
    {
      id: "zone_age",
      title: [
        "Где устанавливается доза у маркера, по минутам его жизни",
        "Where the dose settles at a marker, by minutes of its life",
      ],
      corner: ["Маркер", "Marker"],
      columns: columnsIn("dose", ...AGES.map(plain)),
      rows: EF_CLASSES.map((efClass) => [
        text("Класс %s", "Class %s", efClass),
        ...AGES.map((age) => {
          const strength = strengthAt(age, balance.zones.marker.full_minutes, balance.zones.marker.minutes);
          return outcome(inTheOpen({ ...marker(efClass, balance), strength }, 0, balance), balance);
        }),
      ]),
    },
    {
      id: "zone_reach",
      title: ["Как далеко достаёт зона без укрытия, в блоках", "How far each zone reaches in the open, in blocks"],
      corner: ["Зона", "Zone"],
      columns: columnsIn(
        "blocks",
        ["убивает сразу", "kills at once"],
        ["убивает", "kills"],
        ["ослепляет", "blinds"],
        ["даёт дозу", "gives a dose"],
      ),
      rows: fields.map(([name, field]) => {
        const { instant, fatal, blind, felt } = reaches(field, design);
        return [name, instant, fatal, blind, felt];
      }),
    },
  ];
}

function checks(design: Design): Check[] {
  const { balance } = design;
  const { minutes, full_minutes: fullMinutes } = balance.zones.marker;
  const lessThanCore = (source: Source | undefined): number =>
    limitOf(zoneCore(3, balance), balance.dose).dose - limitOf(source, balance.dose).dose;
  const misfire = reaches(fieldOf(5, balance.bes.misfire), design).instant;
  return [
    within(
      "zones.marker_reach",
      ["Дальность маркера", "A marker's reach"],
      reaches(marker(3, balance), design).felt,
      MARKER_RADIUS,
      ["zones.marker.radius"],
    ),
    within(
      "zones.marker_fades",
      ["Маркер начинает слабеть через", "A marker starts to fade after"],
      fullMinutes,
      MARKER_LIFE,
      ["zones.marker.full_minutes"],
    ),
    within("zones.marker_ends", ["Маркер исчезает через", "A marker is gone after"], minutes, MARKER_LIFE, [
      "zones.marker.minutes",
    ]),
    within(
      "zones.ricenite_cools",
      ["Риценит остывает через", "Ricenite cools after"],
      balance.dose.ricenite.lifetime,
      [120, 180, "seconds"],
      ["dose.ricenite.lifetime"],
    ),
    within(
      "zones.misfire_reach",
      ["Ошибочная сборка убивает сразу в радиусе", "A misfire kills at once within"],
      misfire,
      [100, Infinity, "blocks"],
      ["bes.misfire.core"],
    ),
    matters(
      "zones.shielding",
      ["Тельтнит: один блок снижает дозу класса 3 на", "Teltnite: one block lowers a class 3 dose by"],
      lessThanCore(zoneCore(3, balance, teltnite(1))),
      "none",
      ["shielding.classes_per_block", "shielding.blocks_to_stop"],
    ),
    matters(
      "zones.fringe",
      ["Кайма: её первая четверть снижает дозу класса 3 на", "The fringe: its first quarter lowers a class 3 dose by"],
      lessThanCore(innerFringe(3, balance)),
      "none",
      ["zones.marker.core_share", "zones.edge_cap"],
    ),
  ];
}

function chart(balance: Balance): Chart {
  return (say) => {
    const series = EF_CLASSES.map((efClass) => {
      const field = marker(efClass, balance);
      const doseAt = (range: number): number => limitOf(inTheOpen(field, range, balance), balance.dose).dose;
      return {
        ...elementSeries(say, efClass, sample(field.radius * 1.125, doseAt)),
        label: say(text("класс %s", "class %s", efClass)),
      };
    });
    const title: Text = ["Где устанавливается доза вокруг маркера", "Where the dose settles round a marker"];
    return doseChart(say, title, ["блоков от маркера", "blocks from the marker"], series, balance.dose);
  };
}

export const ZONES: Study = {
  id: "zones",
  title: ["Зоны", "Zones"],
  run: (design) => ({ tables: tables(design), charts: [chart(design.balance)], checks: checks(design) }),
};
