import { existsSync, readFileSync, truncateSync } from "node:fs";
import path from "node:path";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { InputError } from "../../tools/shared/io/input-error.ts";
import { runRender } from "../../tools/structures/render/command.ts";
import { energatives, scratchFile, scratchFolder } from "../support/files.ts";
import { makeStructure } from "./make-structure.ts";
import { shippedFile } from "./shipped.ts";

const palette = [{ name: "minecraft:stone" }, { name: "minecraft:air" }];
const row = makeStructure({ palette, format: 2, size: [4, 1, 1], layers: [[0, 1, 0, -1]] });
const fileOf = (bytes) => scratchFile("row.mcstructure", bytes);

describe("energatives structure", () => {
  it("info counts blocks", () => {
    const { status, stdout } = energatives(["structure", "info", fileOf(row), "--json"]);
    expect(JSON.parse(stdout)).toEqual({ size: [4, 1, 1], blocks: { "minecraft:stone": 2, "minecraft:air": 1 } });
    expect(status).toBe(0);
  });

  it("render writes a PNG at the given scale", () => {
    const out = path.join(scratchFolder(), "new", "row.png");
    expect(
      energatives(["structure", "render", fileOf(row), "--out", out, "--side", "south", "--scale", "10"]).status,
    ).toBe(0);
    expect(PNG.sync.read(readFileSync(out))).toMatchObject({ width: 52, height: 32 });
  });

  it("route exits 1 and says how far it got", () => {
    const { status, stdout } = energatives(["structure", "route", shippedFile("mine_zero"), "--no-jumps"]);
    expect(stdout).toMatch(/silo's floor: \d+ moves.*\n.*is broken: it gets as far as \d+ [\d.]+ \d+/);
    expect(status).toBe(1);
  });

  it("exits 2 on a truncated file, with no stack trace", () => {
    const file = fileOf(row.subarray(0, 99));
    const { status, stdout, stderr } = energatives(["structure", "info", file, "--json"]);
    expect([status, stdout, stderr]).toEqual([
      2,
      "",
      `error: ${file}: cut short or damaged: its NBT cannot be read to the end\n`,
    ]);
  });
});

describe("render refuses, and writes nothing for", () => {
  function huge() {
    const file = fileOf(row);
    truncateSync(file, 40 * 1024 * 1024);
    return file;
  }

  it.each([
    ["a huge file", huge, {}, /larger than the limit/],
    ["a folder", scratchFolder, {}, /not a file/],
    ["text", () => fileOf("hello"), {}, /not an NBT file/],
    ["nothing but air", () => fileOf(makeStructure({ palette: [palette[1]] })), {}, /nothing to draw/],
    ["too large a picture", () => shippedFile("bunker"), { scale: "256" }, /lower --scale/],
    ["a scale that is no number", () => fileOf(row), { scale: "big" }, /--scale big/],
    ["an unknown cut", () => fileOf(row), { cut: ["third"] }, /--cut third/],
    ["a quarter with no corner", () => fileOf(row), { cut: ["quarter"], side: "north" }, /needs a corner/],
    ["half a crop", () => fileOf(row), { crop: "1,2,3" }, /two corners/],
    ["a crop outside", () => fileOf(row), { crop: "9,0,0,12,0,0" }, /outside/],
    ["a rocket with no silo", () => fileOf(row), { rocket: true }, /no mine anchor/],
    ["a route with no entrance", () => fileOf(row), { route: true }, /no entrance anchor/],
    ["samples with no textures", () => fileOf(row), { samples: "docs" }, /--samples docs/],
  ])("%s", (_, file, options, message) => {
    const out = path.join(scratchFolder(), "out.png");
    const run = () => runRender(file(), { out, side: "se", ...options });
    expect(run).toThrow(expect.objectContaining({ name: InputError.name, message: expect.stringMatching(message) }));
    expect(existsSync(out)).toBe(false);
  });

  it("an output that is not a PNG, such as the structure itself", () => {
    const file = fileOf(row);
    expect(() => runRender(file, { out: file, side: "se" })).toThrow(/must end in .png/);
    expect(readFileSync(file).equals(row)).toBe(true);
  });
});
