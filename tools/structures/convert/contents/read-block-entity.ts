/** Takes what can be carried from a block entity, and reports the rest. */
import type { PlainTag } from "../../../shared/structures/mcstructure.ts";
import { fullId, labelOf, shortId, withProperties, type Block } from "../blocks/block.ts";
import { DYED, SKULL, SKULLS } from "../blocks/classic.ts";
import { BANNER_COLOURS, COLOURS } from "../blocks/colours.ts";
import { javaShapes } from "../blocks/java.ts";
import { partnerSide, stepTo } from "../blocks/neighbours.ts";
import { NO_CONTENTS, type Build, type Item } from "../build.ts";
import { containerOf, FACES, isSign, javaSlot, type Container } from "./containers.ts";
import type { Dialect } from "./dialect.ts";
import { fromClassicItem, plainBedrockBlock, readItem } from "./items.ts";
import { fieldsOf, listOf, numberOf, otherFields, textOf } from "./plain.ts";
import { readSign, SIGN_FIELDS } from "./signs.ts";

/** Coordinates, and fields that the game recomputes. */
const BOOKKEEPING = [
  ...["id", "Id", "x", "y", "z", "Pos", "isMovable", "Findable", "keepPacked", "LootTableSeed", "TransferCooldown"],
  ...["pairx", "pairz", "pairlead", "forceunpair", "CookTimeTotal", "rott", "IsWaxed", "is_waxed"],
];
/** The `State` of a Bedrock piston's block entity. */
export const PISTON_EXTENDED = 2;
const OUR_LOOT = /^(?:loot_tables\/energatives\/([\w/]{1,200})\.json|energatives:([\w/]{1,200}))$/;

/** Bedrock and 1.12.2 keep some of what is now the block's name or state in its block entity. */
function withHeldState(block: Block, tag: PlainTag, { edition }: Dialect): readonly [Block, ...fields: string[]] {
  const renamed = (name: string): Block => ({ ...block, name: fullId(name) });
  const [, usual = "", dyed] = DYED.exec(block.name) ?? [];
  if (dyed === "bed") return [renamed(`${COLOURS[numberOf(tag.color) ?? -1] ?? usual}_bed`), "color"];
  if (dyed) return [renamed(`${BANNER_COLOURS[numberOf(tag.Base) ?? -1] ?? usual}_${dyed}`), "Base"];

  const [, mob = "", wall = ""] = SKULL.exec(block.name) ?? [];
  if (SKULLS.includes(mob)) {
    const isTyped = edition === "classic" || block.label === "minecraft:skull";
    const kind = (isTyped ? SKULLS[numberOf(tag.SkullType) ?? -1] : undefined) ?? mob;
    const rotation = String(Math.round(numberOf(tag.Rot) ?? (numberOf(tag.Rotation) ?? 0) / 22.5) & 15);
    const skull = renamed(`${kind}_${wall}${kind.endsWith("skeleton") ? "skull" : "head"}`);
    return [withProperties(skull, { rotation }), "SkullType", "Rot", "Rotation"];
  }
  if (block.name === "minecraft:flower_pot") {
    const plant = shortId(
      edition === "classic"
        ? fromClassicItem(tag.Item, numberOf(tag.Data) ?? 0).name
        : plainBedrockBlock(fieldsOf(tag.PlantBlock)),
    );
    const pot = [`potted_${plant}`, `potted_${plant}_bush`].find((name) => javaShapes().has(fullId(name)));
    return pot || plant === "air" ? [renamed(pot ?? block.name), "Item", "Data", "PlantBlock"] : [block];
  }
  if (block.name === "minecraft:note_block")
    return [withProperties(block, { note: String(tag.note) }), "note", "powered"];
  if (edition === "bedrock" && block.name.endsWith("piston")) {
    const extended = String(tag.State === PISTON_EXTENDED);
    return [withProperties(block, { extended }), "State", "NewState", "Progress", "LastProgress", "Sticky"];
  }
  if (edition === "bedrock" && block.name.endsWith("shulker_box")) {
    return [withProperties(block, { facing: FACES[numberOf(tag.facing) ?? -1] ?? "up" }), "facing"];
  }
  const [dx, dz] = [Number(tag.pairx) - Number(tag.x), Number(tag.pairz) - Number(tag.z)];
  const type = ["left", "right"].find((half) => stepTo(partnerSide(block, half)).join() === [dx, 0, dz].join());
  return [type ? withProperties(block, { type }) : block];
}

function readItems(build: Build, container: Container, tag: PlainTag, dialect: Dialect): Item[] {
  return listOf(tag.Items).flatMap((stack) => {
    const { item, lost } = readItem(fieldsOf(stack), dialect);
    if (item.count < 1 || /^minecraft:(air)?$/.test(item.name)) return [];
    if (lost.length > 0) build.tally.lose(`data of item ${item.name}: ${lost.join(", ")}`);
    return { ...item, slot: dialect.edition === "bedrock" ? javaSlot(container, item.slot) : item.slot };
  });
}

export function readBlockEntity(build: Build, cell: number | undefined, tag: PlainTag, dialect: Dialect): void {
  build.held.blockEntities++;
  const found = build.get(cell);
  if (cell === undefined || !found) {
    build.tally.lose("block entity with no block");
    return;
  }
  const [block, ...carried] = dialect.edition === "java" ? [found] : withHeldState(found, tag, dialect);
  build.set(cell, block);

  const container = containerOf(block);
  const lost: string[] = [];
  if (container) {
    const [, path, name] = OUR_LOOT.exec(textOf(tag.LootTable)) ?? [];
    const lootTable = path ?? name;
    build.contents.set(cell, { ...NO_CONTENTS, items: readItems(build, container, tag, dialect), lootTable });
    carried.push("Items", ...(lootTable ? ["LootTable"] : []));
  } else if (isSign(block)) {
    const sign = readSign(tag, dialect);
    build.contents.set(cell, { ...NO_CONTENTS, front: sign.front, back: sign.back });
    carried.push(...SIGN_FIELDS);
    lost.push(...sign.lost);
  }
  lost.push(...otherFields(tag, [...BOOKKEEPING, ...carried]));
  if (lost.length > 0) build.tally.lose(`data of ${labelOf(block)}: ${lost.join(", ")}`);
}
