import { describe, expect, test } from "vitest";
import { BES, blasts, carved, count, ORIGIN, range, SMALL, stoneIn } from "../../support/blast.ts";
import { bothWays, id } from "../../support/world.ts";

const OLD = id("bes_old");
const DETONATOR = id("detonator");
const UPPER = [0, 65, 0];
/** The roll is real, but the blast is a harmless puff. */
const HARMLESS = [
  "bes.crater.radius=1",
  "bes.block_damage=false",
  "bes.damage.peak=0",
  "bes.pulse.reach=1",
  "bes.epicentre.core=0",
  "bes.epicentre.radius=1",
  "bes.leak.core=0",
  "bes.leak.radius=1",
  "zones.marker.minutes=0.05",
  "zones.marker.full_minutes=0",
];

const hold = (world, item, enchant = undefined, who = "A") =>
  item
    ? world
        .clear(who)
        .do({ equip: { who, slot: "hand", item: item.includes(":") ? item : `minecraft:${item}`, enchant } })
    : world.clear(who);
const mine = (world, at = ORIGIN, more = {}) => world.do({ mine: { who: "A", at, ...more } }).wait(0.1);
const withDevice = async (block = BES, set = SMALL, options = {}) =>
  (await range(set, options)).join("A", { at: [3, 64, 0] }).set(ORIGIN, block);

describe("the block", () => {
  test("is two high, needs headroom, and keeps for ever", async () => {
    const world = (await range())
      .join("A", { at: [3, 64, 0] })
      .give(BES, 2)
      .set([5, 65, 0], "minecraft:stone");
    world.do({ place: { who: "A", at: [5, 64, 0], item: BES } }, { place: { who: "A", at: ORIGIN, item: BES } });
    world.run("skip 86400");
    expect(world.wait(5).game.blockAt(UPPER)).toEqual({ id: BES, states: { [id("half")]: "upper" } });
    expect(count(world, BES)).toBe(2);
    expect(world.see()).toMatchObject({
      dose: 0,
      inventory: { [BES]: 1 },
      chat: [expect.stringContaining("высотой в два блока")],
    });
  });

  test("cannot be pushed, and leaves no half behind when it is removed", async () => {
    const world = (await withDevice()).do({ push: { at: UPPER, by: [1, 0, 0] } });
    expect(world.game.blockAt(UPPER).id).toBe(BES);
    expect(count(world.set(ORIGIN, "minecraft:air").wait(3), BES)).toBe(0);
    world
      .set(ORIGIN, BES)
      .do({ mine: { who: "W", at: UPPER } })
      .wait(3);
    expect([count(world, BES), blasts(world), world.view().droppedItems]).toEqual([0, 0, {}]);
  });

  test("leaks class 2 when old, placed or carried, until it is gone", async () => {
    const world = (await withDevice(OLD)).join("B", { at: [20, 64, 0] }).wait(40);
    expect([world.see().dose, world.see("B").dose]).toEqual([550, 325]);
    mine(hold(world, "iron_pickaxe", { silk_touch: 1 }));
    expect(world.run("probe B")).toContain("Источников здесь нет");
    expect(
      world
        .do({ pickup: { who: "A", radius: 5 } })
        .wait(60)
        .see(),
    ).toMatchObject({ dose: 550, inventory: { [OLD]: 1 } });
  });
});

