import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bothWays, id, openWorld, startWorld, withPlayer } from "../../support/world.ts";

const RICENITE = id("ricenite_dust");
const SLEEP = "A мгновенно заснул вечным сном при контакте с Риценитом";
const RELAXATION = "A умер от тотальной мышечной релаксации";
const TOTEM = "minecraft:totem_of_undying";
const secondsToDie = (world, limit = 30) => world.until(() => !world.see().alive, limit);

describe("direct Ricenite", () => {
  test.each(["hand", "offhand", "cursor"])(
    "kills in 0.5 to 1 s from the %s, on whichever tick it comes",
    async (slot) => {
      for (let ticks = 0; ticks < 5; ticks++) {
        const world = await withPlayer();
        world.wait(1 + ticks / 20).do({ equip: { who: "A", slot, item: RICENITE } });
        const seconds = 0.05 + secondsToDie(world);
        expect(seconds).toBeGreaterThanOrEqual(0.5);
        expect(seconds).toBeLessThanOrEqual(1);
      }
    },
  );

  test("kills through milk", async () => {
    const world = await withPlayer();
    world
      .give("minecraft:milk_bucket")
      .give(RICENITE)
      .do({ drink: { who: "A" } });
    expect(world.see().alive).toBe(false);
  });

  test("milk that is finished after the contact is no use either", async () => {
    const world = await withPlayer({ balance: { set: ["dose.ricenite.death_delay=3"] } });
    world.give(RICENITE).clear().drinkMilk();
    expect(world.see()).toMatchObject({ alive: true, dose: 1000, effects: { blindness: 1 } });
    expect(world.wait(1.5).see().alive).toBe(false);
  });

  test.each(bothWays("totemStopsKill"))("kills through two totems, with %o", async (switches) => {
    const world = await withPlayer({ switches });
    for (const slot of ["hand", "offhand"]) world.do({ equip: { who: "A", slot, item: TOTEM } });
    expect(world.give(RICENITE).wait(0.95).see().alive).toBe(false);
    expect(world.see().chat).toContain(SLEEP);
  });

  test("kills although it is dropped at once", async () => {
    const world = await withPlayer();
    world
      .give(RICENITE)
      .do({ drop: { who: "A", item: RICENITE } })
      .move([-30, 64, 0]);
    expect(world.wait(0.85).see().alive).toBe(false);
  });

  test("kills through a logout, even one that outlasts the Ricenite and the server", async () => {
    const world = await withPlayer();
    world
      .give(RICENITE)
      .do({ leave: { who: "A" } })
      .wait(200)
      .do({ restart: true })
      .join();
    expect(world.see().alive).toBe(true);
    expect(secondsToDie(world)).toBeLessThanOrEqual(0.9);
    expect(world.see().chat).toContain(SLEEP);
  });

  test.each(bothWays("deathDropsRaiseDropEvent"))(
    "the victim drops mixture and plain dust, with %o",
    async (switches) => {
      const world = await withPlayer({ switches });
      world.give(id("energite_dust"), 5).give(RICENITE, 3).wait(5);
      expect(world.view().droppedItems).toEqual({ [id("cooled_mixture")]: 3, [id("energite_dust")]: 5 });
      expect(world.view().blocks).toEqual({});
    },
  );

  test("Ricenite also cools when something else kills its carrier first", async () => {
    const world = await withPlayer();
    world
      .give(RICENITE, 2)
      .do({ hurt: { who: "A", amount: 100 } })
      .wait(2);
    expect(world.view().droppedItems).toEqual({ [id("cooled_mixture")]: 2 });
    expect(world.see().chat).not.toContain(SLEEP);
  });

  test("keepInventory makes no death loop", async () => {
    const world = await withPlayer();
    world.do({ gamerule: { name: "keepInventory", value: true } });
    world.do({ give: { who: "A", item: "minecraft:bundle", contents: [{ item: RICENITE }] } }).give(RICENITE);
    world
      .wait(2)
      .do({ respawn: { who: "A" } })
      .wait(60);
    expect(world.see()).toMatchObject({ alive: true, dose: 0 });
    expect(world.see().inventory).toEqual({ "minecraft:bundle": 1, [id("cooled_mixture")]: 2 });
  });
});

