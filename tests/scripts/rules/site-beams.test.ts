import { expect, test } from "vitest";
import { axisBetween, isOneStride, touchesBeam } from "../../../scripts/rules/site-beams.ts";
import { box, ORIGIN, point } from "./inputs.ts";

test.each([
  [point(5, 0, 0), "x"],
  [point(0, -5, 0), "y"],
  [point(0, 0, 1), "z"],
  [point(1, 0, 1), undefined],
  [ORIGIN, undefined],
])("%j lies along the axis %s", (cell, axis) => {
  expect(axisBetween(ORIGIN, cell)).toBe(axis);
});

test.each([
  [point(1.9, 64, 0), true],
  [point(1.91, 64, 0), false],
  [point(0, 60, 0), true],
  [point(0, 59.9, 0), false],
  [point(0, 68.1, 0), false],
])("0, 64, 0 to %j in one tick is a step, and not a teleport: %s", (after, expected) => {
  expect(isOneStride(point(0, 64, 0), after)).toBe(expected);
});

// The beam runs from x 0.5 to 4.5, at y 65.5 and z 10.5. A body is 0.6 wide, and here 2 high.
test.each([
  ["standing in it", [2, 64, 10.5], [2, 64, 10.5], true],
  ["running through it", [2, 64, 9.6], [2, 64, 11.4], true],
  ["running back through it", [2, 64, 11.4], [2, 64, 9.6], true],
  ["falling through it", [2, 66, 10.5], [2, 63, 10.5], true],
  ["stopping just short", [2, 64, 9], [2, 64, 10.19], false],
  ["stopping just short from the other side", [2, 64, 11.5], [2, 64, 10.81], false],
  ["just reaching it", [2, 64, 9], [2, 64, 10.21], true],
  ["walking away", [2, 64, 10.81], [2, 64, 12], false],
  ["with the head just under it", [2, 63.5, 10], [2, 63.5, 11], false],
  ["with the feet just over it", [2, 65.5, 10], [2, 65.5, 11], false],
  ["landing just over it", [2, 67, 10.5], [2, 65.5, 10.5], false],
  ["brushing its end", [0.21, 64, 10], [0.21, 64, 11], true],
  ["passing its end", [4.81, 64, 10], [4.81, 64, 11], false],
  ["cutting round its corner", [4.5, 64, 9.5], [5.5, 64, 10.5], false],
])("a body %s", (_, start, end, touches) => {
  expect(touchesBeam(box([0, 65, 10], [4, 65, 10]), point(...start), point(...end), 2)).toBe(touches);
});
