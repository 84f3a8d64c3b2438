/** Turns what follows `--sweep` into checked values of one key. */
import { misorderedKeys, settingsWith, type Values } from "../../../scripts/rules/balance/keys.ts";
import { numberOfText } from "../../../scripts/rules/balance/parse-value.ts";
import { checkedValue, describeAccepted, describeRefused, settingAt } from "../../shared/balance/assignments.ts";
import { InputError } from "../../shared/io/input-error.ts";

export interface SweepRange {
  readonly key: string;
  readonly values: readonly number[];
}

export const MAX_POINTS = 2000;
/** Points are rounded to this many places, so that 0.1 + 0.2 is 0.3. */
const DECIMALS = 9;
const MIN_STEP = 0.000001;

/** `start` is the balance whose other keys stay as they are. */
export function parseSweep(typed: string, start: Values): SweepRange {
  const place = `--sweep ${typed}`;
  const refusal = (cause: string): InputError => new InputError(`${place}: ${cause}.`);
  const [, name, first, last, stride] = /^([^=]+)=([^:]+?)\.\.([^:]+):([^:]+)$/.exec(typed) ?? [];
  if (
    name === undefined ||
    first === undefined ||
    last === undefined ||
    stride === undefined ||
    typed.includes("...")
  ) {
    throw refusal("expected KEY=FROM..TO:STEP, such as dose.viercite.speed=20..80:10");
  }
  const key = name.trim().toLowerCase();
  const settings = settingsWith(start.keys());
  const setting = settingAt(key, place, settings);
  if (!("min" in setting)) {
    throw refusal(`${key} is not a number but ${describeAccepted(setting)}. Try it with --set and --compare default`);
  }
  const from = Number(checkedValue(key, first, place, settings));
  const to = Number(checkedValue(key, last, place, settings));
  if (from > to) throw refusal(`the range runs backwards. Write ${to}..${from}`);

  const step = numberOfText(stride) ?? NaN;
  const isWhole = setting.type === "integer";
  if (!Number.isFinite(step) || step < MIN_STEP || (isWhole && !Number.isInteger(step))) {
    const wanted = isWhole ? "a whole number of 1 or more" : `a number of ${MIN_STEP} or more`;
    throw refusal(`the step must be ${wanted}, not ${describeRefused(setting, stride)}`);
  }
  const count = Math.floor(Number(((to - from) / step).toFixed(DECIMALS))) + 1;
  if (count > MAX_POINTS) throw refusal(`that is ${count} points, and the limit is ${MAX_POINTS}. Take a longer step`);
  if (count < 2) throw refusal("that is only one point. Take a wider range or a shorter step");

  const values = Array.from({ length: count }, (_, index) => Number((from + index * step).toFixed(DECIMALS)));
  for (const value of [from, Math.max(...values)]) {
    const tried = new Map(start).set(key, value);
    const pair = misorderedKeys(tried)?.map((each) => `${each} (${String(tried.get(each))})`);
    if (pair) throw refusal(pair.join(" may not be above "));
  }
  return { key, values };
}
