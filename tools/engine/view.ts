/** The world as a client or the save file would show it. */
import type { Permutation } from "./content/block-types.ts";
import { shorten } from "./content/ids.ts";
import { itemType } from "./content/item-types.ts";
import type { Counts, EntityView, Sample, WatchedItem, WorldSample, WorldView } from "./protocol.ts";
import { clock, TICKS_PER_SECOND } from "./runtime/clock.ts";
import { setup } from "./runtime/host.ts";
import { linesShown } from "./runtime/transcript.ts";
import { entities, namedEntities, DroppedItem, PlayerState, type EntityState } from "./world/entities.ts";
import type { ActiveEffect } from "./world/effects.ts";
import { openForms } from "./world/forms.ts";
import { gameRules } from "./world/game-rules.ts";
import { cellsIn, type Box } from "./world/geometry.ts";
import type { Item } from "./world/items.ts";
import { worldProperties } from "./world/properties.ts";
import { OVERWORLD, DIMENSIONS } from "./world/dimensions.ts";
import { particlesSpawned, visibleActionBar } from "./world/screens.ts";

export const samples: Sample[] = [];
export const worldSamples: WorldSample[] = [];
let sampledProperties = new Map<string, unknown>();

const SLOTS = ["hand", "offhand", "head", "chest", "legs", "feet"] as const;

export function countItems(items: (Item | undefined)[], counts: Counts = {}): Counts {
  for (const item of items) {
    if (!item) continue;
    counts[item.id] = (counts[item.id] ?? 0) + item.amount;
    if (itemType(item.id).storage?.kind === "bundle") countItems(item.contents ?? [], counts);
  }
  return counts;
}

function countBlocks(region: Box | undefined): Counts {
  const counts: Counts = {};
  const count = ({ id }: Permutation, cells: number): void => {
    counts[id] = (counts[id] ?? 0) + cells;
  };
  if (region) for (const cell of cellsIn(region)) count(OVERWORLD.blockAt(cell), 1);
  else for (const [block, cells] of DIMENSIONS.flatMap((dimension) => dimension.grid.changes())) count(block, cells);
  return counts;
}

function measureEffects(entity: EntityState, measure: (effect: ActiveEffect) => number): Counts {
  return Object.fromEntries([...entity.effects].map(([id, [effect]]) => [shorten(id), effect ? measure(effect) : 0]));
}

function watchedItems(entity: EntityState): WatchedItem[] | undefined {
  if (!(entity instanceof PlayerState) || setup.watchItems.length === 0) return undefined;
  const watched: WatchedItem[] = [];
  for (const slots of [entity.inventory, entity.worn]) {
    slots.items.forEach((item, index) => {
      if (!item || !setup.watchItems.includes(item.id)) return;
      const slot = SLOTS.find((name) => entity.locate(name)[0] === slots && entity.locate(name)[1] === index);
      watched.push({ item: item.id, slot, properties: item.properties?.toJSON() ?? {} });
    });
  }
  return watched.length > 0 ? watched : undefined;
}

function vitals(entity: EntityState): Pick<EntityView, "alive" | "health" | "effects" | "actionBar" | "items"> {
  return {
    alive: entity.alive && entities.has(entity.id),
    health: entity.health,
    effects: measureEffects(entity, ({ amplifier }) => amplifier + 1),
    actionBar: entity instanceof PlayerState ? visibleActionBar(entity) : "",
    items: watchedItems(entity),
  };
}

function entityView(entity: EntityState): EntityView {
  const player = entity instanceof PlayerState ? entity : undefined;
  const carried = player ? [...player.inventory.items, ...player.worn.items] : [];
  return {
    ...vitals(entity),
    position: [entity.position.x, entity.position.y, entity.position.z],
    effectSeconds: measureEffects(entity, ({ ticksLeft }) => ticksLeft / TICKS_PER_SECOND),
    inventory: countItems(carried),
    marked: carried.flatMap((item) =>
      item && (item.name !== undefined || item.damage > 0)
        ? [{ item: item.id, count: item.amount, name: item.name, damage: item.damage }]
        : [],
    ),
    properties: entity.properties.toJSON(),
    chat: linesShown("chat", entity.who),
    titles: linesShown("title", entity.who),
    sounds: player?.sounds ?? [],
    camera: player?.camera ?? [],
    waypoints: player?.waypoints ?? [],
    fog: player?.fog.map(({ id }) => id) ?? [],
    form: player && openForms.get(player)?.texts,
    screen: player && openForms.get(player)?.elements,
  };
}

export function view(region?: Box): WorldView {
  const everyone = [...entities.values()];
  return {
    tick: clock.tick,
    entities: Object.fromEntries([...namedEntities].map(([who, entity]) => [who, entityView(entity)])),
    blocks: countBlocks(region),
    containers: countItems(
      DIMENSIONS.flatMap((dimension) => [...dimension.containers.values()]).flatMap(({ items }) => items),
    ),
    droppedItems: countItems(everyone.map((entity) => (entity instanceof DroppedItem ? entity.item : undefined))),
    particles: particlesSpawned,
    gameRules,
    console: linesShown("console"),
    properties: worldProperties.toJSON(),
    savedBytes: everyone.reduce((bytes, entity) => bytes + entity.properties.bytes(), worldProperties.bytes()),
  };
}

function sampleWorld(prefixes: readonly string[]): void {
  const keys = worldProperties.keys().filter((key) => prefixes.some((prefix) => key.startsWith(prefix)));
  const [before, now] = [sampledProperties, new Map(keys.map((key) => [key, worldProperties.get(key)]))];
  const changed = [...before.keys(), ...keys].filter((key) => before.get(key) !== now.get(key));
  sampledProperties = now;
  if (changed.length > 0)
    worldSamples.push({
      tick: clock.tick,
      changes: Object.fromEntries(changed.map((key) => [key, now.get(key) ?? null])),
    });
}

export function takeSamples(): void {
  if (setup.watchWorld && clock.tick % setup.watchWorld.every === 0) sampleWorld(setup.watchWorld.prefixes);
  if (!setup.sampleEvery || clock.tick % setup.sampleEvery !== 0) return;
  for (const [who, entity] of namedEntities) {
    if (!entity.presence) continue;
    const properties = Object.fromEntries(setup.watch.map((key) => [key, entity.properties.get(key)]));
    samples.push({ tick: clock.tick, who, ...vitals(entity), properties });
  }
}
