import { expect, it } from "vitest";
import { evaluate, stage, VMS } from "./stage.ts";
import { item } from "./test-packs.ts";

const who = "Ann";
const inventory = `const c = p.getComponent("inventory").container;`;
const whereItems = `return d.getEntities({ type: "item" }).map((e) => [e.location.x, e.location.y, e.isOnGround])`;

it.each(VMS)("copies stacks on the way in and out, on %s", async (vm) => {
  const { result } = await evaluate(
    `${inventory} const stack = new mc.ItemStack("t:dust", 5);
     c.setItem(0, stack); stack.amount = 6; c.getItem(0).amount = 7;
     return [c.getItem(0).amount, c.getItem(0) instanceof mc.ItemStack, c.emptySlotsCount];`,
    { vm },
  );
  expect(result).toEqual([5, true, 35]);
});

it("bounds amounts and slots, and keeps dynamic properties only on unstackable items", async () => {
  const { result, problems } = await evaluate(`${inventory}
    const relic = new mc.ItemStack("t:relic", 9); relic.setDynamicProperty("k", 1); c.addItem(relic);
    return [relic.amount, c.getItem(0).getDynamicProperty("k"), attempt(() => { relic.amount = 0; }),
      attempt(() => c.getItem(36)), attempt(() => new mc.ItemStack("t:dust").setDynamicProperty("k", 1))];`);
  expect(result).toEqual([9, 1, "PropertyOutOfBoundsError", "Error", "UnsupportedFunctionalityError"]);
  expect(problems).toEqual([]);
});

it("returns from addItem what did not fit, and drops what give cannot fit", async () => {
  const game = await stage({ calls: { add: `${inventory} return c.addItem(new mc.ItemStack("t:dust", 10)).amount` } });
  game.act({ give: { who, item: "t:dust", count: 36 * 64 - 3 } });
  expect(game.call("add")).toBe(7);
  game.act({ give: { who, item: "t:relic" } });
  expect(game.view().droppedItems).toEqual({ "t:relic": 1 });
});

it("raises the inventory event for hotbar and inventory only, and honours its filter", async () => {
  const top = `const changes = world.afterEvents.playerInventoryItemChange;
    changes.subscribe((e) => log([e.slot, e.inventoryType, e.itemStack?.amount ?? 0]), { includeTags: ["t:fine"] });`;
  const game = await stage({ top, calls: { write: `${inventory} c.setItem(9, c.getItem(1)); c.setItem(1);` } });
  game.do({ give: { who, item: "t:dust", count: 65 } }, { give: { who, item: "stick" } });
  for (const slot of ["offhand", "head", "cursor"] as const) game.act({ equip: { who, slot, item: "t:dust" } });
  game.call("write");
  expect(game.logs()).toEqual([
    [0, "Hotbar", 64],
    [1, "Hotbar", 1],
    [9, "Inventory", 1],
    [1, "Hotbar", 0],
  ]);
  expect(game.ann().inventory).toEqual({ "t:dust": 68, "minecraft:stick": 1 });
});

it("reads equipment, and keeps a custom item out of the offhand unless it is allowed there", async () => {
  const body = `const worn = p.getComponent("equippable"); const tool = worn.getEquipment("Mainhand");
    return [tool.hasTag("minecraft:is_shovel"), tool.getComponent("durability").maxDurability,
      tool.getComponent("enchantable").getEnchantment("unbreaking").level,
      worn.setEquipment("Offhand", new mc.ItemStack("t:dust")), worn.setEquipment("Offhand", new mc.ItemStack("t:charm"))];`;
  const game = await stage({ calls: { look: body }, files: item("charm", { "minecraft:allow_off_hand": true }) });
  game.do(
    { give: { who, item: "stick" } },
    { equip: { who, slot: "hand", item: "iron_shovel", enchant: { unbreaking: 2 } } },
  );
  expect(game.call("look")).toEqual([true, 250, 2, false, true]);
  expect(game.ann().inventory).toEqual({ "minecraft:iron_shovel": 1, "minecraft:stick": 1, "t:charm": 1 });
});

it("opens a bundle to the script, as a copy, and never a shulker box", async () => {
  const body = `${inventory} const bundle = c.getItem(0), inside = bundle.getComponent("inventory").container;
    const id = inside.getItem(0).typeId; inside.setItem(0);
    return [id, c.getItem(1).hasComponent("inventory")];`;
  const game = await stage({ calls: { look: body } });
  for (const holder of ["bundle", "red_shulker_box"])
    game.act({ give: { who, item: holder, contents: [{ item: "t:dust", count: 3 }] } });
  expect(game.call("look")).toEqual(["t:dust", false]);
  expect(game.ann().inventory["t:dust"]).toBe(3);
});

