/** Turns each queued event into the object that a subscriber receives. */
import type * as mc from "@minecraft/server";
import type { AfterEvents, BlockInteraction } from "../world/events.ts";
import type { Place } from "../world/dimensions.ts";
import type { PlayerState } from "../world/entities.ts";
import { BlockPermutation } from "./block-permutation.ts";
import { Block } from "./block.ts";
import { direction, member } from "./enums.ts";
import {
  byBlock,
  byBreaking,
  byContainer,
  byEntity,
  byEntityFilter,
  byHeal,
  byHurt,
  byInventoryChange,
  inventoryType,
} from "./event-filters.ts";
import { record, type Fields, type Instance } from "./guard.ts";
import { dimensionHandle, entityHandle, playerHandle } from "./handles.ts";
import { stackOf } from "./item-stack.ts";
import { gameMode } from "./player.ts";
import { emit, signal, type Accepts } from "./signals.ts";

type EventClass<Name extends keyof AfterEvents> = `${Capitalize<Name>}AfterEvent`;

export function blockEvent({ dimension, cell }: Place): Fields<mc.BlockEvent> {
  return { block: new Block({ dimension, cell }), dimension: dimensionHandle(dimension) };
}

function breaking(event: BlockInteraction): Fields<mc.PlayerStartBreakingBlockAfterEvent> {
  return {
    ...blockEvent(event),
    blockPermutation: new BlockPermutation(event.block),
    face: direction(event.face),
    heldItemStack: stackOf(event.held),
    player: playerHandle(event.player),
  };
}

function accessSource(player: PlayerState | undefined): mc.ContainerAccessSource {
  return player ? { entity: playerHandle(player) } : {};
}

const FIELDS: { [Name in keyof AfterEvents]: (event: AfterEvents[Name]) => Fields<Instance<EventClass<Name>>> } = {
  worldLoad: () => ({}),
  playerPlaceBlock: (event) => ({ ...blockEvent(event), player: playerHandle(event.player) }),
  blockExplode: (event) => ({
    ...blockEvent(event),
    explodedBlockPermutation: new BlockPermutation(event.block),
    source: undefined,
  }),
  explosion: ({ dimension, cells }) => ({
    dimension: dimensionHandle(dimension),
    source: undefined,
    getImpactedBlocks: () => cells.map((cell) => new Block({ dimension, cell })),
  }),
  playerStartBreakingBlock: breaking,
  playerCancelBreakingBlock: (event) => ({ ...breaking(event), breakProgress: event.progress }),
  playerBreakBlock: (event) => ({
    ...blockEvent(event),
    player: playerHandle(event.player),
    brokenBlockPermutation: new BlockPermutation(event.block),
    itemStackBeforeBreak: stackOf(event.before),
    itemStackAfterBreak: stackOf(event.after),
  }),
  entityLoad: ({ entity }) => ({ entity: entityHandle(entity) }),
  entitySpawn: ({ entity }) => ({
    entity: entityHandle(entity),
    cause: member("EntityInitializationCause", "Spawned"),
  }),
  entityHeal: ({ entity, amount, cause }) => ({
    healedEntity: entityHandle(entity),
    healing: amount,
    healSource: record("EntityHealSource", { cause: member("EntityHealCause", cause) }),
  }),
  entityHurt: ({ entity, amount, cause }) => ({
    hurtEntity: entityHandle(entity),
    damage: amount,
    damageSource: { cause: member("EntityDamageCause", cause) },
  }),
  entityDie: ({ entity, cause }) => ({
    deadEntity: entityHandle(entity),
    damageSource: { cause: member("EntityDamageCause", cause) },
  }),
  entityItemDrop: ({ entity, items }) => ({ entity: entityHandle(entity), items: items.map(entityHandle) }),
  entityItemPickup: ({ entity, item }) => ({ entity: entityHandle(entity), items: [stackOf(item)] }),
  entityContainerOpened: ({ entity, player }) => ({
    entity: entityHandle(entity),
    openSource: { entity: playerHandle(player) },
  }),
  itemCompleteUse: ({ player, item }) => ({
    source: playerHandle(player),
    itemStack: stackOf(item),
    useDuration: 0,
  }),
  playerSpawn: ({ player, initial }) => ({ player: playerHandle(player), initialSpawn: initial }),
  playerLeave: ({ player }) => ({ playerId: player.id, playerName: player.who }),
  playerGameModeChange: ({ player, from, to }) => ({
    player: playerHandle(player),
    fromGameMode: gameMode(from),
    toGameMode: gameMode(to),
  }),
  playerDimensionChange: ({ player, from, fromPosition, to, toPosition }) => ({
    player: playerHandle(player),
    fromDimension: dimensionHandle(from),
    fromLocation: { ...fromPosition },
    toDimension: dimensionHandle(to),
    toLocation: { ...toPosition },
  }),
  pistonActivate: (event) => ({
    ...blockEvent(event),
    isExpanding: true,
    piston: record("BlockPistonComponent", {
      isValid: event.dimension.isLoaded(event.cell),
      getAttachedBlocksLocations: () => event.attached.map((cell) => ({ ...cell })),
    }),
  }),
  playerInventoryItemChange: ({ player, slot, before, after }) => ({
    player: playerHandle(player),
    slot,
    inventoryType: inventoryType(slot),
    beforeItemStack: stackOf(before),
    itemStack: stackOf(after),
  }),
  blockContainerOpened: (event) => ({ ...blockEvent(event), openSource: accessSource(event.player) }),
  blockContainerClosed: (event) => ({ ...blockEvent(event), closeSource: accessSource(event.player) }),
};

/** Every event whose `subscribe` takes options has a row here. */
const FILTERS: { [Name in keyof AfterEvents]?: (options: never) => Accepts<AfterEvents[Name]> } = {
  playerPlaceBlock: byBlock,
  playerBreakBlock: byBlock,
  playerStartBreakingBlock: byBreaking,
  playerCancelBreakingBlock: byBreaking,
  entityHeal: byHeal,
  entityHurt: byHurt,
  entityDie: byEntity,
  entityItemDrop: byEntityFilter,
  entityItemPickup: byEntityFilter,
  entityContainerOpened: byEntityFilter,
  playerInventoryItemChange: byInventoryChange,
  blockContainerOpened: byContainer,
  blockContainerClosed: byContainer,
};

function eventClass(name: keyof AfterEvents): EventClass<keyof AfterEvents> {
  return `${name.charAt(0).toUpperCase()}${name.slice(1)}AfterEvent` as EventClass<keyof AfterEvents>;
}

export function afterEvents(): mc.WorldAfterEvents {
  const names = Object.keys(FIELDS) as (keyof AfterEvents)[];
  const signals = names.map((name) => [name, signal(`${eventClass(name)}Signal`, FILTERS[name])] as const);
  return record("WorldAfterEvents", Object.fromEntries(signals));
}

export function deliverEvent<Name extends keyof AfterEvents>(name: Name, event: AfterEvents[Name]): void {
  const type = eventClass(name);
  emit(`${type}Signal`, "full", event, () => record(type, FIELDS[name](event) as object));
}
