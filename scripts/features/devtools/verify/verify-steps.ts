/** The script's part in `energatives verify`. Each step prints lines as the self-test does, and then `DONE`. */
import { system } from "@minecraft/server";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { blockPosition, CommandError, enumeration } from "../../../platform/command-parameters.ts";
import { command } from "../../../platform/commands.ts";
import { warn } from "../../../platform/guard.ts";
import { say, toPlain } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import { cellKey, offset } from "../../../rules/geometry.ts";
import { SELFTEST_PREFIX, VERIFY_DONE } from "../../../rules/log-line.ts";
import { toSeconds, toTicks } from "../../../rules/units.ts";
import { isBoxLoaded } from "../../core/index.ts";
import { failed, waitUntil, type Check, type CheckResult, type Steps } from "../selftest/check.ts";
import { attempt, LINES } from "../selftest/run.ts";
import { SAVE_CHECKS, type ScriptStart } from "../selftest/save-checks.ts";
import { PLACE_MARKERS, READ_CLOCK, READ_MARKERS } from "./markers.ts";
import { bunkerReach, WAKE_ANCHOR } from "./natural-anchor.ts";

const STEP_NAMES = ["save", "saved", "anchor"] as const;
type StepName = (typeof STEP_NAMES)[number];

/** Some 70 chunks of an ordinary world have to be generated. */
const LOADING_TICKS = toTicks(120);

export class VerifySteps {
  private readonly scriptStart: ScriptStart;
  private work: Steps | undefined;

  constructor(private readonly platform: Platform) {
    this.scriptStart = { played: platform.clock.played, currentTick: system.currentTick };
  }

  /** Safe in restricted execution. */
  start(step: StepName, place: Place): void {
    if (this.work) throw new CommandError(say("energatives.selftest.running"));
    const { scheduler, chunks } = this.platform;
    const reach = step === "anchor" ? bunkerReach() : 1;
    const work = (this.work = this.perform(step, place, reach));
    const advance = (): void => {
      this.work = undefined;
      chunks.keepLoaded(place, reach);
      if (work.next().done) return;
      this.work = work;
      scheduler.after(1, "a step of verify", advance);
    };
    scheduler.defer("a step of verify", advance);
  }

  private *perform(step: StepName, place: Place, reach: number): Steps {
    const area = { from: offset(place, -reach, 0, -reach), to: offset(place, reach, 0, reach) };
    const markers = { place, clock: this.platform.clock };
    if (!(yield* waitUntil(() => isBoxLoaded(CachedDimension.byId(place.dimension), area), LOADING_TICKS))) {
      this.report(
        "chunksLoad",
        failed(say("energatives.selftest.not_loaded", cellKey(place), toSeconds(LOADING_TICKS))),
      );
    } else if (step === "save") {
      yield* this.runAll([PLACE_MARKERS], markers);
    } else if (step === "saved") {
      yield* this.runAll(READ_MARKERS, markers);
      // One of the self-test's own can see its answer only after a restart.
      yield* this.runAll([READ_CLOCK, ...SAVE_CHECKS], this.scriptStart);
    } else {
      yield* this.runAll([WAKE_ANCHOR], place);
    }
    warn(SELFTEST_PREFIX + VERIFY_DONE);
  }

  private *runAll<Context>(checks: readonly Check<Context>[], context: Context): Steps {
    for (const { name, run } of checks) this.report(name, yield* attempt(() => run(context)));
  }

  private report(name: string, { kind, detail }: CheckResult): void {
    warn(SELFTEST_PREFIX + toPlain(say(LINES[kind][1], name, detail), this.platform.settings.balance.console_language));
  }
}

export const VERIFY_COMMAND = command({
  name: "energatives:verify",
  about: ["Служебный шаг программы energatives verify", "An internal step of the program energatives verify"],
  parameters: [enumeration("energatives:verify_step", STEP_NAMES), blockPosition("pos")],
  run({ verifySteps }: { readonly verifySteps: VerifySteps }, [step, position], { dimension, player }) {
    if (player) throw new CommandError(say("energatives.selftest.console_only"));
    verifySteps.start(step, placeAt(dimension.id, position));
    return [];
  },
});
