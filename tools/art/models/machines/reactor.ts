/** The whole reactor: a round vessel between four towers, with a window in each side and a lantern on its dome. */
import { LOWERED_BONE, RAISED_BONE } from "../../../../scripts/content/blocks/models.ts";
import { FORMED_REACTOR, REACTOR_PARTS } from "../../../../scripts/content/reactor/shape.ts";
import { ARMOUR, BLUE_PAINT, CASING, IRIDIUM, SIGNAL_RED, STEEL, TELTNITE, WHITE_HULL } from "../../palette.ts";
import { LIGHTS } from "../../textures/machines/inks.ts";
import type { Legend } from "../../toolkit/sprite.ts";
import { CORE, FAN, FLOW, LIQUID, METER, wheel } from "../kit/lights.ts";
import {
  BRASS,
  BRIGHT,
  CAVITY,
  CHROME,
  decal,
  DECK,
  GRILLE,
  HAZARD,
  IRON,
  lid,
  plate,
  ribbed,
  stencilled,
  tube,
} from "../kit/materials.ts";
import { around, box, drum, inBone, mirrored, moved, pipe, turned, type Part } from "../kit/shapes.ts";
import { tank } from "./chassis.ts";
import { multiblockModel, SPAN } from "./multiblock.ts";

const HULL = plate(CASING);
const LOUVRES = decal(HULL, "0000000000000000 3333333333333333 ".repeat(6));
const STENCIL = stencilled(plate(WHITE_HULL), "large");

/** A ring that is as wide as it is deep, round the upright axis. */
function course(bottom: number, height: number, diameter: number): Part["bounds"] {
  return [(SPAN - diameter) / 2, bottom, (SPAN - diameter) / 2, diameter, height, diameter];
}

const BODY: readonly Part[] = [
  ...around(
    [
      box([0, 0, 0, 16, 2, 16], HAZARD, { top: DECK, bottom: DECK }),
      box([16, 0, 0, 16, 2, 16], HAZARD, { top: DECK, bottom: DECK }),
      box([0.5, 2, 0.5, 14, 14, 14], HULL, { front: LOUVRES, left: LOUVRES }),
      tank("y", [2, 16, 2, 10, 2, 10], ARMOUR),
      tank("y", [4, 18, 4, 6, 12, 6], STEEL, 8),
      tank("y", [2, 30, 2, 10, 2, 10], ARMOUR),
      box([0.5, 32, 0.5, 14, 1.5, 14], HULL),
      box([23, 41, 16.5, 2, 6, 1], IRON),
    ],
    SPAN,
  ),
  box([16, 0, 16, 16, 2, 16], IRON),
  drum("y", course(2, 11, 40), tube(CASING, 11), DECK),
  drum("y", course(13, 2, 42), HAZARD, DECK),
  drum("y", course(15, 19, 40), tube(WHITE_HULL, 13), DECK),
  drum("y", course(34, 2, 42), tube(CASING), DECK),
  tank("y", course(36, 2.5, 34), WHITE_HULL),
  tank("y", course(38.5, 2, 26), WHITE_HULL),
  tank("y", course(40.5, 1, 18), ARMOUR),
  drum("y", course(41.5, 5, 14), CORE, DECK),
  drum("y", course(46.5, 1, 16), IRON, lid(ARMOUR)),
  drum("y", course(47.5, 0.5, 14), IRON, CORE),
];

const WINDOW = [
  drum("z", [16, 16, 0.5, 16, 16, 5], tube(TELTNITE), lid(STEEL)),
  drum("z", [17, 17, 0, 14, 14, 4], IRON, CORE),
];

const INJECTOR = [
  drum("y", [2.5, 18, 2.5, 9, 12, 9], LIQUID, DECK),
  box([5, 21, 0, 6, 6, 3], BRIGHT, { front: GRILLE }),
  ...[18, 29].map((y) => drum("y", [2, y, 2, 10, 1, 10], HAZARD, DECK)),
];

