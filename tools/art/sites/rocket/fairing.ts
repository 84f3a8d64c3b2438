/** The white payload fairing, the bay with the devices, and the escape tower. */
import { DEVICES, HALF } from "../../../../scripts/content/devices.ts";
import { SITE_BLOCKS } from "../../../../scripts/content/sites.ts";
import { eightWays, fourTurns, type Frame, type Spot } from "./frame.ts";
import { AIR, ARMOUR, GLASS, GLOW, GREEN_HULL, HAZARD_PANEL, RED_PAINT, TRUSS, WHITE_HULL } from "../materials.ts";

/** Where one stands in the bay. */
export const BAY_HEIGHT = 76;
export const ROCKET_TOP = 103;

const RADIUS = 3.5;
const DEVICE_SPOTS: readonly Spot[] = [
  [-2, 1],
  [-2, -1],
  [-1, -2],
  [1, -2],
  [2, -1],
  [2, 1],
];
const WALLS_BETWEEN_DEVICES: readonly Spot[] = [
  [-2, 0],
  [0, -2],
  [2, 0],
];

function drawShell(frame: Frame): void {
  frame.tube(RADIUS, [65, 84], WHITE_HULL);
  for (const seam of [65, 72, 84]) frame.tube(RADIUS, [seam, seam], GREEN_HULL);
  for (const [x, z] of fourTurns([2, 2])) for (const y of [72, 84]) frame.set(x, y, z, GLOW);
  frame.cylinder(2.9, [85, 87], WHITE_HULL);
  frame.cylinder(2.3, [88, 91], WHITE_HULL);
  frame.cylinder(1.5, [92, 94], WHITE_HULL);
  frame.cylinder(1, [95, 96], WHITE_HULL);
}

function drawEscapeTower(frame: Frame): void {
  frame.fill([0, 97, 0], [0, 101, 0], WHITE_HULL);
  for (const [x, z] of fourTurns([1, 0])) frame.set(x, 99, z, "minecraft:hopper");
  frame.set(0, 102, 0, RED_PAINT);
  frame.set(0, ROCKET_TOP, 0, { name: "minecraft:end_rod", states: { facing_direction: 1 } });
  for (const [x, z] of fourTurns([3, 0])) frame.fill([x, 88, z], [x, 89, z], TRUSS);
}

function drawBay(frame: Frame): void {
  const [floor, ceiling] = [BAY_HEIGHT - 1, BAY_HEIGHT + 4];
  frame.cylinder(2.5, [floor, floor], ARMOUR);
  frame.cylinder(2.5, [ceiling, ceiling], SITE_BLOCKS.cladding);
  for (const y of [floor, ceiling]) frame.set(0, y, 0, GLOW);
  for (const [x, z] of DEVICE_SPOTS) {
    frame.set(x, floor, z, SITE_BLOCKS.clamp);
    frame.set(x, BAY_HEIGHT, z, { name: DEVICES.sound, states: { [HALF]: "lower" } });
    frame.set(x, BAY_HEIGHT + 1, z, { name: DEVICES.sound, states: { [HALF]: "upper" } });
    frame.set(x, BAY_HEIGHT + 2, z, SITE_BLOCKS.clamp);
    frame.set(x, BAY_HEIGHT + 3, z, SITE_BLOCKS.cladding);
  }
  for (const [x, z] of WALLS_BETWEEN_DEVICES) {
    frame.fill([x, BAY_HEIGHT, z], [x, BAY_HEIGHT + 3, z], SITE_BLOCKS.cladding);
    frame.set(x, BAY_HEIGHT + 2, z, HAZARD_PANEL);
  }
  // The windows show a climber the prize from the galleries below.
  for (const [x, z] of eightWays([3, 1])) frame.fill([x, BAY_HEIGHT, z], [x, BAY_HEIGHT + 1, z], GLASS);
  for (const [x, z] of fourTurns([3, 0])) frame.set(x, BAY_HEIGHT + 4, z, HAZARD_PANEL);
  frame.fill([-1, BAY_HEIGHT, 3], [1, BAY_HEIGHT + 2, 3], AIR);
}

export function drawFairing(frame: Frame): void {
  drawShell(frame);
  drawEscapeTower(frame);
  drawBay(frame);
}
