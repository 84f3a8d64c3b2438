/** The plant: the flooded pit with its two diesels, and the air filters. */
import type { Painter, Plan } from "../../../shared/structures/plan.ts";
import * as M from "../materials.ts";
import { mix, stain, worn } from "../wear.ts";
import { LEVEL, Room, WALL } from "./room.ts";

const DAMP: Painter = (x, y, z) => (stain(x, y, z) > 0.25 + 0.1 * (y - 3) ? M.MOSS : WALL(x, y, z));

/** Only whole blocks stand in the water, so that nothing is washed away. */
export function buildGenerators(plan: Plan): void {
  const room = new Room(plan, [9, LEVEL - 3, 31]).hollow([14, 8, 8], mix(M.CRACKED, M.MOSS, "minecraft:clay"), DAMP);
  room.fill([0, 0, 0], [13, 1, 7], M.WATER);
  room.doorway([8, 3, -1], "x");
  room.doorway([14, 3, 2], "z");
  room.draw(
    [0, 0, 0],
    {
      G: M.SCAFFOLD,
      R: M.RUST,
      K: M.GREEN_HULL,
      A: M.ARMOUR,
      C: M.CONSOLE,
      X: M.WRECK,
      c: M.CRACKED,
      L: M.GLOW,
      i: M.BARS,
      p: M.pipe("up"),
      y: "minecraft:waterlily",
    },
    `...........RRR  ...........RRR  .......GGG.RRR  .......i.i.XCX  ...........XX.
     RAAAAA.R.R....  RAAAAA.R.R....  RKKKKR.GGGGGGG  RKKKKX.i......  .pppR.........
     RAAAAA........  RAAAAA........  RKKKKR.GGGGGGG  RKKKKR........  ....R.........
     .......R..c..R  .......R..c..R  ..y....GG..GGG  .......i...iii  ..............
     ...L....c.....  ........c.....  ......y.......  ..............  ..............
     RAAAAA.....RR.  RAAAAA.....RR.  RKKRKR.....RR.  RK.RKX.....RR.  .p.pR......RR.
     RAAAAA..L..RR.  RAAAAA.....RR.  RKKKKR...y.RR.  RKK.KR.....RR.  ....R......RR.
     ..............  ..............  ..............  ..............  ..............`,
  );
  for (const z of [1, 5]) room.fill([4, 5, z], [4, 6, z], "minecraft:cobblestone_wall");
  room.fill([4, 7, 0], [4, 7, 7], M.RUST);
  room.fill([5, 7, 5], [11, 7, 5], M.pipe("east"));
  room.fill([11, 5, 5], [11, 7, 5], M.pipe("up"));
  room.put(M.RUST, [11, 7, 5]);
  room.fill([8, 4, 3], [8, 7, 3], M.CHAIN);
  room.put(M.BARS, [8, 3, 3]);
  room.put(M.LAMP, [10, 5, -1], [14, 6, 2]);
  for (const [x, length] of [
    [2, 3],
    [7, 5],
    [8, 3],
    [10, 4],
  ] as const) {
    room.fill([x, 8 - length, 7], [x, 7, 7], M.vine("south"));
  }
  room.put(M.WEB, [0, 7, 0], [1, 7, 0], [0, 6, 0], [13, 7, 7], [2, 3, 5]);
  room.sign([13, 5, 2], "west", ["СБОРОЧНЫЙ\nЗАЛ", "ASSEMBLY\nHALL"]);
}

/** A closet between the corridor and the hall, with a grille into the hall behind its dead fan. */
export function buildFilters(plan: Plan): void {
  const room = new Room(plan, [20, LEVEL, 24]).hollow([3, 4, 6], worn(M.CONCRETE));
  room.doorway([-1, 0, 4], "z");
  room.fill([3, 0, 3], [3, 2, 5], M.SCAFFOLD);
  room.put(M.ARMOUR, [3, 1, 4]);
  room.draw(
    [0, 0, 0],
    { K: M.GREEN_HULL, R: M.RUST, u: "minecraft:cauldron", h: M.facing("hopper", "down"), p: M.pipe("up"), w: M.WEB },
    `KuK  KhK  pRp  RRR
     K.u  K.w  p..  R..
     ..u  ...  ...  w..
     ...  ...  ...  ...
     ...  ...  ...  ...
     ...  ...  ..w  .ww`,
  );
  room.sign([0, 1, 2], "south", ["ФИЛЬТР ДЕРЖИТ\nТОЛЬКО ПЫЛЬ", "FILTERS STOP\nDUST ONLY"]);
}
