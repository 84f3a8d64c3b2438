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
