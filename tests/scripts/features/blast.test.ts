import { describe, expect, test } from "vitest";
import { BES, blasts, carved, count, FILM, GREY, range, SMALL, stoneIn } from "../../support/blast.ts";
import { bothWays, id, openWorld } from "../../support/world.ts";

const detonate = (world, where = "0 64 0") => (world.run(`detonate ${where}`), world);
const costOf = (world, members) =>
  Object.entries(world.game.cost().callsByMember).reduce(
    (sum, [name, calls]) => sum + (members.test(name) ? calls : 0),
    0,
  );

describe("one blast", () => {
  test("leaves its crater in 5 s and its fallout in 15 s, within the budgets", async () => {
    const world = (await range()).wait(1);
    world.game.resetCost();
    detonate(world);
    const crater = stoneIn(24);
    const craterSeconds = world.until(() => world.game.cost().blocksChanged >= crater, 5);
    const craterCalls = world.game.cost().calls;
    expect(carved(world)).toBe(crater);
    expect(craterCalls / crater).toBeLessThanOrEqual(0.05);

    let [falloutSeconds, changed, falloutCalls] = [0, 0, 0];
    for (let seconds = craterSeconds; seconds < 20; seconds += 0.25) {
      const cost = world.wait(0.25).game.cost();
      if (cost.blocksChanged > changed)
        [falloutSeconds, changed, falloutCalls] = [seconds + 0.25, cost.blocksChanged, cost.calls - craterCalls];
    }
    const columns = count(world, FILM);
    const { peakBlocksPerTick, peakCallsPerTick } = world.game.cost();
    console.info({
      crater,
      craterSeconds,
      craterCalls,
      columns,
      falloutSeconds,
      falloutCalls,
      peakBlocksPerTick,
      peakCallsPerTick,
    });
    expect(falloutSeconds).toBeLessThanOrEqual(15);
    expect(falloutCalls / columns).toBeLessThanOrEqual(10);
    expect(peakBlocksPerTick).toBeLessThanOrEqual(2000);

    const inCrater = count(world, FILM, { from: [-24, 30, -24], to: [24, 63, 24] });
    expect(inCrater).toBeGreaterThan(1700);
    expect((columns - inCrater) / (Math.PI * (60 ** 2 - 24 ** 2))).toBeCloseTo(0.25, 1);
    expect(count(world, FILM, { from: [61, 64, -70], to: [70, 64, 70] })).toBe(0);
  });

  test("underground it is a ball, and the fallout lies on the surface and on its floor at no more than 10 calls a column", async () => {
    const world = (await range(["bes.crater.radius=10"])).fill([-30, 0, -30], [30, 2, 30], "minecraft:air");
    world.game.resetCost();
    detonate(world, "0 30 0").wait(4);
    expect(carved(world, 45)).toBe(stoneIn(10, 30));
    const surface = count(world, FILM, { from: [-30, 64, -30], to: [30, 64, 30] });
    const columns = count(world, FILM, { from: [-30, 0, -30], to: [30, 40, 30] });
    expect(count(world, FILM, { from: [-7, 20, -7], to: [7, 40, 7] })).toBe(15 * 15 - 5 * 5); // All but the columns under the operator.
    expect(count(world, FILM, { from: [-7, 64, -7], to: [7, 64, 7] })).toBeLessThan((15 * 15) / 2);
    expect(surface / (Math.PI * 25 ** 2)).toBeCloseTo(0.25, 1);
    expect(costOf(world, /Block|Volume/) / columns).toBeLessThanOrEqual(10);
  });

  test("flashes, shakes and roars nearby, and is heard far away", async () => {
    const world = (await range()).join("Far", { at: [600, 64, 0] });
    detonate(world).wait(0.25);
    expect(world.see("W").camera.join()).toMatch(/fade.*shake/);
    expect(Object.keys(world.view().particles)).toEqual(
      expect.arrayContaining([id("blast_flash"), id("plasma_cloud")]),
    );
    expect(world.see("Far")).toMatchObject({ camera: [], sounds: [{ id: "energatives.sound.blast_far" }] });
  });

  test("takes obsidian and a chest with no drops, and spares what survival cannot break", async () => {
    const world = await range(SMALL);
    world.set([1, 63, 0], "minecraft:obsidian").set([2, 63, 0], "minecraft:bedrock").set([0, 62, 0], "minecraft:chest");
    detonate(world.do({ put: { at: [0, 62, 0], item: "minecraft:diamond" } })).wait(2);
    expect([count(world, "minecraft:obsidian"), count(world, "minecraft:bedrock")]).toEqual([0, 1]);
    expect(world.view()).toMatchObject({ droppedItems: {}, containers: {} });
  });

  test("breaks nothing with bes.block_damage off", async () => {
    const world = detonate(await range([...SMALL, "bes.block_damage=false"])).wait(2);
    expect(carved(world, 8)).toBe(0);
    expect(count(world, FILM)).toBeGreaterThan(40);
  });

  test.each([-64, 319])("at y = %i stays inside the world", async (y) => {
    expect(blasts(detonate(await range(SMALL), `0 ${y} 0`).wait(3))).toBe(1);
  });

  test("keeps to a tuned block budget, and does less when ticks run long", async () => {
    const pace = async (ms) => {
      const world = (await range(["work.blocks_per_tick=300"])).do({ lag: { ms } }).wait(1);
      const cost = detonate(world).wait(4).game.cost();
      expect(cost.peakBlocksPerTick).toBeLessThanOrEqual(300);
      return cost.blocksChanged;
    };
    expect(await pace(100)).toBeLessThan((await pace(0)) / 4);
  });
});

