/** Machines for chemistry, which are white, and for heat, which are red. */
import { ARMOUR, BLUE_PAINT, COPPER, RED_PAINT, STEEL, TELTNITE, WHITE_HULL } from "../../palette.ts";
import {
  barred,
  BREW,
  BUTTONS,
  DIAL,
  FAN,
  FIRE,
  FLOW,
  GLOW,
  HOT_METAL,
  LIQUID,
  RIPPLE,
  ROTOR,
  SIGHT_GLASS,
  wheel,
} from "../kit/lights.ts";
import {
  BRASS,
  bricks,
  BRIGHT,
  BUSBAR,
  ENAMEL,
  GRILLE,
  HAZARD,
  IRON,
  lid,
  louvred,
  plate,
  ribbed,
  tube,
  WINDING,
} from "../kit/materials.ts";
import { around, box, drum, mirrored, pipe, ring, type Part } from "../kit/shapes.ts";
import { atWork, FEED_PIPES, GANTRY, neck, panel, tank } from "./chassis.ts";

const RED = plate(RED_PAINT);

function column(x: number, height: number): Part[] {
  return [
    tank("y", [x, 2, 5, 5, height, 5], WHITE_HULL, 8),
    tank("y", [x, height, 5, 5, 1, 5], BLUE_PAINT),
    tank("y", [x + 1, height + 2, 6, 3, 1, 3], WHITE_HULL),
    panel([x + 1.5, 4, 5, 2, height - 4.5], LIQUID),
  ];
}

export const SEPARATOR: readonly Part[] = [
  ...column(1, 13),
  ...column(10, 9),
  tank("y", [5, 2, 9, 6, 11, 6], BLUE_PAINT, 8),
  neck(12),
  ...pipe(BUSBAR, 1, [12.5, 12, 7.5], [12.5, 13.5, 7.5], [5, 13.5, 7.5]),
  ...pipe(BUSBAR, 1, [8, 7, 4], [8, 10, 4], [8, 10, 9]),
  drum("z", [5, 2, 0.5, 6, 6, 6], ribbed(STEEL), FAN),
  box([6.5, 9, 2.5, 3, 3, 1], BRASS, { front: DIAL }),
];

export const EXTRACTOR: readonly Part[] = [
  drum("y", [1.5, 2, 1.5, 11, 1.5, 11], tube(WHITE_HULL), lid(ARMOUR)),
  ...FEED_PIPES,
  ...[10, 8, 6].map((size, step) =>
    drum("y", [7 - size / 2, 3.5 + 2 * step, 7 - size / 2, size, 2, size], BREW, RIPPLE),
  ),
  drum("y", [5, 9.5, 5, 4, 4, 4], LIQUID),
  tank("y", [4.5, 13.5, 4.5, 5, 1.5, 5], WHITE_HULL),
  ...pipe(BUSBAR, 1, [9, 14, 7], [13.5, 14, 7], [13.5, 14, 3], [13.5, 12, 3]),
  drum("y", [12, 7.5, 1.5, 3, 5, 3], WINDING),
  drum("y", [12, 2, 2.5, 3, 3.5, 3], LIQUID, lid(WHITE_HULL)),
  box([4, 2, 12, 8, 7, 2], ENAMEL, { back: louvred(WHITE_HULL) }),
  ...atWork(box([13.25, 5.5, 3.25, 0.5, 2, 0.5], FLOW)),
];

export const BATH: readonly Part[] = [
  box([1.5, 2, 1.5, 13, 5, 13], ENAMEL, { top: RIPPLE }),
  ...around([box([1, 7, 1, 13, 1, 1], ENAMEL)]),
  panel([3, 2.5, 1.5, 10, 4], SIGHT_GLASS),
  ...mirrored([box([0.5, 10, 7, 1, 5, 2], plate(BLUE_PAINT)), box([5.5, 10.5, 7.5, 0.5, 3.5, 0.5], ribbed(STEEL))]),
  box([0.5, 14, 7, 15, 1, 2], plate(BLUE_PAINT), { front: HAZARD }),
  box([4.5, 7, 5, 7, 3.5, 6], GRILLE, { top: FIRE }),
  ...pipe(BUSBAR, 1, [12.5, 8, 14], [12.5, 11.5, 14], [12.5, 11.5, 11.5], [12.5, 10.5, 11.5]),
  ...atWork(box([12.25, 7, 11.25, 0.5, 3, 0.5], FLOW)),
];