it("drops an item a block east, where it claims to be on the ground before it has fallen", async () => {
  const top = `world.afterEvents.entityItemDrop.subscribe(({ items }) => log(items[0].isOnGround));`;
  const game = await stage({ top, calls: { where: whereItems } });
  game.do({ give: { who, item: "t:dust", count: 3 } }, { drop: { who, item: "t:dust" } });
  expect(game.logs()).toEqual([true]);
  expect(game.call("where")).toEqual([[1.5, expect.closeTo(65.26), false]]);
  game.act({ wait: 298 });
  expect(game.call("where")).toEqual([[1.5, 64, true]]);
  game.act({ wait: 2 });
  expect(game.view().droppedItems).toEqual({});
});

it.each([
  [2, 64],
  [3, 64.25],
])("lands on the collision box of the permutation with depth %i", async (depth, y) => {
  const game = await stage({ calls: { where: whereItems } });
  game.act({ setblock: { at: [1, 64, 0], block: "t:layer", states: { "t:depth": depth } } });
  game.do({ give: { who, item: "t:dust" } }, { drop: { who, item: "t:dust" } }, { wait: 1 });
  expect(game.call("where")).toEqual([[1.5, y, true]]);
});

it("carries an item along after an impulse, as far as a wall", async () => {
  const calls = {
    toss: `d.spawnItem(new mc.ItemStack("t:dust"), at(0.5, 65, 0.5)).applyImpulse(at(0.5, 0, 0))`,
    where: whereItems,
  };
  const game = await stage({ calls });
  game.act({ fill: { from: [2, 64, 0], to: [2, 66, 0], block: "stone" } });
  game.call("toss");
  game.act({ wait: 2 });
  expect(game.call("where")).toEqual([[expect.closeTo(1.97), 64, true]]);
});

it("picks up only when told to, and does not drop a locked stack", async () => {
  const game = await stage({
    calls: { lock: `${inventory} const s = c.getItem(0); s.lockMode = mc.ItemLockMode.slot; c.setItem(0, s);` },
  });
  game.do({ give: { who, item: "t:dust" } }, { drop: { who, item: "t:dust" } }, { wait: 5 });
  expect(game.ann().inventory).toEqual({});
  game.act({ pickup: { who } });
  expect([game.ann().inventory, game.view().droppedItems]).toEqual([{ "t:dust": 1 }, {}]);
  game.call("lock");
  expect(() => game.act({ drop: { who, item: "t:dust" } })).toThrow("has no t:dust");
});

it("moves items through a chest, whose container dies with it", async () => {
  const at = [2, 64, 0] as const;
  const top = `world.afterEvents.blockContainerClosed.subscribe((e) => {
    kept.chest = e.block.getComponent("inventory").container;
    log([e.closeSource.entity.name, kept.chest.emptySlotsCount]);
  });`;
  const game = await stage({ top, calls: { look: "return attempt(() => kept.chest.size)" } });
  game.do({ setblock: { at, block: "chest" } }, { put: { at, item: "t:dust", count: 65 } }, { use: { who, at } });
  game.do({ take: { who, at, item: "t:dust" } }, { stash: { who, at, item: "t:dust" } });
  expect(game.logs()).toEqual([
    ["Ann", 25],
    ["Ann", 27],
    ["Ann", 25],
  ]);
  game.act({ mine: { who, at } });
  expect(game.view().droppedItems).toEqual({ "minecraft:chest": 1, "t:dust": 65 });
  expect(game.call("look")).toBe("Error");
});

it("dispenses one item at the dropper's face", async () => {
  const at = [4, 64, 0] as const;
  const game = await stage({ top: "world.afterEvents.entitySpawn.subscribe(({ entity }) => log(entity.location));" });
  game.do(
    { setblock: { at, block: "dropper", states: { facing_direction: 5 } } },
    { put: { at, item: "t:dust", count: 3 } },
  );
  game.act({ dispense: { at } });
  expect(game.logs()).toEqual([{ x: 5.2, y: 64.5, z: 0.5 }]);
  expect(game.view()).toMatchObject({ containers: { "t:dust": 2 }, droppedItems: { "t:dust": 1 } });
});

it("calls an item's onUse with its parameters", async () => {
  const startup = `e.itemComponentRegistry.registerCustomComponent("t:wand", {
    onUse: (use, { params }) => log([use.source.name, use.itemStack.typeId, params]) });`;
  const game = await stage({ startup, files: item("wand", { "t:wand": { power: 2 } }) });
  game.do({ give: { who, item: "t:wand" } }, { use: { who } });
  expect(game.logs()).toEqual([["Ann", "t:wand", { power: 2 }]]);
});

it("keeps lore within its limits, and apart from plain stacks", async () => {
  const { result } = await evaluate(`const { container } = p.getComponent("inventory");
    const stack = new mc.ItemStack("t:dust");
    container.addItem(stack);
    stack.setLore(["a", { translate: "word" }]);
    container.addItem(stack);
    return [container.getItem(1).getRawLore(), attempt(() => stack.setLore([{ rawtext: [{ text: "a" }, { text: "a".repeat(50) }] }])), attempt(() => stack.setLore(Array(21).fill("a")))]`);
  expect(result).toEqual([
    [{ text: "a" }, { translate: "word" }],
    "ArgumentOutOfBoundsError",
    "ArgumentOutOfBoundsError",
  ]);
});