function loop(ramp: Legend): Part[] {
  const wall = tube(ramp, 8);
  const lines = [20.5, 27.5].flatMap((z) => [
    ...pipe(wall, 3, [2, 3.5, z], [2, 14, z], [5, 14, z]),
    ...pipe(wall, 3, [2, 33.5, z], [2, 42, z], [12, 42, z], [12, 39, z]),
    ...[5, 35].map((y) => box([0, y, z - 2, 4, 4, 4], plate(BLUE_PAINT), { left: FLOW })),
  ]);
  return mirrored(lines, SPAN);
}

const TURBINE = [
  drum("z", [1.5, 33.5, 33, 14, 14, 15], ribbed(CASING), FAN),
  tank("x", [2, 34.5, 34.5, 5, 12, 12], CASING),
  drum("x", [0, 33.5, 33.5, 2, 14, 14], tube(STEEL), FAN),
];

/** It stands on the front corner and shows on two sides how near the peak is. */
const PEAK_METER = box([0.5, 33.5, 0.5, 4, 13, 4], METER, { top: IRON, bottom: IRON });

const VENT = [
  PEAK_METER,
  tank("y", [4.5, 33.5, 4.5, 9, 8, 9], CASING),
  drum("y", [6, 41.5, 6, 6, 4.5, 6], CHROME),
  drum("y", [5, 46, 5, 8, 2, 8], HAZARD, { paint: () => CAVITY }),
  tank("z", [9, 38.5, 1.5, 2, 2, 4], STEEL),
  drum("z", [5, 34.5, 0.5, 10, 10, 1], tube(SIGNAL_RED), { ...wheel(SIGNAL_RED, 4), isLit: false }),
];

function lever(y: number): Part[] {
  return [box([35, y, 0, 7, 2, 2], BRASS), box([37.75, Math.min(y, 39.5), 1, 1.5, Math.abs(y - 39.5) + 2, 2], BRIGHT)];
}

const FEED_SWITCH = [
  ...turned([PEAK_METER], SPAN),
  box([33.5, 33.5, 3, 10, 13, 10], HULL, { right: GRILLE }),
  box([37, 35, 2.5, 3, 10, 0.5], IRON),
  ...inBone(RAISED_BONE, lever(44)),
  ...inBone(LOWERED_BONE, lever(35)),
];

const STENCILS = around(
  [
    ...[1, 17.5, 34].map((x) => box([x, 2.5, 0, 13, 13, x === 17.5 ? 5 : 0.5], IRON, { front: STENCIL })),
    ...[1, 34].map((x) => box([x, 17.5, 0.5, 13, 13, 2], IRON, { front: STENCIL })),
    box([17.5, 33.5, 0, 13, 13, 4], IRON, { front: STENCIL }),
  ],
  SPAN,
);

/** The controller's row is the layout's first, so the vessel starts one block back. */
function behindController(parts: readonly Part[]): Part[] {
  return moved(parts, 0, 0, 16);
}

const FITTINGS = {
  [REACTOR_PARTS.stencil]: STENCILS,
  [REACTOR_PARTS.pipe]: around(WINDOW, SPAN),
  [REACTOR_PARTS.injector]: mirrored(INJECTOR, SPAN),
  [REACTOR_PARTS.waterLoop]: loop(BLUE_PAINT),
  [REACTOR_PARTS.coolantLoop]: loop(IRIDIUM),
  [REACTOR_PARTS.turbine]: mirrored(TURBINE, SPAN),
  [REACTOR_PARTS.vent]: VENT,
  [REACTOR_PARTS.feedSwitch]: FEED_SWITCH,
};

/** The levels are those of `reactorGlow`. */
export const REACTOR_MODEL = multiblockModel(
  FORMED_REACTOR,
  [
    { light: LIGHTS.turquoise, power: 0 },
    ...[0.55, 0.8, 1.15].map((power) => ({ light: LIGHTS.turquoise, power })),
    { light: LIGHTS.fire, power: 1.1 },
    ...[0.2, 0.4, 0.6, 0.8, 1].map((meter) => ({ light: LIGHTS.violet, power: 0.6 + meter / 2, meter })),
  ],
  behindController(BODY),
  Object.fromEntries(Object.entries(FITTINGS).map(([id, parts]) => [id, behindController(parts)])),
);
