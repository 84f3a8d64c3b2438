import { describe, expect, it } from "vitest";
import { SITE_BLOCKS, SITE_STATES } from "../../scripts/content/sites.ts";
import { compassPoint } from "../../scripts/rules/geometry.ts";
import { blockQuads } from "../../tools/art/previews/machines.ts";
import { drawModel, readStack } from "../../tools/art/previews/model.ts";
import { PROJECT_ROOT } from "../../tools/shared/io/project.ts";
import { plus } from "../../tools/shared/structures/cells.ts";
import { modelQuads } from "../../tools/structures/render/geometry.ts";
import { image, json, list, pixels } from "./pack-files.ts";

const NAMES = list("models/blocks").flatMap((file) => /^(.*)\.geo\.json$/.exec(file)?.[1] ?? []);

describe("the committed models", () => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8])("layer_%i covers its cell to that depth", (depth) => {
    const [{ description, bones }] = json(`models/blocks/layer_${depth}.geo.json`)["minecraft:geometry"];
    expect(description.identifier).toBe(`geometry.energatives.layer_${depth}`);
    expect(bones[0].cubes).toMatchObject([{ origin: [-8, 0, -8], size: [16, depth, 16] }]);
  });

  it.each(NAMES)("%s stays within its cell and its sheet", (name) => {
    const quads = modelQuads(readStack(PROJECT_ROOT, [name])[0], () => ({}));
    const corners = quads.flatMap(({ corner, across, down }) => [corner, plus(corner, across), plus(corner, down)]);
    expect(Math.max(...corners.flat().map((place) => Math.abs(place - 0.5)))).toBeLessThan(0.5001);
    const edges = quads.flatMap(({ window: [left, top, width, height] }) => [left, top, left + width, top + height]);
    expect(edges.filter((edge) => edge < 0 || edge > 1)).toEqual([]);
  });

  it.each([
    ["bes", ["bes_lower", "bes_upper"]],
    ["turret", ["turret"]],
    ["laser_sensor", ["laser_sensor"]],
  ])("%s has one outline from all four sides, since it has no facing", (texture, cells) => {
    const outlines = [0, 90, 180, 270].map((yaw) => {
      const sheet = image(`textures/blocks/energatives/${texture}.png`);
      const view = drawModel(readStack(PROJECT_ROOT, cells), sheet, { yaw, pitch: 0, scale: 4 });
      return pixels(view).filter(({ color }) => color[3] > 0).length;
    });
    expect(outlines[0]).toBeGreaterThan(500);
    expect(new Set(outlines).size).toBe(1);
  });

  it("points an awake turret's barrels at each heading, within its cell", () => {
    const quadsOf = blockQuads(PROJECT_ROOT);
    for (let heading = 0; heading < 8; heading++) {
      const quads = quadsOf(SITE_BLOCKS.turret, { [SITE_STATES.awake]: true, [SITE_STATES.heading]: heading });
      const places = quads.flatMap(({ corner: [x, y, z] }) => (y > 0.4 ? [{ x: x - 0.5, y: 0, z: z - 0.5 }] : []));
      expect(Math.max(...places.flatMap(({ x, z }) => [Math.abs(x), Math.abs(z)]))).toBeLessThan(0.5001);
      const [muzzle] = places.sort((a, b) => Math.hypot(b.x, b.z) - Math.hypot(a.x, a.z));
      expect(compassPoint({ x: 0, y: 0, z: 0 }, muzzle)).toBe(heading);
    }
  });

  it("names a model that is missing", () => {
    expect(() => readStack(PROJECT_ROOT, ["absent"])).toThrow("no model is called geometry.energatives.absent");
  });
});
