import { MinecraftBlockTypes } from "@minecraft/vanilla-data";
import { describe, expect, test } from "vitest";
import { ITEM_HOLDERS, SHELVES } from "../../../scripts/content/containers.ts";
import { BLADE } from "../../../scripts/content/weapons.ts";
import { range, stoneIn } from "../../support/blast.ts";
import { id } from "../../support/world.ts";

const [RICENITE, COOLED, COBBLESTONE] = [id("ricenite_dust"), id("cooled_mixture"), "minecraft:cobblestone"];
const explode = (at = [0, 64, 0], hurts = false) => ({ explode: { at, radius: 6, hurts } });
const DROPS = stoneIn(6);
const [CHEST, DROPPER] = [
  [0, 64, 1],
  [60, 64, 0],
];
const openRange = async () => (await range(["dose.ricenite.lifetime=5"])).wait(1);
const itemsRead = (world) => world.game.cost().callsByMember["EntityItemComponent.itemStack"] ?? 0;

function together(world, ...steps) {
  world.game.resetCost();
  world.game.actTogether(steps);
  return world;
}

/** Ricenite on the ground cools only if the add-on has seen it there. */
function expectCooled(world) {
  const { droppedItems, blocks } = world.wait(7).view();
  expect(droppedItems[RICENITE]).toBeUndefined();
  expect((droppedItems[COOLED] ?? 0) + (blocks[id("cooled_layer")] ?? 0)).toBe(1);
  expect(world.game.cost().peakCallsPerTick).toBeLessThan(600);
}

test("the lists hold every shelf, furnace and item frame that Mojang names", () => {
  const named = Object.values(MinecraftBlockTypes).filter((type) => /_shelf$|furnace|smoker|:(glow_)?frame/.test(type));
  expect([...ITEM_HOLDERS, ...SHELVES]).toEqual(expect.arrayContaining(named));
});

describe("the drops of exploded blocks are not read", () => {
  test("beside a player, a cow and a chest that all survive", async () => {
    const world = (await openRange()).join("A", { at: [11, 64, 0] }).set([9, 64, 0], "minecraft:chest");
    world.do({ spawn: { who: "Cow", type: "cow", at: [0, 64, 11] } }).wait(1);
    together(world, explode(undefined, true)).wait(1);
    expect([world.view().droppedItems, itemsRead(world)]).toEqual([{ [COBBLESTONE]: DROPS }, 0]);
  });

  test("when the explosion destroys those of the one before", async () => {
    const world = (await openRange()).do(explode()).wait(1);
    together(world, explode([0, 58, 0], true)).wait(1);
    expect(world.view().droppedItems[COBBLESTONE]).toBeGreaterThan(DROPS);
    expect(itemsRead(world)).toBe(0);
  });

  const dispense = { dispense: { at: DROPPER } };
  test.each([
    ["before", [dispense, explode()]],
    ["after", [explode(), dispense]],
    ["between", [explode(), dispense, explode([-10, 64, 0])]],
  ])("but an item that appears elsewhere %s explosions of the same tick is", async (_, steps) => {
    const world = (await openRange()).set(DROPPER, "minecraft:dropper", { facing_direction: 5 });
    expectCooled(together(world.do({ put: { at: DROPPER, item: RICENITE } }), ...steps));
    expect(itemsRead(world)).toBeLessThan(10);
  });
});

describe("Ricenite is found among the drops", () => {
  test("from a chest that the explosion broke", async () => {
    const world = (await openRange()).set(CHEST, "minecraft:chest").do({ put: { at: CHEST, item: RICENITE } });
    expectCooled(together(world, explode()));
  });

  test("from a dropper beside it", async () => {
    const at = [10, 64, 0];
    const world = (await openRange()).set(at, "minecraft:dropper", { facing_direction: 5 });
    expectCooled(together(world.do({ put: { at, item: RICENITE } }), explode(), { dispense: { at } }));
  });

  test("from a player who throws it in the same tick", async () => {
    const world = (await openRange()).join("A", { at: [10, 64, 0], mode: "creative" }).give(RICENITE);
    expectCooled(together(world, explode(), { drop: { who: "A", item: RICENITE } }));
  });

  test("from a player whom it killed, and cools at once even if it is read late", async () => {
    const world = (await range()).join("A", { at: [10, 64, 0] }).do({ tag: { who: "A", tag: "ef_immune" } });
    together(world.give(RICENITE), explode(), { hurt: { who: "A", amount: 99 } }).wait(1);
    expect(world.view().droppedItems).toEqual({ [COBBLESTONE]: DROPS, [COOLED]: 1 });
  });
});

test.each([0, 0.1, 1])("a blade from an exploded chest outlasts another explosion %d s later", async (seconds) => {
  const world = (await openRange()).set(CHEST, "minecraft:chest").do({ put: { at: CHEST, item: BLADE } });
  world.do(explode()).wait(seconds);
  world.do({ explode: { at: CHEST, radius: 2, hurts: true } }).wait(2);
  expect(world.view().droppedItems[BLADE]).toBe(1);
});
