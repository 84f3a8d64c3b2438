/** A script cannot see into a carried shulker box, so a placed one refuses to keep anything active. */
import { Player, world, type Block, type Container } from "@minecraft/server";
import { SHULKER_BOXES } from "../../../content/containers.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { ACTIVE_ITEMS } from "../../../platform/design.ts";
import { say, toRaw } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { visitContainer } from "../../../platform/slots.ts";
import { offset } from "../../../rules/geometry.ts";
import type { Subjects } from "../../core/index.ts";
import { FedBoxes } from "./fed-boxes.ts";

function shulkerContents(block: Block): Container | undefined {
  return SHULKER_BOXES.includes(block.typeId) ? block.getComponent("minecraft:inventory")?.container : undefined;
}

function hidesActive(block: Block): boolean {
  const container = shulkerContents(block);
  if (!container) return false;
  let isFound = false;
  visitContainer(container, (_stack, typeId) => {
    isFound ||= ACTIVE_ITEMS.has(typeId);
    return undefined;
  });
  return isFound;
}

export function guardShulkerBoxes({ itemEntities, scheduler, explosions }: Platform, subjects: Subjects): void {
  const eject = (block: Block, player?: Player): void => {
    const container = block.isValid ? shulkerContents(block) : undefined;
    if (!container) return;
    const hasSpilled = visitContainer(container, (stack, typeId) => {
      if (!ACTIVE_ITEMS.has(typeId)) return undefined;
      itemEntities.drop(CachedDimension.of(block), stack, offset(block.location, 0.5, 1, 0.5));
      return null;
    });
    if (hasSpilled && player?.isValid) player.sendMessage(toRaw(["§e", say("energatives.carried.shulker")]));
  };

  new FedBoxes(scheduler, subjects, eject);
  world.afterEvents.playerPlaceBlock.subscribe(({ block, player }) => eject(block, player));
  world.afterEvents.blockContainerClosed.subscribe(({ block, closeSource: { entity } }) => {
    eject(block, entity instanceof Player ? entity : undefined);
  });
  // A before-event may not change the box, so the break is cancelled and the box spills a tick later.
  world.beforeEvents.playerBreakBlock.subscribe((event) => {
    const { block, player } = event;
    if (!hidesActive(block)) return;
    event.cancel = true;
    scheduler.defer("emptying a shulker box", () => eject(block, player));
  });
  explosions.beforeNear(SHULKER_BOXES, (explosion) => {
    explosion.spare((block) => {
      if (!hidesActive(block)) return false;
      scheduler.defer("emptying a shulker box", () => eject(block));
      return true;
    });
  });
}