describe("the saved job", () => {
  const MEDIUM = ["bes.crater.radius=12", "work.blocks_per_tick=500"];
  const outcome = (world) => ({
    carved: carved(world, 16),
    film: count(world, FILM),
    zones: world.run("zone_list").split("\n").length,
  });

  test("gives the same crater and fallout after a restart at any stage, with one hit and the same budget", async () => {
    const play = async (restarts) => {
      const world = detonate((await range(MEDIUM)).join("A", { at: [29, 64, 0] }));
      for (const seconds of restarts) world.wait(seconds).do({ restart: true });
      expect(world.wait(8).game.cost().peakBlocksPerTick).toBeLessThanOrEqual(500);
      return { ...outcome(world), health: world.see().health, blasts: blasts(world) };
    };
    const plain = await play([]);
    expect(plain).toMatchObject({ carved: stoneIn(12), blasts: 1 });
    expect(plain.health).toBeLessThan(20);
    for (const restarts of [[0], [0.2], [0.6], [0.9], [0.15, 0.3, 0.3, 0.3, 0.3]])
      expect(await play(restarts)).toEqual(plain);
  });

  test.each(bothWays("tickingAreasRefused"))("outlives the only player, with %o", async (switches) => {
    const world = (await openWorld({ balance: { set: MEDIUM }, switches })).join();
    detonate(world)
      .wait(0.1)
      .do({ leave: { who: "A" } })
      .wait(10)
      .do({ restart: true })
      .join()
      .wait(5);
    expect(carved(world, 16)).toBe(stoneIn(12));
  });

  test("carves chunks that load late, and lays their fallout grey if it has cooled by then", async () => {
    const world = await range(MEDIUM, { switches: { tickingAreasRefused: true } });
    detonate(world.move([64, 120, 0], undefined, "W")).wait(5);
    expect(carved(world, 16)).toBeLessThan(stoneIn(12) * 0.6);
    world.run("skip 200");
    world.move([0, 120, 0], undefined, "W").wait(5);
    expect(carved(world, 16)).toBe(stoneIn(12));
    expect([count(world, FILM), count(world, GREY) > 900]).toEqual([0, true]);
  });

  test("loads its own crater far from any player, then lets go of it", async () => {
    const world = detonate((await range(MEDIUM)).move([500, 120, 0], undefined, "W")).wait(10);
    expect(carved(world, 16)).toBe(stoneIn(12));
    world.game.resetCost();
    expect(costOf(world.wait(10), /isChunkLoaded|Ticking/)).toBe(0);
  });
});

