/** The sources and the cover that the studies put a player in front of. */
import type { Design } from "../../scripts/content/design.ts";
import type { Balance } from "../../scripts/rules/balance/schema.ts";
import { fieldSource, type Field } from "../../scripts/rules/field.ts";
import { NO_COVER, type Cover } from "../../scripts/rules/shielding.ts";
import { contactSource, ELEMENT_OF_CLASS, layerJump, type EfClass, type Source } from "../../scripts/rules/source.ts";
import { NO_SUIT, throughSuit } from "../../scripts/rules/suits.ts";
import { elementTitle } from "./names.ts";
import { text, type Text } from "./text.ts";

/** How a row names the way in which an element is met. */
export function situationTitle(efClass: EfClass, how: Text): Text {
  return text("%s, %s", "%s, %s", elementTitle(efClass), how);
}

export const CARRIED: Text = ["в инвентаре", "carried"];
export const IN_LAYER: Text = ["слой", "a layer"];
export const IN_ZONE: Text = ["зона", "a zone"];
export const IN_FRINGE: Text = ["внутренняя кайма зоны", "a zone's inner fringe"];
export const IN_CORE: Text = ["ядро зоны", "a zone's core"];

export function keyOf(efClass: EfClass, name: string): string {
  return `dose.${ELEMENT_OF_CLASS[efClass]}.${name}`;
}

export function carried(efClass: EfClass, { dose }: Balance, units = 1): Source {
  return contactSource("carried", efClass, units, dose);
}

export function layer(efClass: EfClass, { dose }: Balance): Source {
  return { ...contactSource("layer", efClass, 1, dose), jump: layerJump(efClass, dose) };
}

export function marker(efClass: EfClass, { zones: { marker } }: Balance): Field {
  return { efClass, core: marker.radius * marker.core_share, radius: marker.radius, strength: 1 };
}

export function zoneCore(efClass: EfClass, balance: Balance, cover: Cover = NO_COVER): Source | undefined {
  return fieldSource(marker(efClass, balance), 0, cover, balance);
}

/** A quarter of the way across a marker's fringe, where class 5 is weakened but still class 5. */
export function innerFringe(efClass: EfClass, balance: Balance): Source | undefined {
  const field = marker(efClass, balance);
  return fieldSource(field, field.core + (field.radius - field.core) / 4, NO_COVER, balance);
}

/** `undefined` is no suit. */
export const TIERS = [undefined, 0, 1, 2, 3, 4, 5] as const;

/** What gets through a whole suit. */
export function inSuit(
  source: Source | undefined,
  tier: number | undefined,
  { balance, suits }: Design,
): Source | undefined {
  return (
    source &&
    throughSuit(
      source,
      NO_SUIT.map(() => tier),
      balance.gear,
      suits,
    )
  );
}

/** Of a player in vanilla, in blocks a second. */
export const WALKING_SPEED = 4.317;

export function teltnite(blocks: number): Cover {
  return { teltnite: blocks, tIridium: 0 };
}

export const WALLS = [0, 1, 2, 3] as const;

/** The greatest distance at which a condition still holds, to a tenth of a block. */
export function reachOf(holds: (range: number) => boolean): number | undefined {
  if (!holds(0)) return undefined;
  let [near, far] = [0, 1024];
  while (far - near > 0.001) {
    const middle = (near + far) / 2;
    if (holds(middle)) near = middle;
    else far = middle;
  }
  return Number(near.toFixed(1));
}
