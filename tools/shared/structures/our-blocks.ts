import { whenState } from "../../../scripts/content/blocks/parts.ts";
import type { BlockPiece, Components } from "../../../scripts/content/piece.ts";
import { BLOCKS } from "../design/default-pieces.ts";
import type { PaletteEntry } from "./mcstructure.ts";

export function componentsIn(block: BlockPiece, states: PaletteEntry["states"]): Components {
  const truths = Object.entries(states).map(([state, value]) => whenState(state, value));
  return (block.permutations ?? [])
    .filter(({ condition }) => condition.split(" && ").every((part) => truths.includes(part)))
    .reduce((all, { components }) => ({ ...all, ...components }), block.components);
}

/** The components of one of our blocks in the given states; nothing for anyone else's block. */
export function componentsOf({ name, states }: PaletteEntry): Components | undefined {
  const block = BLOCKS.find(({ id }) => id === name);
  return block && componentsIn(block, states);
}
