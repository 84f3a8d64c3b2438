/** States that other programs and editions spell in their own way. */
import nbt from "prismarine-nbt";
import { describe, expect, it } from "vitest";
import { blocksIn, buildIn, lossesOf, namesIn, toBedrock, toSchematic, toSponge, toTemplate } from "./converting.ts";
import { schematic, sponge, template } from "./make-java.ts";
import { makeStructure } from "./make-structure.ts";

const bedrock = (blocks, rest = {}) =>
  makeStructure({ palette: blocks.map(([name, states]) => ({ name: `minecraft:${name}`, states })), ...rest });

describe("HBM's own structure files, which hold each state as `meta`", () => {
  const withMeta = (blocks) => template(blocks.map(([name, meta]) => [name, { meta: String(meta) }]));

  it("keep vanilla states", () => {
    const file = withMeta([
      ["minecraft:log", 6],
      ["minecraft:wool", 11],
      ["minecraft:quartz_stairs", 5],
      ["minecraft:stonebrick", 3],
    ]);
    expect(toSchematic(file)).toMatchObject({ cells: ["17:6", "35:11", "156:5", "98:3"], report: { losses: [] } });
    expect(toBedrock(file).cells[1].name).toBe("minecraft:blue_wool");
  });

  it("give our twins of HBM's blocks, in any state", () => {
    const file = withMeta([
      ["hbm:brick_concrete_cracked", 0],
      ["hbm:concrete_colored_ext", 5],
      ["hbm:steel_scaffold", 8],
    ]);
    const { cells, report } = toBedrock(file);
    expect(cells.map(({ name }) => name)).toEqual(
      ["cracked_concrete", "hazard_concrete", "steel_scaffold"].map((name) => `energatives:${name}`),
    );
    expect(report.substitutions.map(({ kind }) => kind)).toEqual(["renamed", "renamed", "substituted"]);
    expect(toTemplate(file).cells[2]).toBe("hbm:steel_scaffold[meta=8]");
  });
});

describe("from Bedrock to 1.12.2", () => {
  it.each([
    ["water", { liquid_depth: 7 }, "9:7"],
    ["flowing_water", { liquid_depth: 0 }, "8:0"],
    ["lava", { liquid_depth: 4 }, "11:4"],
    ["flowing_lava", { liquid_depth: 10 }, "10:10"],
    ["carrots", { growth: 5 }, "141:5"],
    ["brown_mushroom_block", { huge_mushroom_bits: 7 }, "99:7"],
    ["red_mushroom_block", { huge_mushroom_bits: 2 }, "100:2"],
    ["birch_leaves", { persistent_bit: true, update_bit: true }, "18:14"],
    ["hopper", { facing_direction: 0, toggle_bit: false }, "154:0"],
    ["hopper", { facing_direction: 2, toggle_bit: true }, "154:10"],
  ])("%s %j is %s, and comes back", (name, states, id) => {
    const { cells, bytes, report } = toSchematic(bedrock([[name, states]]));
    expect([cells, report.losses]).toEqual([[id], []]);
    expect(toBedrock(bytes).cells).toMatchObject([{ name: `minecraft:${name}`, states }]);
  });

  it.each([
    ["beetroot", { growth: 5 }, "207:2", "growth"],
    ["cauldron", { cauldron_liquid: "water", fill_level: 1 }, "118:1", "fill_level"],
    ["cauldron", { cauldron_liquid: "water", fill_level: 5 }, "118:2", "fill_level"],
    ["stone_pressure_plate", { redstone_signal: 3 }, "70:1", "redstone_signal"],
    ["melon_stem", { growth: 3, facing_direction: 4 }, "105:3", "facing_direction"],
  ])("%s %j is rounded to %s, which is reported", (name, states, id, state) => {
    const result = toSchematic(bedrock([[name, states]]));
    expect([result.cells, lossesOf(result)]).toEqual([[id], { [`state of minecraft:${name}: ${state}`]: 1 }]);
  });

  it("a red mushroom's stem stays the red one's", () => {
    const { cells, report } = toSchematic(bedrock([["red_mushroom_block", { huge_mushroom_bits: 10 }]]));
    expect([cells, report.losses]).toEqual([["100:10"], []]);
  });

  it("a piston is extended when its head stands in front of it, and stays so on the way back", () => {
    const up = { facing_direction: 1 };
    const blocks = ["piston", "sticky_piston", "sticky_piston_arm_collision"].map((name) => [name, up]);
    const { cells, bytes } = toSchematic(bedrock(blocks, { size: [1, 3, 1] }));
    expect(cells).toEqual(["33:1", "29:9", "34:9"]);
    expect([...toBedrock(bytes).blockEntities]).toMatchObject([[1, { id: "PistonArm", State: 2, Sticky: 1 }]]);
    const cutOff = bedrock([["piston", up]], { blockEntities: { 0: { State: nbt.byte(2) } } });
    expect(toSchematic(cutOff).cells).toEqual(["33:9"]);
  });
});

