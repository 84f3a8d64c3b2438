import { expect, it } from "vitest";
import { evaluate, stage, VMS, type Play } from "./stage.ts";
import { block } from "./test-packs.ts";

const who = "Ann";
const at = [2, 64, 0] as const;
const layer = { setblock: { at, block: "t:layer" } };

function withHooks(hooks: string[], play: Play = {}): Play {
  const logging = hooks.map((hook) => `${hook}: () => log("${hook}")`);
  const components = { "t:live": {}, "minecraft:tick": { interval_range: [20, 20] } };
  return {
    files: block("live", components, { states: { "t:on": [false, true] } }),
    startup: `e.blockComponentRegistry.registerCustomComponent("t:live", { ${logging} });`,
    ...play,
  };
}

it.each(VMS)("has no block in an unloaded chunk or outside the world, on %s", async (vm) => {
  const search = `d.containsBlock(new mc.BlockVolume(at(70, 63, 0), at(90, 63, 0)), { includeTypes: ["stone"] }`;
  const game = await stage({
    vm,
    calls: {
      look: `kept.block = d.getBlock(at(79, 63, 0));
        return [kept.block.typeId, d.getBlock(at(80, 63, 0)), d.getBlock(at(-65, 63, 0)),
          attempt(() => d.getBlock(at(0, 321, 0))), attempt(() => ${search})), ${search}, true)];`,
      again: "return [kept.block.isValid, attempt(() => kept.block.typeId)]",
    },
  });
  expect(game.call("look")).toEqual([
    "minecraft:stone",
    null,
    null,
    "LocationOutOfWorldBoundariesError",
    "UnloadedChunksError",
    true,
  ]);
  game.act({ leave: { who } });
  expect(game.call("again")).toEqual([false, "LocationInUnloadedChunkError"]);
});

it("searches a box by type, across sections, and by closeness", async () => {
  const body = `const box = new mc.BlockVolume(at(-20, 60, -20), at(20, 70, 20));
    const xs = (options) => [...d.getBlocks(box, options).getBlockLocationIterator()].map(({ x }) => x).sort((a, b) => a - b);
    return [xs({ includeTypes: ["t:plain"] }), xs({ excludeTypes: ["air", "stone"], closest: 2, location: at(15, 64, 0) }),
      d.containsBlock(box, { includeTypes: ["t:layer"] }), d.getBlocks(box, { includeTypes: ["stone"] }).getCapacity()];`;
  const game = await stage({ calls: { search: body } });
  for (const x of [-17, -1, 16, 21]) game.act({ setblock: { at: [x, 63, x], block: "t:plain" } });
  expect(game.call("search")).toEqual([[-17, -1, 16], [-1, 16], false, 41 * 41 * 4 - 3]);
});

it.each([false, true])("listVolumeSearchesBoundingBox: %s", async (listVolumeSearchesBoundingBox) => {
  const body = `return d.getBlocks(new mc.ListBlockVolume([at(0, 63, 0), at(2, 63, 2)]), { includeTypes: ["stone"] }).getCapacity()`;
  const { result } = await evaluate(body, { switches: { listVolumeSearchesBoundingBox } });
  expect(result).toBe(listVolumeSearchesBoundingBox ? 9 : 2);
});

it("fills a large box and counts what differs from the flat world", async () => {
  const game = await stage();
  game.do(
    { fill: { from: [-25, 24, -25], to: [24, 70, 24], block: "air" } },
    { setblock: { at: [0, 30, 0], block: "stone" } },
  );
  expect(game.view().blocks).toEqual({ "minecraft:air": 99_999 });
  expect(game.view({ from: [0, 30, 0], to: [0, 32, 0] }).blocks).toEqual({ "minecraft:stone": 1, "minecraft:air": 2 });
});

it("gives states their defaults", async () => {
  const { result } = await evaluate(`const states = (id) => mc.BlockPermutation.resolve(id).getAllStates();
    return [states("t:layer"), states("dropper"), mc.BlockPermutation.resolve("t:layer").withState("t:depth", 2).getState("t:depth")];`);
  expect(result).toEqual([{ "t:depth": 1 }, { facing_direction: 0, triggered_bit: false }, 2]);
});

