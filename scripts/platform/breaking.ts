import { GameMode, world, type Block, type ItemStack, type Player } from "@minecraft/server";
import type { Scheduler } from "./scheduler.ts";
import { isSimulated } from "./simulated-players.ts";

/**
 * Takes over the breaking of these blocks outside creative mode, since Silk Touch would drop the block itself.
 * `resolve` runs a tick later and must look at the block again: someone else may have got there first.
 */
export function interceptBreaking(
  scheduler: Scheduler,
  blockTypes: readonly string[],
  resolve: (block: Block, player: Player, tool: ItemStack | undefined) => void,
): void {
  world.beforeEvents.playerBreakBlock.subscribe(
    (event) => {
      const { block, player, itemStack } = event;
      if (isSimulated(player) || player.getGameMode() === GameMode.Creative) return;
      event.cancel = true;
      scheduler.defer("breaking a block", () => {
        if (player.isValid && block.isValid) resolve(block, player, itemStack);
      });
    },
    { blockTypes: [...blockTypes] },
  );
}
