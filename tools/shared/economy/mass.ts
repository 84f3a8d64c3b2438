/**
 * Everything has one mass, in units of energative matter. If no single step gives more than it takes, then no chain or
 * cycle of steps does.
 */
import { sum } from "d3-array";
import type { Tables } from "../../../scripts/content/design.ts";
import { BOMB_CORE, DEVICES } from "../../../scripts/content/devices.ts";
import { MATERIALS, UNITS_IN_BLOCK } from "../../../scripts/content/elements.ts";
import { SITE_BLOCKS } from "../../../scripts/content/sites.ts";
import type { Stock } from "../../../scripts/rules/production.ts";
import { isVanilla, standing, type Step } from "./step.ts";

export type Masses = ReadonlyMap<string, number>;

type Entry = readonly [id: string, units: number];

/** Stated here and not worked out from the recipes, so that a wrong recipe shows. A layer is one deep. */
const STATED: readonly Entry[] = [
  ...MATERIALS.flatMap(({ dust, ingot, layer, block }) =>
    [dust, ingot, layer, block].flatMap((form): Entry[] =>
      form ? [[form.id, form === block ? UNITS_IN_BLOCK : 1]] : [],
    ),
  ),
  ["energatives:teltnite_ore", 1],
  [SITE_BLOCKS.cladding, 1],
  [BOMB_CORE, 4],
  [DEVICES.sound, 20],
  [DEVICES.misfire, 20],
  [DEVICES.old, 12],
];

/** Tolerance for rounding, since a block may hold thirds of a unit. */
const PRECISION = 1e6;

export function massOf(stock: Stock, masses: Masses): number {
  return sum(Object.entries(stock), ([id, count]) => count * (masses.get(id) ?? 0));
}

/** Gear, suits and machines keep the units that went into them, by their cheapest recipe or process. */
export function massesOf(steps: readonly Step[], { items }: Pick<Tables, "items">): Masses {
  const masses = new Map([...STATED, ...items.map(({ id, units }): Entry => [id, units])]);
  const makers = steps.filter(({ kind }) => kind !== "world");
  const derived = new Set(
    makers.flatMap(({ gives }) => Object.keys(gives)).filter((id) => !masses.has(id) && !isVanilla(id)),
  );
  const built = new Set(derived);
  const weighAll = (stock: readonly (readonly [string, number])[]): number =>
    sum(stock, ([id, count]) => count * weigh(id));
  // What a step's stated products leave of its input is shared equally among the others, such as a suit's four pieces.
  const shareOf = ({ takes, gives }: Step): number => {
    const products = Object.entries(gives);
    const left = weighAll(Object.entries(takes)) - weighAll(products.filter(([id]) => !derived.has(id)));
    return Math.max(0, left) / sum(products, ([id, count]) => (derived.has(id) ? count : 0));
  };
  const weigh = (id: string): number => {
    if (built.delete(id)) masses.set(id, Math.min(...makers.filter(({ gives }) => gives[id]).map(shareOf)));
    return masses.get(id) ?? 0;
  };
  for (const id of [...built]) weigh(id);
  return new Map([...masses].flatMap(([id, units]) => [id, standing(id)].map((form): Entry => [form, units])));
}

/** Below 0 for a loss. */
export function gainOf({ takes, gives }: Step, masses: Masses): number {
  return Math.round((massOf(gives, masses) - massOf(takes, masses)) * PRECISION) / PRECISION;
}
