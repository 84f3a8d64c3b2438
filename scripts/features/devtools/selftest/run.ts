/** One run, from the first check to the verdict. */
import { guard } from "../../../platform/guard.ts";
import { say } from "../../../platform/messages.ts";
import { cellKey } from "../../../rules/geometry.ts";
import { toSeconds } from "../../../rules/units.ts";
import { BLOCK_CHECKS } from "./block-checks.ts";
import { failed, threw, until, type Check, type Finding, type Report, type Steps, type Tell } from "./check.ts";
import { CONTAINER_CHECKS } from "./container-checks.ts";
import { DOSE_CHECKS } from "./dose-checks.ts";
import { HOOK_CHECKS } from "./hook-checks.ts";
import { HURT_CHECKS } from "./hurt-checks.ts";
import { ID_CHECKS } from "./id-checks.ts";
import { ITEM_CHECKS } from "./item-checks.ts";
import { Lab } from "./lab.ts";
import { MOB_CHECKS } from "./mob-checks.ts";
import type { AddOn } from "./neighbours.ts";
import { SAVE_CHECKS, type ScriptStart } from "./save-checks.ts";
import { LOADING_TICKS, type Scratch } from "./scratch.ts";
import type { Spot } from "./spots.ts";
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

const LINES = {
  passed: ["§a", "energatives.selftest.passed"],
  failed: ["§c", "energatives.selftest.failed"],
  skipped: ["§7", "energatives.selftest.skipped"],
  switch: ["§e", "energatives.selftest.switch"],
} as const;

/** More than any check builds, apart from the structures, which ask for themselves. */
const BLOCKS_PER_CHECK = 200;

function* attempt(run: () => Finding | Steps<Finding>): Steps<Finding> {
  try {
    const outcome = run();
    return "kind" in outcome ? outcome : yield* outcome;
  } catch (error) {
    return threw(error);
  }
}

export class Run {
  private readonly names: Record<Finding["kind"], string[]> = { passed: [], failed: [], skipped: [], switch: [] };
  private notRun = LAB_CHECKS.length;

  constructor(
    private readonly addOn: AddOn,
    private readonly scratch: Scratch,
    private readonly tell: Tell,
  ) {}

  *perform(start: ScriptStart): Steps {
    const { scratch, report, addOn } = this;
    const startedAt = addOn.clock.played;
    for (const { name, run } of ID_CHECKS) report(name, yield* this.paced(() => run(addOn)));
    for (const { name, run } of SAVE_CHECKS) report(name, yield* this.paced(() => run(start)));

    report("scratchArea", yield* attempt(() => scratch.claim(report)));
    const spot = scratch.claimed;
    if (spot) {
      yield* this.whileAlone(spot, this.checkIn(new Lab(addOn, scratch, spot)));
      report("cleanUp", yield* attempt(() => scratch.release(spot, LOADING_TICKS)));
    }
    this.conclude(toSeconds(addOn.clock.played - startedAt));
  }

  /** Clears what an earlier run left, however long its chunks take to load. */
  *recover(spot: Spot): Steps {
    const finding = yield* attempt(() => this.scratch.release(spot, Infinity));
    if (finding.kind === "passed") this.tell(say("energatives.selftest.recovered", cellKey(spot)));
    else this.report("cleanUp", finding);
  }

  private readonly report: Report = (name, { kind, detail }) => {
    const [colour, key] = LINES[kind];
    this.names[kind].push(name);
    this.tell([colour, say(key, name, detail)]);
  };

  private *paced(run: () => Finding | Steps<Finding>): Steps<Finding> {
    yield;
    yield* until(() => this.addOn.budget.affords(BLOCKS_PER_CHECK), Infinity);
    return yield* attempt(run);
  }

  private *checkIn(lab: Lab): Steps {
    for (const { name, run } of LAB_CHECKS) {
      const finding = yield* this.paced(() => run(lab));
      guard("emptying the scratch area", () => lab.empty());
      this.notRun--;
      this.report(name, finding);
    }
  }

  /** Whoever comes near could be dosed, or build something that would then be wiped. */
  private *whileAlone(spot: Spot, steps: Steps): Steps {
    while (!this.scratch.isAnyoneNear(spot)) {
      if (steps.next().done) return;
      yield;
    }
    steps.return();
    this.report("nobodyNear", failed(say("energatives.selftest.intruder", cellKey(spot))));
  }

  private conclude(seconds: number): void {
    const { passed, failed: failures, skipped, switch: switches } = this.names;
    const count = passed.length;
    this.tell(
      failures.length > 0
        ? ["§c", say("energatives.selftest.verdict_failed", failures.length, failures.join(", "), count, this.notRun)]
        : [
            "§a",
            say("energatives.selftest.verdict_passed", count, switches.length, skipped.length, Math.ceil(seconds)),
          ],
    );
  }
}
