/** Writing `.schem`, for WorldEdit on modern Java. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Schematic } from "nucleation";
import { describe, expect, it, vi } from "vitest";
import { projectPath } from "../../tools/shared/io/project.ts";
import { positionOf } from "../../tools/shared/structures/cells.ts";
import { formatBlock } from "../../tools/structures/convert/blocks/block.ts";
import { runConvert } from "../../tools/structures/convert/command.ts";
import { scratchFolder } from "../support/files.ts";
import { blocksIn, buildIn, lossesOf, toBedrock, toSponge } from "./converting.ts";
import { sponge, unpack } from "./make-java.ts";
import { shippedFile } from "./shipped.ts";

const SITES = readdirSync(projectPath("structures", "energatives")).map((file) => path.parse(file).name);

function expectSameBuild(bytes, original) {
  const [after, before] = [buildIn(bytes), buildIn(original)];
  const statesOf = ({ palette, cells }) => {
    const states = palette.map(formatBlock);
    return Array.from(cells, (index) => states[index]);
  };
  const [found, wanted] = [statesOf(after), statesOf(before)];
  expect(after.size).toEqual(before.size);
  expect([...new Set(wanted.filter((state, cell) => state !== found[cell]))]).toEqual([]);
  expect([...after.contents].filter(([cell]) => before.contents.has(cell))).toEqual(
    [...before.contents].sort(([a], [b]) => a - b),
  );
}

describe("our sites", () => {
  it.each(SITES)("%s comes back whole", (name) => {
    const original = readFileSync(shippedFile(name));
    const there = toSponge(original);
    const back = toBedrock(there.bytes);
    for (const { report } of [there, back]) expect(report).toMatchObject({ substitutions: [], losses: [] });
    expectSameBuild(back.bytes, original);
  });

  it("are read by nucleation, and come back from the file that it saves", () => {
    const original = readFileSync(shippedFile("bunker"));
    const build = buildIn(original);
    const opened = Schematic.fromData([...toSponge(original).bytes]);
    const read = new Map(
      JSON.parse(opened.getAllBlocksJson()).map(({ x, y, z, name, properties }) => [
        [x, y, z].join(),
        formatBlock({ name, properties: Object.fromEntries(properties) }),
      ]),
    );
    const wrong = blocksIn(build).flatMap((block, cell) => {
      const state = block
        ? formatBlock(block)
            .replace(/flowing=\w+,/, "")
            .replace("iron_chain", "chain")
        : "structure_void";
      return (read.get(positionOf(build.size, cell).join()) ?? "air") === state ? [] : state;
    });
    expect([...new Set(wrong)]).toEqual([]);
    expectSameBuild(toBedrock(Buffer.from(opened.toSchematicB64(), "base64")).bytes, original);
  });

  it.each(["bunker", "mine_zero", "range", "reactor"])(
    "%s is all vanilla with --stand-ins, and its table brings it back",
    (name) => {
      const log = vi.spyOn(console, "log").mockImplementation(() => {});
      const folder = scratchFolder();
      const [edited, table, back] = ["site.schem", "back.json", "site.mcstructure"].map((file) =>
        path.join(folder, file),
      );
      runConvert(shippedFile(name), edited, { standIns: table });
      runConvert(edited, back, { substitutions: table });
      log.mockRestore();
      expect(
        Object.keys(unpack(readFileSync(edited)).Palette).filter((state) => !state.startsWith("minecraft:")),
      ).toEqual([]);
      expectSameBuild(readFileSync(back), readFileSync(shippedFile(name)));
    },
  );
});

it("containers and signs are written as Java 1.21.1 saves them", () => {
  const Items = [{ Slot: 4, id: "minecraft:iron_pickaxe", Count: 1, tag: { Damage: 9 } }];
  const text = (line) => ({ messages: [JSON.stringify(line), '""', '""', '""'] });
  const data = [
    [[0, 0, 0], { Items }],
    [[1, 0, 0], { front_text: text("Стой"), back_text: text("Stop") }],
  ];
  const file = toSponge(sponge(["red_shulker_box", "oak_sign", "chain", "structure_void"], { data }));
  expect(file).toMatchObject({ Version: 2, DataVersion: 3955, PaletteMax: 4, BlockData: [1, 2, 3, 0] });
  expect(Object.keys(file.Palette)).toContain("minecraft:chain[axis=y,waterlogged=false]");
  const messages = (line) => ({ messages: [line, "", "", ""].map((each) => JSON.stringify({ text: each })) });
  expect(file.BlockEntities).toMatchObject([
    {
      Id: "minecraft:shulker_box",
      Pos: [0, 0, 0],
      Items: [{ Slot: 4, id: "minecraft:iron_pickaxe", count: 1, components: { "minecraft:damage": 9 } }],
    },
    { Id: "minecraft:sign", front_text: messages("Стой"), back_text: messages("Stop") },
  ]);
});

it("a modern mod's block is kept, and water that Java cannot hold is reported", () => {
  const file = toSponge(sponge(["create:cog[axis=x]", "hopper[waterlogged=true]"]));
  expect(Object.keys(file.Palette)).toEqual(["create:cog[axis=x]", "minecraft:hopper[enabled=true,facing=down]"]);
  expect(lossesOf(file)).toEqual({ "water in minecraft:hopper": 1 });
  expect(file.report.notes).toEqual([expect.stringContaining("--stand-ins")]);
});
