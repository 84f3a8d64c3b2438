import { describe, expect, test } from "vitest";
import { id, openWorld, withPlayer } from "../../support/world.ts";

const MILD = { mining_fatigue: 1, slowness: 1 };
const MODERATE = { slowness: 2, weakness: 1, nausea: 1 };
const SEVERE = { blindness: 1, slowness: 3, weakness: 3, nausea: 2 };
const COMA = { mining_fatigue: 2, blindness: 1, slowness: 4, weakness: 4, nausea: 2 };
const TASTE = "Во рту появился странный привкус...";

describe("plateaus", () => {
  test.each([
    ["energite", 10, 300, MILD],
    ["aigerite", 20, 550, MODERATE],
    ["viercite", 40, 800, SEVERE],
    ["allenite", 80, 950, COMA],
  ])("%s rises at %i a second to %i and stays there unharmed", async (element, speed, cap, effects) => {
    const world = await withPlayer();
    world.give(id(`${element}_ingot`)).wait(5);
    expect(Math.abs(world.see().dose - speed * 5)).toBeLessThanOrEqual(speed / 4);
    world.wait(600);
    expect(world.see()).toMatchObject({ dose: cap, health: 20 });
    expect(world.see().effects).toEqual(effects);
  });

  test("no effect lapses on a plateau", async () => {
    const world = await withPlayer();
    world.give(id("viercite_ingot")).wait(25);
    for (let tick = 0; tick < 1200; tick++) expect(world.wait(0.05).see().effects).toEqual(SEVERE);
  });

  test.each(["teltnite_dust", "teltnite_block", "cooled_mixture", "t_iridium_ingot"])("%s is inert", async (item) => {
    const world = await withPlayer();
    expect(world.give(id(item), 64).wait(30).see()).toMatchObject({ dose: 0, actionBar: "" });
  });
});

describe("phases", () => {
  test.each([
    [99, {}],
    [99.9, {}],
    [100, MILD],
    [300, MILD],
    [300.1, MODERATE],
    [600, MODERATE],
    [600.1, SEVERE],
    [900, SEVERE],
    [900.1, COMA],
    [950, COMA],
  ])("a dose of %d", async (dose, effects) => {
    const world = await withPlayer();
    world.run(`dose A ${dose}`);
    world.wait(5);
    expect(world.see()).toMatchObject({ dose, health: 20 });
    expect(world.see().effects).toEqual(effects);
  });

  test("with no class 5 source, a dose above 950 drops to 950 and does no harm", async () => {
    const world = await withPlayer();
    world.run("dose A 1000");
    expect(world.wait(0.25).see()).toMatchObject({ dose: 950, health: 20 });
    expect(world.wait(10).see().health).toBe(20);
  });

  test("a lower phase takes over on the way down, with no gap and no leftover", async () => {
    const world = await withPlayer();
    world.run("dose A 950");
    const expected = (dose) =>
      dose > 900 ? COMA : dose > 600 ? SEVERE : dose > 300 ? MODERATE : dose >= 100 ? MILD : {};
    for (let tick = 0; tick < 150 * 20; tick++) {
      const { dose, effects } = world.wait(0.05).see();
      expect(effects, `at ${dose}`).toEqual(expected(dose));
    }
  });

  test("the taste message comes once, until the dose has been 0 again", async () => {
    const world = await withPlayer();
    const tastes = () => world.see().chat.filter((line) => line === TASTE).length;
    world.give(id("energite_ingot")).wait(9);
    expect(tastes()).toBe(0);
    world.wait(2).drinkMilk().wait(5).do({ restart: true }).wait(5);
    expect(tastes()).toBe(1);
    world.clear().wait(200);
    expect(world.see().dose).toBe(0);
    world.give(id("energite_ingot")).wait(11);
    expect(tastes()).toBe(2);
  });
});

