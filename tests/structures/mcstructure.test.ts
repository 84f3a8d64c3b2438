import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import nbt from "prismarine-nbt";
import { describe, expect, it } from "vitest";
import { InputError } from "../../tools/shared/io/input-error.ts";
import { MAX_STRUCTURE_BYTES, readMcstructure } from "../../tools/shared/structures/mcstructure.ts";
import { chest, CURRENT_VERSION, makeStructure } from "./make-structure.ts";

const palette = [
  { name: "minecraft:chest", states: { "minecraft:cardinal_direction": "west" } },
  { name: "minecraft:wooden_door", states: { open_bit: true, direction: 2 } },
];
const room = makeStructure({ palette, blockEntities: { 0: chest({ items: ["minecraft:arrow"] }) } });

describe("readMcstructure", () => {
  it("reads format 1", () => {
    expect(readMcstructure(room)).toEqual({
      formatVersion: 1,
      size: [2, 1, 1],
      origin: [10, 64, -3],
      palette: palette.map((entry) => ({ ...entry, version: CURRENT_VERSION })),
      layers: [Int32Array.of(0, 1), Int32Array.of(-1, -1)],
      blockEntities: new Map([[0, { id: "Chest", Items: [{ Name: "minecraft:arrow", Count: 1 }] }]]),
      entities: [],
      typed: {
        cells: new Map([
          [0, { block_entity_data: { type: "compound", value: chest({ items: ["minecraft:arrow"] }) } }],
        ]),
        entities: [],
      },
    });
  });

  it("reads format 2, with or without its second layer", () => {
    const layersOf = (layers) =>
      readMcstructure(makeStructure({ palette, format: 2, layers })).layers.map((layer) => [...layer]);
    expect(layersOf([[1, 0]])).toEqual([
      [1, 0],
      [-1, -1],
    ]);
    expect(
      layersOf([
        [1, -1],
        [0, -1],
      ]),
    ).toEqual([
      [1, -1],
      [0, -1],
    ]);
  });

  it.each([
    ["an empty file", new Uint8Array(), /empty/],
    ["text", Buffer.from("hello"), /not an NBT file/],
    ["a gzipped file", gzipSync(room), /gzipped/],
    ["a huge file", new Uint8Array(MAX_STRUCTURE_BYTES + 1), /limit of 32 MB/],
    ["endless nesting", Buffer.alloc(3000, Buffer.of(10, 0, 0)), /nested more than/],
    ["other NBT", nbt.writeUncompressed(nbt.comp({}), "little"), /not laid out.*format_version/],
    ["format 3", makeStructure({ format: 3 }), /only formats 1 and 2/],
    ["a huge size", makeStructure({ size: [9999, 9999, 9999] }), /over the limit/],
    ["a negative size", makeStructure({ size: [-1, -1, 1] }), /side below 1/],
    ["a short layer", makeStructure({ size: [2, 1, 1] }), /has 1 cells, but the size needs 2/],
    ["one layer in format 1", makeStructure({ layers: [[0]] }), /needs two layers/],
    ["an index past the palette", makeStructure({ layers: [[1], [-1]] }), /entry 1 of a palette of 1/],
    ["block data outside it", makeStructure({ blockEntities: { 7: chest({}) } }), /names cell 7 of 1/],
  ])("refuses %s", (_, bytes, cause) => {
    expect(() => readMcstructure(bytes)).toThrow(InputError);
    expect(() => readMcstructure(bytes)).toThrow(cause);
  });

  it("refuses a file cut at any byte", () => {
    for (let length = 1; length < room.length; length++) {
      expect(() => readMcstructure(room.subarray(0, length)), `${length} bytes`).toThrow(/cut short/);
    }
  });

  it("reads or refuses a file with any byte changed, and never crashes", () => {
    for (const at of room.keys()) {
      for (const byte of [0, 9, 10, 0x7f, 0xff]) {
        try {
          expect(readMcstructure(Uint8Array.from(room).fill(byte, at, at + 1)).layers[0]).toHaveLength(2);
        } catch (error) {
          expect(error, `${byte} at ${at}`).toBeInstanceOf(InputError);
        }
      }
    }
  });

  it.skipIf(!process.env.STRUCTURE_SAMPLES)("reads files that the game saved", () => {
    const folder = process.env.STRUCTURE_SAMPLES;
    const names = readdirSync(folder).filter((name) => name.endsWith(".mcstructure"));
    expect(names).not.toEqual([]);
    for (const name of names) {
      const { size, layers, palette } = readMcstructure(readFileSync(path.join(folder, name)));
      expect(layers[0], name).toHaveLength(size[0] * size[1] * size[2]);
      expect(
        palette.map((entry) => entry.name),
        name,
      ).toContain("minecraft:air");
    }
  });
});
