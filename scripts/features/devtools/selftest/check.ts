/** What a check is, and what it can find. */
import { say, type Line, type Phrase } from "../../../platform/messages.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";

/** Each `yield` waits for the next tick. */
export type Steps<Result = void> = Generator<void, Result, void>;

export interface CheckResult {
  readonly kind: "passed" | "failed" | "skipped" | "switch";
  readonly detail: Phrase | string;
}

/** A check of an engine switch has that switch's name. */
export interface Check<Context> {
  readonly name: string;
  readonly run: (context: Context) => CheckResult | Steps<CheckResult>;
}

export type Report = (name: string, result: CheckResult) => void;
export type Output = (line: Line) => void;

/** How long to wait for what should take a second or two. */
export const TIMEOUT_TICKS = 4 * TICKS_PER_SECOND;

const MAX_DETAIL_LENGTH = 300;

/** Short enough for chat, and without what a client would act on. */
function sanitize(text: string): string {
  return text.replace(/[§%\s]+/g, " ").slice(0, MAX_DETAIL_LENGTH);
}

function formatValue(value: unknown): string {
  return sanitize(JSON.stringify(value ?? null).replace(/"/g, ""));
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function failed(detail: Phrase): CheckResult {
  return { kind: "failed", detail };
}

export function skipped(detail: Phrase): CheckResult {
  return { kind: "skipped", detail };
}

export function threw(error: unknown): CheckResult {
  return failed(say("energatives.selftest.threw", sanitize(String(error))));
}

export function passIf(holds: boolean, expected: unknown, seen: unknown): CheckResult {
  if (holds) return { kind: "passed", detail: formatValue(seen) };
  return failed(say("energatives.selftest.mismatch", formatValue(expected), formatValue(seen)));
}

export function expectEqual<Value>(expected: Value, seen: Value | undefined): CheckResult {
  return passIf(isSame(expected, seen), expected, seen);
}

export function allTrue(seen: Readonly<Record<string, boolean>>): CheckResult {
  return expectEqual(Object.fromEntries(Object.keys(seen).map((key) => [key, true])), seen);
}

export function noneMissing(missing: readonly string[], total: number): CheckResult {
  if (missing.length === 0) return { kind: "passed", detail: String(total) };
  return failed(say("energatives.selftest.unresolved", missing.length, total, sanitize(missing.join(", "))));
}

export function switchResult(isOn: boolean): CheckResult {
  return { kind: "switch", detail: isOn ? "on" : "off" };
}

/** The game may do a third thing, which is worth knowing but is no value of the switch. */
export function matchSwitch<Value>(
  seen: Value | undefined,
  values: Readonly<Record<"on" | "off", Value>>,
): CheckResult {
  if (isSame(seen, values.on) || isSame(seen, values.off)) return switchResult(isSame(seen, values.on));
  return skipped(say("energatives.selftest.neither", formatValue(seen)));
}

export function* waitTicks(ticks: number): Steps {
  for (let tick = 0; tick < ticks; tick++) yield;
}

/** Returns whether it came true in time. */
export function* waitUntil(isTrue: () => boolean, ticks: number): Steps<boolean> {
  for (let tick = 0; !isTrue(); tick++) {
    if (tick >= ticks) return false;
    yield;
  }
  return true;
}