describe("several sources", () => {
  test.each([
    ["energite_ingot", 4, 15],
    ["energite_ingot", 16, 20],
    ["energite_ingot", 640, 20],
    ["energite_block", 1, 10 * (1 + 0.25 * Math.log2(9))],
  ])("%s × %i gives %d a second and the same cap", async (item, count, speed) => {
    const world = await withPlayer();
    const before = world.give(id(item), count).wait(1).see().dose;
    expect(world.wait(5).see().dose - before).toBeCloseTo(speed * 5, 6);
    expect(world.wait(60).see().dose).toBe(300);
  });

  test("speeds add while both caps are ahead, and caps never add", async () => {
    const world = await withPlayer();
    world.give(id("energite_ingot")).give(id("aigerite_ingot"));
    const rate = () => -world.see().dose + world.wait(1).see().dose;
    expect(rate()).toBeCloseTo(30, 6);
    world.wait(12);
    expect(rate()).toBeCloseTo(20, 6);
    expect(world.wait(60).see().dose).toBe(550);
    expect(world.see().effects).toEqual(MODERATE);
  });
});

describe("decay", () => {
  test("holds for 15 s, falls 28 a second to 300, then 2 a second", async () => {
    const world = await withPlayer();
    world.run("dose A 860");
    expect(world.wait(14.75).see().dose).toBe(860);
    expect(Math.abs(world.wait(10.25).see().dose - 580)).toBeLessThanOrEqual(7);
    expect(Math.abs(world.wait(60).see().dose - 200)).toBeLessThanOrEqual(0.5);
    expect(world.wait(101).see()).toMatchObject({ dose: 0, actionBar: "" });
  });

  test("stops at the cap of a source that is still there", async () => {
    const world = await withPlayer();
    world.give(id("aigerite_ingot")).run("dose A 950");
    expect(world.wait(120).see().dose).toBe(550);
  });

  test.each([
    [2, 550],
    [3, 800],
    [4, 950],
  ])("after a class %i zone, blindness and nausea end within 20 to 40 s", async (efClass, cap) => {
    const world = await withPlayer();
    world.run(`zone_add 0 64 0 ${efClass}`);
    expect(world.wait(40).see().dose).toBe(cap);
    world.move([50, 64, 0]).wait(20);
    expect(world.see().effects.nausea).toBeGreaterThan(0);
    expect("blindness" in world.see().effects).toBe(efClass > 2);
    const { effects } = world.wait(20).see();
    expect(effects).toEqual({ ...MILD, weakness: 1 });
  });
});

