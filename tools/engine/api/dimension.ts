import type * as mc from "@minecraft/server";
import { resolvePermutation } from "../content/block-types.ts";
import { ENTITY_IDS } from "../content/ids.ts";
import { gameError } from "../runtime/errors.ts";
import { countBulk } from "../runtime/meter.ts";
import { fault, faultAs } from "../runtime/problems.ts";
import { entities, EntityState, DroppedItem, onlinePlayers, spawn } from "../world/entities.ts";
import { cellOf, distanceSquared, ZERO } from "../world/geometry.ts";
import type { Place, DimensionState } from "../world/dimensions.ts";
import { idOf, only, vector, whole } from "./arguments.ts";
import { editBlock, fillBlocks } from "./block-edits.ts";
import { permutationOf } from "./block-permutation.ts";
import { blockFromRay, topmostBlock } from "./block-probes.ts";
import { searchBlocks } from "./block-search.ts";
import { blockHandle } from "./block.ts";
import { entityQuery } from "./entity-query.ts";
import { INNER } from "./guard.ts";
import { createExplosion } from "./explosion.ts";
import { entityHandle } from "./handles.ts";
import { itemOf } from "./item-stack.ts";
import { playSound, spawnParticle } from "./media.ts";
import { requireLoaded } from "./location-checks.ts";
import { listVolume } from "./volumes.ts";

const HEARING_DISTANCE = 16;
const UNSUMMONABLE = ["minecraft:player", "minecraft:item"];

export interface Dimension extends mc.Dimension {}
export class Dimension {
  readonly [INNER]: DimensionState;

  constructor(dimension: DimensionState) {
    this[INNER] = dimension;
  }

  #place(location: mc.Vector3): Place {
    return { dimension: this[INNER], cell: requireLoaded(this[INNER], cellOf(vector(location))) };
  }

  get id(): string {
    return this[INNER].id;
  }

  get heightRange(): { min: number; max: number } {
    return { min: this[INNER].floor, max: this[INNER].ceiling };
  }

  isChunkLoaded(location: mc.Vector3): boolean {
    return this[INNER].isLoaded(vector(location));
  }

  getBlock(location: mc.Vector3): mc.Block | undefined {
    return blockHandle(this[INNER], cellOf(vector(location)));
  }

  containsBlock(volume: mc.BlockVolumeBase, filter: mc.BlockFilter, allowUnloadedChunks = false): boolean {
    for (const batch of searchBlocks(this[INNER], volume, filter, allowUnloadedChunks)) {
      if (batch.length > 0) return true;
    }
    return false;
  }

  getBlocks(
    volume: mc.BlockVolumeBase,
    options: mc.BlockQueryOptions,
    allowUnloadedChunks = false,
  ): mc.ListBlockVolume {
    const { closest, location, ...filter } = options;
    const cells = [...searchBlocks(this[INNER], volume, filter, allowUnloadedChunks)].flat();
    if (closest === undefined) return listVolume(cells);
    if (!location) throw gameError("InvalidArgumentError", "A search for the closest blocks needs a location.");
    const origin = vector(location);
    cells.sort(
      (a, b) => distanceSquared(a, origin) - distanceSquared(b, origin) || a.x - b.x || a.z - b.z || a.y - b.y,
    );
    // A list volume is a set: it keeps the closest cells but makes no promise about their order.
    return listVolume(cells.slice(0, whole(closest, "closest", 1)).reverse());
  }

  setBlockType(location: mc.Vector3, type: mc.BlockType | string): void {
    const block = resolvePermutation(idOf(type), {}, fault);
    editBlock(this.#place(location), block);
  }

  setBlockPermutation(location: mc.Vector3, permutation: mc.BlockPermutation): void {
    editBlock(this.#place(location), permutationOf(permutation));
  }

  fillBlocks(
    volume: mc.BlockVolumeBase,
    block: mc.BlockPermutation | mc.BlockType | string,
    options: mc.BlockFillOptions = {},
  ): mc.ListBlockVolume {
    return fillBlocks(this[INNER], volume, block, options);
  }

  createExplosion(location: mc.Vector3, radius: number, options: mc.ExplosionOptions = {}): boolean {
    return createExplosion(this[INNER], requireLoaded(this[INNER], vector(location)), radius, options);
  }

  getTopmostBlock(column: mc.VectorXZ, minHeight?: number): mc.Block | undefined {
    return topmostBlock(this.#place({ x: column.x, y: this[INNER].floor, z: column.z }), minHeight);
  }

  getBlockFromRay(
    location: mc.Vector3,
    direction: mc.Vector3,
    options: mc.BlockRaycastOptions = {},
  ): mc.BlockRaycastHit | undefined {
    return blockFromRay(this[INNER], vector(location), vector(direction), options);
  }

  getEntitiesAtBlockLocation(location: mc.Vector3): mc.Entity[] {
    return this.#entities({ location: cellOf(vector(location)), volume: ZERO });
  }

  getEntities(options: mc.EntityQueryOptions = {}): mc.Entity[] {
    return this.#entities(options);
  }

  #entities(options: mc.EntityQueryOptions): mc.Entity[] {
    const matches = entityQuery(options);
    const found = [...entities.values()].filter(
      (entity) => entity.presence && entity.alive && entity.dimension === this[INNER],
    );
    countBulk(found.length);
    return found.filter(matches).map(entityHandle);
  }

  /** No mob despawns here, so persistence changes nothing. */
  spawnEntity(type: mc.EntityType | string, location: mc.Vector3, options: mc.SpawnEntityOptions = {}): mc.Entity {
    only(options, "SpawnEntityOptions", ["initialPersistence"]);
    const id = ENTITY_IDS.check(idOf(type), faultAs("InvalidArgumentError"));
    if (UNSUMMONABLE.includes(id)) throw gameError("InvalidArgumentError", `${id} cannot be summoned.`);
    return entityHandle(spawn(new EntityState(id, this[INNER], requireLoaded(this[INNER], vector(location)))));
  }

  spawnItem(stack: mc.ItemStack, location: mc.Vector3): mc.Entity {
    const position = requireLoaded(this[INNER], vector(location));
    return entityHandle(spawn(new DroppedItem(itemOf(stack), this[INNER], position)));
  }

  playSound(id: string, location: mc.Vector3, options: mc.WorldSoundOptions = {}): mc.SoundInstance {
    const origin = vector(location);
    const range = HEARING_DISTANCE * Math.max(1, only(options, "WorldSoundOptions", ["pitch", "volume"]).volume ?? 1);
    const listeners = [...onlinePlayers].filter(
      ({ dimension, position }) => dimension === this[INNER] && distanceSquared(position, origin) <= range ** 2,
    );
    return playSound(id, listeners, options);
  }

  spawnParticle(id: string, location: mc.Vector3, variables?: mc.MolangVariableMap): void {
    spawnParticle(this[INNER], id, location, variables);
  }
}
