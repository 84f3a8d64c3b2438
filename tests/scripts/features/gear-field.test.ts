import { describe, expect, test } from "vitest";
import { TELTNITE } from "../../../scripts/content/elements.ts";
import { MOD_IDS, SUITS } from "../../../scripts/content/suits.ts";
import { chargeOf, gaugeOf, hit, SLOTS, suited, wear, whole } from "../../support/gear.ts";
import { CHEST, placeMachine } from "../../support/machines.ts";
import { bothWays, id, openWorld } from "../../support/world.ts";

const PLATE = SUITS[5][1];
const heard = (world, name) => world.see().sounds.filter((sound) => sound.id === `energatives.sound.${name}`).length;
const putOn = (world) => SLOTS.forEach((slot, part) => world.do({ wield: { who: "A", slot, item: SUITS[5][part] } }));

test("a hit costs 50 HE a point, with a flash and a sound", async () => {
  const world = hit(await suited("mk5"), 7);
  expect(gaugeOf(world)).toEqual([49_650, 50_000]);
  expect([world.see().health, heard(world, "field_hit"), world.view().particles[id("field_flash")]]).toEqual([
    20, 1, 1,
  ]);
});

describe.each(bothWays("cancelledHitStartsGrace"))("with %o", (switches) => {
  test("lava costs 400 HE a second, and burns as usual once the field is flat", async () => {
    const world = await suited("mk4", { switches });
    const bathe = (seconds) => {
      for (let tick = 0; tick < seconds * 20; tick++) hit(world, 4, "lava");
    };
    bathe(3);
    expect(chargeOf(world)).toBe(18_800);
    for (const amount of [100, 100, 100, 73]) hit(world, amount).wait(0.5);
    bathe(1);
    expect([chargeOf(world), world.see().health]).toEqual([0, 15]);
  });

  test("a stronger hit just after a weaker one costs the difference, in HE and then in health", async () => {
    const world = await suited("mk4", { switches });
    for (const amount of [100, 100, 100, 90]) hit(world, amount).wait(0.5);
    for (const amount of [6, 3, 13, 15]) hit(world, amount);
    expect([chargeOf(world), world.see().health]).toEqual([0, 15]);
  });

  test("a sewn suit is plain armour", async () => {
    expect(hit(await suited("mk3", { switches }), 10).see().health).toBeCloseTo(16);
  });
});

test("one hit above 100 is stopped, and the field is then down for 10 s", async () => {
  const world = hit(await suited("mk5"), 101).wait(1.5);
  expect(world.see()).toMatchObject({ health: 20, actionBar: expect.stringContaining("rebooting") });
  expect(hit(world.wait(7.9), 3).see().health).toBe(17);
  expect(hit(world.wait(0.6), 3).see().health).toBe(17);
  expect(chargeOf(world)).toBe(50_000 - 104 * 50);
  expect([heard(world, "field_down"), heard(world, "field_up")]).toEqual([1, 1]);
  expect(world.view().particles[id("field_break")]).toBe(1);
});

test("it stops neither the void, nor /kill, nor drowning, and needs the whole suit", async () => {
  const world = await suited("mk5");
  for (const cause of ["void", "drowning", "selfDestruct"]) hit(world, 2, cause).wait(0.5);
  expect([world.see().health, chargeOf(world)]).toEqual([14, 50_000]);
  expect(hit(wear(world, [3]), 5, "fall").see().health).toBe(9);
  expect(hit(wear(world, [5]).wait(0.5), 1000, "selfDestruct").see().alive).toBe(false);
});

describe("charge, modifications and reboot time", () => {
  const BOX = [2, 64, 0];
  const JOURNEYS = {
    dropping: (world) =>
      world.do({ drop: { who: "A", item: PLATE } }, { wait: 1 }, { pickup: { who: "A", radius: 5 } }),
    "a chest": (world) =>
      world
        .set(BOX, CHEST)
        .do({ stash: { who: "A", at: BOX, item: PLATE } }, { take: { who: "A", at: BOX, item: PLATE } }),
    death: (world) =>
      hit(world, 99, "void").do(
        { wait: 1 },
        { respawn: { who: "A", at: [0, 64, 0] } },
        { pickup: { who: "A", radius: 5 } },
      ),
    "a restart": (world) => world.do({ restart: true }),
    "a logout": (world) => world.do({ leave: { who: "A" } }, { wait: 1 }).join(),
  };

  test.each(Object.keys(JOURNEYS))("survive %s straight after a hit", async (name) => {
    const world = hit(await suited("mk5"), 120);
    putOn(JOURNEYS[name](world));
    expect(gaugeOf(world.wait(1))).toEqual([44_000, 50_000]);
    expect(hit(world, 3).see().health).toBe(17);
  });

  test("are not copied to a chestplate put on straight after", async () => {
    const world = hit(await suited("mk5"), 10);
    expect(gaugeOf(wear(world, [5, 5]))).toEqual([0, 40_000]);
  });
});

describe("«Опыт номер 17»", () => {
  // One blast for all: each stands 28 blocks out, behind a wall of their own. The crater's blocks are beside the point.
  const CASES = {
    Full: { kit: "mk5" },
    Tweaked: { kit: "mk5", tweaker: true },
    Ninety: { kit: "mk5", spent: 100, potions: true },
    Thin: { kit: "mk5", wall: 2, potions: true },
    Four: { kit: "mk4", potions: true },
    Mixed: { kit: "mk5", helmet: 4 },
    NoCell: {},
  };

  test("needs a full Mk. V with a quantum cell behind three Teltnite blocks", async () => {
    const world = await openWorld({
      language: "en_US",
      balance: { set: ["bes.block_damage=false", "bes.fallout.share=0"] },
    });
    const table = placeMachine(world.join("W", { mode: "creative" }), "modificationTable");
    Object.entries(CASES).forEach(([who, { kit, wall = 3, tweaker, spent, potions, helmet }], index) => {
      const [side, z] = [index % 2 ? -1 : 1, 3 * Math.floor(index / 2) - 4];
      world.join(who);
      if (kit) world.run(`kit ${who} ${kit}`);
      else
        placeMachine(wear(world, whole(5), who), "endlessBattery", [0, 64, 3])
          .open(who)
          .press("Charge the suit", who);
      world.wait(0.1);
      if (tweaker) world.give(MOD_IDS.tweaker, 1, who);
      if (tweaker) table.open(who).press("Fit: Field Tweaker", who);
      if (spent) hit(world, spent, "fall", who);
      if (helmet) wear(world, [helmet], who);
      for (const effect of potions ? ["resistance", "absorption", "regeneration", "health_boost"] : [])
        world.do({ effect: { who, effect, level: 5, seconds: 99 } });
      world.fill([side * 25, 64, z - 1], [side * (24 + wall), 68, z + 1], TELTNITE.block.id);
      world.move([side * 28, 64, z], undefined, who);
    });
    world.run("detonate 0 64 0");
    world.wait(7);
    const names = Object.keys(CASES);
    expect(names.filter((who) => world.see(who).alive)).toEqual(["Full", "Tweaked"]);
    expect(names.filter((who) => world.see(who).achievements.includes("subject_17"))).toEqual(["Full", "Tweaked"]);
    expect(world.run("why Mixed")).toMatch(/Mk\. IV, .*: (helmet|шлем)/);
  });
});
