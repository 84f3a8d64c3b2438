import { expect, test } from "vitest";
import { distanceAlongRay, isInCone } from "../../../scripts/rules/weapons.ts";
import { point } from "./inputs.ts";

// The box runs from 9 to 11 in x and z, and from 8 to 12 in y.
test.each([
  ["straight at it", [4, 10, 10], [1, 0, 0], 5],
  ["from above", [10, 20, 10], [0, -1, 0], 8],
  ["from inside", [10, 10, 10], [0, 0, 1], 0],
  ["away from it", [4, 10, 10], [-1, 0, 0], undefined],
  ["along its face", [4, 12, 10], [1, 0, 0], 5],
  ["just over it", [4, 12.1, 10], [1, 0, 0], undefined],
  ["at a slant", [6, 10, 6], [0.6, 0, 0.8], 5],
  ["wide of it", [6, 10, 9], [0.6, 0, 0.8], undefined],
  ["out of its face", [11, 10, 10], [1, 0, 0], 0],
])("a ray %s", (_, from, direction, expected) => {
  const found = distanceAlongRay(point(...from), point(...direction), {
    center: point(10, 10, 10),
    extent: point(1, 2, 1),
  });
  expect(found).toEqual(expected === undefined ? undefined : expect.closeTo(expected, 6));
});

test.each([
  ["south", [0, 0, 16], true],
  ["south", [0, 0, 16.1], false],
  ["south", [5, 0, 5], true],
  ["south", [5.1, 0, 5], false],
  ["south", [0, 5.1, 5], false],
  ["south", [0, 0, -1], false],
  ["north", [0, 0, -1], true],
  ["east", [5, 0, -5], true],
  ["west", [5, 0, 0], false],
  ["west", [-5, 0, 0], true],
])("an emitter that faces %s reaches the offset %j: %s", (facing, [x, y, z], expected) => {
  expect(isInCone(point(100, 64, 200), facing, { range: 16, angle: 45 }, point(100 + x, 64 + y, 200 + z))).toBe(
    expected,
  );
});
