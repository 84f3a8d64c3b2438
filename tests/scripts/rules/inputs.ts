/** Plain inputs for the tables of cases. Nothing here calls a rule, so one fault cannot hide another. */
import { NO_HOLDS } from "../../../scripts/rules/hold.ts";
import balance from "../../../data/balance.json" with { type: "json" };

export { balance };

export const point = (x, y, z) => ({ x, y, z });
export const ORIGIN = point(0, 0, 0);
export const box = (from, to) => ({ from: point(...from), to: point(...to) });
export const walls = (teltnite, tIridium = 0) => ({ teltnite, tIridium });

/** The speed and the cap of each class, from the first table of docs/rules.md. */
const ELEMENTS = { 1: [10, 300], 2: [20, 550], 3: [40, 800], 4: [80, 950], 5: [200, Infinity] };

function sourceOfKind(kind) {
  return (efClass, changes = {}) => {
    const [speed, cap] = ELEMENTS[efClass];
    return { kind, efClass, speed, cap, ...changes };
  };
}

export const carried = sourceOfKind("carried");
export const layer = sourceOfKind("layer");
export const zone = sourceOfKind("zone");

export const carriedExposure = (efClass, peak) => ({ efClass, carried: true, peak });
export const ambientExposure = (efClass, peak) => ({ efClass, carried: false, peak });
export const dosed = (dose, changes = {}) => ({ dose, calmTicks: 0, exposures: [], holds: NO_HOLDS, ...changes });
