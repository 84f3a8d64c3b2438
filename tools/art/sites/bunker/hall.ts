/** The assembly hall: a ribbed vault with a gallery at one end, a freight gate at the other and a crane between. */
import type { Painter, Plan } from "../../../shared/structures/plan.ts";
import * as M from "../materials.ts";
import { ROCK, worn } from "../wear.ts";
import { LEVEL, Room } from "./room.ts";
import { AXIS, buildSlipway, DEVICE_Z } from "./slipway.ts";

const FLOOR = LEVEL - 4;
const LENGTH = 27;
const EAST = 2 * AXIS;
/** The height of the air, by distance from the axis. */
const VAULT = [13, 13, 13, 13, 12, 12, 11, 10, 8];
const RIBS = [2, 7, 13, 18, 23];

const WALL: Painter = (x, y, z) => worn(y < FLOOR + 3 ? M.PAINTED : M.CONCRETE)(x, y, z);

function buildVault(room: Room): void {
  const columns = VAULT.flatMap((height, out) => [AXIS - out, AXIS + out].map((x) => ({ x, height, out })));
  for (const { x, height } of columns) room.fillVoid([x - 1, -1, -1], [x + 1, height, LENGTH], WALL);
  for (const { x, height, out } of columns) {
    room.fill([x, 0, 0], [x, height - 1, LENGTH - 1], M.AIR);
    room.fill([x, -1, 0], [x, -1, LENGTH - 1], worn(out < 6 ? M.TILE : M.CONCRETE));
    const foot = Math.min(height - 1, VAULT[out + 1] ?? 0);
    for (const z of RIBS) {
      room.fill([x, foot, z], [x, height - 1, z], M.GREEN_HULL);
      if (out > 2 && foot > 0) room.put(M.corbel(x < AXIS ? "west" : "east"), [x, foot - 1, z]);
    }
  }
  for (const z of RIBS) {
    room.put(M.STRIPES, [0, 0, z], [EAST, 0, z]);
    room.put(M.LAMP, [EAST, 6, z]);
  }
  room.put(M.LAMP, [0, 6, 2], [0, 6, 18], [0, 6, 23]);
  room.put(M.HAZARD_PANEL, [EAST + 1, 6, DEVICE_Z]);
}

function buildFreightGate(room: Room): void {
  room.fill([AXIS - 4, 0, -1], [AXIS + 4, 7, -1], M.ARMOUR);
  room.fill([AXIS, 0, -1], [AXIS, 6, -1], M.GREEN_HULL);
  room.fill([AXIS - 4, 7, 0], [AXIS + 4, 7, 0], M.STRIPES);
  for (const side of [-1, 1]) {
    room.fill([AXIS + 4 * side, 0, 0], [AXIS + 4 * side, 6, 0], M.STRIPES);
    room.put(M.LAMP, [AXIS + 4 * side, 8, 0]);
  }
  room.put(M.HAZARD_PANEL, [AXIS, 9, -1], [AXIS - 6, 3, -1]);
}

function buildGallery(room: Room): void {
  room.fill([0, 3, 24], [EAST, 3, 26], M.SCAFFOLD);
  room.fill([0, 3, 24], [EAST, 3, 24], M.RUST);
  room.fill([1, 4, 24], [EAST - 3, 4, 24], M.BARS);
  room.fill([AXIS - 1, 4, 24], [AXIS + 1, 4, 24], M.AIR);
  for (const x of [AXIS - 2, AXIS + 2]) room.fill([x, 0, 24], [x, 2, 24], M.TRUSS);
  for (let step = 0; step < 4; step++) {
    room.fill([AXIS - 1, step, 20 + step], [AXIS + 1, step, 20 + step], M.stairs("south"));
    if (step > 0) room.fill([AXIS - 1, step - 1, 20 + step], [AXIS + 1, step - 1, 20 + step], M.RUST);
  }
  room.put(M.HAZARD_PANEL, [AXIS, 6, LENGTH]);

  // The side walk has torn loose half way along.
  room.fill([EAST - 2, 3, 16], [EAST - 1, 3, 23], M.SCAFFOLD);
  room.fill([EAST - 2, 4, 18], [EAST - 2, 4, 24], M.BARS);
  for (const z of [16, 19]) room.fill([EAST, 3, z], [EAST, 3, z + (z === 16 ? 1 : 3)], M.SCAFFOLD);
  room.fill([EAST - 2, 0, 18], [EAST - 2, 2, 18], M.TRUSS);
  room.put(M.SCAFFOLD, [EAST - 1, 2, 15], [EAST - 2, 2, 15], [EAST - 1, 1, 14], [EAST - 2, 0, 13]);
}

