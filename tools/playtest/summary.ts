import { formatTicks } from "../../scripts/rules/units.ts";
import { countOf } from "../shared/report/format.ts";
import type { Playthrough } from "./play.ts";

export function describeRun({ steps, cost }: Playthrough): string {
  const expectations = steps.filter(({ instruction }) => "expect" in instruction);
  const met = expectations.filter(({ failures }) => failures.length === 0);
  return [
    countOf(steps.length, "step"),
    `${formatTicks(cost.ticks)} of game time`,
    expectations.length > 0 ? `${met.length} of ${countOf(expectations.length, "expectation")} met` : "no expectations",
    `at most ${countOf(cost.peakCallsPerTick, "engine call")} a tick`,
  ].join(", ");
}
