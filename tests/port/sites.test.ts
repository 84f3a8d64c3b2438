import { gunzipSync } from "node:zlib";
import nbt from "prismarine-nbt";
import { expect, it } from "vitest";
import { ASSETS, bundle, filesIn, json, stem, text } from "./bundle.ts";

const read = (name) => nbt.simplify(nbt.parseUncompressed(gunzipSync(bundle.get(name)), "big"));
const LADDER = 65;

it.each([
  { name: "bunker", bottom: 10, ground: 63, device: "energatives:bes_old", devices: 1 },
  { name: "mine_zero", bottom: 2, ground: 115, device: "energatives:bes", devices: 6 },
])("assembles $name within the world, from its devices up to the ground", ({ name, bottom, ground, ...held }) => {
  const { Width, Height, Length, Blocks, StandIns, TileEntities } = read(`sites/${name}.schematic`);
  expect(text("sites.md")).toContain(`from y ${bottom} to ${bottom + Height - 1}, with the ground at y ${ground}`);
  expect(bottom + Height).toBeLessThanOrEqual(256);

  const layer = (y) => Blocks.slice((y - bottom) * Width * Length, (y - bottom + 1) * Width * Length);
  const bodyTop = name === "bunker" ? 25 : 113;
  for (let y = bodyTop; y <= ground; y++) expect(layer(y).includes(LADDER), `a ladder at y ${y}`).toBe(true);

  const halves = StandIns.Cells.filter((index) => StandIns.Blocks[index - 1]?.Name === held.device);
  expect(halves).toHaveLength(2 * held.devices);

  const loot = TileEntities.flatMap(({ LootTable }) => LootTable?.replace("energatives:", "") ?? []);
  expect(loot.length).toBeGreaterThan(2);
  expect(loot.filter((table) => !bundle.has(`${ASSETS}/loot_tables/${table}.json`))).toEqual([]);
});

it("has the parts for world generation, in blocks and states that the port is told to register", () => {
  expect(filesIn(`${ASSETS}/structures`).map(stem)).toEqual([
    "bunker",
    "bunker_head",
    "bunker_shaft",
    "meteorite",
    "mine_zero",
    "mine_zero_head",
    "mine_zero_shaft",
    "n1_rocket",
    "press",
    "reactor",
  ]);
  const { blocks } = json("data/registry.json");
  const palette = ["bunker", "mine_zero_head"].flatMap((name) => read(`${ASSETS}/structures/${name}.nbt`).palette);
  expect(palette).toContainEqual({ Name: "energatives:bes_old", Properties: { half: "upper" } });
  for (const { Name, Properties = {} } of palette.filter((block) => block.Name.startsWith("energatives:"))) {
    const variant =
      Object.entries(Properties)
        .map((pair) => pair.join("="))
        .sort()
        .join() || "normal";
    expect(blocks[Name].variants_by_meta, Name).toContain(variant);
  }
});

it("has the Н-1 by itself, with its devices", () => {
  const { size, palette, blocks } = read("sites/n1_rocket.nbt");
  const { Width, Height, Length } = read("sites/n1_rocket.schematic");
  expect([Width, Height, Length]).toEqual(size);
  expect(Height).toBeGreaterThan(100);
  expect(blocks.filter(({ state }) => palette[state].Name === "energatives:bes")).toHaveLength(12);
});

it("lists what stands in for the blocks that 1.12.2 lacks", () => {
  expect(text("sites.md")).toMatch(/`minecraft:iron_chain` +\| `minecraft:iron_bars` +\| \d+/);
});
