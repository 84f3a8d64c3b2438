/** Machines for handwork. They are green. */
import {
  ARMOUR,
  GREEN_HULL,
  GREEN_PAINT,
  OCHRE_PAINT,
  OLIVE_RUBBER,
  RED_PAINT,
  STEEL,
  T_IRIDIUM,
  TELTNITE,
} from "../../palette.ts";
import {
  FAN,
  FIRE,
  FLOW,
  GLOW,
  HOT_METAL,
  ORBIT,
  PLUNGER,
  RIPPLE,
  ROLLER,
  SCREEN,
  SIGHT_GLASS,
  wheel,
} from "../kit/lights.ts";
import {
  BRASS,
  BRIGHT,
  CHROME,
  decal,
  ENAMEL,
  HAZARD,
  IRON,
  lid,
  plate,
  ribbed,
  stencilled,
  tube,
} from "../kit/materials.ts";
import { around, ball, box, drum, mirrored, pipe, type Part } from "../kit/shapes.ts";
import { atWork, BENCH, GANTRY, panel, tank, WORK_LAMP } from "./chassis.ts";

const GREEN = plate(GREEN_PAINT);
const RED = plate(RED_PAINT);

const TOOLS = `
  6.6..6666...r...6..6
  666..5555...r...6..6
  .5....u.....r....55.
  .5....u.....6....55.
  .5....u.....6...y..y
  .5....u.....6...y..y
  666...c.........y..y
  6.6...c.............`;

export const DISASSEMBLER: readonly Part[] = [
  ...BENCH,
  ...WORK_LAMP,
  box([2, 7, 13, 12, 7, 1], GREEN, { front: decal(GREEN, TOOLS) }),
  drum("z", [7, 6, 5, 7, 7, 0.5], ROLLER, wheel(STEEL, 6, { sweep: 1 })),
  tank("z", [8.5, 7, 5.5, 4, 4, 4], OCHRE_PAINT),
  box([2, 7, 1.5, 4, 1, 5], IRON),
  box([2, 8, 1.5, 4, 2.5, 1], RED),
  box([2, 8, 5, 4, 2.5, 1.5], RED),
  box([2.5, 9, 2.5, 4.5, 2, 2.5], HOT_METAL),
  ...pipe(BRIGHT, 0.5, [4, 8.5, 1.5], [4, 8.5, 0.5], [4, 6, 0.5]),
  ...atWork(box([7, 11.5, 4, 0.5, 0.5, 0.5], GLOW), box([6, 12.5, 3.5, 0.5, 0.5, 0.5], GLOW)),
];

const CLOTH = ribbed(OLIVE_RUBBER);
const LACQUER = plate(TELTNITE);

export const SEWING_MACHINE: readonly Part[] = [
  ...BENCH,
  ...GANTRY,
  box([2, 7, 3, 11, 0.5, 5], BRIGHT),
  box([9.5, 7.5, 4, 3, 5, 3], ENAMEL),
  box([4, 11.5, 4, 8.5, 2.5, 3], ENAMEL, { front: decal(ENAMEL, "y.yy.yy.yy.y .y..y..y..y.") }),
  box([2.5, 10.5, 3.5, 3, 4, 4], LACQUER, { front: decal(LACQUER, ".YY. Y..y Y..y .yy.") }),
  box([3.5, 7.5, 4.5, 1, 3, 1], PLUNGER),
  box([3, 10, 3.5, 2, 0.5, 1], GLOW),
  drum("x", [12.5, 10, 3, 1, 5, 5], ROLLER, wheel(STEEL, 3)),
  drum("y", [10.5, 14, 4.5, 1.5, 2, 1.5], ribbed(RED_PAINT)),
  box([4, 14.5, 5, 6.5, 0.25, 0.25], RED),
  box([2.5, 7, 0.5, 4, 0.75, 9], CLOTH),
  box([2.5, 5.5, 0.5, 4, 1.5, 0.5], CLOTH),
  drum("x", [2, 7, 9.5, 8, 3, 3], tube(OLIVE_RUBBER), lid(OLIVE_RUBBER)),
];

