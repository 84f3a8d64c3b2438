import type { Design } from "../../../scripts/content/design.ts";
import { LEAK_CLASS } from "../../../scripts/content/devices.ts";
import { ALLENITE } from "../../../scripts/content/elements.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { fieldSource } from "../../../scripts/rules/field.ts";
import type { Field } from "../../../scripts/rules/field.ts";
import { NO_COVER } from "../../../scripts/rules/shielding.ts";
import { COOLED_CLASS, EF_CLASSES } from "../../../scripts/rules/source.ts";
import type { EfClass, Source } from "../../../scripts/rules/source.ts";
import { symptomsOf } from "../../../scripts/rules/symptoms.ts";
import { expose, kills, limitOf } from "../dose-simulation.ts";
import { matters, within } from "../check.ts";
import type { Check, Corridor } from "../check.ts";
import { doseChart, elementSeries, sample } from "../dose-chart.ts";
import { innerFringe, marker, reachOf, teltnite, wallName, WALLS, zoneCore } from "../situations.ts";
import { shown } from "../study.ts";
import type { Cell, Figures, Study } from "../study.ts";

const DISTANCES = [0, 16, 20, 24, 28, 31, 40];
/** The specification says "about 32". */
const MARKER_RADIUS: Corridor = [24, 40, "blocks"];
const MARKER_LIFE: Corridor = [20, 40, "min"];

function outcome(source: Source | undefined, { dose: rules }: Balance): Cell {
  const { death, limit } = expose(source, rules);
  if (death === undefined) return Math.round(limit.dose);
  return death === Infinity ? "dies slowly" : `dies in ${shown(death)} s`;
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

function tables(design: Design): Figures[] {
  const { balance } = design;
  const { leak, epicentre, misfire } = balance.bes;
  const fields = {
    "Old БЭС": fieldOf(LEAK_CLASS, leak),
    "Block of Allenite": fieldOf(ALLENITE.efClass, balance.zones.block),
    "Epicentre, fresh": fieldOf(5, epicentre),
    "Epicentre, cooled": fieldOf(COOLED_CLASS, epicentre),
    "Misfire, fresh": fieldOf(5, misfire),
    "Misfire, cooled": fieldOf(COOLED_CLASS, misfire),
  };
  const covers = [...WALLS.map(teltnite), { teltnite: 0, tIridium: 1 }];
  return [
    {
      id: "zone_distance",
      title: "Where the dose settles, by blocks from a marker",
      headings: ["Marker", ...DISTANCES.map(String)],
      rows: EF_CLASSES.map((efClass) => [
        `Class ${efClass}`,
        ...DISTANCES.map((range) => outcome(inTheOpen(marker(efClass, balance), range, balance), balance)),
      ]),
    },
    {
      id: "zone_cover",
      title: "Where the dose settles in a zone's core, by cover",
      headings: ["Zone", ...WALLS.map(wallName), "1 T-Iridium"],
      rows: EF_CLASSES.map((efClass) => [
        `Class ${efClass}`,
        ...covers.map((cover) => outcome(zoneCore(efClass, balance, cover), balance)),
      ]),
    },
    {
      id: "zone_reach",
      title: "How far each zone reaches in the open, in blocks",
      headings: ["Zone", "kills at once", "kills", "blinds", "gives a dose"],
      rows: Object.entries(fields).map(([name, field]) => {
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
    within("A marker's reach", reaches(marker(3, balance), design).felt, MARKER_RADIUS, ["zones.marker.radius"]),
    within("A marker starts to fade after", fullMinutes, MARKER_LIFE, ["zones.marker.full_minutes"]),
    within("A marker is gone after", minutes, MARKER_LIFE, ["zones.marker.minutes"]),
    within("Ricenite cools after", balance.dose.ricenite.lifetime, [120, 180, "s"], ["dose.ricenite.lifetime"]),
    within("A misfire kills at once within", misfire, [100, Infinity, "blocks"], ["bes.misfire.core"]),
    matters("Teltnite: one block lowers a class 3 dose by", lessThanCore(zoneCore(3, balance, teltnite(1))), "", [
      "shielding.classes_per_block",
      "shielding.blocks_to_stop",
    ]),
    matters("The fringe: its first quarter lowers a class 3 dose by", lessThanCore(innerFringe(3, balance)), "", [
      "zones.marker.core_share",
      "zones.edge_cap",
    ]),
  ];
}

export const ZONES: Study = {
  title: "Zones",
  run(design) {
    const { balance } = design;
    const series = EF_CLASSES.map((efClass) => {
      const field = marker(efClass, balance);
      const doseAt = (range: number): number => limitOf(inTheOpen(field, range, balance), balance.dose).dose;
      return { ...elementSeries(efClass, sample(field.radius * 1.125, doseAt)), label: `class ${efClass}` };
    });
    return {
      tables: tables(design),
      charts: [doseChart("Where the dose settles round a marker", "blocks from the marker", series, balance.dose)],
      checks: checks(design),
    };
  },
};