describe("mining", () => {
  test.each([
    [BES, "netherite_pickaxe", undefined, 2, true, 600],
    [BES, "iron_pickaxe", undefined, 10, true, 250],
    [BES, "stone_pickaxe", undefined, 50, false, 100],
    [BES, undefined, undefined, 50, false, 100],
    [BES, "diamond_shovel", { silk_touch: 1 }, 50, false, 100],
    [BES, "wooden_pickaxe", { silk_touch: 1 }, 0, true, 40],
    [OLD, "diamond_pickaxe", undefined, 12.5, true, 250],
    [OLD, "diamond_pickaxe", { silk_touch: 1 }, 0, true, 40],
  ])("%s with %s %o goes off %d times in 100", async (device, tool, enchant, risk, drops, tries) => {
    const world = (await range(HARMLESS, { seed: 17 })).join("A", { at: [4, 64, 0] });
    for (let attempt = 0; attempt < tries; attempt++) {
      mine(hold(world.set(ORIGIN, device), tool, enchant)).do({ pickup: { who: "W", radius: 99 } });
    }
    const [failed, taken] = [blasts(world), world.see("W").inventory[device] ?? 0];
    const spread = 3 * Math.sqrt(tries * (risk / 100) * (1 - risk / 100));
    console.info(`${device} ${tool}: ${failed} of ${tries}`);
    expect(Math.abs(failed - (tries * risk) / 100)).toBeLessThanOrEqual(spread);
    expect(taken).toBe(drops ? tries - failed : 0);
  });

  test.each(["success", "failure"])("is one roll for two players on both halves: %s", async (outcome) => {
    const world = (await withDevice()).join("B", { at: [-3, 64, 0] });
    hold(hold(world, "diamond_pickaxe"), "diamond_pickaxe", undefined, "B").run(`roll ${outcome}`);
    mine(world, ORIGIN, { with: ["B"], theirs: UPPER }).wait(2);
    expect([blasts(world), world.view().droppedItems[BES] ?? 0, count(world, BES)]).toEqual(
      outcome === "success" ? [0, 1, 0] : [1, 0, 0],
    );
  });

  test("a forced roll waits for a risky one, over a restart, and is used once", async () => {
    const world = await withDevice(BES, [...HARMLESS, "bes.odds.diamond_pickaxe=0.001"]);
    world.run("roll failure");
    expect(blasts(mine(hold(world, "diamond_pickaxe", { silk_touch: 1 })))).toBe(0);
    expect(blasts(mine(hold(world.do({ restart: true }).set(ORIGIN, BES), "diamond_pickaxe")))).toBe(1);
    expect(blasts(mine(world.set(ORIGIN, BES)))).toBe(1);
  });

  test("beeps faster and higher, the same whatever is to come, and stops with the miner", async () => {
    const beeps = async (outcome, more = {}, enchant = undefined) => {
      const world = hold(await withDevice(), "diamond_pickaxe", enchant);
      world.run(`roll ${outcome}`);
      return mine(world, ORIGIN, more)
        .wait(3)
        .see()
        .sounds.filter((sound) => sound.id.endsWith("device_beep"));
    };
    const heard = await beeps("success");
    expect(await beeps("failure")).toEqual(heard);
    expect(heard.at(-1).pitch).toBeGreaterThan(heard[0].pitch * 2);
    expect(heard.at(-1).tick - heard.at(-2).tick).toBeLessThan(heard[1].tick - heard[0].tick);
    expect(await beeps("failure", { seconds: 1 })).toHaveLength(2);
    expect(await beeps("failure", {}, { silk_touch: 1 })).toEqual([]);
  });

  test.each([
    [BES, "diamond_pickaxe", [], ["sapper"]],
    [BES, "iron_pickaxe", [], []],
    [BES, undefined, [], []],
    [OLD, "diamond_pickaxe", [], []],
    [OLD, "diamond_pickaxe", ["achievements.sapper_counts_old=true"], ["sapper"]],
  ])("failing on %s with %s %j earns %j, before the death", async (device, tool, set, achievements) => {
    const world = hold(await withDevice(device, [...SMALL, ...set]), tool);
    world.run("roll failure");
    expect(mine(world).see()).toMatchObject({ alive: false, achievements });
    expect(world.see("W").chat[0].includes("Сапёр ошибается один раз")).toBe(achievements.length > 0);
  });
});

