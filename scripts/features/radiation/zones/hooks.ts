/** A zone block's tick restores its missing record: structures raise no `onPlace`, and a crash can lose a record. */
import type { Block } from "@minecraft/server";
import { COMPONENTS, STATES, ZONE_MARKER } from "../../../content/ids.ts";
import { ACTIVE_BLOCKS } from "../../../content/matter.ts";
import { stateOf } from "../../../platform/cached-dimension.ts";
import type { BlockHooks } from "../../../platform/components.ts";
import { placeOf } from "../../../platform/store.ts";
import { isEfClass } from "../../../rules/source.ts";
import { sourceQueue, type SourceHooks } from "../source-hooks.ts";
import type { Walls } from "./walls.ts";
import type { Zones } from "./zones.ts";

interface Context {
  readonly zones: Zones;
  readonly walls: Walls;
  readonly sourceHooks: SourceHooks;
}

function verify({ zones }: Context, block: Block): void {
  const zone = zones.ofBlock(placeOf(block));
  if (zone) zones.verify(zone);
}

function reconcileElement({ zones }: Context, block: Block): void {
  const [place, typeId] = [placeOf(block), block.typeId];
  const efClass = ACTIVE_BLOCKS.get(typeId);
  if (efClass && zones.ofBlock(place)?.block !== typeId) zones.add({ ...place, efClass, block: typeId });
}

function reconcileMarker({ zones, sourceHooks }: Context, block: Block, isNew: boolean): void {
  const efClass = block.typeId === ZONE_MARKER ? stateOf(block.permutation, STATES.efClass) : undefined;
  if (!isEfClass(efClass)) return;
  const place = placeOf(block);
  const zone = zones.ofBlock(place);
  // A new marker must not inherit the timer of one that a command removed unseen.
  const isOlder = isNew && (zone?.timer?.startedAt ?? -Infinity) < sourceHooks.changes.askedAt;
  const isItsOwn = zone?.block === ZONE_MARKER && zone.efClass === efClass && !isOlder;
  if (!isItsOwn) zones.addTimed(place, efClass, { block: ZONE_MARKER });
  else if (zones.hasEnded(zone)) zones.clearAway(zone);
}

function onShieldChanged({ walls }: Context, block: Block): void {
  walls.onShieldChanged(placeOf(block));
}

export const ZONE_HOOKS: readonly BlockHooks<Context>[] = [
  {
    name: COMPONENTS.shield,
    admits: ({ walls }) => walls.countChange(),
    onPlace: onShieldChanged,
    onBreak: onShieldChanged,
  },
  {
    name: COMPONENTS.elementZone,
    queue: sourceQueue,
    onPlace: reconcileElement,
    onTick: reconcileElement,
    onBreak: verify,
  },
  {
    name: COMPONENTS.markerZone,
    queue: sourceQueue,
    onPlace: (context, block) => reconcileMarker(context, block, true),
    onTick: (context, block) => reconcileMarker(context, block, false),
    onBreak: verify,
  },
];
