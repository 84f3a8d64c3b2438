/** Between the stairs and the silo: the gate hall, with the control room and the workshop on either hand. */
import { SITE_BLOCKS } from "../../../../scripts/content/sites.ts";
import type { Frame, Spot } from "../rocket/frame.ts";
import {
  AIR,
  ARMOUR,
  CHAIN,
  CRACKED,
  GLASS,
  HAZARD_PANEL,
  LAMP,
  PIPE,
  RUST,
  SCAFFOLD,
  stairs,
  STRIPES,
  TRUSS,
  WHITE_HULL,
} from "../materials.ts";
import { speckle } from "../wear.ts";
import { drawRoom } from "./concrete.ts";
import { GATE_Z } from "./portal.ts";
import { isInSilo } from "./silo.ts";

const COBWEB = "minecraft:web";
const SEATS: readonly Spot[] = [
  [-10, 19],
  [-8, 19],
  [-11, 24],
  [-9, 24],
];

function anyConsole(x: number, y: number, z: number): string {
  return speckle(x, y, z) < 0.35 ? "energatives:broken_console" : "energatives:console";
}

function drawGateHall(frame: Frame): void {
  drawRoom(frame, [-3, 0, GATE_Z + 1], [3, 6, 34]);
  for (const z of [26, 30, 34]) {
    for (const x of [-3, 3]) frame.fill([x, 0, z], [x, 5, z], ARMOUR);
    frame.fill([-3, 6, z], [3, 6, z], ARMOUR);
  }
  frame.fill([-3, 5, 27], [-3, 5, 33], (_x, _y, z) => (z === 30 ? undefined : PIPE));
  frame.fill([0, -1, GATE_Z + 1], [0, -1, 35], (_x, _y, z) => (z % 2 === 0 ? STRIPES : undefined));
  for (const z of [25, 33]) frame.set(0, -1, z, LAMP);
  frame.fill([-3, 0, 31], [-2, 0, 32], RUST);
  frame.set(-3, 1, 32, SCAFFOLD);
}

function drawWindow(frame: Frame): void {
  frame.fill([-11, 0, 11], [-6, 4, 16], (x, _, z) => (isInSilo(x, z) ? undefined : ARMOUR));
  frame.fill([-10, 1, 11], [-7, 3, 15], AIR);
  frame.fill([-10, 1, 16], [-7, 3, 16], GLASS);
}

function drawControlRoom(frame: Frame): void {
  drawRoom(frame, [-14, 0, 17], [-6, 4, 27]);
  drawWindow(frame);
  frame.fill([-5, -1, 23], [-4, 3, 26], ARMOUR);
  frame.fill([-5, 0, 24], [-4, 2, 25], AIR);
  frame.fill([-11, 0, 17], [-6, 0, 17], anyConsole);
  frame.fill([-11, 0, 22], [-8, 0, 22], anyConsole);
  for (const [x, z] of SEATS) frame.set(x, 0, z, stairs("south"));
  frame.fill([-14, 0, 17], [-14, 2, 24], (x, y, z) => (z % 3 === 1 ? ARMOUR : anyConsole(x, y, z)));
  frame.fill([-14, 4, 17], [-14, 4, 27], PIPE);
  frame.fill([-11, 0, 27], [-8, 2, 27], "minecraft:bookshelf");
  frame.set(-7, 3, 28, LAMP);
  frame.set(-13, 2, 28, HAZARD_PANEL);
  frame.set(-6, 4, 27, COBWEB);
}

function drawWorkshop(frame: Frame): void {
  drawRoom(frame, [5, 0, 27], [14, 4, 34]);
  frame.fill([4, 0, 31], [4, 2, 32], AIR);
  frame.fill([14, 0, 28], [14, 2, 32], (_, y, z) => (y === 1 && z % 2 === 1 ? undefined : TRUSS));
  frame.fill([9, 0, 34], [12, 0, 34], RUST);
  frame.set(11, 0, 34, "minecraft:crafting_table");
  frame.set(7, 0, 34, "minecraft:damaged_anvil");
  frame.fill([5, 0, 27], [6, 1, 27], WHITE_HULL);
  // A spare clamp and its shielding, left under the hoist.
  frame.fill([5, 4, 30], [14, 4, 30], STRIPES);
  frame.fill([9, 0, 30], [11, 0, 31], SITE_BLOCKS.cladding);
  frame.set(10, 1, 30, SITE_BLOCKS.clamp);
  frame.fill([10, 2, 30], [10, 3, 30], CHAIN);
  frame.fill([11, 0, 27], [13, 0, 27], CRACKED);
  frame.set(13, 1, 27, CRACKED);
  frame.set(9, 2, 26, HAZARD_PANEL);
  frame.set(14, 4, 34, COBWEB);
  frame.set(10, 2, 35, LAMP);
}

export function drawRooms(frame: Frame): void {
  drawGateHall(frame);
  drawControlRoom(frame);
  drawWorkshop(frame);
}