describe("the living", () => {
  const TELTNITE = id("teltnite_block");
  const at = async (x, prepare = (world) => world, set = []) => {
    const world = prepare(
      (await range(["bes.block_damage=false", "bes.fallout.share=0", ...set])).join("A", { at: [x, 64, 0] }),
    );
    return detonate(world).wait(0.5);
  };
  const wall =
    (thickness, x = 25) =>
    (world) =>
      world.fill([x, 64, -2], [x + thickness - 1, 68, 2], TELTNITE);
  const WEAK = ["bes.damage.peak=10"];

  test.each([
    [28, false, 0],
    [39, false, 0],
    [41, true, 950],
    [59, true, 950],
    [61, true, 0],
  ])("at %i blocks: alive %s, dose %i", async (x, alive, dose) => {
    expect((await at(x)).see()).toMatchObject({ alive, dose });
  });

  test("armour, Resistance and Absorption do not count", async () => {
    const protect = (world) => {
      for (const effect of ["resistance", "absorption"])
        world.do({ effect: { who: "A", effect, level: 5, seconds: 99 } });
      return world;
    };
    expect((await at(41, protect)).see().health).toBeCloseTo(20 - 2000 * 0.5 ** (11 / 1.5), 0);
    expect((await at(30, protect)).see().alive).toBe(false);
  });

  test.each([
    [0, 25, 10, 950],
    [1, 25, 7.8, 550],
    [2, 25, 6.084, 0],
    [3, 25, 4.8, 0],
    [4, 25, 4.8, 0],
    [3, 10, 4.8, 0],
    [1, 3, 7.8, 550],
  ])("%i of Teltnite at x = %i lets %d of 10 through, and a pulse of %i", async (thickness, x, damage, dose) => {
    const { health, dose: taken } = (
      await at(29, thickness ? wall(thickness, x) : undefined, [
        ...WEAK,
        "bes.epicentre.core=1",
        "bes.epicentre.radius=2",
      ])
    ).see();
    expect([20 - health, taken]).toEqual([expect.closeTo(damage, 3), dose]);
  });

  test("a wall inside the crater takes the hit before it goes, also for the last of a herd", async () => {
    const world = (await range(["bes.fallout.share=0"])).join("A", { at: [20, 64, 0] });
    world.run("kit A mk5");
    const herd = Array.from({ length: 60 }, (_, index) => ({ who: `Cow${index}`, type: "cow", at: [50, 64, 0] }));
    world.game.actTogether(herd.map((spawn) => ({ spawn })));
    detonate(wall(3, 2)(world).wait(2)).wait(7);
    expect(world.see()).toMatchObject({ alive: true, achievements: ["subject_17"] });
    expect(herd.filter(({ who }) => world.see(who).dose > 0)).toEqual([]);
    expect(count(world, TELTNITE)).toBe(0);
  });

  test("mobs are hit too, and immunity covers the pulse but not the blast", async () => {
    const world = await range(["bes.block_damage=false"]);
    const herd = Array.from({ length: 30 }, (_, index) => `Cow${index}`);
    for (const who of herd) world.do({ spawn: { who, type: "minecraft:cow", at: [0, 64, 55] } });
    world.do(
      { spawn: { who: "Near", type: "minecraft:iron_golem", at: [20, 64, 0] } },
      { spawn: { who: "Far", type: "minecraft:iron_golem", at: [55, 64, 0] } },
    );
    detonate(world).wait(10);
    expect(herd.map((who) => world.see(who).dose)).toEqual(herd.map(() => 950));
    expect([world.see("Near").alive, world.see("Far").alive, world.see("Far").dose]).toEqual([false, true, 0]);
  });

  test("what the dead drop in the crater is left for them", async () => {
    const world = (await range(SMALL)).join("A", { at: [2, 64, 0] }).give("minecraft:diamond", 3);
    expect(detonate(world).wait(3).view().droppedItems).toEqual({ "minecraft:diamond": 3 });
  });

  describe("«Опыт номер 17»", () => {
    const TOTEM = { equip: { who: "A", slot: "offhand", item: "minecraft:totem_of_undying" } };

    test("comes 5 s after living through a blast within 30 blocks, in its own colours, and is hidden till then", async () => {
      const world = await at(28, wall(3), WEAK);
      expect(world.run("achievements A")).not.toContain("Опыт");
      expect(world.wait(2).do({ restart: true }).wait(2).see().achievements).toEqual([]);
      expect(world.wait(1.5).see().achievements).toEqual(["subject_17"]);
      expect(world.view().entities.A.chat.join()).toMatch(/§5\[Опыт номер 17\].*§6Если ты готов/);
      expect(world.see().sounds.map((sound) => sound.id)).toContain("energatives.sound.challenge");
      expect(world.run("achievements A")).toContain("Опыт номер 17: получено");
    });

    test("not from farther off, with a totem, or for someone who dies in time", async () => {
      const worlds = [
        await at(31, wall(3), WEAK),
        await at(28, (world) => wall(3)(world).do(TOTEM)),
        (await at(28, (world) => wall(3)(world).do(TOTEM), WEAK)).do({ hurt: { who: "A", amount: 99 } }),
        (await at(28, wall(3), WEAK)).do(
          { hurt: { who: "A", amount: 99 } },
          { respawn: { who: "A", at: [28, 64, 0] } },
        ),
      ];
      for (const world of worlds) expect(world.wait(7).see()).toMatchObject({ alive: true, achievements: [] });
    });
  });
});

