import { describe, expect, test } from "vitest";
import { id, openWorld, withPlayer } from "../../support/world.ts";
import { anchorOf, boxOf, layouts, plus } from "./site-layouts.ts";
import { count, placings, records, stateAt, tuned, waitFor } from "./site-stage.ts";

const CORNER = [-20, -60, -30];
const MINE = boxOf("mine_zero", CORNER);
const ALL_DEVICES = tuned({ "sites.mine.fewest_devices": 6, "sites.mine.old_device_chance": 0 });
const MINE_SLICES = layouts.mine_zero.slices.length + layouts.n1_rocket.slices.length;

const english = async (options = {}) => (await openWorld({ language: "en_US", ...options })).join("A", { op: true });
const isBuilding = (world) => records(world, "site_jobs").length > 0;

const finish = (world) => waitFor(world, () => !isBuilding(world), 0.5);

const references = new Map();

/** The blocks of a site as generation lays it, where no player makes its anchors tick. */
async function asGenerated(name, corner) {
  const key = `${name} ${corner}`;
  if (!references.has(key)) {
    const world = (await openWorld()).do({ generate: { structure: id(name), at: corner } });
    references.set(key, world.view(boxOf(name, corner)).blocks);
  }
  return references.get(key);
}

describe("building", () => {
  test.each([
    ["bunker", [5, 20, 5]],
    ["meteorite", [-7, 60, 9]],
  ])("the %s is the same as a generated one", async (name, corner) => {
    const world = await english();
    expect(world.run(`site ${name} ${corner.join(" ")}`, "A")).toContain(`building from ${corner.join(" ")} to`);
    finish(world);
    expect(world.see().chat.at(-1)).toContain("is finished");
    expect(world.view(boxOf(name, corner)).blocks).toEqual(await asGenerated(name, corner));
  });

  test("the Mine keeps to the budget and to restarts", async () => {
    const world = await withPlayer({ save: ALL_DEVICES });
    world.run(`site mine ${CORNER.join(" ")}`);
    for (const seconds of [1, 2, 3]) {
      expect(isBuilding(world.wait(seconds))).toBe(true);
      // The anchor is in the first slices, and must not count the devices before the last are down.
      expect(stateAt(world, anchorOf("mine_zero", "mine", CORNER), "done")).toBe(false);
      world.do({ restart: true });
    }
    finish(world);
    expect(world.view(MINE).blocks).toEqual(await asGenerated("mine_zero", CORNER));
    expect(world.game.cost().peakBlocksPerTick).toBeLessThanOrEqual(2000);
    expect(world.view().console.at(-1)).toContain("закончена");
    expect(stateAt(world.wait(6), anchorOf("mine_zero", "mine_entrance", CORNER), "done")).toBe(true);
  });

  test("a smaller budget is kept on average", async () => {
    const world = await withPlayer({ save: tuned({ "work.blocks_per_tick": 200 }) });
    world.run("site bunker 5 20 5");
    world.wait(2);
    expect(isBuilding(world)).toBe(true);
    expect(world.game.cost().blocksChanged).toBeLessThanOrEqual(40 * 200 + 2000);
  });

  test.each([
    ["west", [-70, 64, 0], [70, 64, 0]],
    ["south", [0, 64, 70], [0, 64, -70]],
  ])("a Mine whose chunks load from the %s gets every slice once", async (_, first, second) => {
    const world = await english({ save: ALL_DEVICES });
    world.move([500, 64, 0]);
    expect(world.run(`site mine ${CORNER.join(" ")}`, "A")).toContain("waiting for chunks");
    expect(placings(world.wait(3))).toBe(0);
    expect(world.see().chat.filter((line) => line.includes("waiting"))).toHaveLength(1);

    for (const spot of [first, second]) world.move(spot).wait(8).do({ restart: true });
    expect(placings(world)).toBeGreaterThan(0);
    expect(isBuilding(world)).toBe(true);
    finish(world.move([0, 64, 0]));
    expect(placings(world)).toBe(MINE_SLICES);
    expect(world.view(MINE).blocks).toEqual(await asGenerated("mine_zero", CORNER));
  });

  test("a wait that begins later is reported too", async () => {
    const world = await english();
    expect(world.run(`site mine ${CORNER.join(" ")}`, "A")).not.toContain("waiting");
    world.wait(0.5).move([500, 64, 0]).wait(4);
    expect(world.see().chat.filter((line) => line.includes("waiting"))).toHaveLength(1);
  });

  test("building again gives a fresh site with one entrance", async () => {
    const world = await withPlayer();
    const whole = { from: [-10, 0, -10], to: [70, 110, 70] };
    world.run("site bunker 5 20 5");
    const first = world.wait(7).view(whole).blocks;
    world.fill([12, 22, 10], [30, 25, 30], "minecraft:air").run("site bunker 5 20 5");
    expect(stateAt(world.wait(7), anchorOf("bunker", "bunker_entrance", [5, 20, 5]), "done")).toBe(true);
    const second = world.view(whole).blocks;
    for (const block of ["bes_old", "hazard_panel", "emergency_lamp"]) expect(second[id(block)]).toBe(first[id(block)]);
    expect(second["minecraft:ladder"]).toBe(first["minecraft:ladder"]);
    expect(second["minecraft:chest"]).toBe(first["minecraft:chest"]);
  });
});

