/** What the world saves for the script. */
import { world } from "@minecraft/server";
import { say } from "../../../platform/messages.ts";
import { allTrue, skipped, switchResult, type Check } from "./check.ts";

/** The saved clock and the game's own, when the script started. */
export interface ScriptStart {
  readonly played: number;
  readonly currentTick: number;
}

/** Contains every special character that a store's key can have. */
const KEY = "selftest_probe/minecraft:overworld/-1,0/0";

export const SAVE_CHECKS: readonly Check<ScriptStart>[] = [
  {
    name: "worldProperties",
    run() {
      const keeps = (value: string | number | undefined): boolean => {
        world.setDynamicProperty(KEY, value);
        return world.getDynamicProperty(KEY) === value;
      };
      try {
        return allTrue({
          // More digits than a 32-bit float has, as the clock gets within ten days.
          exactNumber: keeps(2 ** 40 + 0.5),
          storePage: keeps("№".repeat(10_000)),
          listed: world.getDynamicPropertyIds().includes(KEY),
          deleted: keeps(undefined),
        });
      } finally {
        world.setDynamicProperty(KEY);
      }
    },
  },
  {
    name: "currentTickSurvivesRestart",
    run({ played, currentTick }) {
      if (played === 0) return skipped(say("energatives.selftest.needs_restart"));
      // By half, since a crash may save the two clocks at different ticks.
      return switchResult(currentTick > played / 2);
    },
  },
];
