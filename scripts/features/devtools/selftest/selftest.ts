/** Confirms on a real server what the add-on assumes about the game. A run lives in memory; see `scratch.ts` for what is saved. */
import { system } from "@minecraft/server";
import { CommandError } from "../../../platform/command-parameters.ts";
import { command, type Command } from "../../../platform/commands.ts";
import { warn } from "../../../platform/guard.ts";
import { say, toPlain, toRaw } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { cellKey } from "../../../rules/geometry.ts";
import { SELFTEST_PREFIX } from "../../../rules/log-line.ts";
import type { UiServices } from "../../ui/index.ts";
import type { Output, Steps } from "./check.ts";
import { Run } from "./run.ts";
import { Scratch } from "./scratch.ts";

export interface Selftest {
  /** Safe in restricted execution. The report goes to the console, and to this player if one is given. */
  start(playerId: string | undefined): void;
}

/** The log always gets the lines: chat keeps few, and its reader may leave. */
function outputFor({ subjects, settings }: UiServices, playerId?: string): Output {
  return (line) => {
    warn(SELFTEST_PREFIX + toPlain(line, settings.balance.console_language));
    const player = playerId === undefined ? undefined : subjects.find(playerId)?.player;
    if (player?.isValid) player.sendMessage(toRaw(line));
  };
}

export function createSelftest(services: UiServices): Selftest {
  const scratch = new Scratch(services);
  const scriptStart = { played: services.clock.played, currentTick: system.currentTick };
  let work: { readonly steps: Steps; readonly isRecovery: boolean } | undefined;

  const recover = (): void => {
    const area = scratch.claimed;
    work = area && { steps: new Run(services, scratch, outputFor(services)).recover(area), isRecovery: true };
  };
  recover();

  services.scheduler.every(1, "work", "the self-test", () => {
    if (!work) return;
    if (!work.steps.next().done) {
      scratch.keepLoaded();
      return;
    }
    scratch.stopKeepingLoaded();
    if (work.isRecovery) work = undefined;
    else recover();
  });

  return {
    start(playerId) {
      if (!work) recover();
      const area = scratch.claimed;
      if (work?.isRecovery && area) throw new CommandError(say("energatives.selftest.tidying", cellKey(area)));
      if (work) throw new CommandError(say("energatives.selftest.running"));
      work = {
        steps: new Run(services, scratch, outputFor(services, playerId)).perform(scriptStart),
        isRecovery: false,
      };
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
