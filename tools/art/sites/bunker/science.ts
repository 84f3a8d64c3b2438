/** The laboratory, and the control room whose window gives the first sight of the device. */
import type { Painter, Plan } from "../../../shared/structures/plan.ts";
import * as M from "../materials.ts";
import { worn } from "../wear.ts";
import { LEVEL, Room } from "./room.ts";

const CHEQUER: Painter = (x, y, z) => worn((x + z) % 2 === 0 ? "minecraft:polished_diorite" : M.TILE)(x, y, z);

export function buildLaboratory(plan: Plan): void {
  const room = new Room(plan, [3, LEVEL, 23]).hollow([12, 4, 7], CHEQUER);
  room.doorway([12, 0, 2], "z");
  room.draw(
    [0, 0, 0],
    {
      E: M.WHITE_HULL,
      s: M.shelf(),
      u: "minecraft:cauldron",
      b: "minecraft:brewing_stand",
      k: "minecraft:bookshelf",
      g: "minecraft:cyan_stained_glass",
      h: M.facing("hopper", "down"),
      "<": M.stairs("west", "spruce_stairs"),
      o: "energatives:meteorite_rock",
      C: M.CONSOLE,
      X: M.WRECK,
      A: M.ARMOUR,
      R: M.RUST,
      G: M.GLOW,
      p: M.pipe("east"),
      d: M.DEBRIS,
      w: M.WEB,
    },
    `....EsuEs.kk  ....b..w..kk  ....h..h..wk  ....RppRpppp
     ............  ............  ............  ............
     AAA.........  ggg.........  ggg.........  AAA.........
     AAA.C..EssE.  go_....b....  g_g.........  AGAppppppppp
     AAA..d......  g_g.........  gg_.........  AAA.........
     .d..........  ............  ............  w...........
     ...XCX.<s.Eu  ...CX...w...  w..X........  ww.........w`,
  );
  room.fill([0, -1, 1], [3, -1, 1], M.STRIPES);
  room.fill([3, -1, 2], [3, -1, 4], M.STRIPES);
  room.fill([0, -1, 5], [3, -1, 5], M.STRIPES);
  room.put(M.HAZARD_PANEL, [1, 1, -1], [1, 1, 7]);
  room.put(M.LAMP, [8, 4, 2]);
  room.breach([9, 4, 4], [10, 4, 5]);
  room.put(M.CHAIN, [10, 4, 5], [10, 3, 5]);
  room.put(M.DEBRIS, [10, 1, 3], [11, 0, 5]);
  room.chest([9, 0, 6], "north", "laboratory");
  room.sign([6, 2, 6], "north", ["СВИНЕЦ\nНЕ СПАСАЕТ", "LEAD WILL\nNOT HELP"]);
}

export function buildControlRoom(plan: Plan): void {
  const room = new Room(plan, [20, LEVEL, 14]).hollow([5, 4, 9], worn(M.TILE));
  room.doorway([-1, 0, 4], "z");
  room.fill([4, -1, -1], [5, 4, -1], M.GREEN_HULL);
  room.fill([4, -1, 9], [5, 4, 9], M.GREEN_HULL);
  room.fill([5, -1, -1], [5, -1, 9], M.STRIPES);
  room.fill([4, 4, -1], [5, 4, 9], M.GREEN_HULL);
  room.draw(
    [0, 0, 0],
    {
      C: M.CONSOLE,
      X: M.WRECK,
      K: M.GREEN_HULL,
      g: "minecraft:glass",
      "<": M.stairs("west", "spruce_stairs"),
      "^": M.stairs("north", "spruce_stairs"),
      l: { name: "minecraft:lever", states: { lever_direction: "up_east_west" } },
      c: M.cable("z"),
      w: M.WEB,
    },
    `KXCXKK  KCXCKK  KXXwKK  KKKKKK
     ....XK  .....g  .....g  wc...K
     ..<.CK  ....lg  ....._  .c...K
     ....CK  .....g  .....g  .c...K
     .....K  .....g  .....g  .c...K
     ....XK  .....g  .....g  .c...K
     ..^.CK  ....lg  .....g  .c...K
     ....XK  ....ww  .....g  .c..wK
     .CXCKK  .XCXKK  wKXCKK  KKKKKK`,
  );
  room.put(M.LAMP, [2, 4, 4]);
  room.chest([0, 0, 8], "north", "control");
  room.sign([0, 1, 2], "east", ["ПУСК ТОЛЬКО\nПО ПРИКАЗУ", "FIRE ONLY\nON ORDERS"]);
}
