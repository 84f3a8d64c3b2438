/** What the add-on remembers or looks at seldom must still catch up, within the delays that docs/rules.md gives. */
import { describe, expect, test } from "vitest";
import { SITE_BLOCKS } from "../../../scripts/content/sites.ts";
import { id, openWorld, withPlayer } from "../../support/world.ts";

const AIR = "minecraft:air";
const SHIELD = id("t_iridium_block");
const wall = (world, block) => world.fill([4, 64, -2], [5, 67, 2], block);
const doseOfMob = (world) => world.see("M").dose;

async function pasture(at = [10, 64, 0]) {
  const world = (await openWorld()).join("A", { mode: "creative", op: true });
  return world.do({ spawn: { who: "M", type: "minecraft:cow", at } });
}

/** A cow that has stood at the cap of class 1 for a while. */
async function idleCow() {
  const world = await pasture();
  world.run("zone_add 10 64 0 1");
  expect(doseOfMob(world.wait(28))).toBe(300);
  return world;
}

describe("a mob that stands still", () => {
  test("feels a new zone, and the end of an old one, on its next update", async () => {
    const world = await idleCow();
    world.run("zone_add 10 64 0 2");
    expect(world.until(() => doseOfMob(world) > 300)).toBeLessThanOrEqual(1);
    world.run("zone_remove 1");
    world.run("zone_remove 2");
    const dose = doseOfMob(world);
    expect(doseOfMob(world.wait(14.5))).toBe(dose);
    expect(doseOfMob(world.wait(2))).toBeLessThan(dose);
  });

  test("costs about two calls a second", async () => {
    const callsIn = (world) => {
      world.game.resetCost();
      return world.wait(60).game.cost().calls;
    };
    const [one, herd] = [await idleCow(), await idleCow()];
    for (let index = 0; index < 10; index++) herd.do({ spawn: { type: "minecraft:cow", at: [10, 64, index] } });
    expect((callsIn(herd.wait(40)) - callsIn(one.wait(40))) / 10 / 60).toBeLessThan(3);
  });

  test.each([
    ["a change of balance", (world) => world.run("tune dose.energite.cap 320")],
    ["a step into a stronger zone", (world) => world.move([10, 64, 42], undefined, "M")],
  ])("feels %s on its next update, at any point between two polls", async (_, change) => {
    for (const seconds of [0, 3, 6]) {
      const world = await idleCow();
      world.run("zone_add 10 64 42 2 4");
      change(world.wait(2 + seconds));
      expect(world.until(() => doseOfMob(world) > 300)).toBeLessThanOrEqual(1);
    }
  });

  test("recovers at once by the time that `skip` passes", async () => {
    const world = await idleCow();
    world.run("zone_remove 1");
    world.wait(2).run("skip 600");
    expect(doseOfMob(world.wait(1))).toBe(0);
  });

  test("recovers like any other once it is made immune at a zone's cap", async () => {
    const world = (await idleCow()).do({ tag: { who: "M", tag: "ef_immune" } });
    expect(doseOfMob(world.wait(25))).toBeLessThan(300);
  });

  test("keeps its effects without a gap, and has them back within 10 s of /effect clear", async () => {
    const world = await idleCow();
    const effects = { mining_fatigue: 1, slowness: 1 };
    for (let second = 0; second < 60; second++) expect(world.wait(1).see("M").effects).toEqual(effects);
    world.do({ effect: { who: "M" } });
    expect(world.wait(15).see("M").effects).toEqual(effects);
  });

  test("loses its effects as its dose falls below 100", async () => {
    const world = await pasture();
    world.run("zone_add 10 64 0 1");
    world.wait(25).run("zone_remove 1");
    expect(world.wait(112).see("M").effects).toMatchObject({ slowness: 1 });
    expect(world.wait(6).see("M").effects).toEqual({});
  });

  test("is reached by class 5 within 1 s once its wall is gone", async () => {
    const world = wall(await pasture([0, 64, 1]), SHIELD);
    world.run("zone_add 10 64 0 5");
    expect(world.wait(7).see("M")).toMatchObject({ alive: true, dose: 0 });
    expect(wall(world, AIR).wait(2).see("M").alive).toBe(false);
  });

  test.each([
    [SHIELD, 1],
    [SITE_BLOCKS.cladding, 30],
  ])("is reached by a weaker class, once a wall of %s is gone, within %i s", async (block, seconds) => {
    const world = wall(await pasture([0, 64, 1]), block);
    world.run("zone_add 10 64 0 2");
    expect(doseOfMob(world.wait(3))).toBe(0);
    expect(doseOfMob(wall(world, AIR).wait(seconds))).toBeGreaterThan(0);
  });

  test("feels a layer that is laid under it, and its removal", async () => {
    const world = (await pasture()).set([12, 64, 0], id("energite_layer")).wait(7);
    expect(doseOfMob(world.set([10, 64, 0], id("aigerite_layer")).wait(5))).toBeGreaterThanOrEqual(300);
    const dose = doseOfMob(world.set([10, 64, 0], AIR).wait(5));
    expect(dose).toBeLessThan(550);
    expect(doseOfMob(world.wait(5))).toBe(dose);
  });
});

