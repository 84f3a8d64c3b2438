import { describe, expect, test } from "vitest";
import { BES, count, range, SMALL } from "../../support/blast.ts";
import { id } from "../../support/world.ts";
import { records } from "./site-stage.ts";

const [LAYER, DUST] = [id("energite_layer"), id("energite_dust")];
const VOLLEY = Array.from({ length: 20 }, (_, index) => ({
  explode: { at: [(index % 5) * 8 - 16, 64, Math.floor(index / 5) * 8 - 12], radius: 4 },
}));
/** The last of them. */
const [LAST_X, , LAST_Z] = VOLLEY.at(-1).explode.at;

function volley(world) {
  world.game.resetCost();
  world.game.actTogether(VOLLEY);
  return world;
}

const dropped = (world, item) => world.view().droppedItems[item] ?? 0;

test.each([LAYER, BES])("explosions that miss a nearby %s read none of their blocks", async (block) => {
  const world = volley((await range()).set([0, 64, 20], block).wait(1)).wait(1);
  expect(count(world, block)).toBeGreaterThan(0);
  expect(world.game.cost().callsByMember["BlockExplodeAfterEvent.explodedBlockPermutation"]).toBeUndefined();
  expect(world.game.cost().peakCallsPerTick).toBeLessThan(600);
});

describe.each([false, true])("when a list is searched by its bounding box: %s", (listVolumeSearchesBoundingBox) => {
  /** Nothing settles again, so each layer is either a block or one dust. */
  const open = () => range(["layers.settle_time=60"], { switches: { listVolumeSearchesBoundingBox } });

  test("each layer that a volley breaks gives its dust once", async () => {
    const world = volley((await open()).fill([-20, 64, -20], [20, 64, 20], LAYER).wait(4)).wait(10);
    expect(dropped(world, DUST)).toBeGreaterThan(800);
    expect(dropped(world, DUST) + count(world, LAYER)).toBe(41 * 41);
    expect(world.game.cost().peakCallsPerTick).toBeLessThan(1500);
  });

  test("dust falls from a floor that is blown away under it, a few layers in a tick", async () => {
    const world = (await open())
      .fill([-9, 70, -9], [9, 70, 9], "minecraft:stone")
      .fill([-9, 71, -9], [9, 71, 9], LAYER);
    world.wait(2).game.resetCost();
    const rim = [-6, -3, 0, 3, 6];
    world.game.actTogether(rim.flatMap((x) => rim.map((z) => ({ explode: { at: [x, 69, z], radius: 1.9 } }))));
    const holes = 19 * 19 - count(world, "minecraft:stone");
    expect(holes).toBeGreaterThan(100);
    expect([dropped(world.wait(3), DUST), count(world, LAYER)]).toEqual([holes, 19 * 19 - holes]);
    expect(world.game.cost().peakCallsPerTick).toBeLessThan(1500);
  });
});

test("Ricenite that is reported late keeps its deadline, and leaves no record", async () => {
  const world = (await range(["dose.ricenite.lifetime=10"])).set([LAST_X, 64, LAST_Z], id("ricenite_layer")).wait(7);
  expect(dropped(volley(world).wait(0.25), id("ricenite_dust"))).toBe(0);
  world.wait(4);
  expect(dropped(world, id("cooled_mixture")) + count(world, id("cooled_layer"))).toBe(1);
  expect(records(world, "ricenite")).toEqual([]);
});

test("dust whose chunk unloads before it is reported comes when the chunk is back", async () => {
  const world = (await range()).join("A", { at: [0, 120, 0], mode: "creative" }).set([LAST_X, 64, LAST_Z], LAYER);
  volley(world.wait(1)).move([5000, 120, 0]).wait(3);
  world.move([0, 120, 0]).wait(1.5);
  expect(dropped(world, DUST) + count(world, LAYER)).toBe(1);
});

test("a device at the end of a volley goes off", async () => {
  const world = (await range(SMALL)).set([LAST_X, 64, LAST_Z], BES).wait(1);
  expect(records(volley(world).wait(2), "zones")).toHaveLength(1);
});
