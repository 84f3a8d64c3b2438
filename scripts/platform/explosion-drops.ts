/**
 * Tells which new entities are only the drops of exploded blocks, at a cost that does not depend on their number. It
 * compares the entities that a query finds before and after the explosion, and reads none of them.
 */
import { BlockTypes, world, type Entity } from "@minecraft/server";
import { EJECTORS, ITEM_HOLDERS, SHELVES } from "../content/containers.ts";
import { offset } from "../rules/geometry.ts";
import { boxAround, encloses, type Box } from "../rules/site-boxes.ts";
import type { CachedDimension } from "./cached-dimension.ts";
import type { Clock } from "./clock.ts";
import type { Explosion, Explosions } from "./explosions.ts";

/** Explosions of one tick that are this close share their queries. */
const SHARED_REACH = 48;
/** These hold no item. Most of them vanish in their own explosion. */
const EMPTY_HANDED = "item xp_orb tnt tnt_minecart creeper fireball wither_skull wither_skull_dangerous ender_crystal"
  .split(" ")
  .map((name) => `minecraft:${name}`);

/** Where something has just exploded, and what was there before. */
interface Area {
  readonly dimension: CachedDimension;
  readonly tick: number;
  /** The part of the world that `entities` and `carriers` cover. */
  readonly surroundings: Box;
  readonly entities: readonly Entity[];
  /** Those that may drop anything when they die or break. */
  readonly carriers: readonly Entity[];
  /** How many blocks that hold items were within each explosion's bounds, where there were any. */
  readonly holders: Map<Box, number>;
  readonly spawnedItems: number;
  /** Holds the bounds of all its explosions. */
  box: Box;
}

function entitiesIn({ native }: CachedDimension, { from, to }: Box, excludeTypes: string[] = []): Entity[] {
  return native.getEntities({ location: from, volume: offset(to, -from.x, -from.y, -from.z), excludeTypes });
}

export class ExplosionDrops {
  private areas: Area[] = [];
  /** A filter may throw on a kind of wood that the game does not have yet. */
  private readonly holderTypes = [...ITEM_HOLDERS, ...SHELVES.filter((id) => BlockTypes.get(id) !== undefined)];

  constructor(
    private readonly clock: Clock,
    explosions: Explosions,
  ) {
    explosions.before((explosion) => this.note(explosion));
    explosions.beforeNear(this.holderTypes, ({ dimension, bounds }) => {
      this.areaAround(dimension, bounds)?.holders.set(bounds, this.countHolders(dimension, bounds));
    });
    // What is thrown may be anything.
    world.afterEvents.entityItemDrop.subscribe(() => (this.areas = []));
  }

  /** An explosion's drops are reported in the same tick of the game, which may be the next one on our clock. */
  get areExpected(): boolean {
    if (this.areas.length > 0) this.areas = this.areas.filter(({ tick }) => tick >= this.clock.played - 1);
    return this.areas.length > 0;
  }

  /** Returns the drops of the latest explosions, or none if something else may have dropped an item among them. */
  take(): Entity[] {
    const areas = this.areas.splice(0);
    let [found, known]: [Entity[], Entity[]] = [[], []];
    for (const area of areas) {
      const carriers = entitiesIn(area.dimension, area.surroundings, EMPTY_HANDED);
      if (this.mayHaveSpilled(area, new Set(carriers))) return [];
      found = found.concat(entitiesIn(area.dimension, area.box));
      known = known.concat(area.entities, carriers);
    }
    const old = new Set(known);
    // Areas may overlap.
    return (areas.length > 1 ? [...new Set(found)] : found).filter((entity) => !old.has(entity));
  }

  private note({ dimension, bounds }: Explosion): void {
    if (!bounds) return;
    const area = this.areaAround(dimension, bounds);
    if (area) {
      area.box = boxAround([area.box.from, area.box.to, bounds.from, bounds.to]);
      return;
    }
    const surroundings = {
      from: offset(bounds.from, -SHARED_REACH, -SHARED_REACH, -SHARED_REACH),
      to: offset(bounds.to, SHARED_REACH, SHARED_REACH, SHARED_REACH),
    };
    this.areas.push({
      dimension,
      tick: this.clock.played,
      surroundings,
      entities: entitiesIn(dimension, surroundings),
      carriers: entitiesIn(dimension, surroundings, EMPTY_HANDED),
      holders: new Map(),
      spawnedItems: dimension.spawnedItems,
      box: bounds,
    });
  }

  private areaAround(dimension: CachedDimension, { from, to }: Box): Area | undefined {
    if (!this.areExpected) return undefined;
    return this.areas.find(
      (area) => area.dimension === dimension && encloses(area.surroundings, from) && encloses(area.surroundings, to),
    );
  }

  private mayHaveSpilled({ dimension, box, ...before }: Area, carriers: ReadonlySet<Entity>): boolean {
    return (
      dimension.spawnedItems !== before.spawnedItems ||
      before.carriers.some((carrier) => !carriers.has(carrier)) ||
      [...before.holders].some(([bounds, count]) => this.countHolders(dimension, bounds) < count) ||
      dimension.contains(box.from, box.to, EJECTORS)
    );
  }

  private countHolders(dimension: CachedDimension, { from, to }: Box): number {
    return dimension.search(from, to, { includeTypes: this.holderTypes })?.getCapacity() ?? 0;
  }
}
