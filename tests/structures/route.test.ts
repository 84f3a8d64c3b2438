import { describe, expect, it } from "vitest";
import { Plan } from "../../tools/shared/structures/plan.ts";
import { findRoute } from "../../tools/shared/structures/route/find-route.ts";
import { Terrain } from "../../tools/shared/structures/route/terrain.ts";

const block = (name, states) => ({ name: `minecraft:${name}`, states });
const BLOCKS = {
  " ": block("air"),
  S: block("air"),
  G: block("air"),
  "#": block("stone"),
  _: block("oak_slab"),
  "/": block("oak_stairs", { weirdo_direction: 0 }),
  "\\": block("oak_stairs", { weirdo_direction: 1 }),
  H: block("ladder"),
  F: block("oak_fence"),
  D: block("wooden_door"),
  I: block("iron_door"),
  T: block("trapdoor", { upside_down_bit: true }),
  "~": block("water"),
  M: block("magma"),
  B: "energatives:gate",
  "?": undefined,
};

/** A side view, one block deep, from S to G. */
function course(rows) {
  const plan = new Plan([Math.max(...rows.map(({ length }) => length)), rows.length, 1]);
  const marks = {};
  rows.toReversed().forEach((row, y) =>
    [...row.padEnd(plan.size[0])].forEach((letter, x) => {
      plan.set(x, y, 0, BLOCKS[letter]);
      marks[letter] = [x, y, 0];
    }),
  );
  return { structure: plan.toStructure(), from: marks.S, goal: marks.G };
}

function search(rows, options = {}) {
  const { structure, from, goal } = course(rows);
  return findRoute(structure, from, ([x, y]) => x === goal[0] && y === goal[1], options);
}

const times = (count, row) => Array(count).fill(row);

describe("a player", () => {
  // prettier-ignore
  it.each([
    ["walks under a ceiling of 2", ["###", "", "S G", "###"], "walk walk"],
    ["steps up a slab", ["  G", "S_#", "###"], "step step"],
    ["steps up stairs", ["  G", "S/#", "###"], "step walk"],
    ["hops onto the back of stairs", ["  G", "S\\#", "###"], "hop walk"],
    ["falls 3", ["S", "#", "#", "#G", "##"], "fall"],
    ["falls far into water", ["S", ...times(8, "#"), "# G", "#~#", "###"], "fall hop"],
    ["jumps a gap of 3", ["S   G", "#   #"], "jump"],
    ["jumps a gap of 2 and rises 1", ["   G", "S  #", "#  #"], "jump"],
    ["jumps a gap of 3 under a ceiling of 3", ["#####", "", "", "S   G", "#   #"], "jump"],
    ["climbs a ladder", ["  G", " H#", " H#", "SH#", "###"], "walk climb climb climb walk"],
    ["climbs through a hatch", ["G", "#T", "#H", "#H", "#HS", "###"], "walk climb climb climb hop"],
    ["opens a door and a gate", ["####", " DB ", "SDBG", "####"], "walk walk walk"],
  ])("%s", (_, rows, kinds) => {
    const { found, steps } = search(rows);
    expect(found).toBe(true);
    expect(steps.map(({ kind }) => kind).join(" ")).toBe(`start ${kinds}`);
  });

  // prettier-ignore
  it.each([
    ["crawl", [" # ", " # ", "S G", "###"]],
    ["pass under 1.5", [" # ", " # ", "", "S_G", "###"]],
    ["hop 2", [" G", " #", "S#", "##"]],
    ["hop with no headroom", ["#", " G", "S#", "##"]],
    ["hop a fence", ["SFG", "###"]],
    ["fall 4", ["S", "#", "#", "#", "#G", "##"]],
    ["jump a gap of 4", ["S    G", "#    #"]],
    ["jump a gap of 3 and rise 1", ["    G", "S   #", "#   #"]],
    ["jump a gap of 3 under a ceiling of 2", ["  #  ", "", "S   G", "#   #"]],
    ["jump down 3", ["S", "#", "#", "#  G", "#  #"]],
    ["climb a ladder with two rungs gone", ["  G", " H#", "  #", "  #", "SH#", "###"]],
    ["open an iron door", ["###", " I ", "SIG", "###"]],
    ["stand on magma", ["S    G", "#MMMM#"]],
    ["stand on void", ["S    G", "#????#"]],
  ])("cannot %s", (_, rows) => {
    const { found, steps } = search(rows);
    expect(steps[0].kind).toBe("start");
    expect(found).toBe(false);
  });
});

describe("findRoute", () => {
  const chasm = ["S  G", ...times(24, "#  #"), "####"];

  it("gives a jump's gap and drop", () => {
    expect(search(chasm).steps[1]).toMatchObject({ kind: "jump", gap: 2, drop: 24 });
  });

  it("can do without gap jumps", () => {
    expect(search(chasm, { allowGapJumps: false }).found).toBe(false);
  });

  it("ends a failed search at the highest place", () => {
    expect(search(["   G", "   #", "   #", "  ##", "S###", "####"]).steps.at(-1).at).toEqual([2, 3, 0]);
  });

  it("does not squeeze between two corners", () => {
    const plan = new Plan([2, 3, 2]);
    plan.fill([0, 0, 0], [1, 2, 1], (x, y, z) => (y > 0 && x === z ? "minecraft:air" : "minecraft:stone"));
    expect(findRoute(plan.toStructure(), [0, 1, 0], ([x]) => x === 1).found).toBe(false);
  });
});

it("a hand reaches 4 blocks, and not through a wall", () => {
  const reaches = (row) => new Terrain(course([row, "S", "#"]).structure).canReach([0, 1, 0], [row.length - 1, 2, 0]);
  expect(["   #", "     #", " # #"].map(reaches)).toEqual([true, false, false]);
});
