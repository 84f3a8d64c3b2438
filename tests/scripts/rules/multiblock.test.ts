import { expect, test } from "vitest";
import { partsOf, localToWorld } from "../../../scripts/rules/multiblock.ts";
import { point } from "./inputs.ts";

// Someone who stands before a front that faces north looks south, and has the west on their right.
test.each([
  ["north", point(9, 22, 33)],
  ["east", point(7, 22, 29)],
  ["south", point(11, 22, 27)],
  ["west", point(13, 22, 31)],
])("facing %s, 1 right, 2 up and 3 back from 10, 20, 30 is %j", (facing, cell) => {
  expect(localToWorld(point(10, 20, 30), facing, 1, 2, 3)).toEqual(cell);
});

const legend = { "@": "controller", C: "casing", L: ["coolant", "water"] };

test.each([
  [
    "around its controller",
    [["C "], ["  ", " @", " L"]],
    [
      ["C", point(9, 19, 31), ["casing"]],
      ["@", point(10, 20, 30), ["controller"]],
      ["L", point(10, 20, 29), ["coolant", "water"]],
    ],
  ],
  ["from its corner if it has no controller", [[" C"]], [["C", point(11, 20, 30), ["casing"]]]],
])("a layout is placed %s", (_, layers, parts) => {
  expect(partsOf({ legend, layers }, point(10, 20, 30), "south")).toEqual(
    parts.map(([letter, cell, blocks]) => ({ letter, cell, blocks })),
  );
});
