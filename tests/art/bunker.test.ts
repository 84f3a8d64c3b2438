/** The committed files of the bunker and the meteorite, whoever last saved them. */
import { describe, expect, it } from "vitest";
import { projectPath } from "../../tools/shared/io/project.ts";
import { blockAt, countBlocks, findBlocks, plus } from "../../tools/shared/structures/cells.ts";
import { readStructureFile } from "../../tools/shared/structures/read-file.ts";
import { findRoute } from "../../tools/shared/structures/route/find-route.ts";
import { devicesIn, entranceOf } from "../../tools/shared/structures/route/site-route.ts";
import { Terrain } from "../../tools/shared/structures/route/terrain.ts";
import { facingOf, formOf, STEP } from "../../tools/shared/structures/vanilla-forms.ts";

const read = (name) => readStructureFile(projectPath("structures", "energatives", `${name}.mcstructure`)).structure;
const [bunker, shaft, head, meteorite] = ["bunker", "bunker_shaft", "bunker_head", "meteorite"].map(read);
const entrance = entranceOf(bunker);

const DOWN = [0, -1, 0];
const UP = [0, 1, 0];
const LEVEL = Object.values(STEP).map(([x, z]) => [x, 0, z]);

const named = (structure, pattern) => findBlocks(structure, ({ name }) => pattern.test(name));
const isWhole = (block) => block !== undefined && (!block.name.startsWith("minecraft:") || formOf(block) === "cube");
const around = (structure, at, steps) => steps.map((step) => blockAt(structure, plus(at, step)));

describe("the bunker", () => {
  it("opens to the rock only at its well", () => {
    const leaks = findBlocks(bunker, (block) => !isWhole(block) || /scaffold|truss/.test(block.name)).filter((at) =>
      around(bunker, at, [...LEVEL, UP, DOWN]).includes(undefined),
    );
    expect(leaks).toHaveLength(8);
    for (const at of leaks) expect(Math.hypot(...plus(at, entrance, -1))).toBeLessThan(1.5);
  });

  it("holds its water, and nothing that falls", () => {
    const water = named(bunker, /:water$/);
    const holds = (block) => isWhole(block) || block?.name === "minecraft:water";
    expect(water.length).toBeGreaterThan(50);
    expect(water.filter((at) => !around(bunker, at, [...LEVEL, DOWN]).every(holds))).toEqual([]);
    expect(named(bunker, /gravel|sand$|concrete_powder/)).toEqual([]);
  });

  it("has its one device within the leak's reach of the entrance, and no shield", () => {
    const [device, ...others] = devicesIn(bunker);
    expect(others).toEqual([]);
    expect(Math.hypot(device[0] - entrance[0], device[2] - entrance[2])).toBeGreaterThanOrEqual(20);
    expect(Math.hypot(...plus(device, entrance, -1))).toBeLessThan(32);
    expect(named(bunker, /teltnite|t_iridium/)).toEqual([]);
  });

  it("lets a walker open every chest and come back", () => {
    const terrain = new Terrain(bunker);
    const start = plus(entrance, UP);
    const chests = named(bunker, /:chest$/);
    const options = { allowGapJumps: false };
    const missed = chests.filter((chest) => {
      const isBeside = (at) => Math.hypot(...plus(at, chest, -1)) < 1.5 && terrain.canReach(at, chest);
      const there = findRoute(terrain, start, isBeside, options);
      const back = there.found && findRoute(terrain, there.steps.at(-1).at, ([, y]) => y >= start[1], options).found;
      return !back || isWhole(blockAt(bunker, plus(chest, UP)));
    });
    expect(chests.length).toBeGreaterThan(3);
    expect(missed).toEqual([]);
  });

  it("lets whoever falls into the water out again", () => {
    const terrain = new Terrain(bunker);
    const open = named(bunker, /:water$/).filter((at) => blockAt(bunker, plus(at, UP))?.name === "minecraft:air");
    const isOut = ([, y]) => y > entrance[1];
    expect(open.filter((at) => !findRoute(terrain, at, isOut, { allowGapJumps: false }).found)).toEqual([]);
  });
});

it.each([
  ["bunker", bunker],
  ["head", head],
])("nothing in the %s would drop at the first block update", (_, structure) => {
  const behind = (at) => {
    const [x, z] = STEP[facingOf(blockAt(structure, at))];
    return blockAt(structure, plus(at, [x, 0, z], -1));
  };
  expect(named(structure, /wall_sign|ladder|button/).filter((at) => !isWhole(behind(at)))).toEqual([]);
  expect(named(structure, /:(rail|\w+_anvil)$/).filter((at) => !isWhole(blockAt(structure, plus(at, DOWN))))).toEqual(
    [],
  );
  expect(named(structure, /carpet/).filter((at) => blockAt(structure, plus(at, DOWN)).name.endsWith(":air"))).toEqual(
    [],
  );
  expect(named(structure, /hazard_sign/)).toEqual([]);
});

it("the well is the same in the bunker, its shaft and its head", () => {
  const ring = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => [x, 0, z])).filter(([x, , z]) => x !== 0 || z !== 0);
  const middle = ({ size }) => [(size[0] - 1) / 2, 0, (size[2] - 1) / 2];
  const layer = around(shaft, middle(shaft), ring);
  expect(layer.filter(({ name }) => name === "minecraft:ladder")).toHaveLength(4);
  expect(around(bunker, entrance, ring)).toEqual(layer);
  expect(around(head, middle(head), ring)).toEqual(layer);
});

it.each([
  ["energatives:teltnite_ore", 20],
  ["energatives:iridium_ore", 6],
])("the meteorite holds %s × %i, some of it in sight", (ore, count) => {
  expect(countBlocks(meteorite)[ore]).toBe(count);
  const seen = findBlocks(meteorite, ({ name }) => name === ore).filter((at) =>
    around(meteorite, at, [...LEVEL, UP]).some((block) => block?.name === "minecraft:air"),
  );
  expect(seen.length).toBeGreaterThan(0);
  expect(seen.length).toBeLessThan(count);
});
