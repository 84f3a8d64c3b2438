import type { Block, BlockPermutation } from "@minecraft/server";
import { DEVICE_COMPONENT, DEVICES, LEAK_CLASS } from "../../../content/devices.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { BlockHooks } from "../../../platform/components.ts";
import type { Throttle } from "../../../platform/throttle.ts";
import { say } from "../../../platform/messages.ts";
import { placeAt } from "../../../platform/store.ts";
import { offset } from "../../../rules/geometry.ts";
import { toTicks } from "../../../rules/units.ts";
import { isBare } from "../../radiation/index.ts";
import { deviceIn, deviceOf, isDevicePresent, removeDevice, setDevice, type SiteServices } from "../../sites/index.ts";

interface Context extends SiteServices {
  readonly deviceHooks: Throttle;
}

function hasHeadroom(dimension: CachedDimension, block: Block): boolean {
  const above = dimension.blockAt(offset(block.location, 0, 1, 0));
  return above !== undefined && (isBare(above) || above.isLiquid);
}

/** Completes a lower half, removes a stray upper one, and keeps an old device's zone in step with it. */
function reconcile({ zones, sites }: SiteServices, block: Block): void {
  const [dimension, device] = [CachedDimension.of(block), deviceIn(block)];
  if (!device) return;
  if (device.y !== block.y) {
    if (!isDevicePresent(dimension, device)) block.setType("minecraft:air");
    return;
  }
  if (hasHeadroom(dimension, block)) setDevice(dimension, device);

  const place = placeAt(dimension.id, device);
  const zone = zones.ofBlock(place);
  const leaks = device.kind === "old" && !sites.isInert(place);
  if (leaks && zone?.block !== DEVICES.old) zones.add({ ...place, efClass: LEAK_CLASS, block: DEVICES.old });
  else if (!leaks && zone) zones.remove(zone);
}

function onBreak({ zones, fuses }: SiteServices, block: Block, permutation: BlockPermutation): void {
  const [dimension, broken] = [CachedDimension.of(block), deviceOf(permutation, block.location)];
  // Another device may stand there by now.
  if (!broken || deviceIn(block)) return;
  const place = placeAt(dimension.id, broken);
  const zone = zones.ofBlock(place);
  removeDevice(dimension, broken);
  fuses.disarm(place);
  if (zone) zones.verify(zone);
}

function lightFuse({ fuses, sites, clock }: SiteServices, block: Block, firesAt: number): void {
  const device = deviceIn(block);
  const place = device && placeAt(CachedDimension.of(block).id, device);
  if (place && !sites.isInert(place)) fuses.light(place, Math.max(0, firesAt - clock.now), { by: "(redstone)" });
}

/** A device ticks once, for world generation. Its random ticks restore a zone that a crash has lost. */
export const DEVICE_HOOKS: BlockHooks<Context> = {
  name: DEVICE_COMPONENT,
  queue: ({ deviceHooks }, hook) => (hook === "beforeOnPlayerPlace" ? undefined : deviceHooks),
  onPlace: reconcile,
  onTick: reconcile,
  onRandomTick: reconcile,
  beforeOnPlayerPlace({ hints }, block, event) {
    if (hasHeadroom(CachedDimension.of(block), block)) return;
    event.cancel = true;
    if (event.player) hints.show(event.player, say("energatives.device.no_room"));
  },
  onBreak: (context, block, { brokenBlockPermutation }) => onBreak(context, block, brokenBlockPermutation),
  onRedstoneUpdate(context, block, { powerLevel }) {
    if (powerLevel > 0)
      lightFuse(context, block, context.deviceHooks.askedAt + toTicks(context.settings.balance.bes.fuse));
  },
};
