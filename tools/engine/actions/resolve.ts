/** Resolves the fields of a step to entities, blocks and items, or refuses the step. Nothing here changes the world. */
import { ENCHANTMENT_IDS, ITEM_IDS } from "../content/ids.ts";
import { itemType } from "../content/item-types.ts";
import type { Position, Stack } from "../protocol.ts";
import { refuse, unknown } from "../runtime/errors.ts";
import { entities, namedEntities, PlayerState, type EntityState } from "../world/entities.ts";
import { boxBetween, capacityOf, cellOf, faceTowards, label, type Box, type Vec } from "../world/geometry.ts";
import { newItem, type Item } from "../world/items.ts";
import type { BlockInteraction } from "../world/events.ts";
import { OVERWORLD, type Place, type DimensionState } from "../world/dimensions.ts";
import { Slots } from "../world/slots.ts";

const WORLD_BORDER = 30_000_000;
const MAX_BOX_CELLS = 2 ** 24;
const MAX_COUNT = 32767;

export function amount(value: number, what: string, min: number, max = Number.MAX_SAFE_INTEGER): number {
  if (Number.isFinite(value) && value >= min && value <= max) return value;
  return refuse(
    `${what} must be ${max === Number.MAX_SAFE_INTEGER ? `at least ${min}` : `from ${min} to ${max}`}, not ${value}.`,
  );
}

export function count(value: number, what: string, min: number, max: number): number {
  return Number.isInteger(value)
    ? amount(value, what, min, max)
    : refuse(`${what} must be a whole number, not ${value}.`);
}

export function vectorOf([x, y, z]: Position): Vec {
  for (const value of [x, y, z]) amount(value, "A coordinate", -WORLD_BORDER, WORLD_BORDER);
  return { x, y, z };
}

export function entityPosition(at: Position): Vec {
  const { x, y, z } = vectorOf(at);
  return { x: Number.isInteger(x) ? x + 0.5 : x, y, z: Number.isInteger(z) ? z + 0.5 : z };
}

export function blockPlace(at: Position, dimension: DimensionState = OVERWORLD): Place {
  const cell = cellOf(vectorOf(at));
  amount(cell.y, "A block's height", dimension.floor, dimension.ceiling - 1);
  return { dimension, cell };
}

export function loadedPlace(at: Position, dimension?: DimensionState): Place {
  const place = blockPlace(at, dimension);
  return place.dimension.isLoaded(place.cell)
    ? place
    : refuse(`${label(place.cell)} is in an unloaded chunk: no player is near.`);
}

export function blockBox(from: Position, to: Position, dimension?: DimensionState): Box {
  const box = boxBetween(blockPlace(from, dimension).cell, blockPlace(to, dimension).cell);
  amount(capacityOf(box), "The number of blocks", 1, MAX_BOX_CELLS);
  return box;
}

export function* positionsIn(from: Position, to: Position, dimension?: DimensionState): Generator<Position, void> {
  const { min, max } = blockBox(from, to, dimension);
  for (let y = min.y; y <= max.y; y++)
    for (let x = min.x; x <= max.x; x++) for (let z = min.z; z <= max.z; z++) yield [x, y, z];
}

/** A player or mob that exists, even in an unloaded chunk. */
export function anyEntity(who: string): EntityState {
  const entity = namedEntities.get(who) ?? refuse(unknown("player or mob", who, namedEntities.keys()));
  if (!entities.has(entity.id)) refuse(`${who} is dead and gone.`);
  return entity instanceof PlayerState && !entity.presence ? refuse(`${who} is offline.`) : entity;
}

export function loadedEntity(who: string): EntityState {
  const entity = anyEntity(who);
  return entity.presence ? entity : refuse(`${who} is in an unloaded chunk: no player is near.`);
}

export function onlinePlayer(who: string): PlayerState {
  const entity = anyEntity(who);
  return entity instanceof PlayerState ? entity : refuse(`${who} is a mob, and only a player can do that.`);
}

export function livingPlayer(who: string): PlayerState {
  const player = onlinePlayer(who);
  return player.alive ? player : refuse(`${who} is dead and has not respawned.`);
}

export function itemId(typed: string): string {
  return ITEM_IDS.check(typed, refuse);
}

/** The amount may be more than one stack. */
export function createItem({ item, count: wanted = 1, enchant = {}, name, damage = 0, contents = [] }: Stack): Item {
  const id = itemId(item);
  const enchantments = Object.entries(enchant).map(
    ([kind, level]) => [ENCHANTMENT_IDS.check(kind, refuse), count(level, "An enchantment's level", 1, 255)] as const,
  );
  if (enchantments.length > 0 && !itemType(id).enchantable) refuse(`${id} cannot be enchanted.`);
  const made = {
    ...newItem(id, count(wanted, "The count", 1, MAX_COUNT)),
    enchantments: Object.fromEntries(enchantments),
    name,
    damage: count(damage, `The damage of ${id}`, 0, itemType(id).durability ?? 0),
  };
  for (const inner of contents) {
    if (new Slots(made.contents ?? []).add(createItem(inner))) refuse(`${id} has no room for ${inner.item}.`);
  }
  return made;
}

export function interactionOf(player: PlayerState, { dimension, cell }: Place): BlockInteraction {
  const face = faceTowards(cell, player.head);
  return { dimension, cell, block: dimension.blockAt(cell), player, face, held: player.itemIn("hand") };
}
