import { valuesOf, type Values } from "../../scripts/rules/balance/keys.ts";
import { DEFAULT_PRESET, describeChanges, type BalanceOptions, type Change } from "../shared/balance/load-balance.ts";
import { loadStudyInput } from "./load-input.ts";
import { runStudies, type CheckResult, type Results } from "./results.ts";
import type { StudyInput } from "./study.ts";
import type { Wording } from "./text.ts";

/** Everything that the studies find about one balance. */
export interface Verdict extends Results {
  readonly name: string;
  readonly input: StudyInput;
  readonly values: Values;
  readonly changes: readonly Change[];
  readonly failures: readonly CheckResult[];
}

export function judge(options: BalanceOptions, wording: Wording = "en"): Verdict {
  const input = loadStudyInput(options);
  const { balance } = input;
  const results = runStudies(input, wording);
  return {
    name: [options.preset ?? DEFAULT_PRESET, ...(options.set ?? [])].join(" + "),
    input,
    values: valuesOf(balance),
    changes: describeChanges(balance),
    ...results,
    failures: results.checks.filter(({ ok }) => !ok),
  };
}