export const MILL: readonly Part[] = [
  ...mirrored([
    box([1, 2, 4, 2, 11.5, 7], GREEN),
    drum("y", [1.5, 13.5, 4.5, 1.5, 1.5, 1.5], ribbed(STEEL)),
    drum("y", [0.5, 15, 3.5, 3.5, 0.5, 3.5], RED, wheel(RED_PAINT, 4)),
  ]),
  box([1, 13, 7, 14, 2, 3], GREEN, { front: HAZARD }),
  ...[2.5, 8].flatMap((y) => [
    drum("x", [4, y, 2, 8, 5, 5], ROLLER, FAN),
    tank("x", [2, y + 1.5, 3.5, 12, 2, 2], ARMOUR),
  ]),
  box([5, 7.5, 0, 6, 0.5, 14], HOT_METAL),
  box([5, 5.5, 0, 6, 2, 0.5], HOT_METAL),
  ...mirrored([box([4, 7, 0, 1, 1.5, 2.5], IRON), box([4, 2, 0.5, 1, 5, 1], IRON)]),
  drum("x", [3.5, 2, 9, 9, 5, 5], ribbed(GREEN_PAINT), lid(GREEN_PAINT)),
];

const SHELL = tube(GREEN_HULL);

export const CHARGE_TABLE: readonly Part[] = [
  ...BENCH,
  ...WORK_LAMP,
  drum("y", [4.5, 7, 3, 7, 0.5, 7], BRIGHT, ORBIT),
  ball([4.5, 7, 3, 7, 7, 7], SHELL, { front: stencilled(SHELL, "small") }),
  drum("z", [4, 6.5, 6, 8, 8, 1], HAZARD, ORBIT),
  ...mirrored([
    tank("y", [1.5, 7, 1.5, 2, 1, 2], STEEL),
    ...pipe(BRASS, 1, [2.5, 8, 2.5], [2.5, 12.5, 2.5], [4, 12.5, 2.5], [4, 12.5, 3.5]),
    box([4.5, 12, 3.5, 1, 1, 1], GLOW),
  ]),
  ...[2.5, 11.5].map((x) => tank("y", [x, 7, 11, 2, 4, 2], RED_PAINT)),
  panel([6, 3, 3, 4, 3], SCREEN),
];

export const SETTLING_BIN: readonly Part[] = [
  ...around([box([1.5, 2, 1.5, 1, 9, 1], BRIGHT), box([1, 11, 1, 13, 3.5, 1], GREEN, { top: HAZARD })]),
  box([2, 11, 2, 12, 2.5, 12], GREEN, { top: RIPPLE }),
  ...[2, 3.5, 5].map((edge, step) => box([edge, 9.5 - 1.5 * step, edge, 16 - 2 * edge, 1.5, 16 - 2 * edge], GREEN)),
  tank("y", [6.5, 5.5, 6.5, 3, 1, 3], STEEL),
  box([1, 14.5, 7, 14, 0.5, 2], BRIGHT),
  panel([4, 11.5, 1, 8, 2.5], SIGHT_GLASS),
  box([4.5, 2, 3, 7, 1, 8], BRIGHT, { top: IRON }),
  drum("y", [6, 3, 6, 4, 0.5, 4], FIRE),
  ...atWork(box([7.5, 3.5, 7.5, 1, 2, 1], FLOW)),
];

const SUIT = plate(T_IRIDIUM);

export const MODIFICATION_TABLE: readonly Part[] = [
  tank("y", [2.5, 2, 1.5, 11, 1, 11], GREEN_PAINT),
  drum("y", [3.5, 3, 2.5, 9, 0.5, 9], GLOW, RIPPLE),
  ...mirrored([
    box([6, 3.5, 5, 1.5, 4, 2], SUIT),
    box([3.5, 10, 4.5, 2, 2, 3], BRASS),
    box([4, 7, 5, 1.5, 3, 2], SUIT),
    box([2, 2, 11.5, 1.5, 12, 2], GREEN),
    ...pipe(CHROME, 1, [2.5, 13.5, 12], [2.5, 13.5, 6], [3.5, 13.5, 6]),
    box([3.5, 12.5, 5.5, 1, 0.5, 1], GLOW),
  ]),
  box([5.5, 7.5, 4.5, 5, 4.5, 3], SUIT),
  panel([7, 9, 4.5, 2, 2], GLOW),
  box([6.5, 12, 4.5, 3, 3, 3], SUIT),
  panel([6.5, 13, 4.5, 3, 1], GLOW),
  box([3.5, 2, 12.5, 9, 11, 1.5], GREEN, { front: ribbed(ARMOUR) }),
  ...GANTRY,
];

/** For a machine that a designer has added. */
export const CABINET: readonly Part[] = [
  box([1.5, 2, 1.5, 13, 13, 13], BRIGHT),
  panel([3, 10, 1.5, 10, 3.5], SCREEN),
  drum("z", [5, 3, 0.5, 6, 6, 1], CHROME, wheel(STEEL, 5, { backlit: true })),
];
