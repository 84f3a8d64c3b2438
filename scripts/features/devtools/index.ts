/** Tools for designers and testers: live tuning, the range, the playtest log, the self-test and operators' commands. */
import type { Group } from "../../platform/groups.ts";
import type { UiServices } from "../ui/index.ts";
import { Checklist, CHECKLIST_COMMAND } from "./checklist/checklist.ts";
import { CLEANUP_COMMAND } from "./cleanup-command.ts";
import { DeathRecorder } from "./evidence/death-recorder.ts";
import { logLateGame } from "./evidence/late-game-log.ts";
import { NOTE_COMMAND } from "./evidence/note-command.ts";
import { PERF_COMMAND } from "./evidence/perf-command.ts";
import { PlayTimer } from "./evidence/play-timer.ts";
import { PlaytestLog } from "./evidence/playtest-log.ts";
import { WHY_COMMAND } from "./evidence/why-command.ts";
import { KIT_COMMAND } from "./kit-command.ts";
import { RANGE_COMMAND } from "./range/command.ts";
import { createRange, type Range } from "./range/range.ts";
import { createSelftest, SELFTEST_COMMANDS, type Selftest } from "./selftest/selftest.ts";
import { SKIP_COMMAND } from "./skip-command.ts";
import { TUNING_COMMANDS } from "./tuning/commands.ts";
import { VERIFY_COMMAND, VerifySteps } from "./verify/verify-steps.ts";

export interface DevtoolServices extends UiServices {
  readonly range: Range;
  readonly playtestLog: PlaytestLog;
  readonly checklist: Checklist;
  readonly selftest: Selftest;
  readonly verifySteps: VerifySteps;
}

function install(below: UiServices): DevtoolServices {
  const playtestLog = new PlaytestLog(below, below.events);
  new DeathRecorder(below, below.subjects, below.events, below.dose, playtestLog);
  logLateGame(below, playtestLog);
  const range = createRange(below, below);
  new PlayTimer(below, { ...below, rangeLocation: range.rangeLocation, playtestLog });
  return {
    ...below,
    playtestLog,
    checklist: new Checklist(below, playtestLog),
    range,
    verifySteps: new VerifySteps(below),
    selftest: createSelftest(below),
  };
}

export const DEVTOOLS: Group<UiServices, DevtoolServices> = {
  install,
  commands: [
    ...TUNING_COMMANDS,
    ...SELFTEST_COMMANDS,
    VERIFY_COMMAND,
    SKIP_COMMAND,
    CLEANUP_COMMAND,
    KIT_COMMAND,
    RANGE_COMMAND,
    WHY_COMMAND,
    NOTE_COMMAND,
    CHECKLIST_COMMAND,
    PERF_COMMAND,
  ],
};
