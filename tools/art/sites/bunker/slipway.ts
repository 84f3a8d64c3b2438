/** The rusty slipway: rails climb from the freight gate to a deck, where the device stands between two hoops. */
import { DEVICES, HALF } from "../../../../scripts/content/devices.ts";
import type { Block } from "../../../shared/structures/plan.ts";
import * as M from "../materials.ts";
import { worn } from "../wear.ts";
import type { Room } from "./room.ts";

/** In the hall's coordinates. */
export const AXIS = 8;
export const DEVICE_Z = 10;
const DECK = 2;
const RUST_STAIRS = "acacia_stairs";

const rail = (direction: number): Block => ({ name: "minecraft:rail", states: { rail_direction: direction } });
const [LEVEL_RAIL, RAIL_UP_SOUTH] = [rail(0), rail(5)];

/** Seen from the gallery. The stairs round the corners. */
const WHOLE_HOOP = `
  ..>RRR<..
  .>{...}<.
  >{.....}<
  R.......R
  R.......R
  }<.....>{
  .R<...>R.
  .RR...RR.
  AAA...AAA`;

const BROKEN_HOOP = `
  ..>RRi...
  .>{..i...
  >{.......
  R.......i
  R.......R
  }<.....>{
  .R<...>R.
  .RR...RR.
  AAA...AAA`;

function buildHoop(room: Room, z: number, picture: string): void {
  const legend = {
    R: M.RUST,
    A: M.ARMOUR,
    i: M.BARS,
    ">": M.stairs("east", RUST_STAIRS),
    "<": M.stairs("west", RUST_STAIRS),
    "}": M.stairs("east", RUST_STAIRS, true),
    "{": M.stairs("west", RUST_STAIRS, true),
  };
  room.draw([AXIS - 4, 0, z], legend, picture.trim().split(/\s+/).reverse().join(" "));
}

export function buildSlipway(room: Room): void {
  room.fill([AXIS - 5, -1, DEVICE_Z - 4], [AXIS + 5, -1, DEVICE_Z + 4], worn(M.STRIPES));
  room.fill([AXIS - 4, -1, DEVICE_Z - 3], [AXIS + 4, -1, DEVICE_Z + 3], M.GREEN_HULL);
  room.fill([AXIS - 2, DECK, DEVICE_Z - 3], [AXIS + 2, DECK, DEVICE_Z + 3], M.SCAFFOLD);
  room.fill([AXIS - 1, DECK, DEVICE_Z - 3], [AXIS + 1, DECK, DEVICE_Z + 3], M.RUST);
  room.fill([AXIS - 1, 0, DEVICE_Z - 1], [AXIS + 1, DECK - 1, DEVICE_Z + 1], M.TRUSS);
  buildHoop(room, DEVICE_Z - 3, BROKEN_HOOP);
  buildHoop(room, DEVICE_Z + 3, WHOLE_HOOP);
  room.put(M.RUST, [AXIS + 4, 0, DEVICE_Z - 1], [AXIS + 5, 0, DEVICE_Z - 1]);
  room.put(M.stairs("east", RUST_STAIRS), [AXIS + 3, 0, DEVICE_Z - 1], [AXIS + 5, 1, DEVICE_Z - 1]);
  // Lit from below, through the grating, so that no lamp outshines the device.
  room.put(M.GLOW, [AXIS - 2, DECK - 1, DEVICE_Z], [AXIS + 2, DECK - 1, DEVICE_Z]);
  room.put(M.TRUSS, [AXIS - 2, 0, DEVICE_Z], [AXIS + 2, 0, DEVICE_Z]);

  for (const x of [AXIS - 1, AXIS + 1]) {
    room.fill([x, 0, 0], [x, 0, 3], LEVEL_RAIL);
    room.fill([x, DECK + 1, DEVICE_Z - 3], [x, DECK + 1, DEVICE_Z - 2], LEVEL_RAIL);
  }
  for (let step = 0; step <= DECK; step++) {
    const [north, south] = [DEVICE_Z - 6 + step, DEVICE_Z + 6 - step];
    room.put(RAIL_UP_SOUTH, [AXIS - 1, step, north], [AXIS + 1, step, north]);
    room.put(M.stairs("south"), [AXIS, step, north]);
    room.fill([AXIS - 1, step, north + 1], [AXIS + 1, step, DEVICE_Z - 3], M.RUST);
    room.fill([AXIS - 1, step, south], [AXIS + 1, step, south], M.stairs("north"));
    room.fill([AXIS - 1, step, south - 1], [AXIS + 1, step, DEVICE_Z + 3], M.RUST);
  }

  room.fill([AXIS - 1, DECK, DEVICE_Z - 1], [AXIS + 1, DECK, DEVICE_Z + 1], M.STRIPES);
  room.put(M.GLOW, [AXIS, DECK, DEVICE_Z]);
  room.put({ name: DEVICES.old, states: { [HALF]: "lower" } }, [AXIS, DECK + 1, DEVICE_Z]);
  room.put({ name: DEVICES.old, states: { [HALF]: "upper" } }, [AXIS, DECK + 2, DEVICE_Z]);
  room.sign([AXIS - 3, 1, DEVICE_Z + 4], "south", ["ИЗДЕЛИЕ\nФОНИТ", "THE DEVICE\nLEAKS"]);
  room.sign([AXIS + 3, 1, DEVICE_Z + 4], "south", ["КИРКОЙ\nНЕ СТУЧАТЬ", "DO NOT\nSTRIKE"]);
}
