/** One run, from the first check to the verdict. */
import { guard } from "../../../platform/guard.ts";
import { say } from "../../../platform/messages.ts";
import { cellKey } from "../../../rules/geometry.ts";
import { toSeconds } from "../../../rules/units.ts";
import type { UiServices } from "../../ui/index.ts";
import type { ScratchArea } from "./areas.ts";
import { BLOCK_CHECKS } from "./block-checks.ts";
import {
  failed,
  threw,
  waitUntil,
  type Check,
  type CheckResult,
  type Output,
  type Report,
  type Steps,
} from "./check.ts";
import { CONTAINER_CHECKS } from "./container-checks.ts";
import { DOSE_CHECKS } from "./dose-checks.ts";
import { HOOK_CHECKS } from "./hook-checks.ts";
import { HURT_CHECKS } from "./hurt-checks.ts";
import { ID_CHECKS } from "./id-checks.ts";
import { ITEM_CHECKS } from "./item-checks.ts";
import { Lab } from "./lab.ts";
import { MOB_CHECKS } from "./mob-checks.ts";
import { selftestProbes } from "./probes/table.ts";
import { SAVE_CHECKS, type ScriptStart } from "./save-checks.ts";
import { LOADING_TICKS, type Scratch } from "./scratch.ts";
import { STRUCTURE_CHECKS } from "./structure-checks.ts";

const LAB_CHECKS: readonly Check<Lab>[] = [
  ...BLOCK_CHECKS,
  ...ITEM_CHECKS,
  ...CONTAINER_CHECKS,
  ...HOOK_CHECKS,
  ...MOB_CHECKS,
  ...HURT_CHECKS,
  ...DOSE_CHECKS,
  ...STRUCTURE_CHECKS,
];

export const LINES = {
  passed: ["§a", "energatives.selftest.passed"],
  failed: ["§c", "energatives.selftest.failed"],
  skipped: ["§7", "energatives.selftest.skipped"],
  switch: ["§e", "energatives.selftest.switch"],
} as const;

/** More than any check builds, apart from the structures, which ask for themselves. */
const BLOCKS_PER_CHECK = 200;

export function* attempt(run: () => CheckResult | Steps<CheckResult>): Steps<CheckResult> {
  try {
    const outcome = run();
    return "kind" in outcome ? outcome : yield* outcome;
  } catch (error) {
    return threw(error);
  }
}

export class Run {
  private readonly names: Record<CheckResult["kind"], string[]> = { passed: [], failed: [], skipped: [], switch: [] };
  private readonly labChecks: readonly Check<Lab>[] = [...LAB_CHECKS, ...selftestProbes()];
  private notRun = this.labChecks.length;

  constructor(
    private readonly services: UiServices,
    private readonly scratch: Scratch,
    private readonly output: Output,
  ) {}

  *perform(start: ScriptStart): Steps {
    const { scratch, report, services } = this;
    const startedAt = services.clock.played;
    for (const { name, run } of ID_CHECKS) report(name, yield* this.runWithinBudget(() => run(services)));
    for (const { name, run } of SAVE_CHECKS) report(name, yield* this.runWithinBudget(() => run(start)));

    report("scratchArea", yield* attempt(() => scratch.claim(report)));
    const area = scratch.claimed;
    if (area) {
      yield* this.abortIfPlayerNear(area, this.runLabChecks(new Lab(services, scratch, area)));
      report("cleanUp", yield* attempt(() => scratch.release(area, LOADING_TICKS)));
    }
    this.reportSummary(toSeconds(services.clock.played - startedAt));
  }

  /** Clears what an earlier run left, however long its chunks take to load. */
  *recover(area: ScratchArea): Steps {
    const result = yield* attempt(() => this.scratch.release(area, Infinity));
    if (result.kind === "passed") this.output(say("energatives.selftest.recovered", cellKey(area)));
    else this.report("cleanUp", result);
  }

  private readonly report: Report = (name, { kind, detail }) => {
    const [colour, key] = LINES[kind];
    this.names[kind].push(name);
    this.output([colour, say(key, name, detail)]);
  };

  private *runWithinBudget(run: () => CheckResult | Steps<CheckResult>): Steps<CheckResult> {
    yield;
    yield* waitUntil(() => this.services.budget.affords(BLOCKS_PER_CHECK), Infinity);
    return yield* attempt(run);
  }

  private *runLabChecks(lab: Lab): Steps {
    for (const { name, run } of this.labChecks) {
      const result = yield* this.runWithinBudget(() => run(lab));
      guard("emptying the scratch area", () => lab.empty());
      this.notRun--;
      this.report(name, result);
    }
  }

  /** Whoever comes near could be dosed, or build something that would then be wiped. */
  private *abortIfPlayerNear(area: ScratchArea, steps: Steps): Steps {
    while (!this.scratch.isAnyoneNear(area)) {
      if (steps.next().done) return;
      yield;
    }
    steps.return();
    this.report("nobodyNear", failed(say("energatives.selftest.intruder", cellKey(area))));
  }

  private reportSummary(seconds: number): void {
    const { passed, failed: failures, skipped, switch: switches } = this.names;
    const count = passed.length;
    this.output(
      failures.length > 0
        ? ["§c", say("energatives.selftest.verdict_failed", failures.length, failures.join(", "), count, this.notRun)]
        : [
            "§a",
            say("energatives.selftest.verdict_passed", count, switches.length, skipped.length, Math.ceil(seconds)),
          ],
    );
  }
}
