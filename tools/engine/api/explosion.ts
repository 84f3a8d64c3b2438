import type * as mc from "@minecraft/server";
import { behaviourOf } from "../content/block-behaviour.ts";
import { countChangedBlocks } from "../runtime/meter.ts";
import { unimplemented } from "../runtime/problems.ts";
import type { DimensionState } from "../world/dimensions.ts";
import { blastCells, explodeCells, hurtByBlast, MAX_BLAST_RADIUS } from "../world/explosions.ts";
import { cellOf, type Vec } from "../world/geometry.ts";
import { bounded, only } from "./arguments.ts";
import { scriptEditsBlast } from "./before-events.ts";

const MAX_DECLARED_RADIUS = 1000;

export function createExplosion(
  dimension: DimensionState,
  centre: Vec,
  radius: number,
  options: mc.ExplosionOptions,
): boolean {
  only(options, "ExplosionOptions", ["breaksBlocks", "allowUnderwater", "causesFire"]);
  const { breaksBlocks = true, allowUnderwater = false, causesFire = false } = options;
  if (causesFire) unimplemented("an explosion that causes fire");
  if (bounded(radius, "An explosion's radius", 0, MAX_DECLARED_RADIUS) === 0) return false;
  const cell = cellOf(centre);
  const breaks = breaksBlocks && (allowUnderwater || !behaviourOf(dimension.blockAt(cell)).liquid);
  if (breaks && radius > MAX_BLAST_RADIUS) unimplemented(`breaking blocks beyond a radius of ${MAX_BLAST_RADIUS}`);
  const cells = scriptEditsBlast(dimension, breaks ? blastCells({ dimension, cell }, radius) : []);
  if (!cells) return false;
  hurtByBlast(dimension, centre, radius);
  // Only TNT drops every block.
  countChangedBlocks(explodeCells(dimension, cells, 1 / radius));
  return true;
}
