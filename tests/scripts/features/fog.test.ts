import { expect, test } from "vitest";
import { BES, ORIGIN, range } from "../../support/blast.ts";
import { id, openWorld, withPlayer } from "../../support/world.ts";

const OTHER = "minecraft:fog_hell";
const fogOf = (world, who = "A") => world.wait(1.25).see(who).fog;
const fogCalls = (world) => Object.keys(world.game.cost().callsByMember).filter((name) => /fog/i.test(name));

/** A stands in the core of an Energite zone, under another pack's fog. */
async function inZone() {
  const world = (await withPlayer()).do({ run: `fog A push ${OTHER} other` });
  world.run("zone_add 0 64 0 1 40");
  expect(fogOf(world)).toEqual([OTHER, id("energite_fog_3")]);
  return world;
}

test("a zone's fog thickens towards its core, and the more dangerous element shows", async () => {
  const world = (await openWorld()).join("A", { mode: "creative" });
  world.run("zone_add 0 64 0 2 40");
  const seen = Array.from({ length: 12 }, (_, step) => fogOf(world.move([44 - 4 * step, 64, 0])).join());
  expect([...new Set(seen)]).toEqual(["", ...[1, 2, 3].map((step) => id(`aigerite_fog_${step}`))]);
  world.run("zone_add 0 64 0 4 40");
  expect(fogOf(world)).toEqual([id("allenite_fog_3")]);
  world.game.resetCost();
  expect(fogCalls(world.move([1, 64, 1], 1).wait(3))).toEqual([]);
  expect(fogOf(world.move([60, 64, 0]).set([61, 64, 0], id("viercite_block")))).toEqual([id("viercite_fog_1")]);
});

test("only our fog goes on leaving, with the HUD quiet or off, and on death", async () => {
  const world = await inZone();
  expect(fogOf(world.move([60, 64, 0]))).toEqual([OTHER]);
  world.move([0, 64, 0]);
  for (const [mode, count] of Object.entries({ quiet: 1, off: 1, on: 2 })) {
    world.run(`hud ${mode}`, "A");
    expect(fogOf(world), mode).toHaveLength(count);
  }
  expect(fogOf(world.do({ run: "kill A" }))).toEqual([OTHER]);
});

test.each([[[]], [[{ restart: true }]]])("fog that was saved with a player goes when they rejoin: %j", async (away) => {
  const world = (await inZone()).do({ leave: { who: "A" } }, ...away).wait(0.25);
  world.run("zone_remove 1");
  expect(world.see().fog).toHaveLength(2);
  expect(fogOf(world.join())).toEqual([OTHER]);
});

test("a restart does not double the fog, and a full stack is left alone", async () => {
  const world = (await inZone()).do({ restart: true });
  expect(fogOf(world)).toEqual([OTHER, id("energite_fog_3")]);
  fogOf(world.move([60, 64, 0]));
  for (let entry = 1; entry < 16; entry++) world.do({ run: `fog A push ${OTHER} other` });
  expect(fogOf(world.move([0, 64, 0]))).toEqual(Array(16).fill(OTHER));
});

test("fresh fallout tints the air even where Teltnite stops its zone, until it cools", async () => {
  const world = (await range(["bes.crater.radius=8"])).set(ORIGIN, BES);
  world.run("detonate 0 64 0");
  expect(fogOf(world.wait(3).move([0, 66, 0], undefined, "W"), "W")).toEqual([id("ricenite_fog_3")]);
  world.fill([-1, 67, -1], [1, 73, 1], id("teltnite_block")).move([0, 74, 0], undefined, "W");
  expect(fogOf(world.wait(2), "W")).toEqual([expect.stringMatching(/ricenite_fog_[12]/)]);
  world.run("skip 150");
  expect(fogOf(world.wait(2), "W")).toEqual([]);
});
