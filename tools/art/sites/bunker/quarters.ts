/** The bunks, and the store that can now be entered only through their broken wall. */
import type { Plan } from "../../../shared/structures/plan.ts";
import * as M from "../materials.ts";
import { mix, worn } from "../wear.ts";
import { LEVEL, Room } from "./room.ts";

const BOARD = "minecraft:spruce_slab";
const POST = "minecraft:spruce_fence";

export function buildBunks(plan: Plan): void {
  const room = new Room(plan, [4, LEVEL, 8]).hollow([11, 4, 6], worn(M.PLANKS));
  room.doorway([11, 0, 3], "z");
  room.draw(
    [0, 0, 0],
    {
      B: M.shelf(BOARD),
      b: BOARD,
      f: POST,
      p: "minecraft:white_carpet",
      g: "minecraft:green_carpet",
      r: "minecraft:red_carpet",
      t: "minecraft:wooden_pressure_plate",
      "<": M.stairs("west", "spruce_stairs"),
      ">": M.stairs("east", "spruce_stairs"),
      k: "minecraft:bookshelf",
      J: "minecraft:jukebox",
      K: M.GREEN_HULL,
      S: { name: "minecraft:furnace", states: { "minecraft:cardinal_direction": "north" } },
      i: M.pipe("up"),
      w: M.WEB,
    },
    `B.B.B.B...K  p.p.p.p...K  B.B.B.B...w  pwp...p....
     B.B.B.B...K  g.g.g.w...K  B.B...B....  g.g...g....
     f.f.f.f....  f.f.b.f....  f.f...f....  ...........
     ..rrr.rr...  ...........  ...........  ...........
     ...........  ...........  ...........  w..........
     kkJ.<f>..S.  kw...t...i.  w........i.  ww.......i.`,
  );
  room.put(M.PLANKS, [4, 0, 2]);
  room.fill([2, -1, 3], [7, -1, 3], M.PLANKS);
  room.put(M.LAMP, [5, 4, 3]);
  room.chest([1, 0, 0], "south", "bunks");
  room.sign([5, 2, 5], "north", ["ОПЯТЬ ЖЕЛЕЗО\nВО РТУ", "THAT METAL\nTASTE AGAIN"]);
}

export function buildStore(plan: Plan): void {
  const room = new Room(plan, [6, LEVEL, 1]).hollow([9, 4, 6], worn(M.CONCRETE));
  room.draw(
    [0, 0, 0],
    {
      G: M.SCAFFOLD,
      s: M.shelf(),
      C: mix(M.PLANKS, "minecraft:oak_planks", "minecraft:noteblock"),
      K: M.GREEN_HULL,
      R: M.RUST,
      u: "minecraft:cauldron",
      d: M.DEBRIS,
      c: M.CRACKED,
      w: M.WEB,
    },
    `GC.GKKG..  Gs.GssG..  GCwG.CG..  GssGssG..
     .........  .........  .........  w........
     .........  .........  .........  .........
     R..CC....  R..C.....  .........  .........
     Ru.CK....  w........  .........  .........
     RRu....d.  RR.......  w........  w........
     .....c_dc  .....c__c  .....cc_c  ......cc.`,
  );
  room.breach([7, 4, 0], [8, 4, 2]);
  room.heap([8, 0, 1], 3.2, 3.6);
  room.put(M.LAMP, [3, 4, 2]);
  room.chest([2, 0, 0], "south", "store");
  room.sign([0, 1, 2], "east", ["СКЛАД\nНЕ КУРИТЬ", "STORE\nNO SMOKING"]);
}
