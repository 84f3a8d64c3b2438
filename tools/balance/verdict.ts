import { valuesOf } from "../../scripts/rules/balance/keys.ts";
import type { Values } from "../../scripts/rules/balance/keys.ts";
import { DEFAULT_PRESET, describeChanges } from "../shared/balance/load-balance.ts";
import type { BalanceOptions, Change } from "../shared/balance/load-balance.ts";
import { loadStudyInput } from "./load-input.ts";
import { runStudies } from "./results.ts";
import type { CheckResult, Results } from "./results.ts";
import type { Wording } from "./text.ts";

/** Everything that the studies find about one balance. */
export interface Verdict extends Results {
  readonly name: string;
  readonly values: Values;
  readonly changes: readonly Change[];
  readonly failures: readonly CheckResult[];
}

const FAILURE_TITLES: Readonly<Record<CheckResult["kind"], string>> = {
  canon: "Breaks the canon",
  corridor: "Outside the specification",
  mechanic: "Makes no difference",
};

export function judge(options: BalanceOptions, wording: Wording = "en"): Verdict {
  const input = loadStudyInput(options);
  const { balance } = input;
  const results = runStudies(input, wording);
  return {
    name: [options.preset ?? DEFAULT_PRESET, ...(options.set ?? [])].join(" + "),
    values: valuesOf(balance),
    changes: describeChanges(balance),
    ...results,
    failures: results.checks.filter(({ ok }) => !ok),
  };
}

export function describeVerdict({ name, checks, failures }: Verdict): string {
  if (failures.length === 0) return `${name} passes all ${checks.length} checks`;
  return `${name} fails ${failures.length} of ${checks.length} checks`;
}

export function describeFailure({ kind, figure, found, wanted }: CheckResult): string {
  return `${FAILURE_TITLES[kind]}. ${figure}: ${kind === "canon" ? "no longer true" : `${found}; should be ${wanted}`}.`;
}

export function describeKeys({ keys }: CheckResult, { values }: Verdict): string[] {
  return keys.map((key) => `${key}=${String(values.get(key))}`);
}
