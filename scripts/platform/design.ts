/** The design that the packs were built with. Its balance is in `settings.ts`, since that can be tuned. */
import type { Tables } from "../content/design.ts";
import type { MachineRow, MachineType } from "../content/machines/rows.ts";
import { activeItemsOf } from "../content/matter.ts";
import { effectNames } from "../rules/phases.ts";

declare const BUILT_DESIGN: Tables;
export const DESIGN = BUILT_DESIGN;

export const RECIPES = DESIGN.recipes;
export const PROCESSES = DESIGN.processes;
export const KITS = DESIGN.kits;
export const ACTIVE_ITEMS = activeItemsOf(DESIGN.items);

/** These act once and are gone, so an entity never has them. */
export const INSTANT_EFFECTS = effectNames(DESIGN.effects).filter((name) => name.startsWith("instant_"));
export const LASTING_EFFECTS = effectNames(DESIGN.effects).filter((name) => !INSTANT_EFFECTS.includes(name));

const TYPE_OF_BLOCK = new Map(Object.entries(DESIGN.machines).map(([type, { id }]) => [id, type]));
export const MACHINE_TYPES: readonly MachineType[] = [...TYPE_OF_BLOCK.values()];
export const MACHINE_IDS: string[] = [...TYPE_OF_BLOCK.keys()];

export function machineRow(type: MachineType): MachineRow {
  const row = DESIGN.machines[type];
  if (!row) throw new Error(`The design has no machine "${type}".`);
  return row;
}

export function machineTypeOf(blockId: string): MachineType | undefined {
  return TYPE_OF_BLOCK.get(blockId);
}
