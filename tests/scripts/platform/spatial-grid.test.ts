import { expect, test } from "vitest";
import { SpatialGrid } from "../../../scripts/platform/spatial-grid.ts";

const at = (x, z, dimension = "minecraft:overworld") => ({ dimension, x, y: 0, z });

test("a tile's list is the same object until the tile changes, and an old list is left as it was", () => {
  const grid = new SpatialGrid(16);
  const [first, second] = [at(8, 8), at(9, 9)];
  grid.add(first, 1);
  const one = grid.at(first);
  grid.add(at(40, 8), 1);
  expect(grid.at(first)).toBe(one);

  grid.add(second, 1);
  const both = grid.at(first);
  grid.delete(first);
  expect([one, both, grid.at(first)]).toEqual([[first], [first, second], [second]]);
});

test("tiles on either side of zero, at the world's border and in other dimensions stay apart", () => {
  const grid = new SpatialGrid(16);
  const axis = [-29_999_992, -8, 8, 29_999_992];
  const members = [at(8, 8, "minecraft:nether"), ...axis.flatMap((x) => axis.map((z) => at(x, z)))];
  for (const member of members) grid.add(member, 1);
  expect(members.map((member) => grid.at(member))).toEqual(members.map((member) => [member]));
});

test("the tiles near several places are given once each, and only if they have members", () => {
  const grid = new SpatialGrid(16);
  for (const member of [at(-8, 8), at(8, 8), at(40, 8), at(8, 8, "minecraft:nether")]) grid.add(member, 1);
  expect([...grid.occupiedAround([at(1, 1), at(2, 2), at(27, 8)], 4)]).toEqual([at(-16, 0), at(0, 0)]);
  expect([...grid.occupiedAround([at(28, 8)], 4)]).toEqual([at(32, 0)]);
});