export const CENTRIFUGE: readonly Part[] = [
  ...around([box([2, 2, 2, 2.5, 2.5, 2.5], ribbed(ARMOUR))]),
  drum("y", [4, 2, 4, 8, 2.5, 8], WINDING),
  tank("y", [1, 4.5, 1, 14, 3, 14], WHITE_HULL),
  drum("y", [1.5, 7.5, 1.5, 13, 2.5, 13], ROTOR),
  drum("y", [1, 10, 1, 14, 1.5, 14], tube(WHITE_HULL), wheel(WHITE_HULL, 6, { backlit: true })),
  tank("y", [6, 11.5, 6, 4, 1.5, 4], BLUE_PAINT),
  neck(13),
  box([6, 2, 0.5, 4, 4, 2], ENAMEL, { front: DIAL }),
];

const BRICK = bricks(RED_PAINT);

export const FOUNDRY: readonly Part[] = [
  box([2, 2, 6, 12, 8, 8], BRICK),
  ...mirrored([box([2, 2, 4, 3, 8, 2], BRICK), box([1.5, 2, 3.5, 1, 8, 1], IRON)]),
  box([5, 2, 4, 6, 3, 2], BRICK, { top: FIRE }),
  panel([5, 5, 6, 6, 4], FIRE),
  box([1.5, 9, 3.5, 13, 1.5, 11], IRON, { front: HAZARD }),
  box([3, 10.5, 4.5, 10, 1.5, 8.5], BRICK),
  box([4.5, 12, 5, 7, 1, 6.5], BRICK),
  drum("y", [5.5, 13, 5.5, 5, 2, 5], barred(ARMOUR)),
  box([7, 4.5, 2, 2, 1, 2.5], IRON, { top: FIRE }),
  box([4.5, 2, 0.5, 7, 1, 3], BRIGHT),
  box([5, 2.5, 1, 6, 0.75, 2], HOT_METAL),
  ...atWork(box([7.5, 3, 1.5, 1, 2.5, 0.5], FLOW)),
];

const ELECTRODES = [
  [4, 4.5],
  [10, 4.5],
  [7, 10.5],
] as const;

export const ARC_FURNACE: readonly Part[] = [
  tank("y", [3.5, 2, 3.5, 9, 1, 9], ARMOUR),
  drum("y", [2, 3, 2, 12, 4, 12], tube(RED_PAINT, 8), RIPPLE),
  ring("y", [1.5, 6.5, 1.5, 13, 1.5, 13], 1.5, HAZARD, lid(ARMOUR)),
  box([6.5, 4, 0.5, 3, 2, 2], IRON, { front: FIRE }),
  ...ELECTRODES.flatMap(([x, z]) => [
    tank("y", [x, 10, z, 2, 6, 2], TELTNITE),
    box([x + 0.25, 9, z + 0.25, 1.5, 1, 1.5], HOT_METAL),
    box([x - 0.5, 12.5, z - 0.5, 3, 1.5, 3], BUSBAR),
    ...pipe(BUSBAR, 1, [x + 1, 13, z + 2], [x + 1, 13, 14]),
    ...atWork(box([x + 0.5, 7, z + 0.5, 1, 2, 1], GLOW)),
  ]),
  box([3.5, 11, 13.5, 9, 3.5, 2], RED),
  ...GANTRY,
];

/** A transformer with a desk. */
export const PRESS_CONTROLLER: readonly Part[] = [
  box([2, 2, 2, 12, 7, 12], louvred(RED_PAINT), { front: RED, top: RED }),
  box([2.5, 5, 0.5, 11, 1.5, 2], IRON, { top: BUTTONS, front: HAZARD }),
  box([5.5, 7, 1.5, 5, 5, 2], BRASS, { front: DIAL }),
  panel([4, 2.5, 2, 8, 2], barred(ARMOUR)),
  ...mirrored([
    drum("y", [2, 9, 3, 3, 4, 3], barred(COPPER), lid(STEEL)),
    drum("y", [2.5, 9, 10.5, 2, 4, 2], ribbed(WHITE_HULL)),
    ...pipe(BUSBAR, 1, [3.5, 13, 4.5], [3.5, 13.5, 4.5], [3.5, 13.5, 15.5]),
  ]),
  neck(9),
];
