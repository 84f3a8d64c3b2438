import { describe, expect, test } from "vitest";
import { bothWays, id, openWorld } from "../../support/world.ts";
import { heard, records, stateAt, tuned } from "./site-stage.ts";

const TURRET = [10, 66, 0];
const [NORTH, SOUTH] = [
  [5, 64, -3],
  [5, 64, 3],
];

/** A beam at ankle height across the x axis, and a turret behind it. */
async function withCheckpoint(options = {}) {
  const world = (await openWorld(options)).join();
  return world.set(NORTH, id("laser_sensor")).set(SOUTH, id("laser_sensor")).set(TURRET, id("turret")).wait(1.5);
}

const cross = (world, speed = 5.6) => world.move([8, 64, 0], speed);
const isAwake = (world, at = TURRET) => stateAt(world, at, "awake");
const shown = (world, particle) => world.view().particles[id(particle)] ?? 0;
const shownIn = (world, seconds) => -shown(world, "laser_beam") + shown(world.wait(seconds), "laser_beam");
const lostIn = (world, seconds, who = "A") => world.see(who).health - world.wait(seconds).see(who).health;

describe("beams", () => {
  test.each([
    [[16, 0, 0], 4],
    [[0, 16, 0], 4],
    [[0, 0, -16], 4],
    [[17, 0, 0], 0],
    [[4, 0, 1], 0],
  ])("sensors %o apart show %s in four seconds", async ([x, y, z], beams) => {
    const world = (await openWorld()).join().set([5, 70, 5], id("laser_sensor"));
    expect(shownIn(world.set([5 + x, 70 + y, 5 + z], id("laser_sensor")).wait(1), 4)).toBe(beams);
  });

  test("are not shown to nobody, and cost a distant player nothing", async () => {
    const world = (await withCheckpoint()).move([60, 64, 0]).wait(3);
    expect(shownIn(world, 3)).toBe(0);
    world.move([900, 64, 0]).wait(1).game.resetCost();
    const calls = world.wait(10).game.cost().calls;
    const clean = (await openWorld()).join("A", { at: [900, 64, 0] }).wait(8.75);
    clean.game.resetCost();
    expect(calls).toBe(clean.wait(10).game.cost().calls);
  });

  test.each([1.3, 5.6, 35])("notice a crossing at %s blocks a second", async (speed) => {
    const world = await withCheckpoint();
    expect(isAwake(world.move([5.1, 64, 0], speed))).toBe(false);
    expect([isAwake(cross(world, speed)), heard(world, "alarm")]).toEqual([true, 1]);
  });

  test.each([
    ["jumps over", (world) => world.move([4.6, 64, 0], 5).move([5.5, 65.25, 0], 8).move([6.4, 64, 0], 8)],
    ["walks round", (world) => world.move([0, 64, 5], 5).move([8, 64, 5], 5)],
    ["teleports across", (world) => world.move([4, 64, 0]).move([7, 64, 0])],
    ["is a spectator", (world) => cross(world.do({ mode: { who: "A", mode: "spectator" } }))],
    ["has just broken a sensor", (world) => cross(world.move([4, 64, 0]).do({ mine: { who: "A", at: SOUTH } }))],
    ["has just put a block in it", (world) => cross(world.move([4, 64, 0]).set([5, 64, 2], "minecraft:dirt"))],
  ])("miss someone who %s", async (_, pass) => {
    const world = pass(await withCheckpoint()).wait(1);
    expect([isAwake(world), heard(world, "alarm")]).toEqual([false, 0]);
  });

  test("catch a head, and come back when the block in them is gone", async () => {
    const world = (await openWorld()).join().set(TURRET, id("turret")).set([5, 65, 2], "minecraft:dirt");
    world.set([5, 65, -3], id("laser_sensor")).set([5, 65, 3], id("laser_sensor"));
    expect(shownIn(world, 2)).toBe(0);
    expect(isAwake(cross(world.set([5, 65, 2], "minecraft:air").wait(1.5)))).toBe(true);
  });
});

