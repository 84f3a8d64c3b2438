/** Mk. IV shows its exoskeleton. Mk. V covers that with plate, and carries a ring-shaped field projector. */
import { ARMOUR, GOLD, T_IRIDIUM, TELTNITE, WHITE_HULL } from "../../palette.ts";
import { LIGHTS } from "../../textures/machines/inks.ts";
import { barred, GLOW, ORBIT, RIPPLE } from "../kit/lights.ts";
import { CHROME, lid, louvred, ribbed, tube, WINDING, type Material } from "../kit/materials.ts";
import { box, drum, ring, type Part } from "../kit/shapes.ts";
import { inlaid, polished } from "./materials.ts";
import { bothSides, type Suit } from "./suit.ts";

const LINING = ribbed(ARMOUR);
const FRAME = polished(T_IRIDIUM, 3.5);
const WHITE = polished(WHITE_HULL, 6.5);
const BLACK = polished(TELTNITE, 5);
const GILDED = polished(TELTNITE, 5, GOLD);
const GILT = polished(GOLD, 5);

/** A motor on the outside of a limb, whose surface is at `x`. */
function joint(x: number, y: number, size: number, rim: Material): Part[] {
  return [
    drum("x", [x - 2, y - size / 2, -size / 2, 2, size, size], rim, lid(T_IRIDIUM)),
    box([x - 2.5, y - 0.5, -0.5, 0.5, 1, 1], GLOW),
  ];
}

const UNDERSUIT = {
  torso: box([-4.5, 12.5, -2.5, 9, 12, 5], LINING),
  arm: box([-8.5, 11.5, -2.5, 5, 13, 5], LINING),
  leg: box([-4.5, 3, -2.5, 5, 9.5, 5], LINING),
  sole: box([-5.5, -0.5, -5, 6, 1, 8.5], FRAME),
} as const;

const T_VISOR = `
  kkkkkkkkkkkkkkkk
  k##############k
  k##############k
  kkkkkk####kkkkkk
  .....k####k.....
  ......k##k......
  ......k##k......
  ......k##k......
  ......kkkk......`;

export const MK4: Suit = {
  light: LIGHTS.turquoise,
  head: [
    box([-4.5, 23.5, -4.5, 9, 9, 9.5], WHITE),
    box([-4.5, 24.5, -5.5, 9, 6.5, 1], WHITE, { front: inlaid(WHITE, T_VISOR) }),
    box([-5, 30.5, -6, 10, 2, 8], WHITE),
    box([-1, 31, -6.5, 2, 2.5, 12], FRAME),
    box([-2, 23, -6, 4, 2, 1.5], FRAME, { front: louvred(T_IRIDIUM) }),
    ...bothSides(...joint(-4, 27.5, 4, tube(T_IRIDIUM))),
    box([5, 29, 1, 0.5, 7, 0.5], CHROME),
    box([4.75, 36, 0.75, 1, 1, 1], GLOW),
  ],
  torso: [
    UNDERSUIT.torso,
    box([-4.5, 17.5, -4, 9, 6, 7], WHITE),
    box([-3, 15.5, -3.5, 6, 2, 1], WHITE),
    box([-2.5, 13.5, -3, 5, 2, 0.5], WHITE),
    drum("z", [-2.5, 17.5, -4.5, 5, 5, 0.5], FRAME),
    drum("z", [-1.5, 18.5, -5, 3, 3, 0.5], GLOW, RIPPLE),
    box([-1, 12.5, 2.5, 2, 5, 1.5], ribbed(T_IRIDIUM)),
    box([-3, 16.5, 3, 6, 7, 3], WHITE),
    box([-1.5, 17.5, 6, 3, 5, 0.5], FRAME, { back: barred(T_IRIDIUM) }),
    box([-7, 22, 3.5, 14, 1.5, 1.5], FRAME),
    ...bothSides(
      drum("y", [-6, 17, 4.5, 3, 5, 3], WINDING, lid(T_IRIDIUM)),
      drum("y", [-5.5, 22, 5, 2, 2, 2], GLOW),
      box([-4, 12.5, 3, 1, 4.5, 1], CHROME),
    ),
  ],
  arm: [
    UNDERSUIT.arm,
    box([-9.5, 22, -3.5, 5.5, 3, 7], WHITE),
    box([-9, 12.5, -3, 5.5, 4, 6], WHITE, { front: inlaid(WHITE, "kkkkkkk k#####k kkkkkkk") }),
    box([-10.5, 12.5, -0.75, 1, 9, 1.5], FRAME),
    box([-10, 14.5, 2, 1, 7.5, 1], CHROME),
    ...joint(-9, 22, 4, tube(T_IRIDIUM)),
    ...joint(-9, 17, 3, tube(T_IRIDIUM)),
    box([-10.5, 12, -2, 1.5, 1.5, 4], FRAME),
  ],
  belt: [
    box([-5, 11.5, -3, 10, 1.5, 6.5], FRAME),
    box([-1.5, 10, -3.5, 3, 3, 0.5], WHITE, { front: inlaid(WHITE, "## ##") }),
  ],
  leg: [
    UNDERSUIT.leg,
    box([-4.5, 7.5, -3, 4, 3.5, 1], WHITE),
    box([-3.5, 5, -4, 3, 2.5, 1.5], FRAME, { front: inlaid(FRAME, "#### ####") }),
    box([-6, 5, -0.75, 1, 6, 1.5], FRAME),
    box([-3, 5, 2.5, 1.5, 6, 1], CHROME),
    ...joint(-4.5, 6.5, 3, tube(T_IRIDIUM)),
    ...joint(-4.5, 10, 2, tube(T_IRIDIUM)),
  ],
  boot: [
    box([-5, 0.5, -3, 5.5, 4.5, 6], WHITE),
    box([-4.5, 0.5, -4.5, 4, 2, 1.5], WHITE),
    box([-6, 2, -0.75, 1, 3, 1.5], FRAME),
    ...joint(-4.5, 2, 3, tube(T_IRIDIUM)),
    UNDERSUIT.sole,
  ],
};

