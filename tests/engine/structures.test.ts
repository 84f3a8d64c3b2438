import { expect, it } from "vitest";
import { chest, makeStructure } from "../structures/make-structure.ts";
import { evaluate, stage, VMS } from "./stage.ts";
import { block } from "./test-packs.ts";

const FACING = "minecraft:cardinal_direction";
const traits = { "minecraft:placement_direction": { enabled_states: [FACING] } };
const dust = { type: "item", name: "t:dust", functions: [{ function: "set_count", count: { min: 2, max: 9 } }] };
const files = {
  ...block("live", { "t:c": {}, "minecraft:tick": { interval_range: [5, 5], looping: false } }, { traits }),
  // Three cells along x and two along z: the live block in the north-west corner, a plain one in the south-east.
  "structures/t/deep/hut.mcstructure": makeStructure({
    palette: [{ name: "t:live", states: { [FACING]: "north" } }, { name: "t:plain" }],
    size: [3, 1, 2],
    layers: [[0, -1, -1, -1, -1, 1], Array(6).fill(-1)],
  }),
  "structures/store.mcstructure": makeStructure({
    palette: [{ name: "minecraft:chest" }],
    blockEntities: { 0: chest({ loot: "loot_tables/outer.json", items: ["t:relic"] }) },
  }),
  "structures/t/odd.mcstructure": makeStructure({ palette: [{ name: "t:plain", states: { "t:lit": true } }] }),
  "structures/t/torn.mcstructure": "torn",
  "loot_tables/outer.json": {
    pools: [{ rolls: { min: 2, max: 3 }, entries: [{ type: "loot_table", name: "loot_tables/inner.json" }] }],
  },
  "loot_tables/inner.json": { pools: [{ entries: [{ type: "item", name: "stick", weight: 0 }, dust] }] },
};
const startup = `e.blockComponentRegistry.registerCustomComponent("t:c", { onPlace: () => log("place"), onTick: () => log("tick") });`;
const play = { files, startup };
const HUT = "t:deep/hut";
const place = (id: string, where = "0, 63, 0", options = {}) =>
  `return attempt(() => world.structureManager.place("${id}", d, at(${where}), ${JSON.stringify(options)}))`;

it("names structures as the game does, and reads none before it is placed", async () => {
  const { result, problems } = await evaluate("return world.structureManager.getPackStructureIds()", play);
  expect([result, problems]).toEqual([[HUT, "mystructure:store", "t:odd", "t:torn"], []]);
});

it.each([
  ["None", [0, 63, 0], [2, 63, 1], "north"],
  ["Rotate90", [1, 63, 0], [0, 63, 2], "east"],
  ["Rotate180", [2, 63, 1], [0, 63, 0], "south"],
  ["Rotate270", [0, 63, 2], [1, 63, 0], "west"],
] as const)("places with rotation %s and leaves void cells alone", async (rotation, live, plain, facing) => {
  const { game } = await evaluate(place(HUT, "0, 63, 0", { rotation }), play);
  expect([game.blockAt(live).states, game.blockAt(plain).id]).toEqual([{ [FACING]: facing }, "t:plain"]);
  expect([game.view().blocks, game.cost().blocksChanged]).toEqual([{ "t:live": 1, "t:plain": 1 }, 2]);
  expect(game.logs()).toEqual(["place"]);
});

it("does not turn traits with that switch off", async () => {
  const switches = { rotationTurnsTraitStates: false };
  const { game } = await evaluate(place(HUT, "0, 63, 0", { rotation: "Rotate90" }), { ...play, switches });
  expect(game.blockAt([1, 63, 0]).states).toEqual({ [FACING]: "north" });
});

it("reads a structure's cells", async () => {
  const read = `const hut = world.structureManager.get("${HUT}");
    const idAt = (x, z) => attempt(() => hut.getBlockPermutation(at(x, 0, z))?.type.id ?? "void");
    return [idAt(0, 0), idAt(1, 0), idAt(2, 1), idAt(3, 0)] `;
  expect((await evaluate(read, play)).result).toEqual(["t:live", "void", "t:plain", "InvalidArgumentError"]);
});

it("loses the part in unloaded chunks", async () => {
  const { game } = await evaluate(place(HUT, "79, 64, 0"), play);
  game.act({ move: { who: "Ann", to: [80, 64, 0] } });
  expect(game.view().blocks).toEqual({ "t:live": 1 });
});

it.each([
  [HUT, "0, 320, 0", "InvalidArgumentError", []],
  ["t:hut", "0, 64, 0", "InvalidStructureError", ['Unknown structure "t:hut"']],
  ["t:odd", "0, 64, 0", "InvalidStructureError", ['t:odd: t:plain: Unknown state "t:lit"']],
  ["t:torn", "0, 64, 0", "InvalidStructureError", ["t:torn: not an NBT file"]],
])("does not place %s at %s", async (id, where, error, causes) => {
  const { result, problems, game } = await evaluate(place(id, where), play);
  expect([result, game.view().blocks]).toEqual([error, {}]);
  expect(problems).toEqual(causes.map((cause) => expect.stringContaining(cause)));
});

it("stocks a container with its items and its loot, the same in either VM", async () => {
  const played = await Promise.all(VMS.map((vm) => evaluate(place("mystructure:store"), { ...play, vm })));
  const [first, second] = played.map(({ game }) => game.view().containers);
  expect(first).toEqual({ "t:relic": 1, "t:dust": expect.toSatisfy((count: number) => count >= 4 && count <= 27) });
  expect(second).toEqual(first);
});

it("generates scenery that raises no onPlace and ticks once loaded", async () => {
  const game = await stage(play);
  game.do(
    { generate: { structure: HUT, at: [0, 64, 0] } },
    { generate: { structure: HUT, at: [500, 64, 0], rotation: 90 } },
    { wait: 2 },
  );
  expect([game.logs(), game.blockAt([501, 64, 0]).id, game.cost().blocksChanged]).toEqual([["tick"], "t:live", 0]);
  game.do({ move: { who: "Ann", to: [500, 64, 0] } }, { wait: 2 });
  expect(game.logs()).toEqual(["tick"]);
  expect(() => game.act({ generate: { structure: "t:hut", at: [0, 64, 0] } })).toThrow("Unknown structure");
});