test.each([
  [[14, 64, 4], true],
  [[14, 64, 0], false],
])(
  "a mob that runs from one clean cell to %j within an update is dosed by a layer on the way: %s",
  async (to, isDosed) => {
    const world = (await pasture()).set([12, 64, 2], id("aigerite_layer")).wait(7);
    expect(doseOfMob(world.move(to, 40, "M").wait(1)) > 0).toBe(isDosed);
  },
);

describe("a mob is found", () => {
  test("within 4 s of being teleported into a zone", async () => {
    const world = await pasture([-60, 64, 60]);
    world.run("zone_add 40 64 -30 2");
    expect(doseOfMob(world.wait(5).move([40, 64, -30], undefined, "M").wait(4))).toBeGreaterThan(0);
  });

  test.each([0, 1])("before it runs in from beyond a search's edge, after %i s", async (seconds) => {
    const world = (await pasture([-6, 64, 20])).set([5, 64, 20], id("aigerite_block")).wait(5 + seconds);
    expect(doseOfMob(world.move([5, 64, 21], 20, "M").wait(1))).toBeGreaterThan(0);
  });

  test("again, if it has a dose, when its chunk was away for a moment only", async () => {
    const world = await idleCow();
    world.run("zone_remove 1");
    world.wait(2).move([500, 64, 0]).move([0, 64, 0]);
    expect(doseOfMob(world.wait(20))).toBeLessThan(300);
  });
});

describe("a player", () => {
  const sheltered = async (efClass) => {
    const world = wall((await withPlayer()).move([3, 64, 0]), SHIELD);
    world.run(`zone_add 10 64 0 ${efClass}`);
    expect(world.wait(2).see().dose).toBe(0);
    return world;
  };

  test("is reached within 1 s once their wall is gone", async () => {
    expect(
      wall(await sheltered(3), AIR)
        .wait(1)
        .see().dose,
    ).toBeGreaterThan(0);
  });

  test.each([0, 0.5])("cannot leave cover from class 5 for one update, %d s into a second", async (seconds) => {
    const world = (await sheltered(5)).wait(seconds).move([6, 64, 0]).wait(0.2).move([3, 64, 0]);
    expect(world.wait(1).see().alive).toBe(false);
  });

  test("who rejoins is dosed by their inventory within one update", async () => {
    const world = (await withPlayer())
      .give(id("viercite_ingot"))
      .wait(1)
      .do({ leave: { who: "A" } });
    const { dose } = world.join().see();
    expect(world.wait(0.25).see().dose).toBeGreaterThan(dose);
  });
});

test("a mob that comes out of a portal at the same spot leaves the zone behind", async () => {
  const world = (await idleCow()).join("B").do({ move: { who: "B", to: [0, 64, 0], dimension: "nether" } });
  world.do({ move: { who: "M", to: [10, 64, 0], dimension: "nether" } });
  expect(doseOfMob(world.wait(40))).toBeLessThan(300);
});

test("cladding that a player sets without moving shields them at once", async () => {
  const world = (await withPlayer()).give(SITE_BLOCKS.cladding);
  world.run("zone_add 10 65 0 1");
  world.wait(3).do({ place: { who: "A", at: [2, 65, 0], item: SITE_BLOCKS.cladding } });
  const { dose } = world.wait(0.25).see();
  expect([dose > 100, world.wait(3).see().dose]).toEqual([true, dose]);
});

test("milk ends the effects even if a check puts them back just before its event", async () => {
  const world = await withPlayer({ uncached: ["playerPoll"] });
  for (let phase = 0; phase < 5; phase++) {
    world.run("dose A 950");
    world.until(() => world.view().tick % 5 === phase);
    expect(world.see().effects).toHaveProperty("slowness");
    expect(world.drinkMilk().wait(0.1).see().effects).toEqual({});
  }
});
