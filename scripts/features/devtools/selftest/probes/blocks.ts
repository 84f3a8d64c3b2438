/** Single blocks and their permutations. No probe with water waits a tick, so the water never flows. */
import { BlockPermutation, ItemStack, LiquidType, world, type Block } from "@minecraft/server";
import type { BlockStates } from "../../../../platform/cached-dimension.ts";
import type { Steps } from "../check.ts";
import { STONE, type Cell, type Workbench } from "../workbench.ts";
import { FAR, required, throws, vanilla, type ProbeTable } from "./probe.ts";

const CELL: Cell = [1, 1, 1];

function placed(bench: Workbench, name: string, states?: BlockStates): Block {
  return bench.set(CELL, vanilla(name), states);
}

function afterSetType(bench: Workbench, id: string): string[] {
  const block = bench.block(CELL);
  block.setType(id);
  return [block.typeId, bench.block(CELL).typeId];
}

function* dropsFromChest(bench: Workbench, remove: () => void): Steps<unknown[]> {
  bench.chest(CELL).setItem(0, new ItemStack("diamond"));
  remove();
  yield;
  const items = bench.native.getEntities({ type: vanilla("item"), location: bench.at(CELL), maxDistance: 3 });
  return items.map((item) => item.getComponent("minecraft:item")?.itemStack.typeId);
}

function stopsWater(name: string): (bench: Workbench) => boolean {
  return (bench) => {
    bench.set([1, 0, 1], STONE);
    return placed(bench, name).isLiquidBlocking(LiquidType.Water);
  };
}

function kindOf({ isAir, isLiquid }: Block): boolean[] {
  return [isAir, isLiquid];
}

function afterExplosion(bench: Workbench, breaksBlocks: boolean): unknown[] {
  const block = bench.set([8, 7, 8], STONE);
  return [bench.native.createExplosion(block.location, 3, { breaksBlocks }), block.isAir];
}

export const BLOCK_PROBES: ProbeTable = {
  "Dimension.getBlock": [
    ["JSP blocks 11", false, (b) => b.native.getBlock(b.at(CELL)) === b.native.getBlock(b.at(CELL))],
    ["JSP blocks 12", undefined, (b) => b.native.getBlock(FAR)],
    ["JSP blocks 13", vanilla("air"), (b) => b.native.getBlock({ ...b.at(CELL), y: 320 })?.typeId],
    ["JSP blocks 14", throws("LocationOutOfWorldBoundariesError"), (b) => b.native.getBlock({ ...b.at(CELL), y: -65 })],
  ],
  "Block.location": [
    ["JSP blocks 4", [1, 1, 0], (b) => b.cellOf(required(b.native.getBlock(b.at([1.7, 1.8, 0.5]))).location)],
  ],
  "Block.y": [["JSP block-members 1", 1, (b) => required(b.block(CELL).above()).y - b.at(CELL).y]],
  "Block.isValid": [["JSP block-members 14", true, (b) => b.block(CELL).isValid]],
  "Block.dimension World.getDimension": [
    ["JSP blocks 6", true, (b) => b.block(CELL).dimension === world.getDimension("overworld")],
  ],
  "Block.setType Block.typeId": [
    ["JSP blocks 16", [STONE, STONE], (b) => afterSetType(b, STONE)],
    ["JSP blocks 18", [vanilla("dirt"), vanilla("dirt")], (b) => afterSetType(b, "dirt")],
  ],
  "Block.setType EntityItemComponent.itemStack": [
    ["LK probe-sculk 4d", [vanilla("diamond")], (b) => dropsFromChest(b, () => b.block(CELL).setType("air"))],
  ],
  "Dimension.fillBlocks": [
    ["LK probe-sculk 4c", [], (b) => dropsFromChest(b, () => b.fill(CELL, CELL, vanilla("air")))],
  ],
  "Block.setPermutation Block.permutation BlockPermutation.getAllStates": [
    ["JSP blocks 7", {}, (b) => placed(b, "grass_block").permutation.getAllStates()],
    ["JSP blocks 29", "x", (b) => placed(b, "oak_log", { pillar_axis: "x" }).permutation.getAllStates().pillar_axis],
  ],
  "BlockPermutation.resolve BlockPermutation.getAllStates": [
    ["JSP blocks 20a", "y", () => BlockPermutation.resolve("oak_log").getAllStates().pillar_axis],
    ["JSP blocks 20b", "oak", () => BlockPermutation.resolve("oak_log").getAllStates().old_log_type],
    ["JSP blocks 22b", { stone_type: "stone" }, () => BlockPermutation.resolve("stone").getAllStates()],
  ],
  "BlockPermutation.type BlockType.id": [["JSP blocks 22", STONE, () => BlockPermutation.resolve("stone").type.id]],
  "Block.isAir Block.isLiquid": [
    ["JSP block-members 16", [false, false], (b) => kindOf(placed(b, "grass_block"))],
    ["JSP block-members 17", [true, false], (b) => kindOf(b.block(CELL))],
    ["JSP block-members 43", [false, true], (b) => kindOf(placed(b, "water"))],
  ],
  "Block.matches": [
    [
      "JSP block-members 21",
      [true, false],
      (b) => ["grass_block", vanilla("dirt")].map((id) => placed(b, "grass_block").matches(id)),
    ],
    [
      "JSP block-members 31a",
      [true, false],
      (b) =>
        ["x", "y"].map((axis) =>
          placed(b, "oak_log", { pillar_axis: "x" }).matches(vanilla("oak_log"), { pillar_axis: axis }),
        ),
    ],
  ],
  "Block.getItemStack": [
    ["JSP block-members 22", vanilla("grass_block"), (b) => placed(b, "grass_block").getItemStack()?.typeId],
    ["JSP block-members 23", 5, (b) => placed(b, "grass_block").getItemStack(5)?.amount],
    ["JSP block-members 24", undefined, (b) => b.block(CELL).getItemStack()],
    ["JSP block-members 44", undefined, (b) => placed(b, "water").getItemStack()],
  ],
  "Block.getRedstonePower": [["JSP block-members 27", undefined, (b) => placed(b, "grass_block").getRedstonePower()]],
  "Block.isLiquidBlocking": [
    ["JSP block-members 30", true, stopsWater("grass_block")],
    ["JSP block-members 36", true, stopsWater("oak_fence")],
    ["JSP block-members 41", false, stopsWater("torch")],
    ["JSP block-members 49", true, stopsWater("oak_slab")],
  ],
  "Block.getComponent": [["JSP block-inventory 6", undefined, (b) => placed(b, "stone").getComponent("inventory")]],
  "BlockInventoryComponent.container Component.isValid": [
    [
      "JSP block-inventory 5",
      [true, 27],
      (b) => {
        const { isValid, container } = required(placed(b, "chest").getComponent("minecraft:inventory"));
        return [isValid, container?.size];
      },
    ],
  ],
  "Dimension.createExplosion": [
    ["JSP dimension-blocks 70", [true, false], (b) => afterExplosion(b, false)],
    ["JSP dimension-blocks 71", [true, true], (b) => afterExplosion(b, true)],
    ["JSP dimension-blocks 72", false, (b) => b.native.createExplosion(b.at(CELL), 0)],
    ["JSP dimension-blocks 74", throws("LocationInUnloadedChunkError"), (b) => b.native.createExplosion(FAR, 2)],
  ],
};
