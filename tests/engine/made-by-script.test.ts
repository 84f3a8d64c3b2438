import { describe, expect, it } from "vitest";
import { evaluate, stage } from "./stage.ts";

it("getClosest gives the nearest cells of a list or a box, nearest first", async () => {
  const { result, problems } = await evaluate(`
    const list = new mc.ListBlockVolume([at(9, 0, 0), at(1, 0, 0), at(4, 0, 0)]);
    const xs = (volume, count) => volume.getClosest(count, at(5, 0, 0)).map(({ x }) => x);
    const box = new mc.BlockVolume(at(0, 0, 0), at(3, 0, 0));
    return [xs(list, 1), xs(list, 7).length, xs(box, 3), xs(new mc.ListBlockVolume([]), 1), attempt(() => xs(list, 0))];`);
  expect([result, problems]).toEqual([[[4], 3, [3, 2, 1], [], "ArgumentOutOfBoundsError"], []]);
});

it("translate moves a list or a box in place", async () => {
  const { result, problems } = await evaluate(`
    const volumes = [new mc.ListBlockVolume([at(1, 0, 0)]), new mc.BlockVolume(at(0, 0, 0), at(1, 0, 0))];
    for (const volume of volumes) volume.translate(at(2, -1, 0));
    return volumes.map((volume) => [volume.isInside(at(1, 0, 0)), volume.isInside(at(3, -1, 0)), volume.getCapacity()]);`);
  expect([...result, problems]).toEqual([[false, true, 1], [false, true, 2], []]);
});

it("spawnEntity makes a mob, in a loaded chunk and of a type that can be summoned", async () => {
  const top = "world.afterEvents.entitySpawn.subscribe(({ entity }) => log(entity.typeId));";
  const body = `
    const pig = d.spawnEntity("pig", at(3, 64, 0), { initialPersistence: true });
    const refused = [["pig", 900], ["player", 0]].map(([type, x]) => attempt(() => d.spawnEntity(type, at(x, 64, 0))));
    return [pig.location.x, pig.getComponent("health").currentValue, d.getEntities({ type: "pig" }).length, ...refused];`;
  const { result, problems, game } = await evaluate(body, { top });
  expect(result).toEqual([3, 10, 1, "LocationInUnloadedChunkError", "InvalidArgumentError"]);
  expect([game.logs(), problems]).toEqual([["minecraft:pig"], []]);
});

it("the loot table manager finds a table by its bare path and rolls it with a tool", async () => {
  const { result, problems } = await evaluate(`
    const loot = world.getLootTableManager();
    const roll = (tool) => loot.generateLootFromTable(loot.getLootTable("layer"), tool).map((s) => s.amount + s.typeId);
    return [roll(), roll(new mc.ItemStack("iron_shovel")), loot.getLootTable("loot_tables/layer.json")];`);
  expect([result, problems]).toEqual([[["2t:dust"], ["2t:dust", "1t:relic"], null], []]);
});

describe("a structure in memory", () => {
  const calls = {
    make: `return attempt(() => {
      kept.draft = world.structureManager.createEmpty("t:draft", at(2, 1, 1));
      kept.draft.setBlockPermutation(at(1, 0, 0), mc.BlockPermutation.resolve("t:plain"));
    })`,
    place: `world.structureManager.place("t:draft", d, at(0, 63, 0), { rotation: "Rotate90" })`,
    remove: `return world.structureManager.delete("t:draft")`,
    edit: "return attempt(() => kept.draft.setBlockPermutation(at(0, 0, 0)))",
  };

  it("is placed and turned like a file, and is void where nothing was set", async () => {
    const game = await stage({ calls });
    game.call("make");
    game.call("place");
    expect([game.view().blocks, game.blockAt([0, 63, 1]).id]).toEqual([{ "t:plain": 1 }, "t:plain"]);
    expect(game.problems()).toEqual([]);
  });

  it("holds its name until it is deleted or the server stops", async () => {
    const game = await stage({ calls });
    const results = ["make", "make", "remove", "remove", "edit", "make"].map(game.call);
    expect(results).toEqual([null, "InvalidArgumentError", true, false, "InvalidStructureError", null]);
    game.act({ restart: true });
    expect(game.call("remove")).toBe(false);
  });
});

it.each([
  ["t:plain", false, [65], "t:plain"],
  ["t:plain", true, [66], "t:plain"],
  ["t:anchor", false, [], "minecraft:air"],
])("a powered piston under %s with pistonReportsDestination %s reports %j", async (load, isOn, heights, above) => {
  const top = "world.afterEvents.pistonActivate.subscribe((e) => log(e.piston.getAttachedBlocksLocations()[0].y));";
  const game = await stage({ top, switches: { pistonReportsDestination: isOn } });
  game.do(
    { setblock: { at: [5, 64, 0], block: "piston", states: { facing_direction: 1 } } },
    { setblock: { at: [5, 65, 0], block: load } },
    { setblock: { at: [6, 64, 0], block: "redstone_block" } },
    { setblock: { at: [4, 64, 0], block: "redstone_block" } },
    { wait: 0.5 },
  );
  expect([game.logs(), game.blockAt([5, 66, 0]).id, game.problems()]).toEqual([heights, above, []]);
});
