import { cpSync, linkSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { SITE_BLOCKS } from "../../scripts/content/sites.ts";
import { buildStructures } from "../../tools/build/structures.ts";
import { checkSites } from "../../tools/check/rules/sites.ts";
import { InputError } from "../../tools/shared/io/input-error.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { countBlocks } from "../../tools/shared/structures/cells.ts";
import { runInfo } from "../../tools/structures/info-command.ts";
import { runRender } from "../../tools/structures/render/command.ts";
import { runConvert } from "../../tools/structures/convert/command.ts";
import { readMcstructure } from "../../tools/shared/structures/mcstructure.ts";
import { scratchFile, scratchFolder } from "../support/files.ts";
import { toSchematic } from "./converting.ts";
import { levelDat, pack, sponge, unpack } from "./make-java.ts";
import { chest, makeStructure } from "./make-structure.ts";
import { shipped, shippedFile } from "./shipped.ts";

const house = sponge(["deepslate", "deepslate", "cherry_stairs[facing=west,waterlogged=true]", "stone"]);

function printed(run) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  run();
  return log.mock.lastCall[0];
}

function run(name, { table = undefined, input = scratchFile("House.SCHEM", house), ...options } = {}) {
  const output = path.join(scratchFolder(), "new", name);
  const substitutions = table === undefined ? undefined : scratchFile("mine.json", table);
  return {
    text: printed(() => runConvert(input, output, { substitutions, ...options })),
    output,
    bytes: readFileSync(output),
  };
}

describe("structure convert", () => {
  it("lists what it changed, as text and as JSON", () => {
    expect(run("House.Schematic").text.split("\n").slice(1)).toEqual([
      "Substituted blocks:",
      "       2  minecraft:deepslate → minecraft:stone",
      "       1  minecraft:cherry_stairs → minecraft:birch_stairs",
      "Lost:",
      "       1  water in minecraft:cherry_stairs",
    ]);
    const { text, output } = run("house.nbt", { json: true });
    expect(JSON.parse(text)).toMatchObject({
      output,
      size: [4, 1, 1],
      substitutions: [
        { kind: "substituted", from: "minecraft:deepslate", to: "minecraft:stone", count: 2 },
        { count: 1 },
      ],
      losses: [{ what: "water in minecraft:cherry_stairs", count: 1 }],
    });
  });

  it("writes files that info and render take", () => {
    const { output } = run("house.schematic");
    expect(JSON.parse(printed(() => runInfo(output, { json: true })))).toEqual({
      size: [4, 1, 1],
      blocks: { "minecraft:stone": 3, "minecraft:birch_stairs": 1 },
    });
    printed(() => runRender(output, { out: `${output}.png`, side: "se", scale: "4" }));
    expect(readFileSync(`${output}.png`, "latin1").slice(1, 4)).toBe("PNG");
  });

  it("takes the user's table first, as it is typed, and ids from a world's folder", () => {
    const table =
      '\uFEFF{\r\n// mine\r\n"Deepslate": "HBM:deco_steel",\r\n"cherry_*": "mangrove_*", "minecraft:stone": "oak_slab[type=top]",\r\n}';
    const world = path.dirname(
      scratchFile("level.dat", levelDat({ "minecraft:stone": 1, "hbm:deco_steel": 200 + 53 })),
    );
    const { Blocks, Data } = unpack(run("house.schematic", { table, world }).bytes);
    expect([Blocks.map((id) => id & 255), Data]).toEqual([
      [253, 253, 163, 126],
      [0, 0, 1, 8],
    ]);
  });

  it("keeps all of a Bedrock file but what the table replaces", () => {
    const palette = [
      { name: "minecraft:chest" },
      { name: "other:block" },
      { name: "minecraft:planks", states: { wood_type: "oak" } },
    ];
    const input = scratchFile(
      "in.mcstructure",
      makeStructure({ palette, blockEntities: { 0: chest({ loot: "any" }) } }),
    );
    const result = readMcstructure(run("out.mcstructure", { input, table: '{ "oak_planks": "tuff" }' }).bytes);
    expect(Object.keys(countBlocks(result))).toEqual(["minecraft:chest", "minecraft:tuff", "other:block"]);
    expect(result.blockEntities.get(0).LootTable).toBe("any");
  });

  it("keeps the items of a Bedrock chest that the table replaces", () => {
    const blockEntities = { 0: chest({ items: ["minecraft:bone"] }) };
    const input = scratchFile(
      "in.mcstructure",
      makeStructure({ palette: [{ name: "minecraft:chest" }], blockEntities }),
    );
    const result = readMcstructure(run("out.mcstructure", { input, table: '{ "chest": "barrel" }' }).bytes);
    expect(result.blockEntities.get(0)).toMatchObject({
      id: "Barrel",
      Items: [{ Name: "minecraft:bone" }],
      x: 10,
      y: 64,
    });
  });

  it("says when a rule's block cannot be written", () => {
    const table = '{ "stone": "hbm:deco_steel" }';
    expect(run("house.mcstructure", { table }).text).toContain("asks for hbm:deco_steel, which the target lacks");
    expect(run("house.schematic", { table }).text).toMatch(/vanilla stand-in:\n +1 {2}minecraft:stone →/);
  });
});

