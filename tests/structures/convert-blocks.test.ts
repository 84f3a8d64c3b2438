import { MinecraftBlockTypes } from "@minecraft/vanilla-data";
import { describe, expect, it } from "vitest";
import { BLOCKS } from "../../tools/shared/design/default-pieces.ts";
import { fromBedrock, toBedrock as bedrockEntry } from "../../tools/structures/convert/blocks/bedrock.ts";
import { fromClassic, toClassic } from "../../tools/structures/convert/blocks/classic.ts";
import { completed, javaShapes } from "../../tools/structures/convert/blocks/java.ts";
import { ownShape } from "../../tools/structures/convert/blocks/own.ts";
import { nearest, PROJECT_TABLE, readTable } from "../../tools/structures/convert/substitutions.ts";
import { defaultStates } from "../../tools/shared/structures/default-states.ts";
import { scratchFile } from "../support/files.ts";
import { blocksIn, buildIn, lossesOf, namesIn, toBedrock, toSchematic, toTemplate } from "./converting.ts";
import { schematic, sponge } from "./make-java.ts";
import { makeStructure } from "./make-structure.ts";

const bedrock = (blocks, rest = {}) =>
  makeStructure({ palette: blocks.map(([name, states]) => ({ name: `minecraft:${name}`, states })), ...rest });
const CARDINAL = "minecraft:cardinal_direction";

describe("orientation", () => {
  it.each([
    [
      "oak_stairs[facing=north,half=top]",
      "53:7",
      "oak_stairs[facing=north,half=top]",
      "oak_stairs",
      { weirdo_direction: 3, upside_down_bit: true },
    ],
    [
      "cobblestone_stairs[facing=west]",
      "67:1",
      "stone_stairs[facing=west,half=bottom]",
      "stone_stairs",
      { weirdo_direction: 1 },
    ],
    [
      "deepslate_brick_stairs[facing=south,half=top]",
      "109:6",
      "stone_brick_stairs[facing=south,half=top]",
      "deepslate_brick_stairs",
      { weirdo_direction: 2 },
    ],
    ["spruce_log[axis=x]", "17:5", "log[axis=x,variant=spruce]", "spruce_log", { pillar_axis: "x" }],
    [
      "stripped_mangrove_log[axis=z]",
      "162:8",
      "log2[axis=z,variant=acacia]",
      "stripped_mangrove_log",
      { pillar_axis: "z" },
    ],
    [
      "birch_slab[type=top]",
      "126:10",
      "wooden_slab[half=top,variant=birch]",
      "birch_slab",
      { "minecraft:vertical_half": "top" },
    ],
    ["brick_slab[type=double]", "43:4", "double_stone_slab[seamless=false,variant=brick]", "brick_double_slab", {}],
    [
      "cherry_trapdoor[facing=west,half=top,open=true]",
      "96:14",
      "trapdoor[facing=west,half=top,open=true]",
      "cherry_trapdoor",
      { direction: 1, open_bit: true, upside_down_bit: true },
    ],
    ["chest[facing=east]", "54:5", "chest[facing=east]", "chest", { [CARDINAL]: "east" }],
    [
      "birch_sign[rotation=11]",
      "63:11",
      "standing_sign[rotation=11]",
      "birch_standing_sign",
      { ground_sign_direction: 11 },
    ],
    ["oak_wall_sign[facing=west]", "68:4", "wall_sign[facing=west]", "wall_sign", { facing_direction: 4 }],
    ["soul_wall_torch[facing=east]", "50:1", "torch[facing=east]", "soul_torch", { torch_facing_direction: "west" }],
    ["ladder[facing=south]", "65:3", "ladder[facing=south]", "ladder", { facing_direction: 3 }],
    [
      "blue_bed[facing=east,part=head]",
      "26:11",
      "bed[facing=east,occupied=false,part=head]",
      "bed",
      { direction: 3, head_piece_bit: true },
    ],
    [
      "lever[face=floor,facing=east]",
      "69:6",
      "lever[facing=up_x,powered=false]",
      "lever",
      { lever_direction: "up_east_west" },
    ],
    [
      "stone_button[face=ceiling,facing=east]",
      "77:0",
      "stone_button[facing=down,powered=false]",
      "stone_button",
      { facing_direction: 0 },
    ],
    ["light_gray_wool", "35:8", "wool[color=silver]", "light_gray_wool", {}],
    ["water", "9:0", "water[level=0]", "water", { liquid_depth: 0 }],
    [
      "poplar_stairs[facing=south,half=top]",
      "135:6",
      "birch_stairs[facing=south,half=top]",
      "poplar_stairs",
      { weirdo_direction: 2, upside_down_bit: true },
    ],
  ])("of %s is kept in every output, and from each of them", (state, id, classic, name, states) => {
    const file = sponge([state]);
    const [inBedrock, template] = [toBedrock(file), toTemplate(file)];
    expect(inBedrock.cells).toMatchObject([{ name: `minecraft:${name}`, states }]);
    expect(template.cells).toEqual([classic]);
    for (const each of [file, inBedrock.bytes, template.bytes]) expect(toSchematic(each).cells).toEqual([id]);
  });

  it("of a door is taken from the half that holds it", () => {
    const lower = { direction: 3, open_bit: true, door_hinge_bit: false, upper_block_bit: false };
    const upper = { direction: 0, open_bit: false, door_hinge_bit: true, upper_block_bit: true };
    const old = bedrock(
      [
        ["wooden_door", lower],
        ["wooden_door", upper],
      ],
      { size: [1, 2, 1] },
    );
    const { cells, bytes } = toSchematic(old);
    expect(cells).toEqual(["64:7", "64:9"]);
    expect(blocksIn(buildIn(bytes))).toMatchObject(
      ["lower", "upper"].map((half) => ({ properties: { half, facing: "north", open: "true", hinge: "right" } })),
    );
  });

  it("of 1.12.2's tall plants, corners and joints is worked out from the blocks around", () => {
    expect(
      namesIn(
        schematic(
          [
            [175, 4],
            [175, 10],
          ],
          { size: [1, 2, 1] },
        ),
      ),
    ).toEqual(["rose_bush", "rose_bush"]);
    const { cells } = toBedrock(schematic([[1], [85], [0], [53, 0], [53, 3], [54, 2], [54, 2]]));
    expect(cells[1].states).toMatchObject({ "minecraft:connection_west": true, "minecraft:connection_east": false });
    expect(cells[3].states["minecraft:corner"]).toBe("outer_left");
    expect(
      blocksIn(
        buildIn(
          schematic([
            [54, 2],
            [54, 2],
          ]),
        ),
      ).map(({ properties }) => properties.type),
    ).toEqual(["left", "right"]);
  });
});

