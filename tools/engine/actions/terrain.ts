/** Steps that change blocks without a player. */
import { scriptEditsBlast } from "../api/before-events.ts";
import { behaviourOf } from "../content/block-behaviour.ts";
import { AIR, resolvePermutation, WATER } from "../content/block-types.ts";
import { ROTATIONS } from "../content/rotation.ts";
import { structureNamed } from "../content/structures.ts";
import type { Actions } from "../protocol.ts";
import { refuse } from "../runtime/errors.ts";
import { switches } from "../runtime/host.ts";
import { destroyBlock, popBlock, setBlock } from "../world/blocks.ts";
import { containerAt } from "../world/containers.ts";
import { blastCells, explodeCells, hurtByBlast, MAX_BLAST_RADIUS } from "../world/explosions.ts";
import { add, cellsIn, distanceSquared, label, ZERO } from "../world/geometry.ts";
import { lootOf } from "../world/loot.ts";
import { queueEvent } from "../world/events.ts";
import { OVERWORLD, type Place, type DimensionState } from "../world/dimensions.ts";
import { injectPower, MAX_POWER } from "../world/redstone.ts";
import { fitsHeight, placeStructure } from "../world/structures.ts";
import { amount, blockBox, blockPlace, count, loadedPlace, vectorOf } from "./resolve.ts";

export function fill({ from, to, block, states = {} }: Actions["fill"], dimension: DimensionState = OVERWORLD): void {
  const permutation = resolvePermutation(block, states, refuse);
  for (const cell of cellsIn(blockBox(from, to, dimension))) setBlock({ dimension, cell }, permutation);
}

export function setblock({ at, ...block }: Actions["setblock"]): void {
  fill({ from: at, to: at, ...block });
}

function shift(from: Place, to: Place): void {
  const block = from.dimension.blockAt(from.cell);
  const slots = containerAt(from);
  setBlock(from, AIR, { moved: true });
  setBlock(to, block);
  if (slots) to.dimension.containers.set(label(to.cell), slots);
}

export function push({ at, by }: Actions["push"]): void {
  const from = loadedPlace(at);
  const { dimension } = from;
  const step = vectorOf(by);
  if (!by.every(Number.isInteger) || distanceSquared(step, ZERO) !== 1)
    refuse("A piston pushes by one cell along one axis.");
  if (dimension.blockAt(from.cell) === AIR) refuse(`There is nothing to push at ${label(from.cell)}.`);
  const to = loadedPlace([at[0] + by[0], at[1] + by[1], at[2] + by[2]]);
  const piston = { dimension, cell: add(from.cell, step, -1) };
  const [pushed, ahead] = [from, to].map(({ cell }) => behaviourOf(dimension.blockAt(cell)).onPiston);
  if (pushed === "popped") {
    popBlock(from);
    queueEvent("pistonActivate", { ...piston, attached: [] });
    return;
  }
  if (pushed === "immovable" || ahead === "immovable") return;
  if (ahead !== "popped") refuse(`${label(to.cell)} is taken, and the engine pushes only one block.`);
  popBlock(to);
  shift(from, to);
  queueEvent("pistonActivate", { ...piston, attached: [switches.pistonReportsDestination ? to.cell : from.cell] });
}

export function flood({ at }: Actions["flood"]): void {
  const place = loadedPlace(at);
  const block = place.dimension.blockAt(place.cell);
  const { onWater } = behaviourOf(block);
  if (onWater === "blocking" || onWater === "no_reaction") return;
  destroyBlock(place, onWater === "popped" ? lootOf(block) : []);
  setBlock(place, WATER);
}

/** Hurts nobody unless asked, so that a test can stand next to it. */
export function explode({ at, radius, hurts }: Actions["explode"]): void {
  const centre = loadedPlace(at);
  const cells = scriptEditsBlast(
    centre.dimension,
    blastCells(centre, amount(radius, "The radius", 0, MAX_BLAST_RADIUS)),
  );
  if (!cells) return;
  if (hurts) hurtByBlast(centre.dimension, centre.cell, radius);
  explodeCells(centre.dimension, cells);
}

export function generate({ structure, at, rotation = 0 }: Actions["generate"]): void {
  if (!ROTATIONS.includes(rotation)) refuse(`The rotation must be one of ${ROTATIONS.join(", ")}, not ${rotation}.`);
  const [template, corner] = [structureNamed(structure, refuse), blockPlace(at)];
  if (!fitsHeight(template, corner))
    refuse(`${structure} at ${label(corner.cell)} reaches outside the world's height.`);
  placeStructure(template, corner, rotation, { isWorldgen: true });
}

export function power({ at, level }: Actions["power"]): void {
  injectPower(loadedPlace(at), count(level, "The redstone level", 0, MAX_POWER));
}
