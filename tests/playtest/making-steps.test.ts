import { expect, test } from "vitest";
import { id, withPlayer } from "../support/world.ts";

const craft = (item, more = {}) => ({ craft: { who: "A", item: id(item), ...more } });

test("craft pays for whole batches by the pack's recipe", async () => {
  const world = (await withPlayer()).give("minecraft:iron_ingot", 3).give("minecraft:red_dye", 2);
  world.do(craft("hazard_sign", { count: 5 }));
  expect(world.see().inventory).toEqual({ "minecraft:iron_ingot": 1, [id("hazard_sign")]: 8 });
  expect(() => world.do(craft("hazard_sign"))).toThrow("short of minecraft:red_dye");
});

test("craft supplies only vanilla ingredients, and makes nothing that has no recipe", async () => {
  const world = await withPlayer();
  expect(() => world.do(craft("generator", { supplied: true }))).toThrow(`short of ${id("cable")}`);
  world.do(craft("cable", { supplied: true }), craft("generator", { supplied: true }));
  expect(world.see().inventory).toEqual({ [id("cable")]: 31, [id("generator")]: 1 });
  expect(() => world.do(craft("creative_battery", { supplied: true }))).toThrow("no recipe");
});

test("wield moves a carried item and makes none", async () => {
  const world = (await withPlayer()).give("minecraft:stone").give("minecraft:iron_helmet");
  world.do({ wield: { who: "A", slot: "hand", item: "minecraft:iron_helmet" } });
  expect(world.see().inventory).toEqual({ "minecraft:stone": 1, "minecraft:iron_helmet": 1 });
  expect(() => world.do({ wield: { who: "A", slot: "feet", item: "minecraft:iron_boots" } })).toThrow("has no");
});

test("build uses up a block a cell, and quarry mines only the block named", async () => {
  const world = (await withPlayer()).give("minecraft:dirt", 5);
  const box = { who: "A", from: [2, 64, 2], to: [3, 64, 3] };
  world.do({ build: { ...box, item: "minecraft:dirt" } });
  expect(world.see().inventory).toEqual({ "minecraft:dirt": 1 });
  world.do({ quarry: { ...box, from: [2, 63, 2], block: "minecraft:dirt" } });
  expect(world.view().droppedItems).toEqual({ "minecraft:dirt": 4 });
});

test("stash with a count leaves the rest", async () => {
  const world = (await withPlayer()).give("minecraft:dirt", 100).set([2, 64, 2], "minecraft:chest");
  world.do({ stash: { who: "A", at: [2, 64, 2], item: "minecraft:dirt", count: 70 } });
  expect([world.see().inventory, world.view().containers]).toEqual([
    { "minecraft:dirt": 30 },
    { "minecraft:dirt": 70 },
  ]);
});
