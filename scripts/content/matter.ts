/** Looks up what an item or a block is made of. */
import type { EfClass } from "../rules/source.ts";
import { DEVICES, FALLOUT_FILM, LEAK_CLASS } from "./devices.ts";
import { MATERIALS, UNITS_IN_BLOCK } from "./elements.ts";
import type { Good } from "./goods.ts";

export interface Activity {
  readonly efClass: EfClass;
  readonly units: number;
}

export interface Powder {
  readonly dust: string;
  readonly layer: string;
  readonly efClass: EfClass | undefined;
}

/** What one of each active item gives its carrier. */
export function activeItemsOf(items: readonly Good[]): ReadonlyMap<string, Activity> {
  return new Map([
    ...MATERIALS.flatMap(({ efClass, dust, ingot, block }) =>
      [dust, ingot, block].flatMap((form): [string, Activity][] =>
        form && efClass ? [[form.id, { efClass, units: form === block ? UNITS_IN_BLOCK : 1 }]] : [],
      ),
    ),
    ...items.flatMap(({ id, efClass, units }): [string, Activity][] => (efClass ? [[id, { efClass, units }]] : [])),
    [DEVICES.old, { efClass: LEAK_CLASS, units: 1 }],
  ]);
}

export const ACTIVE_BLOCKS: ReadonlyMap<string, EfClass> = new Map(
  MATERIALS.flatMap(({ efClass, block }): [string, EfClass][] => (block && efClass ? [[block.id, efClass]] : [])),
);

const POWDERS: readonly Powder[] = MATERIALS.flatMap(({ efClass, dust, layer }) =>
  dust && layer ? [{ dust: dust.id, layer: layer.id, efClass }] : [],
);

export const POWDER_OF_DUST: ReadonlyMap<string, Powder> = new Map(POWDERS.map((powder) => [powder.dust, powder]));
export const POWDER_OF_LAYER: ReadonlyMap<string, Powder> = new Map(POWDERS.map((powder) => [powder.layer, powder]));
export const LAYERS = [...POWDER_OF_LAYER.keys()];
export const ACTIVE_LAYERS = [...POWDERS.filter(({ efClass }) => efClass).map(({ layer }) => layer), FALLOUT_FILM];
