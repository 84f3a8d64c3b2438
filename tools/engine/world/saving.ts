/** Saves the world, and loads it before the script starts. */
import { resolvePermutation } from "../content/block-types.ts";
import { ITEM_IDS } from "../content/ids.ts";
import type { Position } from "../protocol.ts";
import { clock } from "../runtime/clock.ts";
import { fault } from "../runtime/problems.ts";
import type { SavedEntity, SavedItem, SavedSlots, SavedTerrain, SaveFile, WorldSave } from "../save-file.ts";
import { setBlock } from "./blocks.ts";
import { containerAt } from "./containers.ts";
import { entities, EntityState, DroppedItem, PlayerState, serials } from "./entities.ts";
import { gameRules } from "./game-rules.ts";
import { label, type Vec } from "./geometry.ts";
import { newItem, type Item } from "./items.ts";
import { Properties, worldProperties } from "./properties.ts";
import { dimensionNamed, DIMENSIONS, type DimensionState } from "./dimensions.ts";

type Items = (Item | undefined)[];

function vecOf([x, y, z]: Position): Vec {
  return { x, y, z };
}

function saveItem({ id, amount, name, damage, lockMode, enchantments, lore, properties, contents }: Item): SavedItem {
  return {
    id,
    amount,
    name,
    damage: damage || undefined,
    lockMode: lockMode === "none" ? undefined : lockMode,
    enchantments: Object.keys(enchantments).length > 0 ? enchantments : undefined,
    lore: lore.length > 0 ? [...lore] : undefined,
    properties: properties?.toJSON(),
    contents: contents && saveSlots(contents),
  };
}

function loadItem({ id, amount, properties, contents = {}, ...rest }: SavedItem): Item {
  const item = { ...newItem(ITEM_IDS.check(id, fault), amount), ...rest };
  loadSlots(contents, item.contents);
  return { ...item, properties: properties && new Properties(properties) };
}

function saveSlots(items: Items): SavedSlots {
  return Object.fromEntries(items.flatMap((item, slot) => (item ? [[slot, saveItem(item)]] : [])));
}

function loadSlots(saved: SavedSlots, into: Items = []): void {
  for (const [slot, item] of Object.entries(saved)) into[Number(slot)] = loadItem(item);
}

function saveTerrain({ grid, containers, power }: DimensionState): SavedTerrain {
  const positionOf = (cell: string): Position => JSON.parse(cell) as Position;
  return {
    blocks: [...grid.changedRows()].map(([{ id, states }, rows]) => ({ id, states, rows })),
    containers: [...containers].map(([cell, { items }]) => ({ at: positionOf(cell), slots: saveSlots(items) })),
    power: [...power].map(([cell, level]) => ({ at: positionOf(cell), level })),
  };
}

function loadTerrain(dimension: DimensionState, { blocks, containers, power }: SavedTerrain): void {
  for (const { id, states, rows } of blocks) {
    const block = resolvePermutation(id, states, fault);
    for (const [x, y, north, length] of rows)
      for (let z = north; z < north + length; z++) setBlock({ dimension, cell: { x, y, z } }, block);
  }
  for (const { at, slots } of containers) loadSlots(slots, containerAt({ dimension, cell: vecOf(at) })?.items);
  for (const { at, level } of power) dimension.power.set(label(vecOf(at)), level);
}

function savePlayer({ mode, op, inventory, worn, fog }: PlayerState): SavedEntity["player"] {
  const slots = { inventory: saveSlots(inventory.items), worn: saveSlots(worn.items) };
  return { mode, op, ...slots, fog: fog.length > 0 ? [...fog] : undefined };
}

function saveEntity(entity: EntityState): SavedEntity {
  const { serial, typeId, who, dimension, position, health, diedAt, fireTicks } = entity;
  return {
    serial,
    type: typeId,
    who,
    dimension: dimension.id,
    position: [position.x, position.y, position.z],
    health,
    diedAt,
    fireTicks,
    tags: [...entity.tags],
    effects: Object.fromEntries(entity.effects),
    properties: entity.properties.toJSON(),
    dropped: entity instanceof DroppedItem ? { item: saveItem(entity.item), age: entity.age } : undefined,
    player: entity instanceof PlayerState ? savePlayer(entity) : undefined,
  };
}

function createEntity({ type, who, dimension: dimensionId, position, dropped, player }: SavedEntity): EntityState {
  const [dimension, at] = [dimensionNamed(dimensionId, fault), vecOf(position)];
  if (dropped) return Object.assign(new DroppedItem(loadItem(dropped.item), dimension, at), { age: dropped.age });
  if (!player) return new EntityState(type, dimension, at, who);
  const entity = Object.assign(new PlayerState(who, dimension, at), { mode: player.mode, op: player.op });
  loadSlots(player.inventory, entity.inventory.items);
  loadSlots(player.worn, entity.worn.items);
  entity.fog = [...(player.fog ?? [])];
  return entity;
}

function loadEntity(saved: SavedEntity): void {
  serials.next = saved.serial;
  const { health, diedAt, fireTicks } = saved;
  const entity = Object.assign(createEntity(saved), { health, diedAt, fireTicks });
  for (const tag of saved.tags) entity.tags.add(tag);
  for (const [id, ranked] of Object.entries(saved.effects)) entity.effects.set(id, ranked);
  for (const [key, value] of Object.entries(saved.properties)) entity.properties.set(key, value);
}

export function saveWorld(): SaveFile {
  return {
    tick: clock.tick,
    gameRules,
    properties: worldProperties.toJSON(),
    terrain: Object.fromEntries(DIMENSIONS.map((dimension) => [dimension.id, saveTerrain(dimension)])),
    bodies: [...entities.values()].map(saveEntity),
  };
}

/** The world's dynamic properties are loaded in `properties.ts`. */
export function loadWorld(save: WorldSave): void {
  clock.tick = save.tick ?? 0;
  Object.assign(gameRules, save.gameRules);
  for (const [id, terrain] of Object.entries(save.terrain ?? {})) loadTerrain(dimensionNamed(id, fault), terrain);
  for (const entity of save.bodies?.toSorted((one, other) => one.serial - other.serial) ?? []) loadEntity(entity);
}
