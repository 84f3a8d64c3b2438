/** Mk. II and Mk. III. They are heavy and have no exoskeleton, which is why they slow the wearer. */
import { ALLENITE, ARMOUR, BLUE_PAINT, GOLD, matt, OCHRE_PAINT, STEEL, T_IRIDIUM, VIERCITE } from "../../palette.ts";
import { LIGHTS } from "../../textures/machines/inks.ts";
import { DIAL, GLOW, LIQUID } from "../kit/lights.ts";
import { BRASS, CHROME, GRILLE, HAZARD, IRON, lid, louvred, plate, ribbed, tube } from "../kit/materials.ts";
import { box, drum, pipe, type Part } from "../kit/shapes.ts";
import { cloth, flat, glass, polished, striped } from "./materials.ts";
import { bothSides, type Suit } from "./suit.ts";

const RUBBER = cloth(ARMOUR);
const HOSE = ribbed(ARMOUR);
const STRAP = flat(ARMOUR, 1);
const FITTING = polished(STEEL, 5);
const SIEVE = louvred(STEEL);
const BLUE = cloth(BLUE_PAINT);
const TWO_STRIPES = striped(BLUE, 2, flat(GOLD, 5));
const BLUE_ENDS = { top: BLUE, bottom: BLUE };

const GLOVE = box([-9, 11, -3, 5.5, 4, 6], RUBBER);
const BELT: readonly Part[] = [box([-5, 11.5, -3.5, 10, 1.5, 7], STRAP), box([-1.5, 11, -4, 3, 2.5, 0.5], FITTING)];
const BOOT: readonly Part[] = [
  box([-5, 0.5, -3, 5.5, 4, 6], RUBBER),
  box([-5, 0.5, -4.5, 5, 2, 1.5], FITTING),
  box([-5.5, -0.5, -5, 6, 1, 8.5], STRAP),
];

/** A hood with a cape, a filter mask, and two air bottles. */
export const MK2: Suit = {
  light: LIGHTS.lamp,
  head: [
    box([-5, 24, -5, 10, 8.5, 10], BLUE),
    box([-4, 32.5, -4, 8, 1, 8.5], BLUE),
    box([-5.5, 23.5, -2.5, 11, 2, 8.5], BLUE),
    box([-4.5, 31, -6.5, 9, 1, 1.5], flat(GOLD, 4)),
    box([-4, 27, -5.5, 8, 4, 0.5], FITTING, { front: glass(matt(VIERCITE)) }),
    box([-3, 23.5, -6, 6, 3.5, 1], RUBBER),
    drum("z", [-1.75, 23.5, -8, 3.5, 3.5, 2], HOSE, SIEVE),
    ...bothSides(drum("z", [-6, 23, -7, 3.5, 3.5, 3], tube(OCHRE_PAINT), SIEVE)),
  ],
  torso: [
    box([-4.5, 12.5, -3, 9, 12, 6], BLUE),
    box([-3.5, 15, -4, 7, 6.5, 1], BLUE, { front: striped(plate(STEEL), 2, flat(GOLD, 5)) }),
    box([-4.5, 17, 3, 9, 1, 4.5], STRAP),
    ...bothSides(
      box([-3.5, 21.5, -3.5, 1.5, 3.5, 7], STRAP),
      drum("y", [-4.25, 13.5, 3, 4, 8.5, 4], tube(OCHRE_PAINT), lid(OCHRE_PAINT)),
      drum("y", [-3.25, 22, 4, 2, 1, 2], CHROME),
    ),
    ...pipe(HOSE, 1, [-2.25, 23, 5], [2.25, 23, 5]),
  ],
  arm: [box([-8.5, 15, -2.5, 5, 7, 5], TWO_STRIPES, BLUE_ENDS), box([-9, 21.5, -3, 5.5, 3, 6], BLUE), GLOVE],
  belt: [...BELT, ...bothSides(box([-4.5, 10.5, -4.5, 2.5, 3, 1], polished(OCHRE_PAINT, 5)))],
  leg: [box([-4.5, 3, -2.5, 5, 9.5, 5], TWO_STRIPES, BLUE_ENDS)],
  boot: BOOT,
};

const FOIL = cloth(T_IRIDIUM);
const SHELL = polished(T_IRIDIUM, 5);
const THREE_STRIPES = striped(FOIL, 3, flat(ALLENITE, 3));
const FOIL_ENDS = { top: FOIL, bottom: FOIL };

/** A hard helmet on a collar, and a rebreather with its hoses. */
export const MK3: Suit = {
  light: LIGHTS.turquoise,
  head: [
    box([-5, 24, -5, 10, 9, 10], SHELL),
    drum("y", [-4.5, 33, -4.5, 9, 1, 9], tube(T_IRIDIUM), lid(T_IRIDIUM)),
    box([-5.5, 23.5, -5.5, 11, 1.5, 11], HAZARD, { top: IRON, bottom: IRON }),
    box([-4.5, 26, -6, 9, 6, 1], FITTING),
    box([-4, 26.5, -6.5, 8, 5, 0.5], STRAP, { front: glass(ALLENITE) }),
    box([-2, 23.5, -7.5, 4, 3, 2], FITTING, { front: GRILLE }),
    drum("z", [-1.25, 32.5, -6, 2.5, 2.5, 4], CHROME, GLOW),
    ...bothSides(
      drum("x", [-6.5, 26.5, -2, 1.5, 4, 4], ribbed(STEEL), SIEVE),
      ...pipe(HOSE, 1.5, [-2.5, 25, -6.5], [-6, 25, -6.5], [-6, 25, 0]),
    ),
  ],
  torso: [
    box([-4.5, 12.5, -3, 9, 12, 6], FOIL),
    box([-4, 16.5, -4, 8, 6.5, 1], SHELL, { front: striped(SHELL, 3, flat(ALLENITE, 3)) }),
    box([-3, 13.5, -4.5, 6, 3, 1.5], IRON),
    box([-4.5, 13.5, 3, 9, 10, 3.5], SHELL),
    box([-4, 13, 3.5, 8, 1.5, 4], HAZARD),
    ...bothSides(
      drum("z", [-2.75, 13.75, -5, 2.5, 2.5, 0.5], BRASS, DIAL),
      drum("y", [-3.75, 14.5, 5.5, 3, 6.5, 3], LIQUID, lid(STEEL)),
      drum("y", [-4, 21, 5.25, 3.5, 1.5, 3.5], CHROME, lid(STEEL)),
    ),
  ],
  arm: [
    box([-8.5, 15, -2.5, 5, 6.5, 5], THREE_STRIPES, FOIL_ENDS),
    box([-9.5, 21, -3.5, 6, 3, 7], SHELL),
    box([-8.5, 24, -2.5, 4.5, 1, 5], SHELL),
    GLOVE,
    box([-9.5, 14, -3.5, 6, 1, 7], FITTING),
  ],
  belt: BELT,
  leg: [box([-4.5, 3, -2.5, 5, 9.5, 5], THREE_STRIPES, FOIL_ENDS), box([-5.5, 6.5, -2, 1, 4.5, 4], SHELL)],
  boot: [...BOOT, box([-5.5, 3.5, -3.5, 6, 1.5, 7], HAZARD, { top: IRON, bottom: IRON })],
};
