/** What shows on the surface: a ruined ventilation head over the well, with a mast that is lit at night. */
import { Plan } from "../../../shared/structures/plan.ts";
import { joinUp } from "../joints.ts";
import * as M from "../materials.ts";
import { mix, worn } from "../wear.ts";
import { Room } from "./room.ts";
import { drawLadders, drawWell } from "./shaft.ts";

export function bunkerHead(): Plan {
  const plan = new Plan([9, 14, 9]);
  const head = new Room(plan, [0, 0, 0]);
  head.fill([1, 1, 1], [7, 6, 7], M.AIR);
  head.fill([3, 1, 8], [5, 3, 8], M.AIR);
  head.fill([1, 0, 1], [7, 0, 7], worn(M.CONCRETE));
  head.draw(
    [0, 0, 0],
    {
      "#": worn(M.CONCRETE),
      P: worn(M.PAINTED),
      c: M.CRACKED,
      m: mix(M.MOSS, M.MOSS, M.COBBLE),
      e: mix("minecraft:coarse_dirt", M.CRACKED, M.MOSS),
      S: M.STRIPES,
      H: M.HAZARD_PANEL,
      G: M.SCAFFOLD,
      R: M.RUST,
      A: M.ARMOUR,
      L: M.LAMP,
      s: M.SLAB,
      d: M.DEBRIS,
      w: M.WEB,
      i: M.BARS,
    },
    `..ee.eee.  ......d..  .........  .........  .........  .........  .........
     e.......e  .#PPPmcd.  .#GGGcd..  .#GGGi...  .###c....  .sss.....  .........
     e.......e  .P.....m.  .#.....d.  .#w......  .####i...  .sRRs....  ..RR.....
     ........e  .P.....md  .G.....c.  .G.....i.  .###c....  .sRs.....  ..G......
     e.......e  .P.....P.  .H.....H.  .G.....c.  .##ci....  .sss.....  .........
     e........  .P.....P.  .G.....G.  .G.....G.  .###c.cc.  .ss....d.  .........
     ........e  .P.....P.  .#.....#.  .#....w#.  .#######.  .ssssss..  .........
     e..SSS..e  .#PA_AP#.  .##A_A##.  .##AHA##.  .##SLS##.  .sssssss.  .........
     .ee###ee.  .d.......  .........  .........  .........  .........  .........`,
  );
  drawWell(plan, 4, 0, 4);
  drawLadders(plan, 4, 1, 4);
  head.put(M.STRIPES, [4, 2, 4]);
  head.fill([1, 5, 1], [1, 9, 1], M.TRUSS);
  head.fill([1, 10, 1], [1, 11, 1], M.BARS);
  head.put(M.BARS, [0, 10, 1], [2, 10, 1], [1, 10, 0], [1, 10, 2]);
  head.put(M.LAMP, [1, 12, 1]);
  head.put(M.BARS, [1, 13, 1]);
  head.fill([0, 1, 6], [0, 4, 6], M.vine("east"));
  head.fill([7, 2, 8], [7, 4, 8], M.vine("north"));
  head.sign([5, 2, 8], "south", ["ЗАПРЕТНАЯ\nЗОНА", "RESTRICTED\nAREA"]);
  return joinUp(plan);
}
