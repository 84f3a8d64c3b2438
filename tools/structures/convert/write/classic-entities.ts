/** 1.12.2's tile entities. */
import nbt from "prismarine-nbt";
import type { TypedTag } from "../../../shared/structures/mcstructure.ts";
import { OURS, type Block } from "../blocks/block.ts";
import { DYED, SKULL, SKULLS } from "../blocks/classic.ts";
import { BANNER_COLOURS, COLOURS } from "../blocks/colours.ts";
import type { Contents } from "../build.ts";
import { containerOf, isSign } from "../contents/containers.ts";
import { toClassicItem } from "../contents/items.ts";
import { classicLines } from "../contents/signs.ts";
import type { Stack } from "./choose.ts";
import { byte, damageTag, list, stackSize, strings } from "./tags.ts";

function stackTag({ name, damage, item }: Stack): TypedTag {
  return { id: nbt.string(name), Count: stackSize(item.count), Damage: damageTag(damage), Slot: byte(item.slot) };
}

/** Its id and fields; nothing for a block that needs none. */
export function classicEntity(
  block: Block,
  { front, back, lootTable }: Contents,
  stacks: readonly Stack[],
): readonly [string, TypedTag] | undefined {
  const { name, properties } = block;
  const container = containerOf(block)?.classic;
  if (container) {
    const loot = lootTable ? { LootTable: nbt.string(OURS + lootTable) } : {};
    return [container, { Items: list("compound", stacks.map(stackTag)), ...loot }];
  }
  if (isSign(block)) return ["sign", strings(classicLines(front.length > 0 ? front : back))];
  const [, colour = "", dyed] = DYED.exec(name) ?? [];
  if (dyed === "bed") return ["bed", { color: nbt.int(COLOURS.indexOf(colour)) }];
  if (dyed) return ["banner", { Base: nbt.int(BANNER_COLOURS.indexOf(colour)) }];
  const skull = SKULLS.indexOf(SKULL.exec(name)?.[1] ?? "");
  if (skull >= 0) return ["skull", { SkullType: byte(skull), Rot: byte(Number(properties.rotation ?? 0)) }];
  const plant = name.includes(":potted_") ? toClassicItem({ name: name.replace("potted_", ""), damage: 0 }) : undefined;
  if (plant) return ["flower_pot", { Item: nbt.string(plant.name), Data: nbt.int(plant.damage) }];
  return name === "minecraft:note_block" ? ["noteblock", { note: byte(Number(properties.note)) }] : undefined;
}