describe("turrets", () => {
  test.each(bothWays("stateChangeRaisesOnPlace"))("deal 3 a second each, only near the beam: %o", async (switches) => {
    const world = (await withCheckpoint({ switches })).set([10, 66, 4], id("turret")).set([23, 66, 0], id("turret"));
    expect(lostIn(world, 2)).toBe(0);
    cross(world);
    expect(isAwake(world, [23, 66, 0])).toBe(false);
    const [shots, tracers] = [heard(world, "turret_shot"), shown(world, "turret_tracer")];
    expect(lostIn(world, 2)).toBe(12);
    expect([heard(world, "turret_shot") - shots, shown(world, "turret_tracer") - tracers]).toEqual([4, 4]);
  });

  test("shoot the nearest player who can be hurt and is in sight", async () => {
    const world = (await withCheckpoint()).join("Builder", { at: [10, 64, 1], mode: "creative" });
    cross(world.join("Far", { at: [20, 64, 0], mode: "adventure" }).join("Beyond", { at: [10, 64, 17] }));
    expect([lostIn(world, 1), lostIn(world, 1, "Far")]).toEqual([3, 0]);
    world.fill([9, 64, -1], [9, 67, 1], "minecraft:stone");
    expect([lostIn(world, 1), lostIn(world, 1, "Far")]).toEqual([0, 3]);
    world.do({ leave: { who: "Far" } });
    expect(lostIn(world, 2, "Beyond")).toBe(0);
  });

  test("turn to their target, and are written only when the heading changes", async () => {
    const world = cross(await withCheckpoint({ save: tuned({ "sites.turret.damage": 0.5 }) }));
    const headingFor = (x, z) => stateAt(world.move([10.5 + x, 64, 0.5 + z]).wait(1.25), TURRET, "heading");
    expect([headingFor(3, -3), headingFor(4, 1), headingFor(0, 4), headingFor(-3, -3)]).toEqual([1, 2, 4, 7]);
    world.game.resetCost();
    expect(headingFor(-3, -4)).toBe(7);
    expect(world.game.cost().callsByMember).not.toHaveProperty(["Block.setPermutation"]);
  });

  test("see through grass", async () => {
    const world = cross(await withCheckpoint());
    expect(lostIn(world.fill([9, 64, -1], [9, 67, 1], "minecraft:tall_grass"), 1)).toBe(3);
  });

  test("shoot through an open gate but not a shut one", async () => {
    const world = cross(await withCheckpoint());
    expect(lostIn(world.fill([9, 64, -1], [9, 67, 1], id("gate")), 1)).toBe(0);
    expect(lostIn(world.fill([9, 64, -1], [9, 67, 1], id("gate"), { [id("open")]: true }), 1)).toBe(3);
  });

  test("are disarmed by breaking, and a new one in the same place is asleep", async () => {
    const world = cross(await withCheckpoint()).do({ mine: { who: "A", at: TURRET } });
    expect(lostIn(world.set(TURRET, id("turret")), 3)).toBe(0);
    expect(records(world, "turrets")).toEqual([]);
  });

  test.each(bothWays("currentTickSurvivesRestart"))("fire for 20 s, over a restart: %o", async (switches) => {
    const world = await withCheckpoint({ switches, save: tuned({ "sites.turret.damage": 0.5 }) });
    cross(world).wait(8).do({ restart: true });
    expect(isAwake(world.wait(11))).toBe(true);
    expect(isAwake(world.wait(2))).toBe(false);
    expect(world.see().health).toBeCloseTo(10, 0);
    expect(records(world, "turrets")).toEqual([]);
  });

  test("fall asleep without a shot if their time ran out in an unloaded chunk", async () => {
    const world = cross(await withCheckpoint()).move([900, 64, 0]);
    world.run("skip 30");
    expect(isAwake(world.wait(2).do({ restart: true }))).toBe(true);
    expect(lostIn(world.move([8, 64, 0]), 1.5)).toBe(0);
    expect(isAwake(world)).toBe(false);
  });

  test("that a crash left awake with no deadline are put to sleep", async () => {
    const world = (await withCheckpoint()).set(TURRET, id("turret"), { [id("awake")]: true });
    expect(lostIn(world.do({ restart: true }), 2)).toBe(0);
    expect(isAwake(world)).toBe(false);
  });
});
