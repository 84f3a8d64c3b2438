/** Whole files: the shipped structures, and other people's when `STRUCTURE_SAMPLES` names their folder. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Schematic } from "nucleation";
import { describe, expect, it } from "vitest";
import { projectPath } from "../../tools/shared/io/project.ts";
import { formatBlock, labelOf } from "../../tools/structures/convert/blocks/block.ts";
import { convert, TARGETS } from "../../tools/structures/convert/convert.ts";
import { readSource } from "../../tools/structures/convert/read/index.ts";
import { blocksIn, buildIn, toSchematic } from "./converting.ts";

const SAMPLES = process.env.STRUCTURE_SAMPLES;
const filesIn = (folder) => readdirSync(folder).filter((name) => /\.(mcstructure|schem|schematic)$/.test(name));
const sample = (name) => readFileSync(path.join(SAMPLES, name));

it("the shipped structures need no placeholder, and lose nothing but void", () => {
  const folder = projectPath("structures", "energatives");
  for (const name of filesIn(folder)) {
    const { substitutions, losses } = convert(readSource(path.join(folder, name)), ".schematic").report;
    expect(
      substitutions.filter(({ kind }) => kind === "placeholder"),
      name,
    ).toEqual([]);
    expect(
      losses.filter(({ what }) => !what.startsWith("structure void")),
      name,
    ).toEqual([]);
  }
});

describe.skipIf(!SAMPLES)("other people's files", () => {
  it.each(SAMPLES ? filesIn(SAMPLES) : [])("%s keeps its size, and each block is present or reported", (name) => {
    const before = buildIn(sample(name));
    for (const target of TARGETS) {
      const { bytes, report } = convert(readSource(path.join(SAMPLES, name)), target);
      const after = buildIn(bytes);
      const changes = {};
      blocksIn(before).forEach((block, cell) => {
        const written = after.get(cell)?.name;
        if (!block || block.name === written) return;
        const change = `${labelOf(block)} ${written}`;
        changes[change] = (changes[change] ?? 0) + 1;
      });
      const reported = report.substitutions.filter(({ kind }) => kind === "substituted");
      expect(after.size).toEqual(before.size);
      expect(changes).toEqual(Object.fromEntries(reported.map(({ from, to, count }) => [`${from} ${to}`, count])));
    }
  });

  it("stairs get back from 1.12.2 the corners that the game gave them", () => {
    const shapes = (bytes) => blocksIn(buildIn(bytes)).flatMap(({ properties }) => properties.shape ?? []);
    const saved = shapes(sample("smallhouse1.schem"));
    expect(new Set(saved).size).toBe(5);
    expect(shapes(toSchematic(sample("smallhouse1.schem")).bytes)).toEqual(saved);
  });

  describe("and nucleation, an independent reader and writer", () => {
    const open = (bytes) => Schematic.fromData([...bytes]);
    function blocksOf(bytes) {
      const blocks = JSON.parse(open(bytes).getAllBlocksJson());
      return new Map(
        blocks.map(({ x, y, z, name, properties }) => [`${x} ${y} ${z}`, { name, ...Object.fromEntries(properties) }]),
      );
    }

    /** Its table of legacy ids lacks these, drops `_planks`, and takes carpet for wool. */
    const UNKNOWN =
      /cauldron|lilac|brewing_stand|end_rod|banner|hopper|anvil|enchanting_table|shulker|oak_slab.*double/;
    const asItReads = (name) => name.replace("_planks", "").replace("carpet", "wool");

    it("finds the source's blocks, or their reported substitutes, in our .schematic", () => {
      const { bytes, report } = toSchematic(sample("smallhouse1.schem"));
      const [source, written] = [blocksOf(sample("smallhouse1.schem")), blocksOf(bytes)];
      const compared = [...source].flatMap(([at, block]) => {
        const substitutes = report.substitutions.filter(({ from }) => from === block.name).map(({ to }) => to);
        const names = substitutes.length > 0 ? substitutes : [block.name];
        if (UNKNOWN.test(`${names} ${block.type}`)) return [];
        const { name, ...properties } = written.get(at);
        const isTurned = Object.entries(properties).some(([key, value]) => key in block && block[key] !== value);
        return { at, name, agrees: !isTurned && names.map(asItReads).includes(name) };
      });
      expect(compared.filter(({ agrees }) => !agrees)).toEqual([]);
      expect(compared.length / source.size).toBeGreaterThan(0.99);
    });

    it("writes a .litematic in which we find the same house", () => {
      // It crops the air around.
      const states = (bytes) =>
        blocksIn(buildIn(bytes))
          .map(formatBlock)
          .filter((state) => state !== "air");
      const litematic = Buffer.from(open(sample("smallhouse1.schem")).toLitematicB64(), "base64");
      expect(states(litematic)).toEqual(states(sample("smallhouse1.schem")));
    });
  });
});
