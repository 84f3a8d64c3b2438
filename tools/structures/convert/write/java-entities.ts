/** Today's Java block entities, for containers and signs. All else is in the block's state. */
import nbt from "prismarine-nbt";
import type { TypedTag } from "../../../shared/structures/mcstructure.ts";
import { OURS, shortId, type Block } from "../blocks/block.ts";
import type { Contents } from "../build.ts";
import { containerOf, isSign } from "../contents/containers.ts";
import { javaLines } from "../contents/signs.ts";
import type { Stack } from "./choose.ts";
import { byte, compound, list, type Tag } from "./tags.ts";

const MAX_STACK = 99;

function stackTag({ name, item }: Stack): TypedTag {
  const damage = nbt.int(Math.min(Math.round(item.damage), 32_767));
  return {
    id: nbt.string(name),
    count: nbt.int(Math.min(Math.ceil(item.count), MAX_STACK)),
    Slot: byte(item.slot),
    ...(item.damage > 0 && { components: compound({ "minecraft:damage": damage }) }),
  };
}

/** A fifth line stays in the fourth after a line break, so that it comes back. */
const signSide = (lines: readonly string[]): Tag =>
  compound({ messages: list("string", javaLines(lines, "\n")), color: nbt.string("black"), has_glowing_text: byte(0) });

/** Its id and fields; nothing for a block that needs none. */
export function javaEntity(
  block: Block,
  { front, back, lootTable }: Contents,
  stacks: readonly Stack[],
): readonly [string, TypedTag] | undefined {
  if (containerOf(block)) {
    const id = shortId(block.name).replace(/^\w*copper_(?=chest)|^\w+_(?=shulker_box)/, "");
    const loot = lootTable ? { LootTable: nbt.string(OURS + lootTable) } : {};
    return [id, { Items: list("compound", stacks.map(stackTag)), ...loot }];
  }
  if (!isSign(block)) return undefined;
  const id = block.name.endsWith("hanging_sign") ? "hanging_sign" : "sign";
  return [id, { front_text: signSide(front), back_text: signSide(back), is_waxed: byte(0) }];
}
