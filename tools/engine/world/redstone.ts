/** Power comes from a `power` step or from a redstone block next door. Nothing conducts it. */
import { behaviourOf } from "../content/block-behaviour.ts";
import { resolvePermutation, type Permutation } from "../content/block-types.ts";
import { refuse } from "../runtime/errors.ts";
import { switches } from "../runtime/host.ts";
import { add, FACES, label } from "./geometry.ts";
import { queueEvent } from "./events.ts";
import { DIMENSIONS, type Place } from "./dimensions.ts";

export const MAX_POWER = 15;
/** The only piston that redstone moves here is the one that faces up. */
export const PISTON = resolvePermutation("piston", { facing_direction: 1 }, refuse);
export const REDSTONE_BLOCK = resolvePermutation("redstone_block", {}, refuse);

function neighbours({ dimension, cell }: Place): Place[] {
  return Object.values(FACES).map((step) => ({ dimension, cell: add(cell, step) }));
}

export function powerAt(place: Place): number {
  const fed = [place, ...neighbours(place)].some(({ dimension, cell }) => dimension.blockAt(cell) === REDSTONE_BLOCK);
  return fed ? MAX_POWER : (place.dimension.power.get(label(place.cell)) ?? 0);
}

/** The declarations promise that neither level is below the block's `min_power`. */
function update({ dimension, cell }: Place, level: number, previous: number): void {
  const block = dimension.blockAt(cell);
  const { minPower } = behaviourOf(block);
  if (minPower === undefined || level < minPower || !dimension.isLoaded(cell)) return;
  queueEvent("onRedstoneUpdate", { dimension, cell, block, level, previousLevel: Math.max(previous, minPower) });
}

function changePower(places: Place[], change: () => void): void {
  const watched = places
    .filter(({ dimension, cell }) => dimension.consumers.has(label(cell)))
    .map((place) => ({ place, before: powerAt(place) }));
  change();
  for (const { place, before } of watched) {
    const level = powerAt(place);
    if (level !== before) update(place, level, before);
  }
}

export function changePowerAround(place: Place, change: () => void): void {
  changePower(neighbours(place), change);
}

export function injectPower(place: Place, level: number): void {
  changePower([place], () => place.dimension.power.set(label(place.cell), level));
}

export function announceLoaded(place: Place): void {
  if (!switches.redstoneUpdateOnLoad) return;
  const level = powerAt(place);
  update(place, level, level);
}

export function unloadedConsumers(): Place[] {
  return DIMENSIONS.flatMap((dimension) =>
    [...dimension.consumers.values()].filter((cell) => !dimension.isLoaded(cell)).map((cell) => ({ dimension, cell })),
  );
}

/** Follows a change of block. A consumer that is placed where there is power sees the level rise from 0. */
export function trackConsumer(place: Place, previous: Permutation, block: Permutation, noticed: boolean): void {
  const { dimension, cell } = place;
  const consumed = behaviourOf(previous).minPower !== undefined;
  if (behaviourOf(block).minPower === undefined) {
    if (consumed) dimension.consumers.delete(label(cell));
    return;
  }
  dimension.consumers.set(label(cell), cell);
  if (!noticed || (consumed && previous.id === block.id)) return;
  announceLoaded(place);
  const level = powerAt(place);
  if (level > 0) update(place, level, 0);
}

export const pendingPistons: Place[] = [];

/** A piston takes no power through its face. */
export function queuePistonsAround({ dimension, cell }: Place): void {
  for (const step of Object.values(FACES)) {
    const next = add(cell, step);
    if (step !== FACES.down && dimension.blockAt(next) === PISTON) pendingPistons.push({ dimension, cell: next });
  }
}
