/** The floor, the flame trenches beneath it and the table that carries the rocket. */
import { SITE_BLOCKS, SITE_STATES } from "../../../../scripts/content/sites.ts";
import { eightWays, fourTurns, onRim, type Frame } from "../rocket/frame.ts";
import { AIR, ARMOUR, LAMP, SCAFFOLD, stairs, STRIPES } from "../materials.ts";
import { speckle } from "../wear.ts";
import { worn } from "./concrete.ts";
import { INNER_RADIUS } from "./silo.ts";

const PIT_RADIUS = 6.5;
const TABLE_RADIUS = 10.4;
const TABLE_HEIGHT = 5;
const SOOT = "minecraft:black_terracotta";

/** A pit under the engines, with ducts to the west, north and east. */
function isTrench(x: number, z: number): boolean {
  const distance = Math.hypot(x, z);
  if (distance < 1.5 || distance > 15.5) return false;
  return distance <= PIT_RADIUS || Math.abs(z) <= 1 || (Math.abs(x) <= 1 && z < 0);
}

function floorAt(x: number, z: number): string {
  if (isTrench(x, z)) return SCAFFOLD;
  if (fourTurns([1, 0]).some(([dx, dz]) => isTrench(x + dx, z + dz))) return ARMOUR;
  return onRim(x, z, 12.5) ? STRIPES : worn(x, -1, z);
}

function drawTrenches(frame: Frame): void {
  frame.cylinder(INNER_RADIUS, [-4, -2], (x, y, z) => {
    if (y > -4 && isTrench(x, z)) return AIR;
    return Math.hypot(x, z) < 9 + speckle(x, y, z) * 9 ? SOOT : undefined;
  });
  for (const [x, z] of [...fourTurns([3, 3]), [-11, 0], [11, 0], [0, -11]] as const) frame.set(x, -4, z, LAMP);
  // The north duct has lost its grating; the steps let out whoever falls in.
  frame.fill([-1, -1, -15], [1, -1, -8], AIR);
  for (const step of [0, 1, 2]) frame.fill([-1, step - 3, -13 - step], [1, step - 3, -13 - step], stairs("north"));
}

function drawTable(frame: Frame): void {
  frame.cylinder(TABLE_RADIUS, [TABLE_HEIGHT, TABLE_HEIGHT], (x, _, z) =>
    Math.hypot(x, z) > 8.9 ? STRIPES : undefined,
  );
  // The legs leave the view from the gate open.
  for (const [x, z] of eightWays([9, 5])) {
    frame.fill([x, 0, z], [x, TABLE_HEIGHT, z], ARMOUR);
    frame.set(x, 0, z, STRIPES);
  }
}

export function drawLaunchPad(frame: Frame): void {
  frame.cylinder(INNER_RADIUS, [-1, -1], (x, _, z) => floorAt(x, z));
  for (const [x, z] of [...fourTurns([9, 9]), ...fourTurns([3, 13])]) frame.set(x, -1, z, LAMP);
  drawTrenches(frame);
  drawTable(frame);
  frame.set(0, -1, 0, { name: SITE_BLOCKS.anchor, states: { [SITE_STATES.role]: "mine" } });
}
