import type { Counts, EntityView, Position, WorldView } from "../engine/protocol.ts";
import { plainText } from "../shared/report/game-text.ts";
import { chargesOf, machinesOf, type Charges, type MachineReading, type MachineRows } from "./saved-readings.ts";

export const DOSE_PROPERTY = "energative_dose";
const ACHIEVEMENTS_PROPERTY = "energative_achievements";

export interface EntitySnapshot extends Charges {
  readonly alive: boolean;
  readonly health: number;
  readonly dose: number;
  readonly position: Position;
  readonly effects: Counts;
  readonly inventory: Counts;
  readonly actionBar: string;
  readonly chat: readonly string[];
  readonly titles: readonly string[];
  readonly achievements: readonly string[];
  readonly form?: readonly string[];
}

export interface Snapshot {
  readonly tick: number;
  readonly entities: Record<string, EntitySnapshot>;
  readonly machines: Record<string, MachineReading>;
  readonly blocks: Counts;
  readonly containers: Counts;
  readonly droppedItems: Counts;
  readonly console: readonly string[];
  readonly savedBytes: number;
}

export function doseOf({ properties }: Pick<EntityView, "properties">): number {
  return Number(properties[DOSE_PROPERTY] ?? 0);
}

function entitySnapshot(entity: EntityView): EntitySnapshot {
  const { alive, health, position, effects, inventory, form } = entity;
  const achievements = entity.properties[ACHIEVEMENTS_PROPERTY];
  return {
    alive,
    health,
    dose: doseOf(entity),
    ...chargesOf(entity.items),
    position,
    effects,
    inventory,
    actionBar: plainText(entity.actionBar),
    chat: entity.chat.map(plainText),
    titles: entity.titles.map(plainText),
    achievements: typeof achievements === "string" ? (JSON.parse(achievements) as string[]) : [],
    ...(form && { form: form.map(plainText) }),
  };
}

export function snapshotOf(world: WorldView, rows: MachineRows): Snapshot {
  const { tick, blocks, containers, droppedItems, savedBytes } = world;
  const entities = Object.fromEntries(Object.entries(world.entities).map(([who, view]) => [who, entitySnapshot(view)]));
  const machines = machinesOf(world.properties, rows);
  return {
    tick,
    entities,
    machines,
    blocks,
    containers,
    droppedItems,
    console: world.console.map(plainText),
    savedBytes,
  };
}
