/** What it takes to make something, when its machines are there. */
import { sum } from "d3-array";
import { GOODS } from "../../../scripts/content/goods.ts";
import { addStock, type Stock } from "../../../scripts/rules/production.ts";
import type { Masses } from "../../shared/economy/mass.ts";
import { isVanilla, times, type Step } from "../../shared/economy/step.ts";
import { Workshop, type Routes } from "./workshop.ts";

export interface Bill {
  /** Vanilla items, and what is mined from meteorites. */
  readonly raw: Stock;
  /** Of all machines and furnaces, added up. */
  readonly seconds: number;
  readonly energy: number;
}

/** `undefined` if it cannot be made. */
export function billFor(wanted: Stock, routes: Routes): Bill | undefined {
  const workshop = new Workshop(routes);
  workshop.use(wanted);
  if (workshop.isStuck) return undefined;
  const { raw, seconds, energyUsed, energyMade } = workshop;
  return { raw: Object.fromEntries(raw), seconds: sum(seconds.values()), energy: energyUsed - energyMade };
}

/** The vanilla items that a batch uses, with its share of those in crafted supplies. Canisters come back. */
export function vanillaInputs({ takes }: Pick<Step, "takes">, routes: Routes, masses: Masses): Stock {
  return Object.entries(takes).reduce<Stock>((all, [id, count]) => {
    if (isVanilla(id)) return addStock(all, { [id]: count });
    const step = routes.get(id);
    if (step?.kind !== "crafting" || id === GOODS.canister || masses.get(id)) return all;
    return addStock(all, times(vanillaInputs(step, routes, masses), count / (step.gives[id] ?? 1)));
  }, {});
}
