import { whenState } from "../../../scripts/content/blocks/parts.ts";
import type { BlockPiece, Components } from "../../../scripts/content/piece.ts";
import { BLOCKS } from "../design/default-pieces.ts";
import type { PaletteEntry } from "./mcstructure.ts";

/** Each bone's visibility is settled too. */
export function componentsIn(block: BlockPiece, states: PaletteEntry["states"]): Components {
  const truths = Object.entries(states).map(([state, value]) => whenState(state, value));
  const holds = (condition: string): boolean => condition.split(" && ").every((part) => truths.includes(part));
  const all = (block.permutations ?? [])
    .filter(({ condition }) => holds(condition))
    .reduce((sum, { components }) => ({ ...sum, ...components }), block.components);
  const geometry = all["minecraft:geometry"] as string | { bone_visibility?: Record<string, string> } | undefined;
  if (typeof geometry !== "object") return all;
  const bones = Object.entries(geometry.bone_visibility ?? {}).map(([bone, shown]) => [bone, holds(shown)] as const);
  return { ...all, "minecraft:geometry": { ...geometry, bone_visibility: Object.fromEntries(bones) } };
}

/** The components of one of our blocks in the given states; nothing for anyone else's block. */
export function componentsOf({ name, states }: PaletteEntry): Components | undefined {
  const block = BLOCKS.find(({ id }) => id === name);
  return block && componentsIn(block, states);
}