it.each([true, false])(
  "defers onPlace and onBreak, with stateChangeRaisesOnPlace: %s",
  async (stateChangeRaisesOnPlace) => {
    const calls = {
      set: `d.setBlockType(at(2, 64, 0), "t:live"); log("returned");`,
      turn: `const b = d.getBlock(at(2, 64, 0)); b.setPermutation(b.permutation.withState("t:on", true));`,
      remove: `d.getBlock(at(2, 64, 0)).setType("air");`,
    };
    const game = await stage(withHooks(["onPlace", "onBreak"], { calls, switches: { stateChangeRaisesOnPlace } }));
    const logs = Object.keys(calls).map((name) => (game.call(name), game.logs()));
    expect(logs).toEqual([["returned", "onPlace"], stateChangeRaisesOnPlace ? ["onPlace"] : [], ["onBreak"]]);
  },
);

it("ticks scenery once its chunk loads, with no onPlace, until it is removed", async () => {
  const game = await stage(withHooks(["onPlace", "onTick"], { empty: true }));
  game.do({ setblock: { at, block: "t:live" } }, { wait: 5 });
  expect(game.logs()).toEqual([]);
  game.do({ join: { who } }, { wait: 3 }, { setblock: { at, block: "air" } }, { wait: 3 });
  expect(game.logs()).toEqual(["onTick", "onTick", "onTick"]);
});

it("gives a block a random tick about once in 68 s", async () => {
  const game = await stage(withHooks(["onRandomTick"]));
  game.do({ fill: { from: [0, 70, 0], to: [19, 70, 19], block: "t:live" } }, { wait: 68 });
  expect(Math.abs(game.logs().length - 400)).toBeLessThan(60);
});

it.each([
  [{ item: "stick" }, { "t:dust": 2 }],
  [{ item: "iron_shovel" }, { "t:dust": 2, "t:relic": 1 }],
  [{ item: "iron_shovel", enchant: { silk_touch: 1 } }, { "t:layer": 1 }],
])("mines with %j", async (tool, drops) => {
  const game = await stage();
  game.do(layer, { equip: { who, slot: "hand", ...tool } }, { mine: { who, at } });
  expect([game.view().droppedItems, game.blockAt(at).id]).toEqual([drops, "minecraft:air"]);
});

it("raises the hooks and events of mining, wears the tool, and drops nothing in creative", async () => {
  const top = `world.afterEvents.playerBreakBlock.subscribe((e) =>
    log([e.brokenBlockPermutation.type.id, e.block.isAir, e.itemStackAfterBreak.getComponent("durability").damage]));`;
  const game = await stage(withHooks(["onBreak", "onPlayerBreak"], { top }));
  game.do({ setblock: { at, block: "t:live" } }, { give: { who, item: "iron_pickaxe" } }, { mine: { who, at } });
  game.do({ mode: { who, mode: "creative" } }, { mine: { who, at: [0, 63, 1] } });
  expect(game.logs()).toEqual(["onPlayerBreak", "onBreak", ["t:live", true, 1], ["minecraft:stone", true, 1]]);
  expect(game.view().droppedItems).toEqual({ "t:live": 1 });
});

it("lets a before-event cancel the mining of the blocks that it filters for", async () => {
  const top = `world.beforeEvents.playerBreakBlock.subscribe((e) => { e.cancel = true; system.run(() => log("later")); },
    { blockTypes: ["t:layer"] });`;
  const game = await stage({ top });
  game.do(layer, { mine: { who, at } });
  expect([game.blockAt(at).id, game.logs()]).toEqual(["t:layer", ["later"]]);
  game.act({ mine: { who, at: [5, 63, 0] } });
  expect(game.blockAt([5, 63, 0]).id).toBe("minecraft:air");
});

