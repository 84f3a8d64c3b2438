/** What machines and storage heat assume of chests and hoppers. */
import { ItemStack, type Container } from "@minecraft/server";
import { say } from "../../../platform/messages.ts";
import { containerOf, HOPPER, isLocked } from "../../industry/index.ts";
import { allTrue, skipped, TIMEOUT_TICKS, waitTicks, waitUntil, type Check } from "./check.ts";
import type { Lab } from "./lab.ts";
import type { Cell } from "./workbench.ts";

export const STICK = "minecraft:stick";
const WEST: Cell = [0, 0, 0];
const EAST: Cell = [1, 0, 0];
const DOUBLE_CHEST_SLOTS = 54;

function containerAt(lab: Lab, cell: Cell): Container {
  const container = containerOf(lab.block(cell));
  if (!container) throw new Error("a chest has no inventory component");
  return container;
}

export const CONTAINER_CHECKS: readonly Check<Lab>[] = [
  {
    name: "keptContainer",
    *run(lab) {
      const kept = lab.chest();
      yield* waitTicks(2);
      containerAt(lab, WEST).setItem(0, new ItemStack(STICK));
      const staysLive = kept.getItem(0)?.typeId === STICK;
      kept.setItem(0);
      lab.set(WEST, "minecraft:air");
      yield* waitTicks(2);
      // Otherwise a machine would give its output to a chest that is gone.
      return allTrue({ staysLive, endsWithItsBlock: !kept.isValid });
    },
  },
  {
    name: "doubleChest",
    *run(lab) {
      const kept = lab.chest();
      lab.chest(EAST);
      if (!(yield* waitUntil(() => containerAt(lab, EAST).size === DOUBLE_CHEST_SLOTS, TIMEOUT_TICKS)))
        return skipped(say("energatives.selftest.chests_single"));
      const [west, east] = [containerAt(lab, WEST), containerAt(lab, EAST)];
      east.setItem(0, new ItemStack(STICK));
      const isShared = west.size === DOUBLE_CHEST_SLOTS && west.emptySlotsCount === DOUBLE_CHEST_SLOTS - 1;
      east.setItem(0);
      return allTrue({ isShared, keptOneFollows: !kept.isValid || kept.size === DOUBLE_CHEST_SLOTS });
    },
  },
  {
    name: "hopperLocks",
    *run(lab) {
      // Not the default way, so that a match on one state is seen to ignore the other.
      const hopper = lab.set(WEST, HOPPER, { facing_direction: 3 });
      const startsOpen = !isLocked(hopper);
      lab.set(EAST, "minecraft:redstone_block");
      return allTrue({ startsOpen, locks: yield* waitUntil(() => isLocked(hopper), TIMEOUT_TICKS) });
    },
  },
];
