import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { BLOCKS } from "../../tools/shared/design/default-pieces.ts";
import { keepOnly } from "../../tools/shared/structures/edit.ts";
import { Plan } from "../../tools/shared/structures/plan.ts";
import { cropFilter, cutFilter } from "../../tools/structures/render/cut-away.ts";
import { renderStructure } from "../../tools/structures/render/render.ts";

function build(size, painter) {
  const plan = new Plan(size);
  plan.fill(
    [0, 0, 0],
    size.map((side) => side - 1),
    painter,
  );
  return plan.toStructure();
}

function pixels(structure, view = "se") {
  const { data } = PNG.sync.read(renderStructure(structure, { view, scale: 12 }));
  return Array.from({ length: data.length / 4 }, (_, pixel) => [...data.subarray(pixel * 4, pixel * 4 + 3)]);
}

const redIn = (...shot) => pixels(...shot).filter(([red, green]) => red > 40 && red > green * 2).length;
const RED = "minecraft:red_concrete";

describe("a picture", () => {
  it("shows the side that faces the viewer", () => {
    const cube = build([3, 3, 3], (x, y, z) => (x === 2 && y === 1 && z === 1 ? RED : "minecraft:stone"));
    const views = ["se", "ne", "east", "sw", "nw", "west", "top"];
    expect(views.filter((view) => redIn(cube, view) > 0)).toEqual(["se", "ne", "east"]);
  });

  it("shows the inside once it is cut open", () => {
    const cube = build([3, 3, 3], (x, y, z) => (x === 1 && y === 1 && z === 1 ? RED : "minecraft:stone"));
    expect(redIn(cube)).toBe(0);
    for (const filter of [
      cutFilter("half", "se", [1, 0, 1]),
      cutFilter("1", "se", [1, 0, 1]),
      cropFilter("1,2,2,0,0,0", cube.size),
    ]) {
      expect(redIn(keepOnly(cube, filter))).toBeGreaterThan(0);
    }
    expect(redIn(keepOnly(cube, cutFilter("quarter", "se", [1, 0, 0])))).toBeGreaterThan(0);
  });

  it("shows what lies behind a cut-out", () => {
    const behind = (front) =>
      redIn(
        build([1, 1, 2], (_x, _y, z) => (z === 0 ? RED : front)),
        "south",
      );
    expect(behind("energatives:truss")).toBeGreaterThan(0);
    expect(behind("energatives:concrete")).toBe(0);
  });

  it("draws the БЭС as a model with its texture", () => {
    const [device, block] = ["energatives:bes", RED].map((id) => pixels(build([1, 1, 1], id)));
    const colours = (picture) => new Set(picture.map(String)).size;
    expect(colours(device)).toBeGreaterThan(colours(block));
    const behind = build([1, 1, 2], (_x, _y, z) => (z === 0 ? "minecraft:blue_concrete" : "energatives:bes"));
    expect(pixels(behind, "south").some(([, green, blue]) => blue > 80 && blue > green * 2)).toBe(true);
  });

  it("is lit by a lamp that is out of sight", () => {
    const brightness = (hidden) => {
      const structure = build([2, 1, 3], (x, _y, z) =>
        z === 0 ? RED : x === 0 ? ["", hidden, "minecraft:stone"][z] : undefined,
      );
      return pixels(structure, "south")
        .filter(([red, green]) => red > green * 2)
        .reduce((sum, [red]) => sum + red, 0);
    };
    expect(brightness("minecraft:glowstone")).toBeGreaterThan(brightness("minecraft:stone") * 1.2);
  });

  it("can hold every block of the add-on, and comes out the same each time", () => {
    const all = build([BLOCKS.length, 1, 1], (x) => BLOCKS[x].id);
    const draw = () => renderStructure(all, { view: "se", scale: 4 });
    expect(draw().equals(draw())).toBe(true);
  });
});
