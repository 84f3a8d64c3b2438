/** Confirms on a real server what the add-on assumes about the game. A run lives in memory; see `scratch.ts` for what is saved. */
import { system } from "@minecraft/server";
import { CommandError } from "../../../platform/command-parameters.ts";
import { command, type Command } from "../../../platform/commands.ts";
import { warn } from "../../../platform/guard.ts";
import { say, toPlain, toRaw } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { cellKey } from "../../../rules/geometry.ts";
import { SELFTEST_PREFIX } from "../../../rules/log-line.ts";
import type { Steps, Tell } from "./check.ts";
import { addOnOf, type AddOn, type Dependencies } from "./neighbours.ts";
import { Run } from "./run.ts";
import { Scratch } from "./scratch.ts";

export interface Selftest {
  /** Safe in restricted execution. `client` is the id of the player to report to, besides the console. */
  start(client: string | undefined): void;
}

/** The log always gets the lines: chat keeps few, and its reader may leave. */
function tellerFor({ subjects, settings }: AddOn, client?: string): Tell {
  return (line) => {
    warn(SELFTEST_PREFIX + toPlain(line, settings.balance.console_language));
    const player = client === undefined ? undefined : subjects.find(client)?.player;
    if (player?.isValid) player.sendMessage(toRaw(line));
  };
}

export function createSelftest(platform: Platform, deps: Dependencies): Selftest {
  const addOn = addOnOf(platform, deps);
  const scratch = new Scratch(addOn);
  const scriptStart = { played: platform.clock.played, currentTick: system.currentTick };
  let work: { readonly steps: Steps; readonly isRecovery: boolean } | undefined;

  const recover = (): void => {
    const spot = scratch.claimed;
    work = spot && { steps: new Run(addOn, scratch, tellerFor(addOn)).recover(spot), isRecovery: true };
  };
  recover();

  platform.scheduler.every(1, "work", "the self-test", () => {
    if (!work) return;
    if (!work.steps.next().done) {
      scratch.keepLoaded();
      return;
    }
    scratch.letGo();
    if (work.isRecovery) work = undefined;
    else recover();
  });

  return {
    start(client) {
      if (!work) recover();
      const spot = scratch.claimed;
      if (work?.isRecovery && spot) throw new CommandError(say("energatives.selftest.tidying", cellKey(spot)));
      if (work) throw new CommandError(say("energatives.selftest.running"));
      work = { steps: new Run(addOn, scratch, tellerFor(addOn, client)).perform(scriptStart), isRecovery: false };
    },
  };
}

export const SELFTEST_COMMANDS: readonly Command<Platform & { readonly selftest: Selftest }>[] = [
  command({
    name: "energatives:selftest",
    about: ["Проверить аддон на этом сервере", "Check the add-on on this server"],
    parameters: [],
    run({ selftest }: { readonly selftest: Selftest }, _values, { player }) {
      selftest.start(player?.id);
      return [say("energatives.selftest.started")];
    },
  }),
];
