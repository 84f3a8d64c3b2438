/** Who is online, which chunks that keeps loaded, and which entities are therefore loaded. */
import type { Mode } from "../protocol.ts";
import { clock } from "../runtime/clock.ts";
import { entities, newPresence, onlinePlayers, PlayerState, type EntityState } from "./entities.ts";
import type { Vec } from "./geometry.ts";
import { chunkKey } from "./grid.ts";
import { queueEvent } from "./events.ts";
import { DIMENSIONS, type DimensionState } from "./dimensions.ts";
import { announceLoaded, unloadedConsumers } from "./redstone.ts";
import { tickingAreas } from "./ticking-areas.ts";

const SIMULATION_DISTANCE = 4;

function chunkOf({ x, z }: Vec): [number, number] {
  return [Math.floor(x / 16), Math.floor(z / 16)];
}

function updatePresence(entity: EntityState): void {
  if (entity instanceof PlayerState) return;
  if (!entity.dimension.isLoaded(entity.position)) entity.presence = undefined;
  else if (!entity.presence) {
    entity.presence = newPresence();
    queueEvent("entityLoad", { entity });
  }
}

export function reloadChunks(): void {
  const unloaded = unloadedConsumers();
  for (const dimension of DIMENSIONS) dimension.loadedChunks = new Set();
  for (const { dimension, position } of onlinePlayers) {
    const [x, z] = chunkOf(position);
    for (let dx = -SIMULATION_DISTANCE; dx <= SIMULATION_DISTANCE; dx++) {
      for (let dz = -SIMULATION_DISTANCE; dz <= SIMULATION_DISTANCE; dz++)
        dimension.loadedChunks.add(chunkKey(x + dx, z + dz));
    }
  }
  for (const { dimension, chunks, pending } of tickingAreas.values()) {
    if (!pending) for (const chunk of chunks) dimension.loadedChunks.add(chunkKey(...chunk));
  }
  for (const entity of entities.values()) updatePresence(entity);
  unloaded.forEach(announceLoaded);
}

export function loadTickingAreas(): void {
  for (const area of tickingAreas.values()) {
    if (!area.pending || area.pending.loadsAt > clock.tick) continue;
    area.pending.resolve();
    area.pending = undefined;
    reloadChunks();
  }
}

export function connect(player: PlayerState): void {
  player.presence = newPresence();
  onlinePlayers.add(player);
  reloadChunks();
  queueEvent("playerSpawn", { player, initial: true });
}

export function disconnect(player: PlayerState): void {
  player.presence = undefined;
  player.actionBar.text = "";
  onlinePlayers.delete(player);
  reloadChunks();
  queueEvent("playerLeave", { player });
}

export function teleportEntity(entity: EntityState, toPosition: Vec, to: DimensionState = entity.dimension): void {
  const { dimension: from, position: fromPosition } = entity;
  entity.dimension = to;
  entity.position = toPosition;
  updatePresence(entity);
  if (!(entity instanceof PlayerState)) return;
  if (from !== to) queueEvent("playerDimensionChange", { player: entity, from, fromPosition, to, toPosition });
  if (from !== to || chunkKey(...chunkOf(fromPosition)) !== chunkKey(...chunkOf(toPosition))) reloadChunks();
}

export function setMode(player: PlayerState, to: Mode): void {
  if (player.mode !== to) queueEvent("playerGameModeChange", { player, from: player.mode, to });
  player.mode = to;
}
