import { describe, expect, test } from "vitest";
import { recordsOf } from "../../saves/records.ts";
import { bothWays, id, openWorld } from "../../support/world.ts";

const [IRIDIUM, TELTNITE, CLADDING] = [id("t_iridium_block"), id("teltnite_block"), id("teltnite_cladding")];
const FAR = [90, 64, 0];
const wall = (world, block, thickness = 1) => world.fill([6, 60, -3], [5 + thickness, 70, 3], block);
const balance = { set: ["zones.marker.core_share=0.95"] };
const near = async (options) =>
  (await openWorld({ language: "en_US", balance, ...options })).join("A", { at: [40, 64, 0], op: true });
const restart = (world) => world.do({ restart: true }).wait(3);

describe.each([...bothWays("tickingAreasRefused"), { listVolumeSearchesBoundingBox: true }])("with %o", (switches) => {
  test("a sealed misfire stays safe when its walls unload, and after a restart", async () => {
    const world = await near({ switches });
    world.fill([-6, 58, -6], [6, 70, 6], IRIDIUM).fill([-5, 59, -5], [5, 69, 5], "air");
    world.run("detonate 0 64 0 misfire");
    world.wait(5).move(FAR, 10).wait(5);
    expect(restart(world).see()).toMatchObject({ alive: true, dose: 0 });
    expect(world.run("probe", "A")).toContain("T-Iridium in the way");
  });

  test.each([
    [TELTNITE, 0, 950],
    [TELTNITE, 1, 550],
    [CLADDING, 1, 550],
    [TELTNITE, 2, 0],
  ])("behind unloaded %s, %i thick, a wide zone of class 4 gives %i", async (block, thickness, dose) => {
    const world = await near({ switches });
    if (thickness > 0) wall(world, block, thickness);
    world.run("zone_add 0 64 0 4 100");
    world.wait(8).move(FAR).run("dose A 0");
    expect(restart(world).wait(30).see().dose).toBe(dose);
  });
});

test("a wall that comes or goes just before its chunk unloads counts as it was left", async () => {
  const world = await near();
  world.run("zone_add 0 64 0 4 100");
  wall(world.wait(8), IRIDIUM).move(FAR).run("dose A 0");
  expect(world.wait(10).see().dose).toBe(0);
  wall(world.move([40, 64, 0]).wait(1), "air").move(FAR);
  expect(world.wait(20).see().dose).toBe(950);
});

test.each([
  [false, 950],
  [true, 0],
])(
  "a zone whose chunks nobody has seen waits for them; with tickingAreasRefused %s it gives %i",
  async (refused, dose) => {
    const world = (await near({ switches: { tickingAreasRefused: refused } })).move(FAR);
    world.run("zone_add 0 64 0 4 100");
    expect(world.run("probe", "A")).toContain("unknown walls");
    expect(world.wait(20).see().dose).toBe(dose);
  },
);

test("a mob at the edge of the loaded world is not reached through a small zone's unloaded wall", async () => {
  const world = wall(await near(), IRIDIUM).do({ spawn: { who: "Cow", type: "cow", at: [17, 64, 0] } });
  world.run("zone_add 0 64 0 4 32");
  expect(world.move([80, 64, 0]).wait(40).see("Cow").dose).toBe(0);
});

test("walls are saved only while a wide zone reaches them", async () => {
  const world = wall(await near(), TELTNITE);
  const saved = () => recordsOf(world.wait(5).game.save(), "walls").length;
  world.run("zone_add 0 64 0 1 32");
  expect(saved()).toBe(0);
  world.run("zone_add 0 64 0 1 40");
  expect(saved()).toBeGreaterThan(10);
  world.run("zone_remove 2");
  expect(saved()).toBe(0);
});

test("a wide zone that ends as another of the same size begins elsewhere hands over its saved walls", async () => {
  const world = await near();
  const saved = () => recordsOf(world.wait(5).game.save(), "walls").length;
  world.run("zone_add 0 64 0 1 40");
  const before = JSON.stringify([saved(), recordsOf(world.game.save(), "walls")]);
  world.run("zone_remove 1");
  world.run("zone_add 32 64 0 1 40");
  expect(saved()).toBeGreaterThan(10);
  expect(JSON.stringify([saved(), recordsOf(world.game.save(), "walls")])).not.toBe(before);
});
