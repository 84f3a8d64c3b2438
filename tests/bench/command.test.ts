import { expect, test } from "vitest";
import { judge } from "../../tools/bench/targets.ts";
import { terminalText } from "../../tools/bench/terminal.ts";
import { energatives } from "../support/files.ts";

const minute = (changes = {}) => ({ seconds: 60, meanCalls: 300, heapMb: 12, savedMbPerMinute: 0.5, ...changes });
const missed = (outcome) => judge(outcome, 2000).flatMap(({ isMet, what }) => (isMet ? [] : what));

test("a leak, or one heavy minute, misses the soak's targets", () => {
  const soak = (change) => ({ addOn: { soak: [0, 1, 2, 3].map((index) => minute(change(index))) }, baseline: {} });
  expect(missed(soak(() => ({})))).toEqual([]);
  expect(missed(soak((index) => ({ heapMb: 12 + index })))).toEqual(["heap in the last quarter, against the second"]);
  expect(missed(soak((index) => ({ savedMbPerMinute: index === 2 ? 1.1 : 0.1 })))).toEqual([
    "MB saved in the worst minute",
  ]);
});

test("the table names a target that is missed, beside the baseline's figures", () => {
  const outcome = {
    addOn: { busy: [minute({ scriptMs: 6 })] },
    baseline: { busy: [minute({ meanCalls: 2000, scriptMs: 10 })] },
  };
  const text = terminalText(outcome, judge(outcome, 2000));
  expect(text).toMatch(/baseline +1:00 +2,000/);
  expect(text).toMatch(/met +busy +calls, against the baseline +0.15 +0.333/);
  expect(text).toMatch(/MISSED +busy +script time, against the baseline +0.6 +0.5/);
});

test("a time ratio is the median of the paired runs, with their spread", () => {
  const runs = (...times) => times.map((scriptMs) => minute({ scriptMs }));
  const outcome = { addOn: { busy: runs(1, 9, 8) }, baseline: { busy: runs(4, 10, 20) } };
  const verdict = judge(outcome, 2000).find(({ what }) => what === "script time, against the baseline");
  expect(verdict).toMatchObject({ value: 0.4, spread: [0.25, 0.9], isMet: true });
});

test("slow ticks miss the target in every load but the crowd", () => {
  const slow = [minute({ p99Ms: 21 })];
  const addOn = { busy: [minute({ scriptMs: 2, p99Ms: 20 })], crowd: slow, blasts: slow, pistons: slow };
  const times = judge({ addOn, baseline: {} }, 2000).filter(({ isCount }) => !isCount);
  expect(times.map(({ row, isMet }) => [row, isMet])).toEqual([
    ["busy", true],
    ["blasts", false],
    ["pistons", false],
  ]);
});

test("--json gives the figures and targets of the loads that were named", () => {
  const { stdout, status } = energatives(["bench", "idle", "--vm", "node", "--runs", "2", "--json"]);
  const { ok, addOn, baseline, targets } = JSON.parse(stdout);
  expect([status, ok, Object.keys(addOn), targets.length]).toEqual([0, true, ["idle"], 2]);
  expect([addOn.idle.length, addOn.idle[1].meanCalls]).toEqual([2, addOn.idle[0].meanCalls]);
  expect(baseline.idle[0].meanCalls).toBeGreaterThan(20 * 41 * 2);
});

test.each([
  [["bussy"], /Allowed choices are idle, busy/],
  [["--soak", "4h"], /whole number of minutes/],
  [["--runs", "0"], /whole number of runs/],
])("%j is refused", (args, message) => {
  const { stderr, status } = energatives(["bench", ...args]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