const V_VISOR = `
  ##............##
  ####........####
  k#####....#####k
  .kk####..####kk.
  ...kk######kk...
  .....k####k.....
  ......k##k......
  ......k##k......
  .......kk.......`;

export const MK5: Suit = {
  light: LIGHTS.violet,
  head: [
    box([-4.5, 23.5, -4.5, 9, 9.5, 9.5], BLACK),
    box([-4.5, 24.5, -5.5, 9, 6.5, 1], BLACK, { front: inlaid(BLACK, V_VISOR) }),
    box([-5, 30.5, -5, 10, 1, 10.5], GILT),
    box([-1, 29.5, -6, 2, 4.5, 1.5], GILT),
    box([-0.5, 33, -5.5, 1, 3, 1.5], GILT),
    box([-0.5, 33, -4, 1, 1.5, 8.5], GILT),
    box([-1.5, 23, -6, 3, 2, 1.5], GILDED),
    ...bothSides(
      box([-5.5, 23.5, -6, 2, 3.5, 4.5], GILDED),
      box([-5.5, 27, -3, 1, 6, 3], GILT),
      box([-6, 32, -2.5, 1, 3.5, 1.5], GILT),
      box([-5.5, 25.5, 1, 1, 3, 2], GLOW),
    ),
  ],
  torso: [
    UNDERSUIT.torso,
    box([-4.5, 17.5, -4, 9, 6, 7.5], GILDED),
    box([-3.5, 15.5, -3.5, 7, 2, 7], BLACK),
    box([-3, 13.5, -3, 6, 2, 6], BLACK),
    box([-0.5, 13.5, -4, 1, 4, 1], GLOW),
    drum("z", [-3, 17, -4.5, 6, 6, 0.5], GILT),
    drum("z", [-2, 18, -5.5, 4, 4, 1], GLOW, RIPPLE),
    box([-3, 15, 3.5, 6, 8, 3.5], GILDED),
    drum("z", [-2.5, 20.5, 7, 5, 5, 2.5], tube(GOLD), RIPPLE),
    box([-7.5, 22.5, 7.5, 15, 1, 1], FRAME),
    box([-0.5, 15.5, 7.5, 1, 15, 1], FRAME),
    ring("z", [-9, 14, 7.5, 18, 18, 1], 1.5, GILT, ORBIT),
    box([-1.5, 29.5, 7, 3, 4, 2], GILDED),
    box([-1.5, 13, 7, 3, 3, 2], GILDED),
    ...bothSides(box([-10.5, 21.5, 7, 4, 3, 2], GILDED)),
  ],
  arm: [
    UNDERSUIT.arm,
    box([-10, 19, -3, 4.5, 2.5, 6], GILDED),
    box([-11, 21.5, -4, 6.5, 3.5, 8], GILDED, { front: inlaid(GILDED, "####### #######") }),
    box([-10, 25, -3, 4, 1, 6], BLACK),
    box([-11.5, 24, -1, 1.5, 3.5, 2], GILT),
    box([-9.5, 12.5, -3, 6, 4.5, 6], GILDED),
    ...joint(-8.5, 14.75, 3, tube(GOLD)),
  ],
  belt: [
    box([-5, 11.5, -3.5, 10, 1.5, 7], GILT),
    box([-1.5, 8.5, -4, 3, 4.5, 0.5], GILDED, { front: inlaid(GILDED, "## ## ## ..") }),
  ],
  leg: [
    UNDERSUIT.leg,
    box([-5.5, 7.5, -3, 4.5, 4, 6], GILDED),
    box([-4, 4.5, -4, 3.5, 3, 1.5], GILDED, { front: inlaid(GILDED, "### ###") }),
    ...joint(-4, 6, 3, tube(GOLD)),
  ],
  boot: [
    box([-5, 0.5, -3, 5.5, 4, 6], GILDED, { front: BLACK }),
    box([-4.5, 0.5, -5, 4, 1.5, 2], GILT),
    box([-3, 2, -3.5, 1, 2.5, 0.5], GLOW),
    UNDERSUIT.sole,
  ],
};
