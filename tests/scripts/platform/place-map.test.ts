import { expect, test } from "vitest";
import { PlaceMap } from "../../../scripts/platform/place-map.ts";

const at = (x, y, z, dimension = "minecraft:overworld") => ({ dimension, x, y, z });

test("cells that differ in one coordinate, its sign or the dimension are kept apart", () => {
  const places = [at(1, 2, 3), at(-1, 2, 3), at(1, -2, 3), at(1, 2, -3), at(1, 2, 3, "minecraft:nether")];
  const map = new PlaceMap();
  places.forEach((place, index) => map.set(place, index));
  map.delete(at(1, 2, 3));
  map.delete(at(9, 9, 9));
  expect(places.map((place) => map.get(place))).toEqual([undefined, 1, 2, 3, 4]);
  expect(map.inSquare("minecraft:overworld", 1, 0, 3, 3).sort()).toEqual([2, 3]);
});
