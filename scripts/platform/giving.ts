import type { ItemStack, Player } from "@minecraft/server";
import { CachedDimension } from "./cached-dimension.ts";

/** What does not fit is dropped at the player's feet, never lost. */
export function give(player: Player, stack: ItemStack): void {
  const container = player.getComponent("minecraft:inventory")?.container;
  const overflow = container ? container.addItem(stack) : stack;
  if (overflow) CachedDimension.of(player).spawnItem(overflow, player.location);
}