function buildCrane(room: Room): void {
  for (const x of [AXIS - 6, AXIS + 6]) room.fill([x, 9, 0], [x, 9, LENGTH - 1], M.TRUSS);
  room.fill([AXIS - 6, 10, DEVICE_Z], [AXIS + 6, 10, DEVICE_Z], M.STRIPES);
  room.fill([AXIS, 11, DEVICE_Z - 1], [AXIS, 11, DEVICE_Z + 1], M.ARMOUR);
  room.put(M.ARMOUR, [AXIS, 10, DEVICE_Z - 1], [AXIS, 10, DEVICE_Z + 1]);
  room.put(M.GLOW, [AXIS - 2, 10, DEVICE_Z], [AXIS + 2, 10, DEVICE_Z]);
  room.fill([AXIS, 7, DEVICE_Z], [AXIS, 9, DEVICE_Z], M.CHAIN);
}

function furnish(room: Room): void {
  const legend = {
    C: M.CONSOLE,
    X: M.WRECK,
    K: M.GREEN_HULL,
    R: M.RUST,
    P: M.PLANKS,
    s: M.shelf(),
    t: "minecraft:crafting_table",
    a: "minecraft:damaged_anvil",
    u: "minecraft:cauldron",
    p: M.pipe("up"),
    w: M.WEB,
  };
  room.draw(
    [0, 0, 14],
    legend,
    `t..  ...  ...
     s..  w..  ...
     s..  ...  ...
     a..  ...  ...
     ...  ...  ...
     KK.  KK.  p..
     KKu  KK.  p..
     u..  ...  ...
     ...  ...  ...
     ...  ...  ...
     ...  ...  w..
     PP.  P..  ...
     PPP  PPw  w..`,
  );
  room.draw(
    [EAST - 1, 0, 8],
    legend,
    `.X  .C  .p
     .C  .X  ..
     XC  .C  ..
     .X  .X  ..
     .K  .w  ..`,
  );
  room.fill([EAST, 3, 8], [EAST, 7, 8], M.pipe("up"));
  room.put(M.WEB, [1, 8, 3], [1, 8, 22], [EAST - 1, 8, 19], [EAST - 1, 8, 14], [AXIS - 2, 11, 22], [0, 7, 26]);
}

/** The roof has come down beside the gate, and the crane's rail with it. */
function collapse(room: Room): void {
  room.fill([12, 9, 1], [15, 12, 5], M.AIR);
  room.breach([12, 11, 1], [15, 12, 5]);
  room.fill([16, 8, 1], [16, 10, 5], ROCK);
  room.put(ROCK, [15, 12, 1], [15, 11, 1], [15, 12, 2], [12, 12, 5], [15, 12, 5], [14, 12, 5]);
  room.put(M.BARS, [12, 11, 2], [13, 11, 2], [12, 12, 4]);
  for (let step = 0; step < 4; step++) room.fill([14, 7 - step, 6 - step], [14, 8 - step, 6 - step], M.TRUSS);
  room.heap([15, 0, 2], 5.4, 5.5);
  room.fill([EAST, 3, 6], [EAST, 7, 6], M.vine("east"));
  room.heap([2, 0, 3], 2.6, 1.6);
  room.heap([13, 0, 21], 2.2, 1.2);
}

/** What has dripped and dropped from the vault, on both sides of the way from the stairs. */
function litter(room: Room): void {
  room.fill([2, -2, 15], [EAST - 2, -2, 22], M.CONCRETE);
  const legend = { w: M.WATER, m: M.MOSS, c: M.CRACKED, d: M.DEBRIS };
  room.draw(
    [2, -1, 15],
    legend,
    `.m.........c.  .............
     mwwc.....mm..  ............d
     .wwwm...cwwm.  .............
     cwwm.....www.  ....d........
     .mw......mwc.  .............
     ..c.......m..  ...d.........`,
  );
}

export function buildHall(plan: Plan): void {
  const room = new Room(plan, [24, FLOOR, 8]);
  buildVault(room);
  buildFreightGate(room);
  buildGallery(room);
  buildCrane(room);
  buildSlipway(room);
  furnish(room);
  litter(room);
  collapse(room);
}
