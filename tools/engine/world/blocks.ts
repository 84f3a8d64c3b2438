/** Every change to a block goes through here, which keeps containers, ticks, hooks, redstone and supports in step. */
import { behaviourOf, restsOn } from "../content/block-behaviour.ts";
import { AIR, type Permutation } from "../content/block-types.ts";
import { itemType } from "../content/item-types.ts";
import { switches } from "../runtime/host.ts";
import { rescheduleTicks } from "./block-ticks.ts";
import type { PlayerState } from "./entities.ts";
import { containerAt } from "./containers.ts";
import { dropItems } from "./dropped-items.ts";
import { add, centreOf, FACES, label, type Face } from "./geometry.ts";
import { trackHopper } from "./hoppers.ts";
import { newItem, type Item } from "./items.ts";
import { lootOf } from "./loot.ts";
import { queueEvent } from "./events.ts";
import type { Place } from "./dimensions.ts";
import { changePowerAround, queuePistonsAround, REDSTONE_BLOCK, trackConsumer } from "./redstone.ts";

/** In the order in which a player tries them. */
const SUPPORTING_FACES: Face[] = ["up", "north", "south", "west", "east", "down"];

const supportChecks: Place[] = [];
/** How many blocks in the world need a support. While there is none, a fill need not look around each cell. */
let supported = 0;

/** The face of a neighbour on which the block could rest here. */
export function supportingFace({ dimension, cell }: Place, block: Permutation): Face | undefined {
  return SUPPORTING_FACES.find((face) => restsOn(block, face, dimension.blockAt(add(cell, FACES[face], -1))));
}

function queueSupportChecks({ dimension, cell }: Place, old: Permutation): void {
  for (const face of SUPPORTING_FACES) {
    const next = add(cell, FACES[face]);
    const neighbour = dimension.blockAt(next);
    if (behaviourOf(neighbour).placement && restsOn(neighbour, face, old))
      supportChecks.push({ dimension, cell: next });
  }
}

export interface SetBlockOptions {
  player?: PlayerState;
  /** The old block has moved away and was not destroyed. */
  moved?: boolean;
  /** World generation placed the block, so it raises no event. */
  isWorldgen?: boolean;
}

/** Returns whether the cell changed. A change in an unloaded chunk raises no event. */
export function setBlock(place: Place, block: Permutation, options: SetBlockOptions = {}): boolean {
  const { player, moved, isWorldgen } = options;
  const { dimension, cell } = place;
  const previous = dimension.blockAt(cell);
  if (previous === block) return false;
  const noticed = !isWorldgen && dimension.isLoaded(cell);
  const changesPower = noticed && (previous === REDSTONE_BLOCK || block === REDSTONE_BLOCK);
  if (changesPower) changePowerAround(place, () => dimension.grid.set(cell, block));
  else dimension.grid.set(cell, block);
  const old = behaviourOf(previous);
  const fresh = behaviourOf(block);
  const scripted = fresh.scripted.length > 0;
  supported += Number(fresh.placement !== undefined) - Number(old.placement !== undefined);
  const replaced = previous.id !== block.id;
  if (replaced && old.containerSize) dimension.containers.delete(label(cell));
  if (scripted || old.scripted.length > 0) rescheduleTicks(place, block);
  trackConsumer(place, previous, block, noticed);
  trackHopper(place, previous, block);
  if (!noticed) return true;
  if (block === REDSTONE_BLOCK) queuePistonsAround(place);
  if (replaced && previous !== AIR && supported > 0) queueSupportChecks(place, previous);
  if (scripted && (replaced || switches.stateChangeRaisesOnPlace)) {
    queueEvent("onPlace", { dimension, cell, block, previous });
  }
  const destroyed = replaced && !moved && !(old.replaceable && block !== AIR);
  if (destroyed && old.scripted.length > 0) queueEvent("onBreak", { dimension, cell, block: previous, player });
  return true;
}

/** Removes a block and drops `loot`. A container spills its contents; a shulker box keeps them. */
export function destroyBlock(place: Place, loot: Item[], player?: PlayerState): void {
  const { id } = place.dimension.blockAt(place.cell);
  const held = containerAt(place)?.items ?? [];
  const stored = held.filter((item) => item !== undefined);
  const boxed = stored.length > 0 && itemType(id).storage?.kind === "shulker";
  setBlock(place, AIR, { player });
  dropItems(
    boxed ? [{ ...newItem(id), contents: [...held] }] : [...loot, ...stored],
    place.dimension,
    centreOf(place.cell),
  );
}

export function popBlock(place: Place): void {
  destroyBlock(place, lootOf(place.dimension.blockAt(place.cell)));
}

/** A block whose placement filter no longer holds pops off. */
export function popUnsupportedBlocks(): void {
  for (const place of supportChecks.splice(0)) {
    const block = place.dimension.blockAt(place.cell);
    if (behaviourOf(block).placement && !supportingFace(place, block)) popBlock(place);
  }
}
