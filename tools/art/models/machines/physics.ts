/** Machines for physics. They are blue. */
import { ARMOUR, BLUE_PAINT, COPPER, IRIDIUM, RED_PAINT, STEEL, WHITE_HULL } from "../../palette.ts";
import { barred, BEAMLINE, DIAL, FLOW, GLOW, HOT_METAL, PORTHOLE, RIPPLE, SCREEN, symbol } from "../kit/lights.ts";
import {
  BRASS,
  BRIGHT,
  BUSBAR,
  CHROME,
  ENAMEL,
  FINS,
  HAZARD,
  IRON,
  lid,
  louvred,
  plate,
  tube,
  WINDING,
} from "../kit/materials.ts";
import { around, ball, box, drum, mirrored, moved, pipe, ring, type Part } from "../kit/shapes.ts";
import { atWork, FEED_PIPES, neck, panel, tank } from "./chassis.ts";

const BLUE = plate(BLUE_PAINT);

export const SPUTTERER: readonly Part[] = [
  ...around([box([3.5, 2, 3.5, 1.5, 4, 1.5], BLUE)]),
  drum("y", [6, 2, 6, 4, 2, 4], FINS),
  ...FEED_PIPES,
  ball([2.5, 3.5, 2.5, 11, 11, 11], tube(STEEL), { top: lid(STEEL) }),
  drum("z", [2, 3, 7, 12, 12, 2], BLUE, lid(BLUE_PAINT)),
  drum("z", [4, 5, 1, 8, 8, 3], tube(BLUE_PAINT), PORTHOLE),
  ...mirrored([drum("y", [2, 11, 4, 2.5, 3.5, 2.5], barred(COPPER), lid(STEEL))]),
  ...pipe(BUSBAR, 1, [2, 4, 2], [2, 5.5, 2], [2, 5.5, 5], [4, 5.5, 5]),
  tank("y", [0.5, 2, 0.5, 3, 2.5, 3], RED_PAINT),
];

const MAGNET = box([2.5, 3.5, 7.5, 3, 3, 3], WINDING, { back: plate(RED_PAINT) });

export const ACCELERATOR: readonly Part[] = [
  ring("z", [1, 2, 5.5, 14, 14, 4], 3, tube(BLUE_PAINT), BEAMLINE),
  ...mirrored([MAGNET, ...moved([MAGNET], 0, 8, 0), box([0.5, 8, 4.5, 3.5, 2, 3], BUSBAR)]),
  box([7, 13, 4.5, 2, 2.5, 3], BUSBAR),
  box([4.5, 2, 4, 7, 2, 10], BLUE),
  box([5.5, 2, 1, 5, 2.5, 2], BLUE, { front: SCREEN }),
  drum("z", [6.5, 7.5, 9.5, 3, 3, 5], FINS),
  drum("z", [6.5, 7.5, 6.5, 3, 3, 3], GLOW),
  ...atWork(box([3.5, 8.75, 7.5, 9, 0.5, 0.5], GLOW)),
];

export const DISPERSER: readonly Part[] = [
  box([4, 2, 12, 8, 13, 2], louvred(BLUE_PAINT)),
  box([4.5, 12.5, 4.5, 7, 2.5, 8], BLUE, { front: HAZARD }),
  drum("y", [5.5, 10, 5.5, 5, 2.5, 5], FINS),
  tank("y", [6.5, 9, 6.5, 3, 1, 3], COPPER),
  box([7.25, 8.5, 7.25, 1.5, 0.5, 1.5], GLOW),
  ...mirrored([drum("y", [1.5, 11, 7, 2, 4, 2], FLOW)]),
  tank("y", [3, 2, 3, 10, 1, 10], BLUE_PAINT),
  drum("y", [4, 3, 4, 8, 0.5, 8], CHROME, RIPPLE),
  box([6, 3.5, 7, 4, 1, 2], HOT_METAL),
  ...atWork(box([7.5, 4.5, 7.5, 1, 4, 1], FLOW), ...around([box([5.5, 5.5, 6, 0.5, 0.5, 0.5], GLOW)])),
];

const SNOWFLAKE = symbol("...#.#... .#..#..#. ..#.#.#.. #..###..# .#######. #..###..# ..#.#.#.. .#..#..#. ...#.#...");

export const CRYOSTAT: readonly Part[] = [
  tank("y", [3, 2, 3, 10, 1, 10], ARMOUR),
  tank("y", [2, 3, 2, 12, 7.5, 12], BLUE_PAINT, 15),
  drum("y", [2.5, 10.5, 2.5, 11, 0.5, 11], GLOW),
  tank("y", [2, 11, 2, 12, 1, 12], IRIDIUM),
  tank("y", [3, 12, 3, 10, 1, 10], IRIDIUM),
  tank("y", [4.5, 13, 4.5, 7, 1, 7], WHITE_HULL),
  neck(14),
  box([5.25, 4, 1, 5.5, 5.5, 2], BRIGHT, { front: SNOWFLAKE }),
  ...pipe(ENAMEL, 1, [2, 2.5, 3], [2, 13.5, 3], [5, 13.5, 3], [5, 13.5, 6]),
  box([10.5, 12, 4, 3, 3, 1], BRASS, { front: DIAL }),
];

export const EMITTER: readonly Part[] = [
  tank("y", [3, 2, 4, 10, 1.5, 10], ARMOUR),
  ...mirrored([box([2, 2, 7, 2, 9, 5], BLUE)]),
  tank("z", [3.5, 4, 8, 9, 9, 6], BLUE_PAINT, 6),
  drum("z", [6, 6.5, 1, 4, 4, 7], FLOW, RIPPLE),
  drum("z", [4, 4.5, 5.5, 8, 8, 1], WINDING, lid(COPPER)),
  drum("z", [4.5, 5, 3.5, 7, 7, 1], WINDING, lid(COPPER)),
  drum("z", [5, 5.5, 1.5, 6, 6, 1], HAZARD, lid(STEEL)),
  ...mirrored([box([3.5, 8, 0, 1, 1, 8], BRIGHT, { front: GLOW })]),
  box([7.5, 12, 0, 1, 1, 8], BRIGHT, { front: GLOW }),
  box([6, 12.5, 7, 4, 2.5, 5], IRON),
  panel([6.5, 13, 7, 3, 1.5], GLOW),
];
