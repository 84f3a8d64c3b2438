/** Bedrock's block entities. */
import nbt from "prismarine-nbt";
import type { Triple, TypedTag } from "../../../shared/structures/mcstructure.ts";
import { signSide } from "../../../shared/structures/plan.ts";
import { paletteFields } from "../../../shared/structures/write-mcstructure.ts";
import { toBedrock } from "../blocks/bedrock.ts";
import type { Block } from "../blocks/block.ts";
import { DYED, SKULL, SKULLS } from "../blocks/classic.ts";
import { BANNER_COLOURS, COLOURS } from "../blocks/colours.ts";
import { completed } from "../blocks/java.ts";
import { partnerSide, stepTo } from "../blocks/neighbours.ts";
import type { Contents } from "../build.ts";
import { bedrockSlot, containerOf, FACES, isSign, type Container } from "../contents/containers.ts";
import { PISTON_EXTENDED } from "../contents/read-block-entity.ts";
import type { Stack } from "./choose.ts";
import { byte, compound, damageTag, list, stackSize } from "./tags.ts";

function blockTag(name: string): TypedTag[string] {
  const entry = toBedrock(completed({ name, properties: {} }));
  return entry && compound(paletteFields(entry) as TypedTag);
}

function stackTag(container: Container, { name, damage, item }: Stack): TypedTag {
  return {
    Name: nbt.string(name),
    Count: stackSize(item.count),
    Damage: damageTag(damage),
    Slot: byte(bedrockSlot(container, item.slot)),
    WasPickedUp: byte(0),
    ...(item.damage > 0 && { tag: compound({ Damage: nbt.int(Math.min(Math.round(item.damage), 32_767)) }) }),
  };
}

function containerFields(block: Block, at: Triple, { lootTable }: Contents): TypedTag {
  const { type = "single", facing = "" } = block.properties;
  const [dx, , dz] = stepTo(partnerSide(block));
  return {
    ...(lootTable && { LootTable: nbt.string(`loot_tables/energatives/${lootTable}.json`), LootTableSeed: nbt.int(0) }),
    ...(type !== "single" && {
      pairx: nbt.int(at[0] + dx),
      pairz: nbt.int(at[2] + dz),
      pairlead: byte(Number(type === "right")),
    }),
    ...(block.name.endsWith("shulker_box") && { facing: byte(FACES.indexOf(facing)) }),
  };
}

/** Its id and fields; nothing for a block that needs none. */
export function bedrockEntity(
  block: Block,
  at: Triple,
  contents: Contents,
  stacks: readonly Stack[],
): readonly [string, TypedTag] | undefined {
  const { name, properties } = block;
  const container = containerOf(block);
  if (container) {
    const items = list(
      "compound",
      stacks.map((stack) => stackTag(container, stack)),
    );
    return [container.bedrock, { Items: items, ...containerFields(block, at, contents) }];
  }
  if (isSign(block)) {
    const sides = { FrontText: signSide(contents.front.join("\n")), BackText: signSide(contents.back.join("\n")) };
    return [name.endsWith("hanging_sign") ? "HangingSign" : "Sign", { ...sides, IsWaxed: byte(0) }];
  }
  if (properties.extended === "true") {
    const [state, progress] = [byte(PISTON_EXTENDED), nbt.float(1)];
    const arm = { State: state, NewState: state, Progress: progress, LastProgress: progress };
    return ["PistonArm", { ...arm, Sticky: byte(Number(name.includes("sticky"))), isMovable: byte(0) }];
  }
  const [, colour = "", dyed] = DYED.exec(name) ?? [];
  if (dyed === "bed") return ["Bed", { color: byte(COLOURS.indexOf(colour)) }];
  if (dyed) return ["Banner", { Base: nbt.int(BANNER_COLOURS.indexOf(colour)), Type: nbt.int(0) }];
  const skull = SKULLS.indexOf(SKULL.exec(name)?.[1] ?? "");
  if (skull >= 0)
    return ["Skull", { SkullType: byte(skull), Rotation: nbt.float(Number(properties.rotation ?? 0) * 22.5) }];
  const plant = name.includes(":potted_")
    ? blockTag(name.replace("potted_", "").replace("azalea_bush", "azalea"))
    : undefined;
  if (plant) return ["FlowerPot", { PlantBlock: plant }];
  return name === "minecraft:note_block" ? ["Music", { note: byte(Number(properties.note)) }] : undefined;
}
