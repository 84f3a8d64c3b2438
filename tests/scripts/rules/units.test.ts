import { expect, test } from "vitest";
import { formatTicks, toSeconds, toTicks } from "../../../scripts/rules/units.ts";

test.each([
  [0, 0],
  [0.75, 15],
  [150, 3000],
])("%d s are %i ticks", (seconds, ticks) => {
  expect([toTicks(seconds), toSeconds(ticks)]).toEqual([ticks, seconds]);
});

test.each([
  [0.02, 0],
  [0.03, 1],
])("%d s round to %i ticks", (seconds, ticks) => {
  expect(toTicks(seconds)).toBe(ticks);
});

test.each([
  [0, "0:00"],
  [1, "0:01"],
  [1180, "0:59"],
  [1181, "1:00"],
  [3000, "2:30"],
  [72_000, "60:00"],
])("a timer of %i ticks reads %s", (ticks, text) => {
  expect(formatTicks(ticks)).toBe(text);
});