describe("refusals change nothing", () => {
  const highest = 320 - layouts.mine_zero.size[1];

  test.each([
    [`site mine 0 ${highest + 1} 0`, `y must be at most ${highest}`],
    [`site mine 0 ${highest + 1} 0 edit`, "would not fit"],
    ["site bunker 0 -65 0", "from -64 to 319"],
    ["site castle 0 64 0", "Unknown word"],
    ["site bunker 0 64 0 paint", "Unknown word"],
  ])("%s", async (command, reason) => {
    const world = await english();
    expect(world.run(command, "A")).toContain(reason);
    expect(world.wait(0.5).view().blocks).toEqual({});
    expect([...records(world, "site_jobs"), ...records(world, "inert_areas")]).toEqual([]);
  });

  test("but a site that just fits is built", async () => {
    const world = await withPlayer();
    const corner = [5, 320 - layouts.bunker.size[1], 5];
    world.run(`site bunker ${corner.join(" ")}`);
    expect(stateAt(world.wait(6), anchorOf("bunker", "bunker_entrance", corner), "done")).toBe(true);
  });

  test("an ordinary player may not build", async () => {
    const world = await withPlayer();
    world.run("site meteorite 5 64 5", "A");
    expect(world.wait(1).view().blocks).toEqual({});
  });

  test("a site may not overlap one that is unfinished", async () => {
    const world = await english();
    world.run("site bunker 900 20 0");
    expect(world.run("site meteorite 902 21 2", "A")).toContain("900 20 0, is still being built");
    expect(records(world, "site_jobs")).toHaveLength(1);
  });
});

describe("editing", () => {
  test("the Mine stays as its files have it, until a real one is built over it", async () => {
    const world = await english({ save: tuned({ "sites.mine.most_devices": 3, "sites.mine.old_device_chance": 0 }) });
    const reply = world.run(`site mine ${CORNER.join(" ")} edit`, "A");
    expect(records(world, "inert_areas")).toHaveLength(2);
    expect(placings(world)).toBe(0);

    const pieces = [...reply.matchAll(/From (.+) to (.+) \(.*energatives\/(\w+)\.mcstructure/g)];
    const [silo, rocket] = pieces.map(([, from, to]) => ({
      from: from.split(" ").map(Number),
      to: to.split(" ").map(Number),
    }));
    expect(pieces.map((piece) => piece[3])).toEqual(["mine_zero", "n1_rocket"]);
    expect(silo).toEqual(MINE);
    expect(rocket).toEqual(boxOf("n1_rocket", rocket.from));
    expect(rocket.from[0]).toBeGreaterThan(silo.to[0]);

    const anchor = anchorOf("mine_zero", "mine", CORNER);
    finish(world)
      .do({ restart: true })
      .move(plus(anchor, [14, 1, 0]))
      .wait(6);
    expect([count(world, "bes", silo), count(world, "bes", rocket)]).toEqual([0, 12]);
    expect(world.view(rocket).blocks["minecraft:stone"]).toBeUndefined();
    expect(placings(world)).toBe(MINE_SLICES);
    expect(stateAt(world, anchor, "done")).toBe(false);
    expect(world.view().particles[id("laser_beam")]).toBeUndefined();
    expect(world.see().achievements).toEqual([]);

    world.run(`site mine ${CORNER.join(" ")}`);
    finish(world).wait(6);
    expect([count(world, "bes", silo), count(world, "bes", rocket)]).toEqual([6, 12]);
    expect(records(world, "inert_areas")).toHaveLength(1);
    expect(world.view().particles[id("laser_beam")]).toBeGreaterThan(0);
    expect(world.see().achievements).toEqual(["find_n1_silo"]);
  });

  test("a site that clips an edited one wakes only the cells that it takes", async () => {
    const world = await withPlayer();
    const corner = [5, 20, 5];
    world.run(`site bunker ${corner.join(" ")} edit`);
    finish(world).run(`site meteorite ${plus(boxOf("bunker", corner).to, [-1, -1, -1]).join(" ")}`);
    expect(stateAt(finish(world).wait(5), anchorOf("bunker", "bunker_entrance", corner), "done")).toBe(false);
    const cells = records(world, "inert_areas").map(
      ({ x, y, z, to }) => (to.x - x + 1) * (to.y - y + 1) * (to.z - z + 1),
    );
    expect(cells.reduce((a, b) => a + b)).toBe(layouts.bunker.size.reduce((a, b) => a * b) - 8);
  });
});