describe("the lethal phase", () => {
  test("takes 1 heart a second above 950, and 2 at 1000", async () => {
    const world = await withPlayer({ balance: { set: ["dose.ricenite.speed=10"] } });
    world.run("zone_add 20 64 0 5");
    world.run("dose A 940");
    world.until(() => world.see().dose === 950);
    expect(world.see().health).toBe(20);
    expect(world.wait(2).see().health).toBe(16);
    world.until(() => world.see().dose === 1000);
    const { health } = world.see();
    expect(world.wait(1).see().health).toBe(health - 4);
  });

  test("armour, potions and a totem do not even delay it", async () => {
    const time = async (prepare) => {
      const world = await withPlayer();
      prepare(world);
      world.wait(1 - (world.view().tick % 20) / 20).run("zone_add 20 64 0 5");
      const seconds = secondsToDie(world);
      expect(world.see().chat).toContain(RELAXATION);
      return seconds;
    };
    const bare = await time(() => {});
    const armoured = await time((world) => {
      for (const effect of ["resistance", "regeneration", "absorption"])
        world.do({ effect: { who: "A", effect, level: 5, seconds: 99 } });
      world.do({
        equip: { who: "A", slot: "chest", item: "minecraft:netherite_chestplate", enchant: { protection: 4 } },
      });
      world.do({ equip: { who: "A", slot: "offhand", item: TOTEM } });
    });
    expect(bare).toBeCloseTo(10, 0);
    expect(armoured).toBe(bare);
  });

  test("leaving the field stops the damage at once", async () => {
    const world = await withPlayer();
    world.run("zone_add 20 64 0 5");
    world.wait(6).move([-30, 64, 0]).wait(0.25);
    const { health, dose } = world.see();
    expect(dose).toBe(950);
    expect(health).toBeLessThan(20);
    expect(world.wait(30).see().health).toBe(health);
  });

  test("the preset spec_damage lets Allenite kill, as the spec's table would", async () => {
    const world = await withPlayer({ balance: { preset: "spec_damage" } });
    expect(world.give(id("allenite_ingot")).wait(30).see().chat).toContain(RELAXATION);
  });
});

describe("no mix of class 1 to 4 sources does EF damage", () => {
  const element = fc.constantFrom("energite", "aigerite", "viercite", "allenite");
  const spot = fc.tuple(fc.integer({ min: -3, max: 3 }), fc.constant(64), fc.integer({ min: -3, max: 3 }));
  const form = fc.constantFrom("dust", "ingot", "block");
  const step = fc.oneof(
    fc
      .tuple(element, form, fc.integer({ min: 1, max: 64 }))
      .map(([name, kind, count]) => ({ give: { who: "A", item: id(`${name}_${kind}`), count } })),
    fc
      .tuple(spot, element, fc.integer({ min: 1, max: 8 }))
      .map(([at, name, depth]) => ({ setblock: { at, block: id(`${name}_layer`), states: { [id("depth")]: depth } } })),
    fc.tuple(spot, element).map(([[x, , z], name]) => ({ setblock: { at: [x, 63, z], block: id(`${name}_block`) } })),
    fc
      .tuple(spot, fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 40 }))
      .map(([at, efClass, radius]) => ({ run: `${id("zone_add")} ${at.join(" ")} ${efClass} ${radius}` })),
    fc.tuple(spot, fc.constantFrom(undefined, 4, 9)).map(([to, speed]) => ({ move: { who: "A", to, speed } })),
    fc.constantFrom(
      { wait: 3 },
      { wait: 20 },
      { restart: true },
      { run: `${id("dose")} A 1000` },
      { run: `${id("skip")} 100` },
    ),
  );

  test("to a player or a mob, however long it lasts", async () => {
    let highest = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 25 }), async (steps) => {
        const world = await startWorld();
        world
          .join()
          .do({ spawn: { who: "Cow", type: "minecraft:cow", at: [1, 64, 1] } }, ...steps)
          .wait(60);
        highest = Math.max(highest, world.see().dose);
        expect(world.see()).toMatchObject({ alive: true, health: 20 });
        expect(world.see("Cow")).toMatchObject({ alive: true, health: 10 });
        expect(Math.max(world.see().dose, world.see("Cow").dose)).toBeLessThanOrEqual(950);
        world.finish();
      }),
      { numRuns: 30 },
    );
    expect(highest).toBe(950);
  });
});

