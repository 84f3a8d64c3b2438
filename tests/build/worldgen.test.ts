import { describe, expect, it } from "vitest";
import { loadBalance } from "../../tools/shared/balance/load-balance.ts";
import { worldgenFiles } from "../../tools/build/worldgen.ts";

function generated(...set) {
  const files = new Map(worldgenFiles(loadBalance({ set })));
  return (folder, name) => {
    const bytes = files.get(`worldgen/${folder}/${name}.json`);
    return bytes && Object.values(JSON.parse(new TextDecoder().decode(bytes)))[1];
  };
}

describe.each([
  ["bunker", "bunker"],
  ["mine", "mine_zero"],
  ["meteorite", "meteorite"],
])("sites.%s", (key, name) => {
  const placement = (chunks) => generated(`sites.${key}.chunks=${chunks}`)("structure_sets", name).placement;

  it("loses its set, and only that, when it is turned off", () => {
    const file = generated(`sites.${key}.generate=false`);
    const names = ["bunker", "mine_zero", "meteorite"];
    expect(names.filter((site) => !file("structure_sets", site))).toEqual([name]);
    expect(file("structures", name).description.identifier).toBe(`energatives:${name}`);
  });

  it("is spaced twice as far when it is four times as rare", () => {
    expect(placement(400_000).spacing / placement(100_000).spacing).toBeCloseTo(2, 1);
  });

  it("keeps a spacing that the game accepts at its densest", () => {
    const { spacing, separation } = placement(16);
    expect(spacing).toBeGreaterThan(2 * separation);
  });

  it("asks for no biome that can be open water", () => {
    const tags = generated()("structures", name).biome_filters[0].any_of.map(({ value }) => value);
    const wet = ["overworld", "monster", "ocean", "river", "frozen", "cold", "warm", "deep", "caves", "lush_caves"];
    expect(tags.filter((tag) => wet.includes(tag))).toEqual([]);
  });
});

it("the meteorite replaces the turf, on ground that the game levels for it", () => {
  expect(generated()("structures", "meteorite")).toMatchObject({
    start_height: { type: "constant", value: { absolute: 0 } },
    heightmap_projection: "world_surface",
    terrain_adaptation: "beard_thin",
  });
});

it("the Mine starts one above y -62, where the game then puts its bottom layer", () => {
  expect(generated()("structures", "mine_zero")).toMatchObject({
    start_height: { type: "constant", value: { absolute: -61 } },
    heightmap_projection: "none",
  });
});