it("places by the placement filter and traits, and pops a block that loses its support", async () => {
  const game = await stage({ top: "world.afterEvents.playerPlaceBlock.subscribe((e) => log(e.block.typeId));" });
  game.act({ give: { who, item: "t:sign", count: 2 } });
  expect(() => game.act({ place: { who, at, item: "t:sign" } })).toThrow("can support");
  game.do({ setblock: { at: [3, 64, 0], block: "stone" } }, { place: { who, at, item: "t:sign" } });
  expect(game.blockAt(at).states).toEqual({ "minecraft:block_face": "west", "minecraft:cardinal_direction": "west" });
  expect([game.logs(), game.ann().inventory]).toEqual([["t:sign"], { "t:sign": 1 }]);
  game.act({ setblock: { at: [3, 64, 0], block: "air" } });
  expect([game.view().blocks, game.view().droppedItems]).toEqual([{}, { "t:sign": 1 }]);
});

it("keeps a shulker box's contents through placing and mining", async () => {
  const item = "red_shulker_box";
  const game = await stage();
  game.do(
    { give: { who, item, contents: [{ item: "t:dust", count: 3 }] } },
    { place: { who, at, item } },
    { mine: { who, at } },
  );
  expect(game.view().droppedItems).toEqual({ "minecraft:red_shulker_box": 1 });
  game.do({ pickup: { who, radius: 3 } }, { place: { who, at, item } });
  expect(game.view().containers).toEqual({ "t:dust": 3 });
});

it.each([
  ["t:plain", "minecraft:air", "t:plain", {}],
  ["t:anchor", "t:anchor", "minecraft:air", {}],
  ["t:layer", "minecraft:air", "minecraft:air", { "t:dust": 2 }],
])("pushes %s", async (id, left, ahead, drops) => {
  const game = await stage();
  game.do({ setblock: { at, block: id } }, { push: { at, by: [1, 0, 0] } });
  expect([game.blockAt(at).id, game.blockAt([3, 64, 0]).id, game.view().droppedItems]).toEqual([left, ahead, drops]);
});

it.each([
  [false, 2],
  [true, 3],
])("pistonReportsDestination: %s", async (pistonReportsDestination, x) => {
  const top =
    "world.afterEvents.pistonActivate.subscribe((e) => log([e.block.x, e.piston.getAttachedBlocksLocations()]));";
  const game = await stage({ top, switches: { pistonReportsDestination } });
  game.do({ setblock: { at, block: "t:plain" } }, { push: { at, by: [1, 0, 0] } });
  expect(game.logs()).toEqual([[1, [{ x, y: 64, z: 0 }]]]);
});

it.each([
  ["t:plain", true, "t:plain", {}],
  ["t:layer", false, "minecraft:water", { "t:dust": 2 }],
  ["torch", false, "minecraft:water", { "minecraft:torch": 1 }],
])("floods %s", async (id, blocks, after, drops) => {
  const game = await stage({ calls: { look: `return d.getBlock(at(2, 64, 0)).isLiquidBlocking("Water")` } });
  game.act({ setblock: { at, block: id } });
  expect(game.call("look")).toBe(blocks);
  game.act({ flood: { at } });
  expect([game.blockAt(at).id, game.view().droppedItems]).toEqual([after, drops]);
});

it("explodes what the pack lets it", async () => {
  const top = `world.afterEvents.blockExplode.subscribe((e) => log(e.explodedBlockPermutation.type.id));
    world.afterEvents.explosion.subscribe((e) => log(e.getImpactedBlocks().length));`;
  const game = await stage({ top });
  game.do(layer, { setblock: { at: [3, 64, 0], block: "t:anchor" } }, { explode: { at, radius: 1 } });
  expect(game.logs()).toEqual(["minecraft:stone", "t:layer", 2]);
  expect([game.blockAt([3, 64, 0]).id, game.view().droppedItems]).toEqual([
    "t:anchor",
    { "t:dust": 2, "minecraft:cobblestone": 1 },
  ]);
});