describe("older names", () => {
  it("of Java resolve", () => {
    const old = [
      "grass",
      "chain[axis=x]",
      "cauldron[level=2]",
      "sign",
      "wall_sign",
      "grass_path",
      "stone_slab",
      "cobblestone_wall[east=true]",
    ];
    const { cells, report } = toBedrock(sponge(old, { dataVersion: 1631 }));
    expect(cells.map(({ name }) => name.replace("minecraft:", ""))).toEqual(
      "short_grass iron_chain cauldron standing_sign wall_sign grass_path smooth_stone_slab cobblestone_wall".split(
        " ",
      ),
    );
    expect([cells[1].states.pillar_axis, cells[7].states.wall_connection_type_east]).toEqual(["x", "short"]);
    expect(cells[2].states.fill_level).toBeGreaterThan(0);
    expect(report.substitutions).toEqual([]);
  });

  it("of Bedrock resolve by their states", () => {
    const old = bedrock([
      ["planks", { wood_type: "jungle" }],
      ["stone", { stone_type: "granite" }],
      ["stone", {}],
      ["wool", { color: "silver" }],
      ["log", { old_log_type: "birch", pillar_axis: "z" }],
      ["stone_slab", { stone_slab_type: "quartz", top_slot_bit: true }],
      ["chest", { facing_direction: 4 }],
      ["grass", {}],
    ]);
    expect(toSchematic(old).cells).toEqual(["5:3", "1:1", "1:0", "35:8", "17:10", "44:15", "54:4", "2:0"]);
  });
});

describe("water and void", () => {
  const file = sponge(["oak_slab[waterlogged=true]", "kelp", "structure_void", "air", "cave_air"]);

  it("are kept in Bedrock", () => {
    const { cells, layers, palette, bytes } = toBedrock(file);
    expect(Array.from(layers[1], (index) => palette[index]?.name ?? "")).toEqual([
      "minecraft:water",
      "minecraft:water",
      "",
      "",
      "",
    ]);
    expect(cells.slice(2).map((entry) => entry?.name)).toEqual([undefined, "minecraft:air", "minecraft:air"]);
    expect(lossesOf(toTemplate(bytes))).toEqual({ "water in minecraft:oak_slab": 1 });
  });

  it("are reported where 1.12.2 cannot hold them", () => {
    expect(toTemplate(file).blocks.map(({ pos }) => pos[0])).toEqual([0, 1, 3, 4]);
    const legacy = toSchematic(file);
    expect(legacy.cells).toEqual(["126:0", "9:0", "0:0", "0:0", "0:0"]);
    expect(lossesOf(legacy)).toEqual({ "water in minecraft:oak_slab": 1, "structure void, written as air": 1 });
  });
});