describe("structure convert refuses, and leaves OUT as it was, for", () => {
  const table = (text) => () => ({ substitutions: scratchFile("mine.json", text) });

  it.each([
    ["a truncated file", () => ({ input: scratchFile("a.schem", house.subarray(0, 60)) }), /a\.schem: cut short/],
    ["a missing file", () => ({ input: "nowhere.schem" }), /nowhere\.schem: no such file/],
    ["an unknown kind of file", () => ({ input: scratchFile("a.zip", house) }), /a\.zip: the name must end in/],
    [
      "an output that it cannot write",
      () => ({ name: "out.litematic" }),
      /out\.litematic: the name must end in one of \.mcstructure, \.schematic, \.nbt, \.schem/,
    ],
    [
      "a world with no mods",
      () => ({ world: scratchFile("level.dat", pack({ Data: {} })) }),
      /level\.dat: it has no Forge block registry/,
    ],
    ["a folder that is no world", () => ({ world: scratchFolder() }), /level\.dat: no such file/],
    [
      "a misspelt source",
      table('{\n"deepslat": "stone" }'),
      /mine\.json:2: no block is called "deepslat"\. Did you mean "deepslate"\?/,
    ],
    ["a misspelt target", table('{ "tuff": "cobble_stone" }'), /Did you mean "cobblestone"/],
    ["a wrong property", table('{ "tuff": "oak_slab[type=upper]" }'), /oak_slab cannot have type=upper/],
    ["a number", table('{ "tuff": 4 }'), /"tuff" needs a block's name/],
    ["a display name", table('{ "tuff": "Stone Bricks" }'), /"Stone Bricks" is not a block/],
    ["a repeated rule", table('{ "tuff": "stone", "minecraft:tuff": "dirt" }'), /listed twice/],
    ["a star with nothing to fill it", table('{ "tuff": "oak_*" }'), /has no \*/],
    ["a number as a substitute", table('{ "tuff": "id 5:0" }'), /cannot be a substitute/],
    ["stand-ins outside a .schem", () => ({ standIns: "back.json" }), /only for writing a \.schem/],
    [
      "stand-ins over another table",
      () => ({ name: "out.schem", standIns: scratchFile("back.json", '{ "tuff": "stone" }') }),
      /back\.json: it holds another table/,
    ],
    ["a list", table("[]"), /expected pairs/],
  ])("%s", (_, given, message) => {
    const { input = scratchFile("a.schem", house), name = "out.nbt", ...options } = given();
    const output = scratchFile(name, "earlier");
    expect(() => runConvert(input, output, options)).toThrow(
      expect.objectContaining({ name: InputError.name, message: expect.stringMatching(message) }),
    );
    expect([readFileSync(output, "utf8"), readdirSync(path.dirname(output))]).toEqual(["earlier", [name]]);
  });

  it("IN as OUT, under any name", () => {
    const { bytes } = toSchematic(house);
    const input = scratchFile("a.schematic", bytes);
    linkSync(input, `${input}.nbt`);
    for (const output of [input, `${input}.nbt`])
      expect(() => runConvert(input, output, {})).toThrow(/the file being converted/);
    expect(readFileSync(input).equals(bytes)).toBe(true);
  });
});

it("a rocket built in Java of vanilla blocks stands in for the Н-1", () => {
  const world = scratchFile("level.dat", levelDat({ "minecraft:stone": 1 }));
  const java = run("n1.nbt", { input: shippedFile("n1_rocket"), world, table: '{ "energatives:bes": "iron_door" }' });

  const folder = scratchFolder();
  cpSync(projectPath("structures"), folder, { recursive: true });
  const { bytes } = run("n1_rocket.mcstructure", { input: java.output, table: '{ "iron_door": "energatives:bes" }' });
  writeFileSync(path.join(folder, "energatives", "n1_rocket.mcstructure"), bytes);
  const sites = buildStructures(folder).files.filter(([file]) => !file.includes("slices"));
  const structures = sites.map(([file, site]) => ({ file: `behavior_pack/${file}`, structure: readMcstructure(site) }));
  expect([...checkSites({ structures, blocks: [{ id: SITE_BLOCKS.anchor }] })]).toEqual([]);

  const [mine, rocket] = [
    structures.find(({ file }) => file.endsWith("mine_zero.mcstructure")).structure,
    shipped("n1_rocket"),
  ].map(countBlocks);
  expect(mine["minecraft:white_concrete"]).toBe(rocket["energatives:hull_plate"]);
  expect(mine["energatives:bes"]).toBe(rocket["energatives:bes"]);
});
