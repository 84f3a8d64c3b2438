/** The foot of the shaft, and the decontamination lock behind it. */
import { SITE_BLOCKS, SITE_STATES } from "../../../../scripts/content/sites.ts";
import type { Painter, Plan } from "../../../shared/structures/plan.ts";
import * as M from "../materials.ts";
import { stain, worn } from "../wear.ts";
import { LEVEL, Room } from "./room.ts";
import { drawLadders, drawWell } from "./shaft.ts";

const WELL = { x: 5, z: 18 } as const;

export function buildLobby(plan: Plan): void {
  const room = new Room(plan, [2, LEVEL, 15]).hollow([7, 4, 7], worn(M.TILE));
  const top = plan.size[1] - 1;
  for (let y = LEVEL; y <= top; y++) (y < LEVEL + 4 ? drawLadders : drawWell)(plan, WELL.x, y, WELL.z);
  plan.set(WELL.x, top, WELL.z, { name: SITE_BLOCKS.anchor, states: { [SITE_STATES.role]: "bunker_entrance" } });

  // The sumps catch whoever falls down a corner of the well.
  room.fill([1, -2, 1], [5, -2, 5], M.CONCRETE);
  room.draw(
    [1, -1, 1],
    { s: M.STRIPES, w: M.WATER, r: M.RUST },
    `sssss
     swrws
     srrrs
     swrws
     sssss`,
  );
  room.draw(
    [0, 0, 0],
    {
      R: M.RUST,
      A: M.ARMOUR,
      L: M.LAMP,
      w: M.WEB,
      d: M.DEBRIS,
      c: M.CRACKED,
      b: M.stairs("west", "spruce_stairs"),
      l: M.lever("south"),
      n: M.corbel("north"),
      s: M.corbel("south"),
      e: M.corbel("east"),
      o: M.corbel("west"),
    },
    `R.....R  R.....R  Rw....R  RnnLnnR
     .....AA  .....AA  .....AA  o.....e
     b......  .....l.  .......  o.....e
     b......  .......  .......  L.....e
     b......  .......  .......  o.....e
     d......  .......  w......  o.....e
     Rcd...R  Rd....R  R....wR  RssLssR`,
  );
  room.put(M.HAZARD_PANEL, [7, 1, 5]);
  room.sign([6, 1, 4], "west", ["СТОЙ!\nEF-ПОЛЕ", "STOP!\nEF FIELD"]);
}

const TILES: Painter = (x, y, z) => {
  if (stain(x, y, z) > 0.75) return M.CRACKED;
  return y === LEVEL + 1 ? "minecraft:prismarine_bricks" : M.WHITE_HULL;
};

export function buildLock(plan: Plan): void {
  const room = new Room(plan, [10, LEVEL, 16]).hollow([5, 4, 5], worn("minecraft:polished_diorite"), TILES);
  room.doorway([-1, 0, 2], "z");
  room.doorway([5, 0, 2], "z");
  room.fill([0, -2, 1], [4, -2, 3], M.CONCRETE);
  room.fill([1, -1, 2], [3, -1, 2], M.SCAFFOLD);
  room.put(M.GLOW, [2, -2, 2]);
  room.draw(
    [0, 0, 0],
    {
      K: M.GREEN_HULL,
      u: "minecraft:cauldron",
      h: M.facing("hopper", "down"),
      i: M.BARS,
      p: M.pipe("up"),
      P: M.pipe("east"),
      l: M.lever("south"),
      b: M.facing("stone_button", "north"),
      w: M.WEB,
    },
    `.i.i.  liliw  hihih  PPPPP
     .....  .....  .....  .....
     .....  .....  .....  .....
     .....  .....  .....  w....
     KK..u  KK..b  w...p  ....p`,
  );
  room.chest([2, 0, 4], "north", "lockers");
  room.sign([3, 1, 4], "north", ["ПРИВКУС?\nПЕЙ МОЛОКО", "ODD TASTE?\nDRINK MILK"]);
}