describe("hold", () => {
  test.each([
    ["aigerite", 60, "nausea"],
    ["viercite", 150, "blindness"],
    ["allenite", 480, "blindness"],
  ])("carried %s holds its phase for %i s after it is gone", async (element, seconds, effect) => {
    const world = await withPlayer();
    world
      .give(id(`${element}_ingot`))
      .wait(40)
      .clear()
      .wait(seconds - 1);
    expect(world.see().effects).toHaveProperty(effect);
    expect(world.wait(1.25).see().effects).not.toHaveProperty(effect);
  });

  test("a lower peak is held in proportion, but for at least 30 s", async () => {
    const world = await withPlayer();
    const peak = world.give(id("viercite_ingot")).wait(10).clear().see().dose;
    const lasted = 60 + world.wait(60).until(() => !world.see().effects.nausea);
    expect(Math.abs(lasted - (150 * peak) / 800)).toBeLessThan(0.3);

    world.drinkMilk().wait(80).give(id("energite_ingot")).wait(10.5).clear().wait(29);
    expect(world.see().dose).toBeLessThan(100);
    expect(world.see().effects).toEqual(MILD);
    expect(world.wait(1.25).see().effects).toEqual({});
  });

  test("an exposure that never reached 100 holds nothing", async () => {
    const world = await withPlayer();
    expect(world.give(id("allenite_ingot")).wait(1).clear().wait(1).see().effects).toEqual({});
  });

  test("a weaker element carried with a stronger one adds no effect of its own", async () => {
    const world = await withPlayer();
    world.give(id("energite_ingot")).give(id("viercite_ingot")).wait(40).clear().wait(5);
    expect(world.see().effects).toEqual(SEVERE);
  });

  test("a zone holds only Slowness I and Weakness I", async () => {
    const world = await withPlayer();
    world.run("zone_add 0 64 0 4");
    world.wait(20).move([50, 64, 0]).wait(479);
    expect(world.see()).toMatchObject({ dose: 0 });
    expect(world.see().effects).toEqual({ slowness: 1, weakness: 1 });
    expect(world.wait(1.5).see().effects).toEqual({});
  });

  test("Weakness does not lapse while a player lingers in the fringe", async () => {
    const world = await withPlayer();
    world.run("zone_add 0 64 0 2");
    world.wait(30).move([30, 64, 0]).wait(60);
    expect(world.see().dose).toBeLessThan(300);
    expect(world.see().effects).toEqual({ ...MILD, weakness: 1 });
  });

  test("the preset short_blindness treats a carried source like a zone", async () => {
    const world = await withPlayer({ balance: { preset: "short_blindness" } });
    world.give(id("viercite_ingot")).wait(30).clear().wait(40);
    expect(world.see().effects).toEqual({ ...MILD, weakness: 1 });
  });

  test("dose and hold freeze while the player is offline", async () => {
    const world = await withPlayer();
    world.join("B").give(id("viercite_ingot")).wait(30).clear().wait(20);
    const { dose } = world.see();
    world
      .do({ leave: { who: "A" } })
      .wait(600)
      .run("skip 3600");
    world.join();
    expect(dose - world.see().dose).toBeLessThanOrEqual(14);
    expect(world.wait(128).see().effects.blindness).toBe(1);
    expect(world.wait(3).see().effects.blindness).toBeUndefined();
  });
});

describe("milk", () => {
  test("ends the hold, lowers the dose to 90 and hisses", async () => {
    const world = await withPlayer();
    world.give(id("allenite_ingot")).wait(20).clear().drinkMilk();
    expect(world.see().dose).toBe(90);
    expect(world.see().sounds.map((sound) => sound.id)).toContain("energatives.sound.milk_hiss");
    expect(world.wait(10).see().effects).toEqual({});
  });

  test("never raises a low dose, and is silent for someone with none", async () => {
    const world = await withPlayer();
    expect(world.drinkMilk().see().sounds).toEqual([]);
    world.run("dose A 40");
    expect(world.drinkMilk().see().dose).toBe(40);
  });

  test("buys only a moment while the source is still carried", async () => {
    const world = await withPlayer();
    world.give(id("viercite_ingot")).wait(30).drinkMilk();
    expect(world.see().dose).toBeLessThanOrEqual(100);
    expect(world.wait(20).see().dose).toBe(800);
  });

  test("does nothing in a class 5 field", async () => {
    const world = await withPlayer();
    world.run("zone_add 20 64 0 5");
    world.wait(2).drinkMilk();
    expect(world.see().dose).toBeGreaterThan(700);
    expect(world.see().effects).toEqual(SEVERE);
  });
});

describe("game modes", () => {
  test.each(["creative", "spectator"])("%s takes no dose, and the HUD says so", async (mode) => {
    const world = (await openWorld()).join("A", { mode });
    world.run("zone_add 0 64 0 5");
    expect(world.wait(2).see().actionBar).toBe("");
    world.give(id("ricenite_dust")).wait(5);
    expect(world.see()).toMatchObject({ alive: true, dose: 0 });
    expect(world.see().actionBar).toContain("доза не набирается");
  });

  test("switching to creative clears the dose, and switching back exposes again", async () => {
    const world = await withPlayer();
    world
      .give(id("viercite_ingot"))
      .wait(30)
      .do({ mode: { who: "A", mode: "creative" } })
      .wait(0.5);
    expect(world.see()).toMatchObject({ dose: 0, achievements: [] });
    expect(world.see().effects).toEqual({});
    expect(
      world
        .do({ mode: { who: "A", mode: "adventure" } })
        .wait(30)
        .see().dose,
    ).toBe(800);
  });
});
