import { describe, expect, it } from "vitest";
import { evaluate, stage, VMS } from "./stage.ts";
import { block } from "./test-packs.ts";

const top = `const box = (...c) => new mc.BlockVolume(at(c[0], c[1], c[2]), at(c[3], c[4], c[5]));
  const list = (...cells) => new mc.ListBlockVolume(cells);`;

describe("fillBlocks", () => {
  it.each(VMS)("fills what the filter lets through and returns what changed, on %s", async (vm) => {
    const dig = `const filled = d.fillBlocks(box(0, 63, 0, 2, 64, 0), "air", { blockFilter: { excludeTypes: ["bedrock"] } });
      return [...filled.getBlockLocationIterator()].map(({ x }) => x)`;
    const game = await stage({ vm, top, calls: { dig } });
    game.act({ setblock: { at: [1, 63, 0], block: "bedrock" } });
    expect(game.call("dig")).toEqual([0, 2]);
    expect(game.view().blocks).toEqual({ "minecraft:air": 2, "minecraft:bedrock": 1 });
    expect(game.cost()).toMatchObject({ blocksChanged: 2, peakBlocksPerTick: 2 });
  });

  it.each([
    ["box(0, 0, 0, 31, 32, 31)", "Error"],
    ["box(70, 63, 0, 90, 63, 0)", "UnloadedChunksError"],
    ["list(at(0, 63, 0), at(90, 63, 0))", "UnloadedChunksError"],
    ["box(0, -65, 0, 0, 0, 0)", "LocationOutOfWorldBoundariesError"],
  ])("refuses %s and changes nothing", async (volume, error) => {
    const { result, problems, game } = await evaluate(`return attempt(() => d.fillBlocks(${volume}, "air"))`, { top });
    expect([result, problems, game.view().blocks]).toEqual([error, [], {}]);
  });

  it("skips unloaded chunks on request, and raises the hooks", async () => {
    const startup = `e.blockComponentRegistry.registerCustomComponent("t:c", { onPlace: (e) => log(e.block.x) });`;
    const body = `d.fillBlocks(box(78, 64, 0, 90, 64, 0), mc.BlockPermutation.resolve("t:live"), { ignoreChunkBoundErrors: true })`;
    const { game } = await evaluate(body, { top, startup, files: block("live", { "t:c": {} }) });
    expect([game.logs(), game.view().blocks]).toEqual([[78, 79], { "t:live": 2 }]);
  });

  it("digs a crater over several ticks and counts the busiest", async () => {
    const body = `for (let n = 0; n < 4; n++) system.runTimeout(() => d.fillBlocks(box(-32, n * 8, -32, 31, n * 8 + 7, 31), "air"), n + 1)`;
    const { game } = await evaluate(body, { top });
    game.act({ wait: 1 });
    expect(game.view().blocks).toEqual({ "minecraft:air": 131_072 });
    expect(game.cost()).toMatchObject({ blocksChanged: 131_072, peakBlocksPerTick: 32_768 });
  });
});

it("filters by tag and permutation, and matches states", async () => {
  const look = `const deep = mc.BlockPermutation.resolve("t:layer", { "t:depth": 3 });
    const found = (filter) => [...d.getBlocks(box(0, 64, 0, 3, 64, 0), filter).getBlockLocationIterator()].map(({ x }) => x);
    return [
      found({ includeTags: ["t:soft"], includePermutations: [deep] }),
      found({ includeTypes: ["t:layer"], excludePermutations: [deep] }),
      [deep.matches("t:layer"), deep.matches("t:layer", { "t:depth": 1 }), d.getBlock(at(2, 64, 0)).matches("t:layer", { "t:depth": 3 })],
    ]`;
  const calls = { look, vanilla: `d.getBlocks(box(0, 0, 0, 1, 1, 1), { includeTags: ["log"] })` };
  const game = await stage({ top, calls, files: block("soft", { "minecraft:tags": ["t:soft"] }) });
  game.do(
    { setblock: { at: [0, 64, 0], block: "t:soft" } },
    { setblock: { at: [1, 64, 0], block: "t:layer" } },
    { setblock: { at: [2, 64, 0], block: "t:layer", states: { "t:depth": 3 } } },
  );
  expect(game.call("look")).toEqual([[0, 2], [1], [true, false, true]]);
  game.call("vanilla");
  expect(game.problems()).toEqual([expect.stringContaining('block tag "log"')]);
});

it.each([
  ["at(2, 0, 0)", { includePassableBlocks: false }, [6, "West", { x: 0, y: 0.5, z: 0.5 }]],
  ["at(1, 0, 0)", { includeLiquidBlocks: true }, [2, "West", { x: 0, y: 0.5, z: 0.5 }]],
  ["at(1, 0, 0)", { includePassableBlocks: true }, [4, "West", { x: 0, y: 0.5, z: 0.5 }]],
  ["at(0, -1, 0)", {}, [0, "Up", { x: 0.5, y: 0, z: 0.5 }]],
  ["at(-4, -1, 0)", {}, [-2, "Up", { x: expect.closeTo(0.5), y: 0, z: 0.5 }]],
  ["at(1, 0, 0)", { maxDistance: 3 }, null],
  ["at(1, 0, 0)", { excludeTypes: ["t:plain", "poppy"] }, null],
  ["at(0, 1, 0)", {}, null],
])("casts a ray along %s with %j", async (heading, options, hit) => {
  const look = `const hit = d.getBlockFromRay(at(0.5, 64.5, 0.5), ${heading}, ${JSON.stringify(options)});
    return hit && [hit.block.x, hit.face, hit.faceLocation]`;
  const game = await stage({ calls: { look } });
  ["water", "poppy", "t:plain"].forEach((id, n) => game.act({ setblock: { at: [2 + 2 * n, 64, 0], block: id } }));
  expect([game.call("look"), game.problems()]).toEqual([hit, []]);
});

describe("an explosion", () => {
  it.each([
    [true, { "minecraft:air": 1 }],
    [false, {}],
  ])("with breaksBlocks %s hurts by distance", async (breaksBlocks, blocks) => {
    const game = await stage({
      calls: { boom: `d.createExplosion(at(1.5, 64, 0.5), 1, { breaksBlocks: ${breaksBlocks} })` },
    });
    game.act({ spawn: { who: "Far", type: "cow", at: [4, 64, 0] } });
    game.call("boom");
    expect([game.view().blocks, game.ann().health, game.view().entities.Far.health]).toEqual([blocks, 14, 10]);
  });

  it("can be trimmed or cancelled beforehand", async () => {
    const top = `world.beforeEvents.explosion.subscribe((e) => {
        e.cancel = e.getImpactedBlocks().length === 1;
        e.setImpactedBlocks(e.getImpactedBlocks().filter((block) => block.y === 11));
      });
      world.afterEvents.explosion.subscribe((e) => log(e.getImpactedBlocks().length));`;
    const game = await stage({ top, calls: { boom: "return d.createExplosion(at(1, 64, 0), 1)" } });
    expect([game.call("boom"), game.ann().health]).toEqual([false, 20]);
    game.act({ explode: { at: [0, 10, 0], radius: 1 } });
    expect([game.logs(), game.view().blocks]).toEqual([[1], { "minecraft:air": 1 }]);
  });
});