describe.each(bothWays("deathMessageRuleReadLate"))("death messages, with %o", (switches) => {
  test("everyone sees ours and not the game's, and the rule is put back", async () => {
    const world = (await withPlayer({ switches })).join("B", { at: [9, 64, 9] });
    world.give(RICENITE).wait(2);
    expect(world.see("B").chat).toEqual([SLEEP]);
    expect(world.view().gameRules.showDeathMessages).toBe(true);
  });

  test("the rule is put back even if the server stops at that moment", async () => {
    const world = await withPlayer({ switches });
    secondsToDie(world.give(RICENITE));
    expect(world.view().gameRules.showDeathMessages).toBe(false);
    expect(world.do({ restart: true }).wait(1).view().gameRules.showDeathMessages).toBe(true);
  });

  test("an owner who turned them off gets none, and the rule stays off", async () => {
    const world = (await withPlayer({ switches })).join("B", { at: [9, 64, 9] });
    world
      .do({ gamerule: { name: "showDeathMessages", value: false } })
      .give(RICENITE)
      .wait(2);
    expect(world.see("B").chat).toEqual([]);
    expect(world.view().gameRules.showDeathMessages).toBe(false);
  });
});

describe("respawn", () => {
  const die = (world, at = undefined) =>
    world.do({ hurt: { who: "A", amount: 100 } }, { wait: 1 }, { respawn: { who: "A", at } });

  test("death clears the dose and the hold", async () => {
    const world = await withPlayer();
    die(world.give(id("allenite_ingot")).wait(20)).wait(40);
    expect(world.see()).toMatchObject({ dose: 0, actionBar: "" });
    expect(world.see().effects).toEqual({});
  });

  test("gives 30 s of grace, with a warning", async () => {
    const world = await withPlayer();
    world.run("zone_add 0 64 0 3");
    die(world).wait(29.5);
    expect(world.see().dose).toBe(0);
    expect(world.see().chat.at(-1)).toContain("30 с");
    expect(world.see().actionBar).toContain("Защита");
    expect(world.wait(1).see().dose).toBeGreaterThanOrEqual(100);
  });

  test("grace lasts for as long as the player stays in the class 5 zone, and not once they have left", async () => {
    const world = await withPlayer();
    world.run("zone_add 0 64 0 5");
    world
      .wait(2)
      .do({ respawn: { who: "A" } })
      .wait(120)
      .do({ restart: true })
      .move([28, 64, 0], 5);
    expect(world.see()).toMatchObject({ alive: true, dose: 0 });
    expect(world.move([40, 64, 0], 5).move([0, 64, 0]).wait(1.5).see().alive).toBe(false);
  });

  test("another class 5 zone does not extend it", async () => {
    const world = await withPlayer();
    world.run("zone_add 60 64 0 5");
    die(world).move([60, 64, 0]).wait(29);
    expect(world.see().alive).toBe(true);
    expect(world.wait(2.5).see().alive).toBe(false);
  });

  test("taking Ricenite ends it", async () => {
    const world = await withPlayer();
    expect(die(world).give(RICENITE).wait(1).see().alive).toBe(false);
  });

  test("joining gives none, but rejoining on the death screen still does", async () => {
    const world = await openWorld();
    world.run("zone_add 0 64 0 5");
    expect(world.join().wait(1.5).see().alive).toBe(false);
    world
      .do({ leave: { who: "A" } })
      .join()
      .wait(10);
    if (!world.see().alive) world.do({ respawn: { who: "A" } });
    expect(world.wait(60).see().alive).toBe(true);
  });
});
