/** Machines that make, keep and send power. They are ochre. */
import { ARMOUR, CASING, COPPER, matt, OCHRE_PAINT, RED_PAINT, RICENITE, STEEL, WHITE_HULL } from "../../palette.ts";
import {
  barred,
  BUTTONS,
  DIAL,
  FIRE,
  FLOW,
  GLOW,
  ORBIT,
  RIPPLE,
  ROLLER,
  SCREEN,
  symbol,
  wheel,
} from "../kit/lights.ts";
import {
  BRASS,
  BRIGHT,
  BUSBAR,
  CHROME,
  FINS,
  IRON,
  lid,
  louvred,
  plate,
  ribbed,
  stencilled,
  tube,
  WINDING,
} from "../kit/materials.ts";
import { around, ball, box, drum, mirrored, moved, pipe, type Part } from "../kit/shapes.ts";
import { atWork, FEED_PIPES, neck, panel, tank } from "./chassis.ts";

const PISTON = [drum("y", [2, 8, 4, 4, 4.5, 4], FINS), tank("y", [2, 12.5, 4, 4, 1, 4], RED_PAINT)];

export const GENERATOR: readonly Part[] = [
  box([2, 2, 3.5, 12, 6, 10.5], louvred(OCHRE_PAINT), { top: BRASS }),
  ...mirrored(PISTON),
  ...moved(PISTON, 0, 0, 5),
  drum("y", [10.5, 8, 10, 3, 6, 3], tube(ARMOUR, 6)),
  drum("y", [10, 14, 9.5, 4, 2, 4], tube(COPPER), FIRE),
  neck(8),
  ...mirrored(pipe(BUSBAR, 0.5, [4, 13.5, 6], [4, 14, 6], [7, 14, 6], [7, 14, 7])),
  drum("z", [1, 2, 1, 8, 8, 2], ROLLER, wheel(STEEL, 4)),
  tank("z", [4, 5, 0.5, 2, 2, 3], COPPER),
  box([9.5, 3, 2, 4, 4.5, 2], IRON, { front: barred(ARMOUR) }),
  box([6.5, 10, 4, 3, 3, 3], BRASS, { front: DIAL }),
];

const BOLT = symbol("...### ..###. .###.. ###### ..###. .###.. .##... ##.... #.....");

export const BATTERY: readonly Part[] = [
  ...around([
    tank("y", [1.5, 2, 1.5, 6, 7, 6], ARMOUR),
    drum("y", [2, 9, 2, 5, 1, 5], GLOW),
    tank("y", [1.5, 10, 1.5, 6, 3, 6], OCHRE_PAINT),
    tank("y", [3.5, 13, 3.5, 2, 1.5, 2], STEEL),
  ]),
  box([3, 13.5, 4, 10, 0.5, 1], plate(RED_PAINT)),
  box([3, 13.5, 11, 10, 0.5, 1], BUSBAR),
  neck(2),
  box([5.5, 2, 0.5, 5, 7, 2], BRASS, { front: BOLT }),
];

const VIOLET = plate(matt(RICENITE));

export const ENDLESS_BATTERY: readonly Part[] = [
  ...around([
    box([1.5, 2, 1.5, 3, 2, 3], VIOLET),
    box([2, 4, 2, 1.5, 9, 1.5], BRASS),
    box([1.5, 13, 1.5, 11, 1.5, 2], VIOLET),
  ]),
  box([3, 14, 7, 10, 1, 2], BRASS),
  drum("y", [5, 2, 5, 6, 1.5, 6], WINDING, RIPPLE),
  drum("y", [7.5, 3, 7.5, 1, 11, 1], FLOW),
  ball([4.5, 5, 4.5, 7, 7, 7], RIPPLE),
  panel([4.5, 2, 2, 7, 3], symbol(".###..###. #...##...# #...##...# .###..###.")),
];

export const TRANSMITTER: readonly Part[] = [
  box([3, 2, 3, 10, 3, 10], louvred(OCHRE_PAINT), { top: BRASS }),
  panel([5, 2, 3, 6, 3], SCREEN),
  ...around([drum("y", [3.5, 5, 3.5, 2, 2.5, 2], ribbed(WHITE_HULL))]),
  drum("y", [6, 5, 6, 4, 8, 4], WINDING),
  drum("y", [5, 8.5, 5, 6, 0.5, 6], GLOW, ORBIT),
  drum("y", [3, 12, 3, 10, 3, 10], CHROME, lid(STEEL)),
  drum("y", [1.5, 12.5, 1.5, 13, 2, 13], CHROME, lid(STEEL)),
  drum("y", [1, 13, 1, 14, 1, 14], FLOW, ORBIT),
  ...atWork(...around(pipe(GLOW, 0.5, [4.5, 7.5, 4.5], [4.5, 9.5, 4.5], [3.5, 9.5, 4.5], [3.5, 12, 4.5]))),
];

const DESK = plate(CASING);

export const REACTOR_CONTROLLER: readonly Part[] = [
  box([4, 2, 1.5, 8, 7, 12.5], DESK, { front: stencilled(DESK, "small") }),
  ...mirrored([box([1, 7, 1, 3, 1.5, 5], DESK, { top: BUTTONS }), drum("y", [1.5, 2, 2.5, 2, 5, 2], FINS)]),
  box([4, 9, 1, 8, 0.5, 5], IRON, { top: BUTTONS }),
  ...FEED_PIPES,
  box([4, 9, 6, 8, 6, 7], louvred(CASING), { top: DESK }),
  panel([4.5, 10, 6, 7, 4.5], SCREEN),
  ...mirrored([box([0.5, 11, 4.5, 3.5, 3.5, 3], DESK, { front: DIAL })]),
  box([2, 8.5, 2, 0.5, 2, 0.5], BRIGHT),
  box([1.5, 10, 1.5, 1.5, 1, 1.5], plate(RED_PAINT)),
];
