/** Whether the game has loaded everything that the packs define and the script names. */
import { EntityTypes, ItemStack, world } from "@minecraft/server";
import { CHEST_TABLES } from "../../../content/loot.ts";
import { STRUCTURES } from "../../../content/sites.ts";
import { permutationOf, type BlockStates } from "../../../platform/cached-dimension.ts";
import { DESIGN } from "../../../platform/design.ts";
import { OWN_IDS } from "../../../platform/own-ids.ts";
import type { Platform } from "../../../platform/platform.ts";
import { layoutOf } from "../../sites/index.ts";
import { noneMissing, waitUntil, type Check, type CheckResult, type Steps } from "./check.ts";
import { VANILLA_BLOCKS, VANILLA_ENTITIES, VANILLA_ITEMS } from "./vanilla-ids.ts";

/** A loot table may sometimes give nothing, so it is rolled several times. */
const ROLLS = 5;
const CALLS_PER_PROBE = 6;

type Probe = readonly [label: string, isValid: () => boolean];

function* probeAll({ budget }: Platform, probes: readonly Probe[]): Steps<CheckResult> {
  const missing: string[] = [];
  for (const [label, isValid] of probes) {
    yield* waitUntil(() => budget.blocks > 0, Infinity);
    budget.spend(0, CALLS_PER_PROBE);
    try {
      if (!isValid()) missing.push(label);
    } catch {
      missing.push(label);
    }
  }
  return noneMissing(missing, probes.length);
}

/** Read back, because the game may answer an old name or a bad value with something else. */
function blockProbe(id: string, states: BlockStates = {}): Probe {
  const wanted = Object.entries(states);
  const isValid = (): boolean => {
    const permutation = permutationOf(id, states);
    const found = permutation.getAllStates();
    return permutation.type.id === id && wanted.every(([name, value]) => found[name] === value);
  };
  return [id + wanted.map(([name, value]) => `[${name}=${String(value)}]`).join(""), isValid];
}

function ownBlockProbes(id: string): Probe[] {
  const states = Object.entries(OWN_IDS.blocks[id] ?? {});
  return [blockProbe(id), ...states.flatMap(([name, values]) => values.map((one) => blockProbe(id, { [name]: one })))];
}

function itemProbe(id: string): Probe {
  return [id, () => new ItemStack(id).typeId === id];
}

function givesLoot(name: string): boolean {
  const manager = world.getLootTableManager();
  const table = manager.getLootTable(`energatives/chests/${name}`);
  return table !== undefined && Array.from({ length: ROLLS }).some(() => manager.generateLootFromTable(table)?.length);
}

export const ID_CHECKS: readonly Check<Platform>[] = [
  { name: "blockIds", run: (platform) => probeAll(platform, Object.keys(OWN_IDS.blocks).flatMap(ownBlockProbes)) },
  { name: "itemIds", run: (platform) => probeAll(platform, OWN_IDS.items.map(itemProbe)) },
  {
    name: "vanillaIds",
    run: (platform) =>
      probeAll(platform, [
        ...VANILLA_BLOCKS.map((id) => blockProbe(id)),
        ...VANILLA_ITEMS.map(itemProbe),
        ...VANILLA_ENTITIES.map((id): Probe => [id, () => EntityTypes.get(id) !== undefined]),
      ]),
  },
  {
    name: "structureIds",
    run(platform) {
      // Server 1.26.51 lists no pack's structures, though it finds each by its id.
      const ids = STRUCTURES.flatMap((name) => [`energatives:${name}`, ...layoutOf(name).slices.map(({ id }) => id)]);
      return probeAll(
        platform,
        ids.map((id) => [id, () => world.structureManager.get(id) !== undefined]),
      );
    },
  },
  {
    name: "lootTables",
    run: (platform) =>
      probeAll(
        platform,
        CHEST_TABLES.filter((name) => DESIGN.loot[`chests/${name}`]?.length).map((name) => [
          name,
          () => givesLoot(name),
        ]),
      ),
  },
];
