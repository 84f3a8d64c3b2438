/** The whole press: a bed, an anvil between three coils, and a crown that carries the ram. */
import { LOWERED_BONE, RAISED_BONE } from "../../../../scripts/content/blocks/models.ts";
import { FORMED_PRESS } from "../../../../scripts/content/machines/press.ts";
import { ARMOUR, COPPER, OCHRE_PAINT, RED_PAINT, STEEL, WHITE_HULL } from "../../palette.ts";
import { LIGHTS } from "../../textures/machines/inks.ts";
import { barred, HOT_METAL } from "../kit/lights.ts";
import {
  BRIGHT,
  BUSBAR,
  CHROME,
  decal,
  DECK,
  GRILLE,
  HAZARD,
  IRON,
  lid,
  louvred,
  plate,
  ribbed,
} from "../kit/materials.ts";
import { box, drum, inBone, mirrored, moved, pipe, type Part } from "../kit/shapes.ts";
import { tank } from "./chassis.ts";
import { multiblockModel, SPAN } from "./multiblock.ts";

const RED = plate(RED_PAINT);
const STROKE = 7;

const HOT_SIGN = `
  .......YY....... ......YYYY...... ......YkkY...... .....YYkkYY..... .....YYkkYY..... ....YYYkkYYY....
  ....YYYkkYYY.... ...YYYYkkYYYY... ...YYYYYYYYYY... ..YYYYYkkYYYYY.. ..YYYYYkkYYYYY.. .yyyyyyyyyyyyyy.`;

const COIL = [
  tank("y", [0.5, 16, 16.5, 15, 2, 15], ARMOUR),
  drum("y", [1.5, 18, 17.5, 13, 10, 13], barred(COPPER)),
  tank("y", [0.5, 28, 16.5, 15, 1.5, 15], ARMOUR),
];

const HEAD = [
  box([16.5, 41, 16.5, 15, 4.5, 15], HAZARD, { top: BRIGHT, bottom: IRON }),
  box([19, 39, 19, 10, 2, 10], HOT_METAL),
];

const BODY: readonly Part[] = [
  box([0, 0, 16, 48, 3, 32], HAZARD, { top: DECK, bottom: DECK }),
  box([1, 3, 17, 46, 10, 30], RED, { top: DECK, bottom: DECK }),
  box([0, 13, 16, 48, 3, 32], IRON, { top: DECK, bottom: DECK }),
  ...[16.5, 47].map((z) => box([17, 5, z, 14, 6, 0.5], GRILLE)),
  ...mirrored(
    [
      box([0, 0, 0, 15, 3, 16], HAZARD, { top: DECK, bottom: DECK }),
      drum("z", [2, 3, 2, 11, 11, 14], ribbed(RED_PAINT), lid(ARMOUR)),
      tank("z", [5.5, 6.5, 0.5, 4, 4, 2], STEEL),
      box([0.5, 5, 22, 1, 6, 20], GRILLE),
      ...COIL,
      drum("y", [5, 29.5, 21, 6, 18.5, 6], CHROME),
      ...[29.5, 45].map((y) => tank("y", [4, y, 20, 8, 3, 8], OCHRE_PAINT)),
      box([3, 20, 37, 9, 24, 9], louvred(RED_PAINT), { left: RED, right: RED }),
      ...[16, 44].map((y) => box([1.5, y, 34, 12, 4, 13], RED)),
      ...pipe(BUSBAR, 1.5, [2, 20, 41], [2, 44, 41]),
      tank("z", [2, 49, 3, 9, 9, 12], WHITE_HULL, 8),
      tank("y", [4, 58, 20, 8, 3, 8], STEEL),
      tank("y", [4, 58, 37, 8, 3, 8], STEEL),
      ...pipe(BUSBAR, 2, [6.5, 58, 8], [6.5, 62, 8], [20, 62, 8], [20, 62, 16]),
    ],
    SPAN,
  ),
  ...moved(COIL, 16, 0, 16),
  drum("y", [22, 29.5, 38, 4, 2.5, 4], ribbed(WHITE_HULL)),
  tank("y", [16.5, 16, 16.5, 15, 10, 15], STEEL, 10),
  box([17, 26, 17, 14, 3, 14], IRON),
  box([19.5, 29, 19.5, 9, 3, 9], HOT_METAL),
  box([0, 48, 14, 48, 3, 34], HAZARD, { top: DECK, bottom: DECK }),
  box([1, 51, 15, 46, 7, 32], RED, { back: louvred(RED_PAINT), bottom: DECK }),
  box([14, 48, 6, 20, 11, 10], RED, { front: decal(RED, HOT_SIGN) }),
  tank("y", [14, 58, 15, 20, 4, 20], RED_PAINT),
  tank("y", [17, 62, 18, 14, 2, 14], STEEL),
  ...inBone(RAISED_BONE, [...HEAD, drum("y", [20, 45.5, 20, 8, 2.5, 8], CHROME)]),
  ...inBone(LOWERED_BONE, [
    ...moved(HEAD, 0, -STROKE, 0),
    drum("y", [20, 45.5 - STROKE, 20, 8, STROKE + 2.5, 8], CHROME),
  ]),
];

export const PRESS_MODEL = multiblockModel(
  FORMED_PRESS,
  [{ light: LIGHTS.fire, power: 0 }, ...[0.3, 0.5, 0.72, 1].map((power) => ({ light: LIGHTS.fire, power }))],
  BODY,
);
