/** Which block or item is written for each one that was read. */
import { isMods, labelOf, VANILLA, type Block } from "../blocks/block.ts";
import { ownTwin } from "../blocks/classic.ts";
import { completed } from "../blocks/java.ts";
import type { Contents, Item } from "../build.ts";
import { containerOf, isSign } from "../contents/containers.ts";
import type { NamedItem } from "../contents/items.ts";
import type { SubstitutionKind, Tally } from "../report.ts";
import { applyTable, nearest, type Table } from "../substitutions.ts";

/** Every edition has this block, and it is easy to spot. */
const PLACEHOLDER: Block = { name: "minecraft:magenta_glazed_terracotta", properties: {} };

interface Choice {
  readonly block: Block;
  /** Nothing if the block is the one that was read. */
  readonly kind?: SubstitutionKind;
  /** Why a rule of the user's had no effect. */
  readonly note?: string;
}

/** The user's table comes first, and applies even to blocks that the target has. */
export function chooseBlock(block: Block, table: Table, exists: (block: Block) => boolean): Choice {
  const wanted = applyTable(table, block);
  const granted = wanted && nearest(wanted, exists);
  const note = wanted && !granted ? `Your table asks for ${wanted.name}, which the target lacks.` : undefined;
  const chosen = granted ?? nearest(block, exists) ?? nearest(ownTwin(block) ?? block, exists);
  if (!chosen) return { block: completed(PLACEHOLDER), kind: "placeholder", note };
  return { block: chosen, kind: chosen === block ? undefined : "substituted", note };
}

/** For a target that knows our blocks by our names. `count` is the block's cells. */
export function chooseAndReport(
  source: Block,
  count: number,
  table: Table,
  exists: (block: Block) => boolean,
  tally: Tally,
): Block {
  const { block, kind, note } = chooseBlock(source, table, exists);
  if (note) tally.note(note);
  const isRenamed = !block.name.startsWith(VANILLA) && labelOf(source) !== block.name;
  if (kind ?? isRenamed) tally.substitute(kind ?? "renamed", labelOf(source), block.name, count);
  return block;
}

export interface Stack extends NamedItem {
  readonly item: Item;
}

/** The stacks that `block` can hold. Whatever else `source` held is reported. */
export function chooseContents(
  source: Block,
  block: Block,
  { items, front, back, lootTable }: Contents,
  translate: (item: Item) => NamedItem | undefined,
  tally: Tally,
): Stack[] {
  const slots = containerOf(block)?.slots ?? 0;
  if (!isSign(block) && front.length + back.length > 0) tally.lose(`text of ${labelOf(source)}`);
  if (slots === 0 && lootTable) tally.lose(`loot table of ${labelOf(source)}`);
  return items.flatMap((item) => {
    const fits = item.slot >= 0 && item.slot < slots;
    const name = nearest(
      { name: item.name, properties: {} },
      (other) => !!translate({ ...item, name: other.name }),
    )?.name;
    const named = fits && name !== undefined ? translate({ ...item, name }) : undefined;
    if (!named) tally.lose(`item ${item.name}`, item.count);
    else if (name !== item.name) tally.substitute("item", item.name, name ?? "", item.count);
    else if (named.name !== name && isMods(named.name)) tally.substitute("item", item.name, named.name, item.count);
    return named ? { ...named, item } : [];
  });
}