it.each([toBedrock, toSchematic, toTemplate])("an unknown block becomes a placeholder, and is reported (%#)", (to) => {
  const { bytes, report } = to(sponge(["create:cog", "create:cog", "nonesuch"]));
  const placeholder = { kind: "placeholder", to: "minecraft:magenta_glazed_terracotta" };
  expect(namesIn(bytes)).toEqual(Array(3).fill("magenta_glazed_terracotta"));
  expect(report.substitutions).toEqual([
    { ...placeholder, from: "create:cog", count: 2 },
    { ...placeholder, from: "minecraft:nonesuch", count: 1 },
  ]);
});

describe("the whole list of blocks", () => {
  const java = [...javaShapes().keys()]
    .filter((name) => !name.endsWith("_air"))
    .map((name) => completed({ name, properties: {} }));
  const game = Object.values(MinecraftBlockTypes).filter((name) => name !== "minecraft:unknown");
  const all = [...java, ...game.map((name) => completed(fromBedrock({ name, states: {}, version: 0 })))];
  const classicOf = (block) => nearest(block, (other) => toClassic(other) !== undefined);
  const SHAPE =
    /(?:_|:)(stairs|slab|wall|door|trapdoor|fence|fence_gate|button|pressure_plate|sign|log|leaves|pane|carpet|ore|chest|torch)$/;

  it("has a nearest classic block, and only bodiless ones become air", () => {
    expect(all.length).toBeGreaterThan(2000);
    expect(all.filter((block) => !classicOf(block))).toEqual([]);
    const gone = new Set(
      all.filter((block) => classicOf(block).name === "minecraft:air").map(({ name }) => name.slice(10)),
    );
    expect([...gone].sort()).toEqual(["air", "camera", "chemical_heat", "frame", "glow_frame", "light"]);
  });

  it("keeps its shapes, turned any way", () => {
    const turned = {
      facing: "west",
      half: "top",
      type: "top",
      axis: "z",
      rotation: "5",
      open: "true",
      hinge: "right",
      face: "wall",
    };
    for (const { name } of all.filter((block) => SHAPE.test(block.name))) {
      const block = completed({ name, properties: turned });
      const classic = classicOf(block);
      expect(SHAPE.exec(classic.name)?.[1], name).toBe(SHAPE.exec(name)[1]);
      for (const key of Object.keys(turned).filter(
        (each) => javaShapes().get(name)?.[each] && each in classic.properties,
      )) {
        expect(classic.properties[key], `${name} ${key}`).toBe(block.properties[key]);
      }
    }
  });

  it("reaches Bedrock with every state that the game lists", () => {
    const wrong = all.filter((block) => {
      const entry = bedrockEntry(nearest(block, (other) => bedrockEntry(other) !== undefined));
      const isNewer = !javaShapes().has(block.name);
      return !isNewer && Object.keys(entry.states).join() !== [...defaultStates(entry.name).keys()].join();
    });
    expect(wrong).toEqual([]);
  });

  it("is all that the project's table names", () => {
    expect(readTable(PROJECT_TABLE).length).toBeGreaterThan(200);
  });

  it("includes ours, whose states fit in metadata and come back from it", () => {
    for (const { id: name } of BLOCKS) {
      const properties = Object.fromEntries(
        Object.entries(ownShape(name)).map(([key, values]) => [key, values.at(-1)]),
      );
      const classic = toClassic({ name, properties });
      expect(classic.meta, name).toBeLessThan(16);
      expect(fromClassic(classic.name, classic.meta)).toMatchObject({ name, properties });
      expect(
        nearest({ name, properties }, (other) => other.name.startsWith("minecraft:") && !!toClassic(other)),
        name,
      ).toBeDefined();
    }
  });
});

it("a lever is on in Bedrock just when it is on in Java, however it is turned", () => {
  const { face: faces, facing: facings } = javaShapes().get("minecraft:lever");
  for (const [face, facing] of faces.flatMap((face) => facings.map((facing) => [face, facing]))) {
    for (const powered of ["false", "true"]) {
      const entry = bedrockEntry({ name: "minecraft:lever", properties: { face, facing, powered } });
      expect(String(entry.states.open_bit), `${face} ${facing}`).toBe(powered);
      expect(entry.states.lever_direction).toContain(facing);
      expect(fromBedrock(entry).properties).toMatchObject({ face, powered });
    }
  }
});

it("stairs keep their corner and fences their arms when a table replaces them within Bedrock", () => {
  const corner = { "minecraft:corner": "inner_left", weirdo_direction: 2, upside_down_bit: false };
  const arms = { "minecraft:connection_east": true, "minecraft:connection_west": false };
  const table = readTable(scratchFile("table.json", '{ "oak_*": "birch_*" }'));
  const file = bedrock([
    ["oak_stairs", corner],
    ["oak_fence", arms],
  ]);
  expect(toBedrock(file, { table }).cells).toMatchObject([
    { name: "minecraft:birch_stairs", states: corner },
    { name: "minecraft:birch_fence", states: arms },
  ]);
});