describe("setting it off", () => {
  const secondsToBlast = (world) => world.until(() => blasts(world) > 0, 15);

  test.each(bothWays("redstoneUpdateOnLoad"))(
    "redstone lights a 10 s fuse that a restart does not disturb, with %o",
    async (switches) => {
      const world = (await withDevice(BES, SMALL, { switches })).wait(15);
      expect(blasts(world)).toBe(0);
      world.set([1, 65, 0], "minecraft:redstone_block").wait(4).do({ restart: true });
      expect(secondsToBlast(world)).toBeCloseTo(6, 0);
    },
  );

  test("mining a lit device in time puts it out", async () => {
    const world = (await withDevice()).do({ power: { at: ORIGIN, level: 15 } }, { power: { at: ORIGIN, level: 0 } });
    mine(hold(world, "diamond_pickaxe", { silk_touch: 1 }))
      .set(ORIGIN, BES)
      .wait(12);
    expect([blasts(world), count(world, BES)]).toEqual([0, 2]);
  });

  describe.each(bothWays("useOnAlsoRaisesUse"))("a detonator, with %o", (switches) => {
    const bound = async () =>
      hold(await withDevice(BES, SMALL, { switches }), DETONATOR)
        .do({ use: { who: "A", at: UPPER } })
        .wait(1);
    const press = (world) => world.do({ use: { who: "A" } }).wait(0.25);

    test("does not fire on the click that binds it", async () => {
      const world = (await bound()).wait(12);
      expect([blasts(world), world.see().chat]).toEqual([0, [expect.stringContaining("привязан к БЭС (0 64 0)")]]);
    });

    test("fires from 200 blocks, where the device is not even loaded, and not from farther", async () => {
      const world = (await bound()).move([300, 120, 0], undefined, "W").move([201, 64, 0]).do({ restart: true });
      expect(press(world).see().chat.at(-1)).toContain("Нет сигнала");
      expect(secondsToBlast(press(world.move([200, 64, 0])))).toBeCloseTo(10, 0);
      expect(carved(world.wait(3), 8)).toBe(stoneIn(4));
    });

    test("does not reach into another dimension", async () => {
      const world = (await bound()).do({ move: { who: "A", to: [150, 64, 0], dimension: "nether" } }).wait(2);
      expect(blasts(press(world).wait(11))).toBe(0);
    });

    test("ignores a double click", async () => {
      const world = press(await bound()).wait(12);
      expect([blasts(world), world.see().chat.at(-1)]).toEqual([0, expect.stringContaining("Предохранитель")]);
    });

    test("says when it is not bound, or its device is gone", async () => {
      const world = (await bound()).set(ORIGIN, "minecraft:air").wait(2);
      expect(press(world).see().chat.at(-1)).toContain("на месте нет");
      expect(press(hold(world, DETONATOR)).see().chat.at(-1)).toContain("не привязан");
    });
  });

  test("far from any player, a blast still gathers its whole cluster and hits the mobs round it", async () => {
    const world = await range(["bes.block_damage=false"]);
    for (const x of [0, 7, 14, 21, 28]) world.set([x, 64, 0], BES);
    world.do(
      { spawn: { who: "Golem", type: "minecraft:iron_golem", at: [14, 64, 30] } },
      { power: { at: ORIGIN, level: 15 } },
    );
    world.move([-190, 120, 0], undefined, "W").wait(11);
    expect([blasts(world), world.see("Golem").alive]).toEqual([1, false]);
    expect(world.run("zone_list")).toContain("14 64 0");
  });

  test("a device just outside the crater goes off too", async () => {
    const world = (await withDevice()).set([10, 64, 0], BES).set([-11, 64, 0], BES);
    world.run("detonate 0 64 0");
    expect([blasts(world.wait(1)), count(world, BES)]).toEqual([2, 2]);
  });

  test("another explosion does it at once, and once for all that it hits", async () => {
    const world = (await withDevice())
      .set([2, 64, 2], BES)
      .do({ explode: { at: [1, 65, 1], radius: 3 } })
      .wait(0.1);
    expect([blasts(world), blasts(world.wait(3)), count(world, BES)]).toEqual([1, 1, 0]);
    expect(world.view().droppedItems[BES]).toBeUndefined();
  });

  test("devices within 8 blocks of each other are one cluster, centred on their mean", async () => {
    const world = await range(["bes.crater.radius=6", "bes.crater.max_radius=32", "bes.damage.margin=0"]);
    for (const x of [-8, 0, 8, 17]) world.set([x, 64, 0], BES);
    world.run("detonate -8 65 0");
    world.wait(3);
    expect([blasts(world), count(world, BES), carved(world, 20)]).toEqual([1, 2, stoneIn(8.65)]);
  });

  test("a long line of devices goes off crater by crater", async () => {
    const world = await range(["bes.crater.radius=10", "bes.pulse.reach=1"]);
    for (let x = -54; x <= 54; x += 9) world.set([x, 64, 0], BES);
    world.run("detonate -54 64 0");
    expect([blasts(world.wait(1)), count(world, BES)]).toEqual([13, 0]);
  });
});
