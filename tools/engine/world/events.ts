/** The queues of after-events and component hooks that are waiting to reach the script. */
import type { Permutation } from "../content/block-types.ts";
import type { Mode } from "../protocol.ts";
import type { EntityState, DroppedItem, PlayerState } from "./entities.ts";
import type { Face, Vec } from "./geometry.ts";
import type { Item } from "./items.ts";
import type { Place, DimensionState } from "./dimensions.ts";

export interface BlockEvent extends Place {
  block: Permutation;
}

/** A player's click on one face of a block. */
export interface BlockInteraction extends BlockEvent {
  player: PlayerState;
  face: Face;
  held?: Item;
}

export interface HookEvents {
  onPlayerInteract: BlockInteraction;
  onRedstoneUpdate: BlockEvent & { level: number; previousLevel: number };
  onUseOn: BlockInteraction & { item: Item };
  onRandomTick: BlockEvent;
  onTick: BlockEvent;
  onPlayerBreak: BlockEvent & { player: PlayerState };
  onPlace: BlockEvent & { previous: Permutation };
  onBreak: BlockEvent & { player?: PlayerState };
  onUse: { player: PlayerState; item: Item };
  onHitEntity: { player: PlayerState; item: Item; entity: EntityState; hadEffect: boolean };
}

export interface AfterEvents {
  worldLoad: object;
  playerPlaceBlock: BlockEvent & { player: PlayerState };
  blockExplode: BlockEvent;
  explosion: { dimension: DimensionState; cells: Vec[] };
  playerStartBreakingBlock: BlockInteraction;
  playerCancelBreakingBlock: BlockInteraction & { progress: number };
  playerBreakBlock: BlockEvent & { player: PlayerState; before?: Item; after?: Item };
  entityLoad: { entity: EntityState };
  entitySpawn: { entity: EntityState };
  entityHeal: { entity: EntityState; amount: number; cause: "Regeneration" | "TotemOfUndying" };
  entityHurt: { entity: EntityState; amount: number; cause: string };
  entityDie: { entity: EntityState; cause: string };
  entityItemDrop: { entity: EntityState; items: DroppedItem[] };
  entityItemPickup: { entity: EntityState; item: Item };
  entityContainerOpened: { entity: EntityState; player: PlayerState };
  itemCompleteUse: { player: PlayerState; item: Item };
  playerSpawn: { player: PlayerState; initial: boolean };
  playerLeave: { player: PlayerState };
  playerGameModeChange: { player: PlayerState; from: Mode; to: Mode };
  playerDimensionChange: {
    player: PlayerState;
    from: DimensionState;
    fromPosition: Vec;
    to: DimensionState;
    toPosition: Vec;
  };
  pistonActivate: Place & { attached: Vec[] };
  playerInventoryItemChange: { player: PlayerState; slot: number; before?: Item; after?: Item };
  blockContainerOpened: BlockEvent & { player: PlayerState | undefined };
  blockContainerClosed: BlockEvent & { player: PlayerState | undefined };
}

export type Events = HookEvents & AfterEvents;

/** The game delivers by type in this order, whatever happened first. */
const queues: { [Name in keyof Events]: Events[Name][] } = {
  onRandomTick: [],
  onPlayerInteract: [],
  onTick: [],
  onPlayerBreak: [],
  onPlace: [],
  onBreak: [],
  onRedstoneUpdate: [],
  onHitEntity: [],
  onUse: [],
  onUseOn: [],
  worldLoad: [],
  playerPlaceBlock: [],
  blockExplode: [],
  explosion: [],
  playerStartBreakingBlock: [],
  playerCancelBreakingBlock: [],
  playerBreakBlock: [],
  entityLoad: [],
  entitySpawn: [],
  entityHeal: [],
  entityHurt: [],
  entityDie: [],
  entityItemDrop: [],
  entityItemPickup: [],
  entityContainerOpened: [],
  itemCompleteUse: [],
  playerSpawn: [],
  playerLeave: [],
  playerGameModeChange: [],
  playerDimensionChange: [],
  pistonActivate: [],
  playerInventoryItemChange: [],
  blockContainerOpened: [],
  blockContainerClosed: [],
};
const ORDER = Object.keys(queues) as (keyof Events)[];
let waiting = false;

type EventHandler = <Name extends keyof Events>(name: Name, event: Events[Name]) => void;

export const queueEvent: EventHandler = (name, event) => {
  queues[name].push(event);
  waiting = true;
};

/** Delivers the queued events once, and returns whether there were any. */
export function drainEvents(deliver?: EventHandler): boolean {
  if (!waiting) return false;
  waiting = false;
  for (const name of ORDER) for (const event of queues[name].splice(0)) deliver?.(name, event);
  return true;
}
