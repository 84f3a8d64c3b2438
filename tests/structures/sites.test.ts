/** The shipped sites, and what the build makes of them. */
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { SITE_BLOCKS, SITE_STATES, STRUCTURES } from "../../scripts/content/sites.ts";
import { buildStructures } from "../../tools/build/structures.ts";
import { InputError } from "../../tools/shared/io/input-error.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { withGalleries } from "../../tools/shared/structures/access/galleries.ts";
import { AIR, blockAt, countBlocks, plus } from "../../tools/shared/structures/cells.ts";
import { paste, voidStructure } from "../../tools/shared/structures/edit.ts";
import { readMcstructure } from "../../tools/shared/structures/mcstructure.ts";
import { Plan } from "../../tools/shared/structures/plan.ts";
import { LETHAL_DROP } from "../../tools/shared/structures/route/find-route.ts";
import { entranceOf, siteRoute } from "../../tools/shared/structures/route/site-route.ts";
import { anchorsIn } from "../../tools/shared/structures/sites.ts";
import { writeMcstructure } from "../../tools/shared/structures/write-mcstructure.ts";
import { scratchFolder } from "../support/files.ts";
import { makeStructure } from "./make-structure.ts";
import { shipped } from "./shipped.ts";

const built = buildStructures();
const inPack = (name, { files } = built) =>
  readMcstructure(new Map(files).get(`structures/energatives/${name}.mcstructure`));
const sliceOf = ({ id }, build = built) => inPack(id.replace("energatives:", ""), build);

function raid(name, allowGapJumps, change = (head) => head) {
  const access = { shaft: inPack(`${name}_shaft`), head: change(inPack(`${name}_head`)) };
  return siteRoute(inPack(name), entranceOf(inPack(name)), access, allowGapJumps);
}

describe("the shipped routes, with no block broken", () => {
  it("lead to the bunker's device and back", () => {
    expect(raid("bunker", true).map(({ name, found }) => found && name)).toEqual([
      "down to the entrance anchor",
      expect.stringMatching(/^to the device/),
      "back out",
    ]);
  });

  it("climb 60 blocks to the Mine's fairing, over lethal drops, and lead back", () => {
    const legs = raid("mine_zero", true);
    expect(legs.at(-1)).toMatchObject({ name: "back out", found: true });
    const { steps } = legs.find(({ name }) => name.startsWith("to the device"));
    expect(steps.at(-1).at[1] - steps[0].at[1]).toBeGreaterThanOrEqual(60);
    expect(steps.filter(({ drop }) => drop >= LETHAL_DROP).length).toBeGreaterThanOrEqual(3);
  });

  it("reach the silo's floor without gap jumps, but not the fairing", () => {
    expect(raid("mine_zero", false).map(({ found }) => found)).toEqual([true, true, false]);
  });

  it("enter the Mine only through its gate", () => {
    const wall = (entry) => (entry.name === SITE_BLOCKS.gate ? { ...entry, name: "minecraft:stone" } : entry);
    const legs = raid("mine_zero", true, (head) => ({ ...head, palette: head.palette.map(wall) }));
    expect(legs.map(({ found }) => found)).toEqual([false]);
  });
});

describe("the build", () => {
  /** Each cell's block in both layers. */
  function cellsOf({ palette, layers }, isSkipped = () => false) {
    const keys = palette.map((entry) => (isSkipped(entry) ? "" : JSON.stringify(entry)));
    return Array.from(layers[0], (index, cell) => (keys[index] ? keys[index] + (keys[layers[1][cell]] ?? "") : ""));
  }

  it.each(STRUCTURES)("cuts %s into small slices that add up to its file, lowest first", (name) => {
    const { size, slices } = built.layouts[name];
    const heights = slices.map(({ at }) => at[1]);
    expect(heights).toEqual(heights.toSorted((a, b) => a - b));
    expect(Math.max(...slices.map(({ size: [x, y, z] }) => x * y * z))).toBeLessThanOrEqual(2000);
    const whole = slices.reduce((sum, piece) => paste(sum, sliceOf(piece), piece.at), voidStructure(size));
    const source = cellsOf(shipped(name), (entry) => name === "n1_rocket" && entry.name === AIR);
    expect(cellsOf(whole).findIndex((key, cell) => key !== source[cell])).toBe(-1);
    expect([...whole.blockEntities.keys()].sort()).toEqual([...shipped(name).blockEntities.keys()].sort());
  });

  it("tells the script where the anchors are", () => {
    const { anchors } = built.layouts.mine_zero;
    expect(anchors.map(({ role, at }) => [role, blockAt(shipped("mine_zero"), at).states[SITE_STATES.role]])).toEqual([
      ["mine", "mine"],
      ["mine_entrance", "mine_entrance"],
    ]);
  });

  function exportOver(name, bytes) {
    const folder = scratchFolder();
    cpSync(projectPath("structures"), folder, { recursive: true });
    const file = path.join(folder, `energatives/${name}.mcstructure`);
    if (bytes) writeFileSync(file, bytes);
    else rmSync(file);
    return { folder, file };
  }

  it("stands a builder's rocket on the anchor, without its air or what does not fit", () => {
    const plan = new Plan([41, 3, 41]);
    plan.fill([0, 0, 0], [40, 2, 40], AIR);
    plan.chest(20, 0, 20, "loot_tables/own.json", "north");
    plan.set(3, 0, 20, "minecraft:diamond_block");
    const build = buildStructures(exportOver("n1_rocket", writeMcstructure(plan.toStructure())).folder);
    const [mine, silo] = [inPack("mine_zero", build), shipped("mine_zero")];
    const above = plus(anchorsIn(silo, "mine")[0], [0, 1, 0]);
    const before = cellsOf(withGalleries(silo, anchorsIn(silo, "mine")[0]));
    expect(cellsOf(mine).filter((key, cell) => key !== before[cell])).toEqual([expect.stringContaining("chest")]);
    expect([...mine.blockEntities.values()]).toContainEqual(
      expect.objectContaining({ LootTable: "loot_tables/own.json", x: above[0], y: above[1], z: above[2] }),
    );
    const sliced = build.layouts.n1_rocket.slices.flatMap((piece) => Object.keys(countBlocks(sliceOf(piece, build))));
    expect(sliced.sort()).toEqual(["minecraft:chest", "minecraft:diamond_block"]);
  });

  it("resets what play switched on in an export, and leaves the export alone", () => {
    const palette = [
      { name: SITE_BLOCKS.anchor, states: { [SITE_STATES.done]: true } },
      { name: SITE_BLOCKS.gate, states: { [SITE_STATES.open]: true } },
      { name: SITE_BLOCKS.turret, states: { [SITE_STATES.awake]: true } },
    ];
    const bytes = makeStructure({ palette, format: 2, layers: [[0, 1, 2]] });
    const { folder, file } = exportOver("bunker", bytes);
    const build = buildStructures(folder);
    for (const name of ["bunker", "slices/bunker_0"]) {
      expect(inPack(name, build).palette.flatMap(({ states }) => Object.values(states))).toEqual([false, false, false]);
    }
    expect(readFileSync(file).equals(bytes)).toBe(true);
  });

  it.each([
    ["missing", undefined, /bunker_head.mcstructure: no such file/],
    ["truncated", makeStructure().subarray(0, 90), /bunker_head.mcstructure: cut short/],
  ])("refuses a %s file", (_, bytes, message) => {
    const { folder } = exportOver("bunker_head", bytes);
    expect(() => buildStructures(folder)).toThrow(
      expect.objectContaining({ name: InputError.name, message: expect.stringMatching(message) }),
    );
  });
});
