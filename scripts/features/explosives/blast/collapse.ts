/** The Mine's catastrophe: part of the shaft comes down, and the devices' matter lands on the floor as live Ricenite. */
import { RICENITE } from "../../../content/elements.ts";
import { SOUNDS } from "../../../content/media.ts";
import { SILO, SITE_BLOCKS } from "../../../content/sites.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Place } from "../../../platform/store.ts";
import { rubbleCells, shuffledFloorCells, tornCells } from "../../../rules/collapse.ts";
import { isClearOf } from "../../../rules/crater.ts";
import { offset, type Point } from "../../../rules/geometry.ts";
import type { LayerPlacer } from "../../radiation/index.ts";
import type { Blast, BlastRecords } from "./blast-records.ts";
import { carve, fillAir, type Work } from "./carving.ts";
import { livingNear } from "./dusting.ts";

const UNITS_IN_PILE = 4;
/** A pile's own hooks and record cost more than laying it. */
const CALLS_FOR_PILE = 60;
const POWDER = { dust: RICENITE.dust.id, layer: RICENITE.layer.id, efClass: RICENITE.efClass };

export function* collapse(
  blast: Blast,
  floor: Place,
  platform: Platform,
  records: BlastRecords,
  layerPlacer: LayerPlacer,
): Work {
  const { budget, settings } = platform;
  const dimension = CachedDimension.byId(blast.dimension);
  const { block_damage: breaksBlocks, fallout: rules } = settings.balance.bes;
  const reach = SILO.radius + rules.clearance;
  const living = (): Point[] => livingNear(dimension, offset(floor, -reach, 0, -reach), 2 * reach, budget);

  if (breaksBlocks) {
    yield* carve(dimension, [tornCells(floor, SILO.radius, Math.floor(blast.y - blast.crater), blast.seed)], budget);
    const rubble = rubbleCells(floor, SILO.radius, blast.seed);
    // In one tick, so that nobody walks under it meanwhile.
    while (!budget.affords(rubble.length)) yield;
    const occupied = living();
    yield* fillAir(
      dimension,
      rubble.filter((cell) => isClearOf(cell, occupied, rules.clearance)),
      SITE_BLOCKS.rubble,
      budget,
    );
    dimension.native.playSound(SOUNDS.collapse, offset(floor, 0, 2, 0), { volume: 4 });
  }

  let occupied = living();
  for (const cell of shuffledFloorCells(floor, SILO.radius, blast.seed)) {
    while (budget.blocks === 0) {
      yield;
      occupied = living();
    }
    // The record is the only count of what is left, so a restart cannot lay a unit twice.
    const left = records.get(blast.number)?.units ?? 0;
    if (left === 0) return;
    if (!isClearOf(cell, occupied, rules.clearance)) continue;
    const laid = layerPlacer.lay(dimension, cell, {
      powder: POWDER,
      units: Math.min(left, UNITS_IN_PILE),
      coolsAt: blast.coolsAt,
      by: blast.by,
    });
    if (laid) records.patch(blast.number, { units: left - laid });
    budget.spend(laid ? 1 : 0, laid ? CALLS_FOR_PILE : 8);
  }
}
