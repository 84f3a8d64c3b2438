import { valuesOf } from "../../scripts/rules/balance/keys.ts";
import type { Values } from "../../scripts/rules/balance/keys.ts";
import type { Check } from "./check.ts";
import { DEFAULT_PRESET, describeChanges, loadDesign } from "../shared/balance/load-balance.ts";
import type { BalanceOptions, Change } from "../shared/balance/load-balance.ts";
import { STUDIES } from "./studies/index.ts";
import type { Findings } from "./study.ts";

/** Everything that the studies find about one balance. */
export interface Verdict {
  readonly name: string;
  readonly values: Values;
  readonly changes: readonly Change[];
  readonly studies: readonly (Findings & { readonly title: string })[];
  readonly checks: readonly Check[];
  readonly failures: readonly Check[];
}

const FAILURE_TITLES: Readonly<Record<Check["kind"], string>> = {
  canon: "Breaks the canon",
  corridor: "Outside the specification",
  mechanic: "Makes no difference",
};

export function judge(options: BalanceOptions): Verdict {
  const design = loadDesign(options);
  const { balance } = design;
  const studies = STUDIES.map(({ title, run }) => ({ title, ...run(design) }));
  const checks = studies.flatMap((study) => study.checks);
  return {
    name: [options.preset ?? DEFAULT_PRESET, ...(options.set ?? [])].join(" + "),
    values: valuesOf(balance),
    changes: describeChanges(balance),
    studies,
    checks,
    failures: checks.filter(({ ok }) => !ok),
  };
}

export function describeVerdict({ name, checks, failures }: Verdict): string {
  if (failures.length === 0) return `${name} passes all ${checks.length} checks`;
  return `${name} fails ${failures.length} of ${checks.length} checks`;
}

export function describeFailure({ kind, figure, found, wanted }: Check): string {
  return `${FAILURE_TITLES[kind]}. ${figure}: ${kind === "canon" ? "no longer true" : `${found}; should be ${wanted}`}.`;
}

export function describeKeys({ keys }: Check, { values }: Verdict): string[] {
  return keys.map((key) => `${key}=${String(values.get(key))}`);
}
