/** 1.12.2's blocks and items: numeric id, metadata, name, and what each is today. */
import { group } from "d3-array";
import { formatBlock, parseBlock, shortId, withProperties, type Block } from "../../structures/convert/blocks/block.ts";
import { currentBlock, currentName, VERSIONS } from "../../structures/convert/blocks/renames.ts";
import type { Tables } from "../../structures/convert/tables/index.ts";
import { classicProperties } from "./classic-properties.ts";
import type { Source } from "./source.ts";

interface Row {
  readonly id: number;
  readonly meta: number;
  readonly name: string;
  readonly block: Block;
}

/** Metadata that 1.12.2 does not use, or that stands in for what it keeps in a block entity. */
function isSpurious({ name, meta }: Row): boolean {
  return (
    (name === "flower_pot" && meta > 0) ||
    (name === "skull" && (meta < 1 || meta > 5)) ||
    (name === "quartz_block" && meta > 4) ||
    (name === "bed" && meta >> 2 === 1)
  );
}

/** Where the package differs from the game. */
function corrected({ name, meta, block }: Row): Block {
  if (name === "lever" && block.properties.face !== "wall") {
    return withProperties(block, { facing: [5, 7].includes(meta & 7) ? "north" : "west" });
  }
  if (name.endsWith("_button") && block.properties.face !== "wall") return withProperties(block, { facing: "north" });
  if (name.endsWith("_comparator")) return withProperties(block, { powered: String(meta >= 8) });
  return block;
}

/** The package fills in properties that the metadata does not hold. */
function isHeld(key: string, { name, block }: Row, siblings: readonly Row[]): boolean {
  if (name.endsWith("trapdoor") && key === "powered") return false;
  if (name.endsWith("_door") && key !== "half") {
    return ["hinge", "powered"].includes(key) === (block.properties.half === "upper");
  }
  return (
    name.endsWith("_mushroom_block") || siblings.some((row) => row.block.properties[key] !== block.properties[key])
  );
}

/** Of two ways to write a block, the first is used. */
const SECOND_CHOICE = /^(flowing_water|flowing_lava|tallgrass|red_mushroom_block)$/;

export function classicTable(source: Source): Tables["classic"] {
  const legacy = source.get("pc/common/legacy.json") as Record<"blocks" | "items", Record<string, string>>;
  const lists = ["blocks", "items"].flatMap(
    (kind) => source.get(`pc/1.12/${kind}.json`) as { id: number; name: string }[],
  );
  const names = new Map(lists.toReversed().map(({ id, name }) => [id, name.replace(/^light_gray/, "silver")]));
  const rowsOf = (table: Record<string, string>): Row[] =>
    Object.entries(table).map(([key, state]) => {
      const [id = 0, meta = 0] = key.split(":").map(Number);
      const name = names.get(id);
      if (!name) throw new Error(`1.12 has no name for id ${id}`);
      return { id, meta, name, block: parseBlock(state) };
    });

  const rows = rowsOf(legacy.blocks)
    .filter((row) => !isSpurious(row))
    .map((row) => ({ ...row, block: currentBlock(corrected(row), VERSIONS.classic) }))
    .sort(
      (a, b) =>
        Number(SECOND_CHOICE.test(a.name)) - Number(SECOND_CHOICE.test(b.name)) || a.id - b.id || a.meta - b.meta,
    );
  const byName = group(rows, ({ block }) => block.name);
  const blocks = rows.map((row) => {
    const held = Object.entries(row.block.properties).filter(([key]) =>
      isHeld(key, row, byName.get(row.block.name) ?? []),
    );
    const block = { name: row.block.name, properties: Object.fromEntries(held) };
    const classic = { name: row.name, properties: classicProperties(row.name, row.meta, block) };
    return [row.id, row.meta, formatBlock(classic), formatBlock(block)] as const;
  });
  // A spawn egg's mob is in its tag, so the package's pig is only a guess.
  const items = rowsOf(legacy.items)
    .filter(({ name }) => name !== "spawn_egg")
    .map(({ id, meta, name, block }) => [id, meta, name, shortId(currentName(block.name, VERSIONS.classic))] as const);
  return { blocks, items };
}
