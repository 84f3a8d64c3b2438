/** The world, its dimensions, its managers and its saved properties. */
import { DimensionTypes, MolangVariableMap, system, world, type Vector3 } from "@minecraft/server";
import { FAR, partsOf, throws, UNKNOWN_ID, vanilla, xyz, type ProbeTable } from "./probe.ts";

const KEY = "selftest_probe";
const DIMENSIONS = ["overworld", "nether", "the_end"];
const FLAME = "minecraft:basic_flame_particle";

/** What `read` gives while the property has the value. */
export function whileStored(value: unknown, read = (): unknown => world.getDynamicProperty(KEY), key = KEY): unknown {
  try {
    world.setDynamicProperty(key, value as string);
    return read();
  } finally {
    world.setDynamicProperty(key);
  }
}

const isSameTwice = (read: () => unknown): boolean => read() === read();
const keeps = (text: string): boolean => whileStored(text) === text;

export const WORLD_PROBES: ProbeTable = {
  "World.getDimension Dimension.id": [
    ["JSP world-basics 4", DIMENSIONS.map(vanilla), () => DIMENSIONS.map((id) => world.getDimension(id).id)],
  ],
  "World.getDimension": [["JSP world-basics 8", true, () => isSameTwice(() => world.getDimension("overworld"))]],
  "DimensionTypes.get": [
    [
      "JSP entity-components 2",
      [vanilla("overworld"), undefined],
      () => ["overworld", UNKNOWN_ID].map((id) => DimensionTypes.get(id)?.typeId),
    ],
  ],
  "Dimension.heightRange": [
    [
      "JSP world-settings 50",
      ["-64 320", "0 128", "0 256"],
      () => DIMENSIONS.map((id) => world.getDimension(id).heightRange).map(({ min, max }) => `${min} ${max}`),
    ],
  ],
  "Dimension.isChunkLoaded": [
    ["JSP world-settings 53", true, (b) => b.native.isChunkLoaded(b.at([0, 0, 0]))],
    ["JSP world-settings 54", false, (b) => b.native.isChunkLoaded(FAR)],
  ],
  "World.gameRules": [["JSP world-settings 2", true, () => isSameTwice(() => world.gameRules)]],
  "World.structureManager": [["JSP structures 1", true, () => isSameTwice(() => world.structureManager)]],
  "World.tickingAreaManager": [["JSP ticking-areas 1", true, () => isSameTwice(() => world.tickingAreaManager)]],
  "World.getLootTableManager": [["JSP loot-tables 1", true, () => isSameTwice(() => world.getLootTableManager())]],
  "LootTableManager.getLootTable": [
    ["JSP loot-tables 6", undefined, () => world.getLootTableManager().getLootTable("probe/missing")],
  ],
  "TickingAreaManager.hasTickingArea": [
    ["JSP ticking-areas 12b", false, () => world.tickingAreaManager.hasTickingArea(UNKNOWN_ID)],
  ],
  "TickingAreaManager.removeTickingArea": [
    ["JSP ticking-areas 27", throws("TickingAreaError"), () => world.tickingAreaManager.removeTickingArea(UNKNOWN_ID)],
  ],
  "World.getDefaultSpawnLocation": [
    ["JSP world-settings 13", "number", () => typeof world.getDefaultSpawnLocation().y],
  ],
  "World.seed": [["JSP world-settings 21", true, () => /^-?\d+$/.test(world.seed)]],
  "World.getDynamicProperty": [["JSP persistence 3", undefined, () => world.getDynamicProperty(KEY)]],
  "World.setDynamicProperty World.getDynamicProperty": [
    [
      "JSP persistence 5",
      [1, true, false, "xyz", "", "é"],
      () => [1, true, false, "xyz", "", "é"].map((value) => whileStored(value)),
    ],
    ["JSP persistence 26", 1.5, () => whileStored(1.5)],
    ["JSP persistence 35", [0.1, -2.5, 16_777_216], () => partsOf(whileStored(xyz(0.1, -2.5, 16_777_217)) as Vector3)],
    ["JSP persistence 46", throws("TypeError"), () => whileStored(xyz(0, 1e40, 0))],
    ["JSP persistence 53", true, () => keeps("a".repeat(32_767))],
    ["LK probe-results Q8a", true, () => keeps("ж".repeat(16_383))],
  ],
  "World.setDynamicProperty": [
    ["JSP persistence 43", throws("TypeError"), () => whileStored(NaN)],
    ["JSP persistence 44", throws("TypeError"), () => whileStored(Infinity)],
    ["JSP persistence 54", throws("ArgumentOutOfBoundsError"), () => keeps("a".repeat(32_768))],
    ["LK probe-results Q8b", throws("ArgumentOutOfBoundsError"), () => keeps("ж".repeat(16_384))],
  ],
  "World.getDynamicPropertyIds": [
    ["JSP persistence 50", false, () => whileStored(null, () => world.getDynamicPropertyIds().includes(KEY))],
  ],
  "Dimension.spawnParticle": [
    ["JSP entity-effects 26", throws("LocationInUnloadedChunkError"), (b) => b.native.spawnParticle(FLAME, FAR)],
  ],
  "MolangVariableMap.constructor MolangVariableMap.setFloat MolangVariableMap.setVector3": [
    [
      "JSP entity-effects 24",
      undefined,
      (b) => {
        const variables = new MolangVariableMap();
        variables.setFloat("variable.size", 2);
        variables.setVector3("variable.direction", xyz(0, 1, 0));
        b.native.spawnParticle(FLAME, b.at([0, 0, 0]), variables);
      },
    ],
  ],
  "Dimension.playSound": [
    [
      "JSP player-feedback 12",
      throws("PropertyOutOfBoundsError"),
      (b) => b.native.playSound("random.fizz", b.at([0, 0, 0]), { volume: -1 }),
    ],
  ],
  "System.runInterval": [
    ["JSP system-tasks 12", throws("ArgumentOutOfBoundsError"), () => system.runInterval(() => undefined, -1)],
  ],
};
