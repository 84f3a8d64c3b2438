import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../../tools/shared/io/input-error.ts";
import { COLOURS } from "../../tools/structures/convert/blocks/colours.ts";
import { convert, TARGETS } from "../../tools/structures/convert/convert.ts";
import { readJava } from "../../tools/structures/convert/read/index.ts";
import { blocksIn, buildIn, lossesOf, namesIn, toBedrock, toSchematic, toTemplate } from "./converting.ts";
import { litematic, pack, region, schematic, sponge } from "./make-java.ts";
import { makeStructure } from "./make-structure.ts";

const wool = COLOURS.map((colour) => `${colour}_wool`);
const chest = { x: 1, y: 0, z: 0, Items: [{ Slot: 0, id: "minecraft:bone", Count: 3 }] };

describe("cells land in their places", () => {
  const size = [2, 3, 2];
  const names = wool.slice(0, 12);
  // Java runs x, z, y and Bedrock z, y, x.
  const expected = [0, 2, 4, 6, 8, 10, 1, 3, 5, 7, 9, 11].map((index) => names[index]);

  it.each([
    ["Sponge 2", sponge(names, { size })],
    ["Sponge 3", sponge(names, { size, version: 3 })],
    ["Litematica", litematic({ main: region(names, [5, 5, 5], size) })],
    ["Litematica with a negative size", litematic({ main: region(names, [5, 5, 5], [-2, -3, 2]) })],
    [
      "a legacy file",
      schematic(
        names.map((_, colour) => [35, colour]),
        { size },
      ),
    ],
    ["a file that is not gzipped", gunzipSync(sponge(names, { size }))],
  ])("from %s, and in every output", (_, file) => {
    for (const target of TARGETS) {
      const { bytes } = convert(readJava(file), target);
      expect([buildIn(bytes).size, namesIn(bytes)]).toEqual([size, expected]);
    }
  });
});

it("Sponge entries may take two bytes", () => {
  const states = wool.flatMap((_, colour) =>
    wool.map((__, rotation) => `${COLOURS[colour]}_banner[rotation=${rotation}]`),
  );
  expect(
    blocksIn(buildIn(sponge(states))).map(
      ({ name, properties }) => `${name.slice(10)}[rotation=${properties.rotation}]`,
    ),
  ).toEqual(states);
});

describe("a .litematic", () => {
  it("has entries that span longs", () => {
    const names = Array.from({ length: 70 }, (_, index) => wool[(index * 7) % 16]);
    expect(namesIn(litematic({ main: region(names, [0, 0, 0], [70, 1, 1]) }))).toEqual(names);
  });

  it("joins its regions, with void between them", () => {
    const file = litematic({
      west: region(["stone", "chest"], [-3, 0, 0], [-2, 1, 1], { TileEntities: [chest] }),
      east: region(["dirt", "sand", "clay"], [-1, 0, 0], [3, 1, 1]),
      over: region(["air", "glass"], [0, 0, 0], [2, 1, 1]),
    });
    expect(namesIn(file)).toEqual(["stone", "chest", undefined, "dirt", "sand", "glass"]);
    const converted = toBedrock(file);
    expect(converted.blockEntities.get(1).Items).toMatchObject([{ Name: "minecraft:bone", Count: 3 }]);
    expect(lossesOf(converted)).toEqual({ "minecraft:clay under another region's block": 1 });
  });
});

