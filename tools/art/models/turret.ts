/** A shut dome while it sleeps, so that its heading does not matter then. Awake, its gun stands up and turns. */
import { TURRET_MODELS } from "../../../scripts/content/sites.ts";
import { ARMOUR, CASING, STEEL } from "../palette.ts";
import { LIGHTS } from "../textures/machines/inks.ts";
import { baked } from "./kit/bake.ts";
import { cubesOf } from "./kit/cubes.ts";
import { GLOW, RIPPLE } from "./kit/lights.ts";
import { BRASS, CHROME, decal, FINS, HAZARD, IRON, lid, louvred, plate, tube, WINDING } from "./kit/materials.ts";
import { around, box, drum, inBone, mirrored, type Part } from "./kit/shapes.ts";

const HULL = plate(CASING);
const MUZZLE = decal(plate(STEEL), "kk kk");

const PLINTH: readonly Part[] = [
  box([1, 0, 1, 14, 2.5, 14], HAZARD, { top: IRON, bottom: IRON }),
  drum("y", [2, 2.5, 2, 12, 1.5, 12], tube(STEEL), lid(ARMOUR)),
  ...around([box([1.5, 2.5, 1.5, 1.5, 1, 1.5], BRASS)]),
];

const DOME: readonly Part[] = [
  ...[
    [4, 11, 4],
    [8, 9, 1.5],
    [9.5, 6, 1],
  ].map(([y = 0, width = 0, height = 0]) =>
    drum("y", [8 - width / 2, y, 8 - width / 2, width, height, width], tube(CASING, 8), lid(CASING)),
  ),
  drum("y", [6.5, 10.5, 6.5, 3, 1, 3], GLOW),
  ...around([box([5.5, 4.5, 2, 5, 3, 1], louvred(CASING)), box([7, 8, 3, 2, 1, 1], GLOW)]),
];

const GUN: readonly Part[] = inBone("gun", [
  drum("y", [5, 4, 5, 6, 2, 6], FINS, lid(STEEL)),
  box([4.5, 6, 7, 7, 6, 7], HULL, { back: louvred(CASING) }),
  box([4, 6.5, 6, 8, 4, 1], IRON),
  box([6, 11, 6, 4, 3.5, 6], HULL),
  drum("z", [6.5, 11.25, 5.5, 3, 3, 0.5], GLOW, RIPPLE),
  box([5.5, 14.5, 5, 5, 0.5, 5], IRON),
  ...mirrored([
    drum("z", [4.75, 7.25, 4, 2.5, 2.5, 2], WINDING, IRON),
    box([5.25, 7.75, 1, 1.5, 1.5, 3], CHROME),
    box([5, 7.5, 0, 2, 2, 1], IRON, { front: MUZZLE }),
    drum("x", [2.5, 6.5, 8, 2, 5, 5], HAZARD, lid(STEEL)),
    box([2, 8.5, 10, 0.5, 1, 1], GLOW),
  ]),
]);

export const TURRET_MODEL = baked(
  TURRET_MODELS.asleep,
  [
    { light: LIGHTS.red, power: 0 },
    { light: LIGHTS.red, power: 1 },
  ],
  () =>
    new Map([
      [TURRET_MODELS.asleep, cubesOf([...PLINTH, ...DOME])],
      [TURRET_MODELS.straight, cubesOf([...PLINTH, ...GUN])],
      [TURRET_MODELS.diagonal, cubesOf([...PLINTH, ...GUN.map((part) => ({ ...part, turn: 45 }))])],
    ]),
);
