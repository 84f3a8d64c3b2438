/** What it takes to make something from a meteorite and vanilla items, in whole batches, using up what is left over. */
import { TELTNITE } from "../../../scripts/content/elements.ts";
import { GOODS } from "../../../scripts/content/goods.ts";
import { subtractStock, addStock } from "../../../scripts/rules/production.ts";
import type { Stock } from "../../../scripts/rules/production.ts";
import type { Masses } from "../../shared/economy/mass.ts";
import { reach } from "../../shared/economy/reach.ts";
import { isVanilla, POWER, stepNamed, times } from "../../shared/economy/step.ts";
import type { Step } from "../../shared/economy/step.ts";

export interface Bill {
  /** Vanilla items, and what is mined from meteorites. */
  readonly raw: Stock;
  /** Of all machines and furnaces, added up. */
  readonly seconds: number;
  readonly energy: number;
}

export type Routes = ReadonlyMap<string, Step | undefined>;

export const MINED: readonly string[] = [TELTNITE.dust.id, GOODS.iridium];

/** Each item uses the first recipe that becomes available. Parts are cast, as the design intends before the reactor. */
export function routesOf(steps: readonly Step[]): Routes {
  return reach([...MINED, POWER], steps).set(GOODS.part, stepNamed(steps, "cast_parts"));
}

export function billFor(wanted: Stock, routes: Routes): Bill {
  let [raw, spare]: [Stock, Stock] = [{}, {}];
  let [seconds, energy] = [0, 0];

  const make = (id: string): void => {
    const step = routes.get(id);
    if (step) {
      use(step.takes);
      spare = addStock(spare, step.gives);
      seconds += step.seconds;
      energy += step.energy;
    } else if (isVanilla(id) || MINED.includes(id)) {
      [raw, spare] = [addStock(raw, { [id]: 1 }), addStock(spare, { [id]: 1 })];
    } else {
      throw new Error(`Nothing makes ${id}.`);
    }
  };
  const use = (stock: Stock): void => {
    for (const [id, count] of Object.entries(stock)) {
      while ((spare[id] ?? 0) < count) make(id);
      spare = subtractStock(spare, { [id]: count });
    }
  };

  use(wanted);
  return { raw, seconds, energy };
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
