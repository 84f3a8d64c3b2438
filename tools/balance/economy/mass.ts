/**
 * Everything has one mass, in units of energative matter. If no single step gives more than it takes, then no chain or
 * cycle of steps does.
 */
import { sum } from "d3-array";
import { BOMB_CORE, DEVICES } from "../../../scripts/content/devices.ts";
import { MATERIALS, UNITS_IN_BLOCK } from "../../../scripts/content/elements.ts";
import { GOOD_ROWS } from "../../../scripts/content/goods.ts";
import { SUIT_ROWS } from "../../../scripts/content/suit-items.ts";
import { SITE_BLOCKS } from "../../../scripts/content/sites.ts";
import type { Stock } from "../../../scripts/rules/production.ts";
import { isVanilla, standing } from "./step.ts";
import type { Step } from "./step.ts";

export type Masses = ReadonlyMap<string, number>;

type Entry = readonly [id: string, units: number];

/** Stated here and not worked out from the recipes, so that a wrong recipe shows. A layer is one deep. */
const STATED: readonly Entry[] = [
  ...MATERIALS.flatMap(({ dust, ingot, layer, block }) =>
    [dust, ingot, layer, block].flatMap((form): Entry[] =>
      form ? [[form.id, form === block ? UNITS_IN_BLOCK : 1]] : [],
    ),
  ),
  ...[...GOOD_ROWS, ...SUIT_ROWS].map(({ id, units = 0 }): Entry => [id, units]),
  ["energatives:teltnite_ore", 1],
  [SITE_BLOCKS.cladding, 1],
  [BOMB_CORE, 4],
  [DEVICES.sound, 20],
  [DEVICES.misfire, 20],
  [DEVICES.old, 12],
];

/** Tolerance for rounding, since a block may hold thirds of a unit. */
const PRECISION = 1e6;

function massOf(stock: Stock, masses: Masses): number {
  return sum(Object.entries(stock), ([id, count]) => count * (masses.get(id) ?? 0));
}

/** Crafted gear and machines keep the units that went into them, by their cheapest recipe. */
export function massesOf(steps: readonly Step[]): Masses {
  const masses = new Map(STATED);
  const recipes = steps.filter(({ kind }) => kind === "crafting");
  const built = new Set(recipes.flatMap(({ gives }) => Object.keys(gives)).filter((id) => !masses.has(id)));
  const weigh = (id: string): number => {
    if (!isVanilla(id) && built.delete(id)) {
      const costs = recipes.flatMap(({ takes, gives: { [id]: count } }) =>
        count ? [sum(Object.entries(takes), ([input, taken]) => taken * weigh(input)) / count] : [],
      );
      masses.set(id, Math.min(...costs));
    }
    return masses.get(id) ?? 0;
  };
  for (const id of [...built]) weigh(id);
  return new Map([...masses].flatMap(([id, units]) => [id, standing(id)].map((form): Entry => [form, units])));
}

/** Below 0 for a loss. */
export function gainOf({ takes, gives }: Step, masses: Masses): number {
  return Math.round((massOf(gives, masses) - massOf(takes, masses)) * PRECISION) / PRECISION;
}