it("our states are read with the namespace that Amulet leaves on them", () => {
  const { cells, report } = toBedrock(
    sponge([
      "energatives:bes_old[energatives:half=upper]",
      "energatives:generator[energatives:working=1b,minecraft:cardinal_direction=east]",
    ]),
  );
  expect(cells.map(({ states }) => states)).toEqual([
    { "energatives:half": "upper" },
    { "energatives:working": true, "minecraft:cardinal_direction": "east" },
  ]);
  expect(report.losses).toEqual([]);
});

describe("a data version that the names contradict", () => {
  it.each([1343, 1631])("%i gives way to modern names, with a note", (dataVersion) => {
    const file = sponge(["stone_stairs[facing=east,waterlogged=false]", "stone_slab[type=top]"], { dataVersion });
    const { cells, report } = toBedrock(file);
    expect(cells).toMatchObject([
      { name: "minecraft:normal_stone_stairs" },
      { name: "minecraft:normal_stone_slab", states: { "minecraft:vertical_half": "top" } },
    ]);
    expect(report.notes).toEqual([expect.stringMatching(`version is ${dataVersion}.*read by its names`)]);
  });

  it("does so in a structure block's file too", () => {
    const file = template([["minecraft:oak_slab", { type: "top" }]]);
    expect(toSchematic(file).cells).toEqual(["126:8"]);
  });

  it("is believed where the names are those of 1.12.2", () => {
    const file = sponge(["stone[variant=granite]", "stone_stairs[facing=east]"], { dataVersion: 1343 });
    expect(namesIn(file)).toEqual(["granite", "cobblestone_stairs"]);
    expect(toBedrock(file).report.notes).toEqual([]);
  });
});

it.each([
  ["a Java value", sponge(["oak_slab[type=upper]"]), "minecraft:oak_slab: type"],
  ["a property of ours", sponge(["energatives:bes[side=upper]"]), "energatives:bes: side"],
  ["a 1.12.2 value", template([["minecraft:planks", { variant: "teak" }]]), "minecraft:oak_planks: variant"],
  ["metadata", schematic([[5, 7]]), "minecraft:oak_planks: metadata"],
  ["a Bedrock state", bedrock([["glass", { tint: 3 }]]), "minecraft:glass: tint"],
])("%s that the block cannot have is reported", (_, file, what) => {
  for (const to of [toSchematic, toSponge]) expect(lossesOf(to(file))).toEqual({ [`state of ${what}`]: 1 });
});

it("fences in a Bedrock file from before they had arms are joined for Java", () => {
  const { bytes } = toSponge(bedrock([["oak_fence"], ["stone"]]));
  expect(blocksIn(buildIn(bytes))[0].properties).toMatchObject({ east: "true", west: "false" });
});
