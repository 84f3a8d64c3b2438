import { describe, expect, test } from "vitest";
import { id, openWorld } from "../../support/world.ts";

const TOTEM = "minecraft:totem_of_undying";
const DETONATE = { run: `${id("detonate")} 0 64 0` };
const FAR = [900, 64, 0];
/** Nothing but the hit hurts anyone. */
const HIT_ONLY = ["bes.block_damage=false", "bes.fallout.share=0", "bes.epicentre.core=0", "bes.epicentre.radius=1"];
const names = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

describe("a player whose death waits for others'", () => {
  const CROWD = names("P", 12);

  async function fatallyHit() {
    const world = await openWorld({ balance: { set: HIT_ONLY } });
    world.game.actTogether([...CROWD, "A"].map((who) => ({ join: { who, at: [10, 64, 0] } })));
    world.wait(0.5).do(DETONATE);
    world.until(() => !world.see("P0").alive, 1);
    expect(world.see().alive).toBe(true);
    return world;
  }

  test.each([
    ["running away", [{ move: { who: "A", to: FAR } }]],
    ["logging out", [{ leave: { who: "A" } }, { wait: 2 }, { join: { who: "A", at: FAR } }]],
    ["a restart", [{ restart: true }]],
    ["taking up a totem", [{ equip: { who: "A", slot: "offhand", item: TOTEM } }]],
    ["putting on a force field", [{ run: `${id("kit")} A mk5` }]],
  ])("is not saved by %s", async (_, steps) => {
    const world = (await fatallyHit()).do(...steps).wait(1.5);
    expect([...CROWD, "A"].filter((who) => world.see(who).alive)).toEqual([]);
  });

  test("dies once, of the blast", async () => {
    const world = (await fatallyHit()).wait(1).do({ respawn: { who: "A", at: FAR } }, { restart: true });
    expect(world.wait(1).see()).toMatchObject({ alive: true, health: 20 });
    expect(world.logged("death").map(({ cause }) => cause)).toEqual(Array(13).fill("blast"));
  });
});

describe("the farthest of 40 players, whose hit waits for the others'", () => {
  const CROWD = names("P", 39);

  /** The hit takes 4 health in the open, and the pulse does nothing. */
  async function waiting() {
    const world = await openWorld({ balance: { set: [...HIT_ONLY, "bes.damage.peak=4"] } });
    world.game.actTogether(CROWD.map((who) => ({ join: { who, at: [9, 64, 0] } })));
    world.join("A", { at: [10, 64, 0] }).wait(0.5);
    world.game.actTogether([...CROWD, "A"].map((who) => ({ tag: { who, tag: "ef_immune" } })));
    world.do(DETONATE).until(() => world.see("P0").health < 20, 1);
    expect(world.see().health).toBe(20);
    return world;
  }

  test.each([
    ["run out of reach", [{ move: { who: "A", to: FAR } }]],
    ["get a wall", [{ fill: { from: [5, 64, -2], to: [7, 67, 2], block: id("teltnite_block") } }]],
    ["log out", [{ leave: { who: "A" } }, { wait: 2 }, { join: { who: "A", at: FAR } }]],
    ["see a restart", [{ restart: true }]],
    ["see a reload", [{ reload: true }]],
  ])("takes it once, even if they then %s", async (_, steps) => {
    const world = (await waiting()).do(...steps).wait(0.5);
    const { entities } = world.do({ restart: true }).wait(0.5).view();
    const isWrong = (who) => entities[who].health !== 16 || "blast_hits" in entities[who].properties;
    expect([...CROWD, "A"].filter(isWrong)).toEqual([]);
  });
});

test("40 players in the crater and 400 mobs all die, with no tick over 1,500 calls", async () => {
  const world = await openWorld({ balance: { set: HIT_ONLY } });
  world.game.actTogether(names("P", 40).map((who) => ({ join: { who, at: [9, 64, 0] } })));
  world.game.actTogether(names("Cow", 400).map((who) => ({ spawn: { who, type: "cow", at: [10, 64, 0] } })));
  world.wait(1).game.resetCost();
  const { entities } = world.do(DETONATE).wait(6).view();
  expect(Object.values(entities).filter(({ alive }) => alive)).toEqual([]);
  expect(world.game.cost().peakCallsPerTick).toBeLessThanOrEqual(1500);
});

describe("the last mob of a herd", () => {
  const HERD = [...names("Cow", 100), "Last"];

  /** Each cow has 10 health, and the hit takes 4 in the open. */
  async function waiting() {
    const world = await openWorld({ balance: { set: [...HIT_ONLY, "bes.damage.peak=4"] } });
    world.join("W", { at: [0, 120, 0], mode: "creative" });
    world.game.actTogether(HERD.map((who) => ({ spawn: { who, type: "cow", at: [10, 64, 0] } })));
    world.game.actTogether(HERD.map((who) => ({ tag: { who, tag: "ef_immune" } })));
    world.do(DETONATE).until(() => world.see("Cow0").health < 10, 1);
    expect(world.see("Last").health).toBe(10);
    return world;
  }

  test.each([
    ["runs out of reach", [{ move: { who: "Last", to: [62, 64, 30] } }]],
    ["gets a wall", [{ fill: { from: [5, 64, -2], to: [7, 67, 2], block: id("teltnite_block") } }]],
    ["sees a restart", [{ restart: true }]],
    ["unloads", [{ move: { who: "W", to: FAR } }, { wait: 5 }, { move: { who: "W", to: [0, 120, 0] } }]],
  ])("takes the same hit once, even if it then %s", async (_, steps) => {
    const { entities } = (await waiting())
      .do(...steps)
      .wait(1.5)
      .do({ restart: true })
      .wait(1)
      .view();
    expect(HERD.filter((who) => entities[who].health !== 6 || "blast_hits" in entities[who].properties)).toEqual([]);
  });
});
