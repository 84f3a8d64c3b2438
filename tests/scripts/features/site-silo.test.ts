import { describe, expect, test } from "vitest";
import { planDeviceStock } from "../../../scripts/rules/site-stock.ts";
import { loadBalance } from "../../../tools/shared/balance/load-balance.ts";
import { id, openWorld, withPlayer } from "../../support/world.ts";
import { anchorOf, plus } from "./site-layouts.ts";
import { count, records, setAnchor, stateAt, tuned } from "./site-stage.ts";

const CORNER = [-20, -60, -30];
const RULES = loadBalance({}).sites.mine;
const SIX = [0, 1, 2, 3, 4, 5].map((index) => ({ x: index * 2 - 5, y: 40, z: index % 2 }));

const stock = (world) => ({ sound: count(world, "bes") / 2, old: count(world, "bes_old") / 2 });
const hasSeen = (world, who) => world.see(who).achievements.includes("find_n1_silo");

function withDevices(world) {
  for (const { x, y, z } of SIX) {
    world.set([x, y, z], id("bes"), { [id("half")]: "lower" }).set([x, y + 1, z], id("bes"), { [id("half")]: "upper" });
  }
  return setAnchor(world, [0, -30, 0], "mine");
}

describe("the devices", () => {
  function outcome(seed, sound = SIX, old = undefined) {
    const { removed, aged } = planDeviceStock(seed, sound, old !== undefined, RULES);
    return { sound: sound.filter((device) => device !== aged && !removed.includes(device)), old: aged ?? old };
  }

  test("number 3 to 6 evenly, and one Mine in four has an old one too", () => {
    const mines = Array.from({ length: 4000 }, (_, seed) => outcome(String(seed)));
    const plain = mines.filter(({ old }) => !old);
    expect(plain.length / mines.length).toBeCloseTo(0.75, 1);
    for (const devices of [3, 4, 5, 6]) {
      expect(plain.filter(({ sound }) => sound.length === devices).length / plain.length).toBeCloseTo(0.25, 1);
    }
    expect(new Set(mines.filter(({ old }) => old).map(({ sound }) => sound.length))).toEqual(new Set([3, 4, 5]));
    for (const device of SIX)
      expect(mines.filter(({ sound }) => sound.includes(device)).length / 4000).toBeCloseTo(0.74, 1);
  });

  test("end the same whichever of their chunks a crash had saved", () => {
    for (let seed = 0; seed < 40; seed++) {
      const whole = outcome(String(seed));
      for (let saved = 0; saved < 64; saved++) {
        const isSaved = (device) => saved & (1 << SIX.indexOf(device));
        const sound = SIX.filter((device) => whole.sound.includes(device) || !isSaved(device));
        expect(outcome(String(seed), sound, whole.old && isSaved(whole.old) ? whole.old : undefined)).toEqual(whole);
      }
    }
  });

  test("follow the world's seed", async () => {
    const stocks = [];
    for (let seed = 0; seed < 16; seed++)
      stocks.push(
        stock(
          withDevices(await openWorld({ seed }))
            .join()
            .wait(4),
        ),
      );
    expect(new Set(stocks.map(({ sound }) => sound))).toEqual(new Set([3, 4, 5, 6]));
    expect(new Set(stocks.map(({ old }) => old))).toEqual(new Set([0, 1]));
  });

  test("are not thinned again when a crash has lost the anchor's state", async () => {
    const save = tuned({ "sites.mine.old_device_chance": 100 });
    const world = withDevices(await openWorld({ save }))
      .join()
      .wait(4);
    const first = stock(world);
    expect(first.old).toBe(1);
    expect(stateAt(setAnchor(world, [0, -30, 0], "mine").do({ restart: true }).wait(4), [0, -30, 0], "done")).toBe(
      true,
    );
    expect(stock(world)).toEqual(first);
  });

  test.each([0, 90, 180, 270])("of a Mine generated at %s° wait for the whole silo", async (rotation) => {
    const save = tuned({ "sites.mine.most_devices": 3, "sites.mine.old_device_chance": 100 });
    const anchor = anchorOf("mine_zero", "mine", CORNER, rotation);
    const world = (await openWorld({ save })).do({ generate: { structure: id("mine_zero"), at: CORNER, rotation } });
    world.join("A", { at: [anchor[0] + 64, 64, anchor[2]] }).wait(3);
    expect(records(world, "silos")).toHaveLength(1);
    expect(stock(world)).toEqual({ sound: 6, old: 0 });
    expect(stock(world.move([0, 90, 0]).wait(5))).toEqual({ sound: 3, old: 1 });
    const gates = count(world, "gate", { from: [-40, 60, -40], to: [60, 80, 60] });
    expect(gates).toBeGreaterThan(0);
    expect(stock(world.do({ restart: true }).wait(3))).toEqual({ sound: 3, old: 1 });
  });
});

