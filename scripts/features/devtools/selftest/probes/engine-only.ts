/** Probes that the self-test leaves out. Only the engine's tests run them, so they are not in the bundle. */
import {
  BlockPermutation,
  EnchantmentType,
  ItemStack,
  system,
  world,
  type StartupEvent,
  type TickingAreaOptions,
} from "@minecraft/server";
import { PEN, STONE, type Workbench } from "../workbench.ts";
import { throws, UNKNOWN_ID, vanilla, xyz, type ProbeTable } from "./probe.ts";
import { closestInCube } from "./volumes.ts";
import { whileStored } from "./world.ts";

const AREA = "probe:area";

/** A row of chunks. */
function chunks({ native }: Workbench, count: number): TickingAreaOptions {
  return { dimension: native, from: xyz(1600, 0, 1600), to: xyz(1600 + 16 * (count - 1), 0, 1600) };
}

function withArea(use: (bench: Workbench) => unknown, count = 1): (bench: Workbench) => unknown {
  return (bench) => {
    void world.tickingAreaManager.createTickingArea(AREA, chunks(bench, count));
    try {
      return use(bench);
    } finally {
      world.tickingAreaManager.removeAllTickingAreas();
    }
  };
}

function bytesFor(value: unknown): unknown {
  return whileStored(value, () => world.getDynamicPropertyTotalByteCount(), "jsp:a");
}

function rayIntoUnloadedChunk({ native }: Workbench, slope: number): unknown {
  return native.getBlockFromRay(xyz(76, 67.5, 6.5), xyz(1, slope, 0), { maxDistance: 24 });
}

/** These would disturb a server that is in use, or depend on its settings, its terrain or the place. */
export const INTRUSIVE_PROBES: ProbeTable = {
  "World.sendMessage": [["JSP privileges 13", undefined, () => world.sendMessage("probe")]],
  "GameRules.doFireTick GameRules.pvp GameRules.showDeathMessages": [
    [
      "JSP world-settings 1",
      [true, true, true],
      () => [world.gameRules.doFireTick, world.gameRules.pvp, world.gameRules.showDeathMessages],
    ],
  ],
  "World.getDynamicPropertyTotalByteCount": [
    ["JSP persistence 6", [14, 7, 18], () => [1, true, xyz(1, 2, 3)].map(bytesFor)],
    ["JSP persistence 15", [10, 7, 9], () => ["xyz", "", "é"].map(bytesFor)],
  ],
  "TickingAreaManager.hasCapacity": [
    [
      "JSP ticking-areas 2",
      [true, false],
      (b) => [300, 301].map((count) => world.tickingAreaManager.hasCapacity(chunks(b, count))),
    ],
    ["JSP ticking-areas 16", true, withArea((b) => world.tickingAreaManager.hasCapacity(chunks(b, 1)), 300)],
  ],
  "TickingAreaManager.createTickingArea": [
    [
      "JSP ticking-areas 9",
      throws("TickingAreaError"),
      withArea((b) => world.tickingAreaManager.createTickingArea(AREA, chunks(b, 1))),
    ],
    [
      "JSP ticking-areas 10",
      throws("TickingAreaError"),
      (b) => world.tickingAreaManager.createTickingArea(AREA, chunks(b, 301)),
    ],
  ],
  "TickingAreaManager.hasTickingArea TickingAreaManager.removeAllTickingAreas": [
    [
      "JSP ticking-areas 12-29",
      [true, false],
      (b) => [
        withArea(() => world.tickingAreaManager.hasTickingArea(AREA))(b),
        world.tickingAreaManager.hasTickingArea(AREA),
      ],
    ],
  ],
  "Dimension.getBlockFromRay": [
    ["LK probe-katana P5a", undefined, (b) => rayIntoUnloadedChunk(b, 0)],
    ["LK probe-katana P5b", throws("LocationInUnloadedChunkError"), (b) => rayIntoUnloadedChunk(b, -0.3)],
  ],
  "Dimension.getBlocks": [
    ["JSP dimension-volumes 9", ["200", "210"], (b) => closestInCube(b, 2, [3, 0, 0])],
    ["JSP dimension-volumes 10c", ["111", "121"], (b) => closestInCube(b, 2, [1.5, 1.5, 1.5])],
  ],
  "Dimension.fillBlocks": [["LK probe-results Q10b", throws("Error"), (b) => b.fill([0, 0, 0], [32, 31, 31], STONE)]],
  "Dimension.createExplosion": [
    ["JSP dimension-blocks 73", throws("ArgumentOutOfBoundsError"), (b) => b.native.createExplosion(b.at(PEN), 2000)],
  ],
};

/** Mistakes in a script. The engine throws as the game does, and also lists each one as a problem. */
export const MISUSE_PROBES: ProbeTable = {
  "Block.setType": [["JSP blocks 19", throws("Error"), (b) => b.block(PEN).setType(UNKNOWN_ID)]],
  "BlockPermutation.resolve": [
    ["JSP blocks 23", throws("Error"), () => BlockPermutation.resolve("probe:no_block")],
    ["JSP blocks 24", throws("Error"), () => BlockPermutation.resolve(vanilla("oak_log"), { no_such_state: 1 })],
  ],
  "ItemStack.constructor": [["JSP items 9", throws("Error"), () => new ItemStack(UNKNOWN_ID)]],
  "EnchantmentType.constructor": [["JSP item-members 56", throws("Error"), () => new EnchantmentType(UNKNOWN_ID)]],
  "Dimension.spawnEntity": [["JSP entities 1", throws("InvalidArgumentError"), (b) => b.spawn(UNKNOWN_ID)]],
  "Entity.addEffect": [
    ["JSP entity-effects 6", throws("InvalidArgumentError"), (b) => b.spawn("pig").addEffect(UNKNOWN_ID, 20)],
  ],
  "StructureManager.place": [
    [
      "JSP structures 25",
      throws("InvalidStructureError"),
      (b) => world.structureManager.place(UNKNOWN_ID, b.native, b.at(PEN)),
    ],
  ],
  "World.getDimension": [
    ["JSP world-basics 7", throws("Error"), () => world.getDimension("nowhere")],
    ["JSP argument-errors 9", throws("TypeError"), () => world.getDimension(...([] as unknown as [string]))],
  ],
  "World.sendMessage": [["JSP argument-errors 11", throws("TypeError"), () => world.sendMessage(42 as never)]],
  "World.setDynamicProperty": [
    ["JSP persistence 48", throws("TypeError"), () => whileStored({ a: 1 })],
    ["JSP persistence 51", throws("TypeError"), () => world.setDynamicProperty(5 as never, 1)],
  ],
  "System.run": [["JSP argument-errors 1", throws("TypeError"), () => system.run(42 as never)]],
  "System.runInterval": [["JSP system-tasks 8", throws("TypeError"), () => system.runInterval(() => undefined, NaN)]],
};

/** The same, inside the `startup` event. */
export const STARTUP_MISUSE_PROBES: ProbeTable<StartupEvent> = {
  "World.getDimension": [["JSP startup-order 6", throws("ReferenceError"), () => world.getDimension("overworld")]],
  "World.gameRules": [["JSP privileges 3", throws("ReferenceError"), () => world.gameRules]],
  "BlockComponentRegistry.registerCustomComponent": [
    [
      "JSP custom-components 6",
      throws("TypeError"),
      (e) => e.blockComponentRegistry.registerCustomComponent(UNKNOWN_ID, { onPlace: 5 as never }),
    ],
  ],
};