describe("mods' ids", () => {
  const cells = [[0x2a1], [1], [1], [0x3b2, 5]];
  const mapping = { "hbm:concrete_smooth": 0x2a1, "hbm:concrete_colored_ext": 0x3b2 };
  const names = ["energatives:concrete", "stone", "stone", "energatives:hazard_concrete"];
  const site = makeStructure({
    palette: [
      { name: "energatives:hazard_concrete" },
      { name: "energatives:bes", states: { "energatives:half": "upper" } },
      { name: "energatives:concrete" },
    ],
  });
  const world = new Map([
    ["hbm:concrete_colored_ext", 1234],
    ["energatives:bes", 4095],
    ["hbm:concrete_smooth", 253],
  ]);

  it.each([
    ["Schematica's mapping and order", schematic(cells, { highFirst: true, SchematicaMapping: mapping })],
    ["a mapping in WorldEdit's order", schematic(cells, { SchematicaMapping: mapping })],
    [
      "MCEdit's mapping",
      schematic(cells, { highFirst: true, BlockIDs: { 673: "hbm:concrete_smooth", 946: "hbm:concrete_colored_ext" } }),
    ],
  ])("are read by %s", (_, file) => {
    expect(namesIn(file)).toEqual(names);
  });

  it("are read by the world's registry, and are never guessed", () => {
    const file = schematic(cells, { WEOriginX: 0 });
    expect(namesIn(file, new Map(Object.entries(mapping)))).toEqual(names);
    const { substitutions, notes } = toBedrock(file).report;
    expect(substitutions).toMatchObject([
      { kind: "placeholder", from: "id 673:0" },
      { kind: "placeholder", from: "id 946:5" },
    ]);
    expect(notes).toEqual([expect.stringContaining("--world")]);
  });

  it("are written as the target world has them", () => {
    expect(toSchematic(site, { world })).toMatchObject({
      cells: ["1234:5", "4095:1", "253:0"],
      SchematicaMapping: Object.fromEntries(world),
    });
  });

  it("are not written without a world: stand-ins are, which a later conversion turns back", () => {
    const { cells: written, bytes, report } = toSchematic(site);
    expect(written).toEqual(["251:4", "41:0", "251:8"]);
    expect(report.substitutions.map(({ kind }) => kind)).toEqual(["stand-in", "stand-in", "stand-in"]);
    expect(toSchematic(bytes, { world }).cells).toEqual(["1234:5", "4095:1", "253:0"]);
  });

  it("play no part in an .nbt, unless the world lacks a block", () => {
    expect(toTemplate(site)).toMatchObject({
      DataVersion: 1343,
      cells: ["hbm:concrete_colored_ext[meta=5]", "energatives:bes[half=upper]", "hbm:concrete_smooth"],
    });
    const withoutUs = new Map([...world].filter(([name]) => name.startsWith("hbm:")));
    expect(toTemplate(site, { world: withoutUs }).cells[1]).toBe("gold_block");
  });
});

it("a build taller than 1.12.2's world is written whole, with a note", () => {
  const { Height, report } = toSchematic(sponge(Array(384).fill("stone"), { size: [1, 384, 1] }));
  expect([Height, report.notes]).toEqual([384, [expect.stringContaining("256")]]);
});

describe("a bad file is refused", () => {
  const good = sponge(["stone", "dirt"]);
  const bomb = () => Buffer.concat(Array(2000).fill(gzipSync(Buffer.alloc(1_000_000, 10))));
  const far = { a: region(["stone"], [0, 0, 0], [1, 1, 1]), b: region(["stone"], [9999, 9999, 0], [1, 1, 1]) };

  it.each([
    ["cut short", () => good.subarray(0, -9), /cut short/],
    ["cut short inside", () => gzipSync(gunzipSync(good).subarray(0, -1)), /cut short/],
    ["empty", () => Buffer.alloc(0), /empty/],
    ["of other NBT", () => pack({ Data: {} }), /holds no structure/],
    ["a gzip bomb", bomb, /unpacks to more than the limit of 128 MB/],
    ["of a huge size", () => sponge(["stone"], { size: [30_000, 300, -1] }), /30000×300×65535 is over the limit/],
    ["of regions far apart", () => litematic(far), /over the limit/],
    ["with too few cells", () => sponge(["stone"], { size: [2, 1, 1] }), /has 1 cells, but the size needs 2/],
    ["with too few longs", () => litematic({ a: region(["stone"], [0, 0, 0], [99, 1, 1]) }), /BlockStates has 1 longs/],
    [
      "with a cell outside its palette",
      () => sponge(["stone", "dirt"], { Palette: { stone: 0 } }),
      /entry 1, which the palette lacks/,
    ],
    ["of a later version", () => sponge(["stone"], { version: 4 }), /Version: only versions 1 to 3/],
    [
      "with a block outside",
      () => pack({ size: [1, 1, 1], palette: [{ Name: "stone" }], blocks: [{ pos: [0, 1, 0], state: 0 }] }),
      /outside 1×1×1/,
    ],
  ])("%s", (_, file, message) => {
    expect(() => readJava(file())).toThrow(
      expect.objectContaining({ name: InputError.name, message: expect.stringMatching(message) }),
    );
  });

  it("or converted, whichever bytes are changed", () => {
    const data = [
      [[1, 0, 0], chest],
      [[2, 0, 0], { Text1: '{"text":"a"}' }],
    ];
    const rich = sponge(["oak_door[half=lower]", "chest", "oak_sign", "red_bed", "player_head", "potted_fern"], {
      data,
    });
    const files = [
      rich,
      toSchematic(rich).bytes,
      toTemplate(rich).bytes,
      litematic({ a: region(["stone", "chest"], [0, 0, 0], [2, 1, 1], { TileEntities: [chest] }) }),
    ];
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const property = fc.property(
      fc.constantFrom(...files),
      changes,
      fc.constantFrom(...TARGETS),
      (file, edits, target) => {
        const bytes = gunzipSync(file);
        for (const [at, value] of edits) bytes[at % bytes.length] = value;
        try {
          expect(convert(readJava(bytes), target).bytes.length).toBeGreaterThan(0);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      },
    );
    fc.assert(property, { numRuns: 300 });
  });
});