test("a silo's record is restored from its anchor, and goes with it", async () => {
  const world = setAnchor(await withPlayer(), [0, 10, 0], "mine", true).wait(3);
  expect(records(world, "silos")).toMatchObject([{ x: 0, y: 10, z: 0 }]);
  expect(records(world.set([0, 10, 0], "minecraft:stone").wait(0.2), "silos")).toEqual([]);

  const { properties } = setAnchor(world, [0, 10, 0], "mine", true).wait(3).view();
  const withoutAnchor = (await withPlayer({ save: { properties } })).wait(2);
  expect(records(withoutAnchor, "silos")).toEqual([]);
  expect(hasSeen(withoutAnchor, "A")).toBe(false);
});

describe("the rocket is seen", () => {
  const PLACES = {
    OnTheFloor: [[13, 1, 3], true],
    HighUp: [[0, 70, 14], true],
    InTheFairing: [[0, 88, 0], true],
    BehindTheWall: [[20, 20, 0], false],
    OnTheLid: [[0, 109, 0], false],
    Underneath: [[0, -3, 0], false],
    InACell: [[-15, 50, 0], false],
  };

  function inCell(world, feet, reach) {
    world.fill(plus(feet, [-reach, -1, -reach]), plus(feet, [reach, 2, reach]), id("hull_plate"));
    return world.fill(plus(feet, [1 - reach, 0, 1 - reach]), plus(feet, [reach - 1, 1, reach - 1]), "minecraft:air");
  }

  test.each([0, 270])("only from inside the silo, with nothing in the way, at %s°", async (rotation) => {
    const anchor = anchorOf("mine_zero", "mine", CORNER, rotation);
    const entrance = anchorOf("mine_zero", "mine_entrance", CORNER, rotation);
    const world = await openWorld();
    world.do({ generate: { structure: id("mine_zero"), at: CORNER, rotation } });
    inCell(world, plus(anchor, PLACES.InACell[0]), 1);
    for (const [who, [at]] of Object.entries(PLACES)) world.join(who, { at: plus(anchor, at) });
    world.join("AtTheGate", { at: [entrance[0], 64, entrance[2] + 6] });
    world.join("InTheShaft", { at: plus(entrance, [1, -20, 0]) });
    world.join("Dead", { at: [0, 90, 0] }).do({ hurt: { who: "Dead", amount: 99 } });
    world.move(plus(anchor, PLACES.OnTheFloor[0]), undefined, "Dead").wait(4);

    const seers = Object.keys(world.view().entities).filter((who) => hasSeen(world, who));
    expect(seers).toEqual(Object.keys(PLACES).filter((who) => PLACES[who][1]));
  });

  test("and a wall near it is not taken for it, even one of the same blocks", async () => {
    const feet = plus(anchorOf("mine_zero", "mine", CORNER), [-12, 80, 0]);
    const world = (await openWorld()).do({ generate: { structure: id("mine_zero"), at: CORNER } });
    expect(hasSeen(inCell(world, feet, 2).join("A", { at: feet }).wait(4), "A")).toBe(false);
    world.fill(plus(feet, [2, -1, -2]), plus(feet, [2, 2, 2]), "minecraft:air");
    expect(hasSeen(world.wait(1.5), "A")).toBe(true);
  });
});
