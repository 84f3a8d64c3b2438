import { nameOf } from "../../../scripts/content/piece.ts";
import { addStock, type Stock } from "../../../scripts/rules/production.ts";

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

/** For the built-in steps. They follow the design's own, one of which may have the same name. */
export function stepNamed(steps: readonly Step[], id: string): Step {
  const step = steps.filter((each) => each.id === id).at(-1);
  if (!step) throw new Error(`There is no step "${id}".`);
  return step;
}

export function plainName(id: string): string {
  return nameOf(id).replaceAll("_", " ");
}
