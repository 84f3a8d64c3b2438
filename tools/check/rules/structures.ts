/** What a structure holds. One that cannot be read is reported when the packs are indexed. */
import { z } from "zod";
import type { PlainTag } from "../../shared/structures/mcstructure.ts";
import { mention, type Findings } from "../finding.ts";
import type { PackIndex } from "../index/pack-index.ts";
import { checkItemIds } from "./ids.ts";
import { checkLootPaths } from "./loot.ts";
import { checkBlockUse } from "./states.ts";

/** 1.21.60.33. Vanilla blocks saved before it may have older names and states, which the game upgrades. */
const CURRENT_BLOCK_VERSION = 18_168_865;

const CONTAINER = z.object({
  LootTable: z.string().optional(),
  Items: z.array(z.object({ Name: z.string() })).optional(),
});

function* checkContainer(index: PackIndex, file: string, blockEntity: PlainTag, isOld: boolean): Findings {
  const { LootTable: table, Items: stacks = [] } = CONTAINER.safeParse(blockEntity).data ?? {};
  if (table) yield* checkLootPaths(index, [mention({ file }, table)]);
  const names = stacks.map(({ Name }) => Name).filter((name) => name !== "" && !isUpgraded(name, isOld));
  yield* checkItemIds(
    index,
    names.map((name) => mention({ file }, name)),
  );
}

function isUpgraded(name: string, isOld: boolean): boolean {
  return isOld && name.startsWith("minecraft:");
}

export function* checkStructures(index: PackIndex): Findings {
  for (const { file, structure } of index.structures) {
    if (!structure) continue;
    for (const { name, states, version } of structure.palette) {
      if (isUpgraded(name, version < CURRENT_BLOCK_VERSION)) continue;
      const uses = Object.entries(states).map(([state, value]) => ({ state, value }));
      yield* checkBlockUse(index, { file }, name, uses);
    }
    const isOld = structure.palette.some(({ version }) => version < CURRENT_BLOCK_VERSION);
    for (const blockEntity of structure.blockEntities.values()) yield* checkContainer(index, file, blockEntity, isOld);
  }
}
