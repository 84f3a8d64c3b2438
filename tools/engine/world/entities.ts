/** The engine's state of an entity, which the API's `Entity` wraps. */
import { entityTypeInfo, type EntityTypeInfo } from "../content/entity-types.ts";
import type { EntityView, Mode, Slot } from "../protocol.ts";
import { setup } from "../runtime/host.ts";
import type { FogEntry } from "../save-file.ts";
import type { ActiveEffect } from "./effects.ts";
import { add, FACES, ZERO, type Vec } from "./geometry.ts";
import type { Item } from "./items.ts";
import { queueEvent } from "./events.ts";
import { Properties } from "./properties.ts";
import type { DimensionState } from "./dimensions.ts";
import { Slots } from "./slots.ts";

export const HOTBAR_SIZE = 9;
const INVENTORY_SIZE = 36;
const WORN = ["offhand", "head", "chest", "legs", "feet", "cursor"];

/** Every entity, including offline players and entities in unloaded chunks. */
export const entities = new Map<string, EntityState>();
/** By `who`. A mob stays here after it is gone, so that a view can show it dead. */
export const namedEntities = new Map<string, EntityState>();
/** In the order in which they joined. */
export const onlinePlayers = new Set<PlayerState>();

/** As a share of the height. */
const EYE_HEIGHT = { player: 0.9, other: 0.85 };

export const serials = { next: 0 };

/** One unbroken period for which an entity is loaded or online. */
interface Presence {
  /** A handle keeps only this number, so that a finished presence can be garbage-collected. */
  readonly serial: number;
  /** The `Entity` that the script sees. */
  handle?: object;
}

let lastPresence = 0;

export function newPresence(): Presence {
  return { serial: ++lastPresence };
}

export class EntityState {
  readonly serial = serials.next++;
  readonly id = String(-4294967295 + this.serial);
  readonly typeInfo: EntityTypeInfo;
  readonly properties: Properties;
  readonly tags = new Set<string>();
  /** By effect id. In each list the active effect comes first. */
  readonly effects = new Map<string, ActiveEffect[]>();
  nameTag: string;
  velocity = ZERO;
  isSneaking = false;
  readonly facing: Vec = FACES.south;
  health: number;
  absorption = 0;
  fireTicks = 0;
  lastHit = { tick: -Infinity, amount: 0 };
  diedAt?: number;
  /** Set while it is online or loaded, and new each time, so that a handle from before an unload is invalid. */
  presence?: Presence;

  constructor(
    readonly typeId: string,
    public dimension: DimensionState,
    public position: Vec,
    readonly who = "",
  ) {
    this.typeInfo = entityTypeInfo(typeId);
    this.properties = new Properties(setup.save.entityProperties?.[who]);
    this.health = this.typeInfo.health;
    this.nameTag = who;
    entities.set(this.id, this);
    if (who) namedEntities.set(who, this);
  }

  get head(): Vec {
    return add(
      this.position,
      FACES.up,
      this.typeInfo.height * EYE_HEIGHT[this instanceof PlayerState ? "player" : "other"],
    );
  }

  get alive(): boolean {
    return this.diedAt === undefined;
  }
}

export class DroppedItem extends EntityState {
  age = 0;
  /** True until its first tick, as in the game. */
  onGround = true;

  constructor(
    readonly item: Item,
    dimension: DimensionState,
    position: Vec,
  ) {
    super("minecraft:item", dimension, position);
  }
}

export class PlayerState extends EntityState {
  readonly inventory = Slots.empty(INVENTORY_SIZE, (slot, before, after) =>
    queueEvent("playerInventoryItemChange", { player: this, slot, before, after }),
  );
  readonly worn = Slots.empty(WORN.length);
  readonly sounds: EntityView["sounds"] = [];
  readonly camera: string[] = [];
  readonly waypoints: string[] = [];
  /** From the bottom of the stack. */
  fog: FogEntry[] = [];
  /** Steps that aim or throw rely on this. */
  override readonly facing: Vec = FACES.east;
  /** Made by another pack's GameTest module. A script without that module gets `undefined` in its place. */
  isSimulated = false;
  selectedSlot = 0;
  mode: Mode = "survival";
  op = false;
  actionBar = { text: "", tick: 0 };
  lastCommandTick = -Infinity;

  constructor(who: string, dimension: DimensionState, position: Vec) {
    super("minecraft:player", dimension, position, who);
  }

  locate(slot: Slot | "cursor"): [Slots, number] {
    return slot === "hand" ? [this.inventory, this.selectedSlot] : [this.worn, WORN.indexOf(slot)];
  }

  itemIn(slot: Slot | "cursor"): Item | undefined {
    const [slots, index] = this.locate(slot);
    return slots.items[index];
  }

  putIn(slot: Slot | "cursor", item: Item | undefined): void {
    const [slots, index] = this.locate(slot);
    slots.set(index, item);
  }

  takeAll(wanted?: (item: Item) => boolean): Item[] {
    return [...this.inventory.takeAll(wanted), ...this.worn.takeAll(wanted)];
  }
}

/** Puts a new mob or item into the world; in an unloaded chunk it raises no event until the chunk loads. */
export function spawn<Spawned extends EntityState>(entity: Spawned): Spawned {
  if (!entity.dimension.isLoaded(entity.position)) return entity;
  entity.presence = newPresence();
  queueEvent("entitySpawn", { entity });
  return entity;
}

export function despawn(entity: EntityState): void {
  entity.presence = undefined;
  entities.delete(entity.id);
}
