/** What a check is, and what it can find. */
import { say, type Line, type Phrase } from "../../../platform/messages.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";

/** Each `yield` waits for the next tick. */
export type Steps<Result = void> = Generator<void, Result, void>;

export interface Finding {
  readonly kind: "passed" | "failed" | "skipped" | "switch";
  readonly detail: Phrase | string;
}

/** A check of an engine switch has that switch's name. */
export interface Check<Context> {
  readonly name: string;
  readonly run: (context: Context) => Finding | Steps<Finding>;
}

export type Report = (name: string, finding: Finding) => void;
export type Tell = (line: Line) => void;

/** How long to wait for what should take a second or two. */
export const PATIENCE = 4 * TICKS_PER_SECOND;

const MAX_DETAIL_LENGTH = 300;

/** Short enough for chat, and without what a client would act on. */
function clipped(text: string): string {
  return text.replace(/[§%\s]+/g, " ").slice(0, MAX_DETAIL_LENGTH);
}

function shown(value: unknown): string {
  return clipped(JSON.stringify(value ?? null).replace(/"/g, ""));
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function failed(detail: Phrase): Finding {
  return { kind: "failed", detail };
}

export function skipped(detail: Phrase): Finding {
  return { kind: "skipped", detail };
}

export function threw(error: unknown): Finding {
  return failed(say("energatives.selftest.threw", clipped(String(error))));
}

export function judged(holds: boolean, expected: unknown, seen: unknown): Finding {
  if (holds) return { kind: "passed", detail: shown(seen) };
  return failed(say("energatives.selftest.mismatch", shown(expected), shown(seen)));
}

export function compared<Value>(expected: Value, seen: Value | undefined): Finding {
  return judged(isSame(expected, seen), expected, seen);
}

export function allTrue(seen: Readonly<Record<string, boolean>>): Finding {
  return compared(Object.fromEntries(Object.keys(seen).map((key) => [key, true])), seen);
}

export function noneMissing(missing: readonly string[], total: number): Finding {
  if (missing.length === 0) return { kind: "passed", detail: String(total) };
  return failed(say("energatives.selftest.unresolved", missing.length, total, clipped(missing.join(", "))));
}

export function switchAt(isOn: boolean): Finding {
  return { kind: "switch", detail: isOn ? "on" : "off" };
}

/** The game may do a third thing, which is worth knowing but is no value of the switch. */
export function switchBy<Value>(seen: Value | undefined, values: Readonly<Record<"on" | "off", Value>>): Finding {
  if (isSame(seen, values.on) || isSame(seen, values.off)) return switchAt(isSame(seen, values.on));
  return skipped(say("energatives.selftest.neither", shown(seen)));
}

export function* pause(ticks: number): Steps {
  for (let tick = 0; tick < ticks; tick++) yield;
}

/** Returns whether it came true in time. */
export function* until(isTrue: () => boolean, ticks: number): Steps<boolean> {
  for (let tick = 0; !isTrue(); tick++) {
    if (tick >= ticks) return false;
    yield;
  }
  return true;
}
