import { nameOf } from "../../../scripts/content/piece.ts";
import { addStock, type Stock } from "../../../scripts/rules/production.ts";
import { InputError } from "../io/input-error.ts";

/** One way in which things become other things, whether at a table, in a machine or in the world. */
export interface Step {
  readonly id: string;
  /** The entry of the design that it comes from, such as `processes.separate`. */
  readonly entry?: string;
  readonly kind: "crafting" | "furnace" | "machine" | "world";
  readonly takes: Stock;
  readonly gives: Stock;
  /** Not used up. A machine comes first. */
  readonly needs: readonly string[];
  readonly seconds: number;
  /** The HE that it uses; below 0 when it makes them. */
  readonly energy: number;
}

/** Stands in `needs` for a network with something on it that makes HE. */
export const POWER = "power";

/** A placed block, as opposed to its item. */
export function standing(blockId: string): string {
  return `standing ${blockId}`;
}

export function isVanilla(id: string): boolean {
  return id.startsWith("minecraft:");
}

export function stockOf(ids: readonly string[]): Stock {
  return ids.reduce<Stock>((stock, id) => addStock(stock, { [id]: 1 }), {});
}

export function times(stock: Stock, factor: number): Stock {
  return Object.fromEntries(Object.entries(stock).map(([id, count]) => [id, count * factor]));
}

export function worldStep(id: string, takes: Stock, gives: Stock, needs: readonly string[] = []): Step {
  return { id, kind: "world", takes, gives, needs, seconds: 0, energy: 0 };
}

export function stepNamed(steps: readonly Step[], id: string): Step {
  const step = steps.find((each) => each.id === id);
  if (!step)
    throw new InputError(`balance: the study of the economy needs the process "${id}", which this design lacks.`);
  return step;
}

export function plainName(id: string): string {
  return nameOf(id).replaceAll("_", " ");
}
