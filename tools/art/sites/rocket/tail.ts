/** The heat shield with its thirty engines, and the four grid fins. */
import { eightWays, fourTurns, type Frame, type Spot } from "./frame.ts";
import { ARMOUR, LAMP, TRUSS, WHITE_HULL } from "../materials.ts";

const SHIELD_HEIGHT = 6;
const FIN_HEIGHT = 9;

const OUTER_RING: readonly Spot[] = [
  ...fourTurns([8, 0]),
  ...eightWays([8, 2]),
  ...eightWays([7, 4]),
  ...fourTurns([6, 6]),
];
const INNER_RING: readonly Spot[] = [
  [0, -3],
  [3, -2],
  [3, 2],
  [0, 3],
  [-3, 2],
  [-3, -2],
];

function drawEngines(frame: Frame): void {
  frame.cylinder(9.3, [SHIELD_HEIGHT, SHIELD_HEIGHT], ARMOUR);
  for (const [x, z] of [...OUTER_RING, ...INNER_RING]) {
    // A hopper has the outline of a combustion chamber narrowing to its throat.
    frame.set(x, SHIELD_HEIGHT - 1, z, "minecraft:hopper");
    frame.set(x, SHIELD_HEIGHT - 2, z, "energatives:nozzle_emitter");
  }
}

function drawFins(frame: Frame): void {
  for (let reach = 9; reach <= 13; reach++) {
    for (let across = -2; across <= 2; across++) {
      const isFrame = reach === 9 || Math.abs(across) === 2;
      for (const [x, z] of fourTurns([reach, across])) frame.set(x, FIN_HEIGHT, z, isFrame ? WHITE_HULL : TRUSS);
    }
  }
  // The climb crosses the north fin.
  frame.set(2, FIN_HEIGHT, -11, LAMP);
  for (const [x, z] of eightWays([9, 2])) frame.fill([x, FIN_HEIGHT - 1, z], [x, FIN_HEIGHT + 1, z], ARMOUR);
}

export function drawTail(frame: Frame): void {
  drawEngines(frame);
  drawFins(frame);
}
