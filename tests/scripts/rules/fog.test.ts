import { expect, test } from "vitest";
import { falloutFog, worstFog, zoneFog } from "../../../scripts/rules/fog.ts";
import { balance, zone } from "./inputs.ts";

test.each([
  [3, 40, 2],
  [3, 30, 2],
  [3, 29, 1],
  [3, 16, 1],
  [3, 15, 0],
  [2, 20, 1],
  [1, 10, 0],
])("a Viercite zone that acts as class %d at a speed of %d gives fog of step %d", (efClass, speed, step) => {
  expect(zoneFog(3, zone(efClass, { speed }), balance.dose)).toEqual({ efClass: 3, step });
});

test.each([
  [29, { efClass: 5, step: 1 }],
  [30, { efClass: 5, step: 0 }],
  [60, { efClass: 5, step: 0 }],
  [61, undefined],
])("%d blocks into fallout that reaches 60, the fog is %j", (range, fog) => {
  expect(falloutFog(range, 60)).toEqual(fog);
});

test("the highest class shows, and then the thickest step", () => {
  const fog = (efClass, step) => ({ efClass, step });
  expect(worstFog([fog(3, 2), fog(4, 0), fog(4, 1), fog(1, 2)])).toEqual(fog(4, 1));
  expect(worstFog([])).toBeUndefined();
});