describe("fallout", () => {
  const WIDE = [
    "bes.crater.radius=5",
    "bes.pulse.reach=3",
    "bes.fallout.share=1",
    "bes.damage.peak=0",
    "bes.epicentre.core=1",
    "bes.epicentre.radius=2",
  ];
  const dig = (world, at) => world.do({ mine: { who: "A", at } }).wait(0.1);
  const ring = Array.from({ length: 26 }, (_, index) => [-6 + (index % 13), 64, index < 13 ? 8 : 9]);

  test("falls on nobody, and kills whoever walks into it", async () => {
    const world = detonate((await range(WIDE)).join("A", { at: [10, 64, 0] })).wait(5);
    expect(count(world, FILM, { from: [8, 64, -2], to: [12, 64, 2] })).toBe(0);
    expect(world.move([12, 64, 0], 4).wait(2).see().alive).toBe(true);
    expect(world.move([20, 64, 0], 5.6).wait(1).see().chat.join()).toContain("вечным сном");
  });

  test("gives grace for as long as a player stays in it", async () => {
    const world = detonate((await range(WIDE)).join("A", { at: [40, 64, 0] })).wait(3);
    world.do({ hurt: { who: "A", amount: 99 } }, { respawn: { who: "A", at: [10, 64, 0] } }).wait(60);
    expect(world.move([20, 64, 0], 4).wait(1).see().alive).toBe(true);
    expect(world.move([10, 64, 0], 4).wait(1).see().alive).toBe(false);
  });

  test("greys after 150 s as the zone drops to class 3, and goes with the zone, leaving nothing in the save", async () => {
    const world = detonate(await range(WIDE)).wait(3);
    const cells = count(world, FILM);
    expect(world.view().savedBytes).toBeLessThan(1000);
    world.run("skip 146");
    expect([count(world, FILM), world.run("zone_list")]).toEqual([cells, expect.stringContaining("класс 5")]);
    world.wait(3);
    expect([count(world, GREY), world.run("zone_list")]).toEqual([cells, expect.stringContaining("класс 3")]);
    expect(
      world
        .join("A", { at: [10, 64, 0] })
        .move([20, 64, 0], 4)
        .wait(2)
        .see(),
    ).toMatchObject({ alive: true, dose: 0 });

    world
      .move([500, 120, 0], undefined, "W")
      .do({ leave: { who: "A" } })
      .run("skip 1650");
    world.wait(3).do({ restart: true }).move([0, 120, 0], undefined, "W").wait(3);
    expect(count(world, GREY)).toBe(0);
    expect(Object.keys(world.view().properties).filter((key) => key.includes("/"))).toEqual([]);
  });

  test("yields the device's 20 units and no more, and says so", async () => {
    const world = detonate(await range(WIDE))
      .wait(3)
      .join("A", { at: [30, 64, 0] });
    world.do({ equip: { who: "A", slot: "hand", item: "minecraft:iron_shovel", enchant: { silk_touch: 1 } } });
    expect(dig(world, [10, 64, 0]).view().droppedItems).toEqual({});
    world.run("skip 150");
    world.wait(2);
    for (const cell of ring.slice(0, 19)) dig(world, cell);
    expect(world.see().chat.join()).not.toContain("собрана");
    world.do({ restart: true });
    for (const cell of ring.slice(19)) dig(world, cell);
    expect(world.view().droppedItems).toEqual({ [id("cooled_mixture")]: 20 });
    expect(world.see().chat.join()).toContain("собрана");
  });

  test("of an older blast does not grey a younger one's", async () => {
    const world = detonate(await range(WIDE)).wait(3);
    world.run("skip 100");
    detonate(world, "0 64 14").wait(3).run("skip 50");
    expect(world.wait(3).game.blockAt([10, 64, 8]).id).toBe(FILM);
    expect(world.game.blockAt([14, 64, 1]).id).toBe(GREY);
    world.run("skip 100");
    expect(count(world.wait(3), FILM)).toBe(0);
  });

  test("leaves room for someone who was offline when it fell, and only once", async () => {
    const world = (await range(WIDE)).join("A", { at: [10, 64, 0] }).do({ leave: { who: "A" } });
    expect(detonate(world).wait(3).join().wait(3).see().alive).toBe(true);
    expect(
      world
        .do({ leave: { who: "A" } })
        .join("A", { at: [-10, 64, 0] })
        .wait(2)
        .see().alive,
    ).toBe(false);
  });

  test("does not float on water", async () => {
    const world = (await range(WIDE)).fill([8, 62, -2], [12, 63, 2], "minecraft:water");
    expect(count(detonate(world).wait(3), FILM, { from: [8, 60, -2], to: [12, 66, 2] })).toBe(0);
  });
});

test("a misfire pops, poisons 100 blocks with class 5 and then class 3, and earns nothing", async () => {
  const world = (await range())
    .set([0, 64, 0], id("bes_misassembled"))
    .join("A", { at: [95, 64, 0] })
    .join("B", { at: [113, 64, 0] });
  detonate(world).wait(3);
  expect(carved(world, 10)).toBeGreaterThan(0);
  expect(carved(world, 10)).toBeLessThan(200);
  expect([world.see().alive, world.see("B").dose, blasts(world), count(world, BES)]).toEqual([false, 0, 0, 0]);
  world.run("skip 150");
  expect(world.move([95, 64, 0], undefined, "B").wait(30).see("B")).toMatchObject({ dose: 800, achievements: [] });
  expect(count(world, GREY)).toBeGreaterThan(20);
});
