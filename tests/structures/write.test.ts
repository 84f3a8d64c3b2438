import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import nbt from "prismarine-nbt";
import { describe, expect, it } from "vitest";
import { blockAt, cellAt } from "../../tools/shared/structures/cells.ts";
import { crop, paste, voidStructure } from "../../tools/shared/structures/edit.ts";
import { readMcstructure } from "../../tools/shared/structures/mcstructure.ts";
import { Plan } from "../../tools/shared/structures/plan.ts";
import { slice } from "../../tools/shared/structures/slices.ts";
import { writeMcstructure } from "../../tools/shared/structures/write-mcstructure.ts";
import { makeStructure } from "./make-structure.ts";

const tagsOf = (bytes) => nbt.parseUncompressed(Buffer.from(bytes), "little");

describe("Plan", () => {
  it("starts void, paints boxes and completes states", () => {
    const plan = new Plan([3, 1, 1]);
    plan.fill([2, 0, 0], [0, 0, 0], (x) => [undefined, "energatives:bes", "minecraft:ladder"][x]);
    expect([0, 1, 2].map((x) => plan.get(x, 0, 0)?.states)).toEqual([
      undefined,
      { "energatives:half": "lower" },
      { facing_direction: 0 },
    ]);
  });

  it.each([
    [[1, 0, 0, "minecraft:stone"], /not a cell/],
    [[0, 0.5, 0, "minecraft:stone"], /not a cell/],
    [[0, 0, 0, "minecraft:ston"], /Unknown block/],
    [[0, 0, 0, { name: "minecraft:ladder", states: { facing: 2 } }], /no state "facing"/],
    [[0, 0, 0, { name: "minecraft:ladder", states: { facing_direction: "north" } }], /is a number/],
  ])("refuses %j", (args, message) => {
    expect(() => new Plan([1, 1, 1]).set(...args)).toThrow(message);
  });

  it("writes chests and signs, and forgets those that are built over", () => {
    const plan = new Plan([3, 1, 1]);
    for (const x of [0, 1]) plan.chest(x, 0, 0, "loot_tables/a.json", "west");
    plan.sign(2, 0, 0, "minecraft:wall_sign", "Не входить");
    plan.set(0, 0, 0, "minecraft:stone");
    const { blockEntities, typed } = readMcstructure(writeMcstructure(plan.toStructure()));
    expect(Object.fromEntries(blockEntities)).toEqual({
      1: expect.objectContaining({ id: "Chest", LootTable: "loot_tables/a.json", x: 1 }),
      2: expect.objectContaining({ id: "Sign", FrontText: expect.objectContaining({ Text: "Не входить" }) }),
    });
    expect(typed.cells.get(1).block_entity_data.value.isMovable).toEqual({ type: "byte", value: 1 });
  });
});

describe("writeMcstructure", () => {
  it("turns format 2 into format 1", () => {
    const written = writeMcstructure(readMcstructure(makeStructure({ format: 2, layers: [[0]] })));
    expect(tagsOf(written)).toEqual(tagsOf(makeStructure()));
  });

  it.skipIf(!process.env.STRUCTURE_SAMPLES)("keeps every tag of files that the game saved", () => {
    const folder = process.env.STRUCTURE_SAMPLES;
    const names = readdirSync(folder).filter((name) => name.endsWith(".mcstructure"));
    expect(names).not.toEqual([]);
    for (const name of names) {
      const bytes = readFileSync(path.join(folder, name));
      expect(tagsOf(writeMcstructure(readMcstructure(bytes))), name).toEqual(tagsOf(bytes));
    }
  });
});

describe("cutting and joining", () => {
  const position = (value) => ({ type: "list", value: { type: "float", value } });
  const flooded = readMcstructure(
    makeStructure({
      palette: [{ name: "minecraft:chest" }, { name: "minecraft:water" }],
      layers: [
        [-1, 0],
        [-1, 1],
      ],
      blockEntities: {
        1: { x: nbt.int(11), y: nbt.int(64), z: nbt.int(-3), pairx: nbt.int(12), Damage: nbt.short(7) },
      },
    }),
  );
  const source = { ...flooded, typed: { ...flooded.typed, entities: [{ Pos: position([11.5, 64, -2.5]) }] } };

  it("moves water, block entities and entities with their cells", () => {
    const whole = readMcstructure(writeMcstructure(paste(voidStructure([4, 4, 4]), source, [1, 2, 3])));
    const cell = cellAt(whole.size, 2, 2, 3);
    expect(whole.layers.map((layer) => whole.palette[layer[cell]].name)).toEqual([
      "minecraft:chest",
      "minecraft:water",
    ]);
    expect(whole.blockEntities.get(cell)).toEqual({ x: 2, y: 2, z: 3, pairx: 3, Damage: 7 });
    expect(whole.typed.cells.get(cell).block_entity_data.value.Damage.type).toBe("short");
    expect(whole.entities).toEqual([{ Pos: [2.5, 2, 3.5] }]);
  });

  it("gives an entity to one piece only", () => {
    expect([0, 1].map((x) => crop(source, [x, 0, 0], [1, 1, 1]).entities.length)).toEqual([0, 1]);
  });

  it("never slices through a device, at any height", () => {
    for (let y = 0; y < 19; y++) {
      const plan = new Plan([30, 20, 30]);
      plan.set(3, y, 3, "energatives:bes");
      plan.set(3, y + 1, 3, { name: "energatives:bes", states: { "energatives:half": "upper" } });
      const slices = slice(plan.toStructure());
      expect(slices, `at ${y}`).toHaveLength(1);
      expect(blockAt(slices[0].structure, [3, y - slices[0].at[1], 3]).name).toBe("energatives:bes");
    }
  });
});
