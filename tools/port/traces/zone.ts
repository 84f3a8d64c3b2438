/** The source that a marker's zone produces at each distance, cover and age. */
import { range as numbers } from "d3-array";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { fieldSource, strengthAt } from "../../../scripts/rules/field.ts";
import { NO_COVER, type Cover } from "../../../scripts/rules/shielding.ts";
import { EF_CLASSES, type Source } from "../../../scripts/rules/source.ts";
import { toTicks } from "../../../scripts/rules/units.ts";
import { marker, teltnite, WALLS } from "../../balance/situations.ts";
import type { Case, Row } from "./trace.ts";

export const COVERS: readonly Cover[] = [...WALLS.map(teltnite), { teltnite: 0, tIridium: 1 }];
const SAMPLES = 36;

function outputs(source: Source | undefined): Row {
  const { efClass = 0, speed = 0, cap = 0, floor = 0, direct = false } = source ?? {};
  return { source_class: efClass, speed, cap, floor, direct };
}

export function zoneCases(balance: Balance): Case[] {
  const { full_minutes: fullMinutes, minutes } = balance.zones.marker;
  const [fadesAt, endsAt] = [toTicks(fullMinutes * 60), toTicks(minutes * 60)];
  return EF_CLASSES.flatMap((efClass): Case[] => {
    const field = marker(efClass, balance);
    // A power of two, so that each range is written out exactly, the edges among them.
    const ranges = numbers(34).map((step) => (field.radius * step) / 32);
    const ticks = numbers(SAMPLES + 1).map((step) => Math.round((endsAt * step) / SAMPLES));
    return [
      {
        name: `class_${efClass}_by_range`,
        given: field,
        inputs: ["range", "teltnite", "tIridium"],
        rows: COVERS.flatMap((cover) =>
          ranges.map((range) => ({ range, ...cover, ...outputs(fieldSource(field, range, cover, balance)) })),
        ),
      },
      {
        name: `class_${efClass}_by_age`,
        given: { efClass, core: field.core, radius: field.radius, range: 0, fadesAt, endsAt },
        inputs: ["tick"],
        rows: ticks.map((tick) => {
          const strength = strengthAt(tick, fadesAt, endsAt);
          return { tick, strength, ...outputs(fieldSource({ ...field, strength }, 0, NO_COVER, balance)) };
        }),
      },
    ];
  });
}
