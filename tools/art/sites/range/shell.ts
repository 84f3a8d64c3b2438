/** The building: one floor above the ground and closed by a glass roof, so that water, snow and mobs stay out. */
import { ENTRANCE, GALLERY, RANGE_SIZE } from "../../../../scripts/content/range.ts";
import { PATH_Z } from "../../../../scripts/content/range-station.ts";
import type { Painter, Plan } from "../../../shared/structures/plan.ts";
import {
  AIR,
  ARMOUR,
  CONCRETE,
  GLASS,
  GREEN_HULL,
  HAZARD_PANEL,
  LAMP,
  PAINTED,
  stairs,
  STRIPES,
} from "../materials.ts";
import { ASPHALT, FLOOR, gateTowards, LIGHT, putSign, YELLOW } from "./bay.ts";

const WEST = ENTRANCE.x + 1;
const [EAST, ROOF, SOUTH] = [RANGE_SIZE[0] - 1, RANGE_SIZE[1] - 1, RANGE_SIZE[2] - 1];
const DIVIDE = GALLERY.from.z - 1;
const RIB_SPACING = 6;
/** The middle of the path's last leg, which turns south into the gallery. */
export const TURN_X = EAST - 3;

const isRib = (along: number): boolean => (along - WEST) % RIB_SPACING === 0;

/** Green to shoulder height, like the bunker's. */
export const PARTITION: Painter = (_x, y) => (y <= 2 ? PAINTED : CONCRETE);

function wall(along: "x" | "z"): Painter {
  return (x, y, z) => {
    if (y === 0 || y === ROOF || isRib(along === "x" ? x : z)) return GREEN_HULL;
    return y === 4 || y === 5 ? GLASS : PARTITION(x, y, z);
  };
}

/** Close enough that no cell is dark, so nothing spawns inside. */
const isLamp = (x: number, z: number): boolean => isRib(x) && [1, 6, 11, 21, 27, 35].includes(z);

function buildPath(plan: Plan): void {
  plan.fill([WEST, 0, PATH_Z - 2], [EAST - 1, 0, PATH_Z + 2], ASPHALT);
  for (const z of [PATH_Z - 2, PATH_Z + 2]) {
    plan.fill([WEST + 1, 0, z], [EAST - 1, 0, z], (x) => (isRib(x) ? LIGHT : YELLOW));
  }
  plan.fill([TURN_X - 2, 0, PATH_Z + 2], [TURN_X + 2, 0, DIVIDE], (x) =>
    Math.abs(x - TURN_X) === 2 ? YELLOW : ASPHALT,
  );
  plan.fill([TURN_X - 2, 1, DIVIDE], [TURN_X + 2, 4, DIVIDE], ARMOUR);
  plan.fill([TURN_X - 1, 1, DIVIDE], [TURN_X + 1, 2, DIVIDE], AIR);
  plan.fill([TURN_X - 1, 0, DIVIDE], [TURN_X + 1, 0, DIVIDE], STRIPES);
  for (const x of [TURN_X - 2, TURN_X + 2]) plan.set(x, 3, DIVIDE, LAMP);
}

function buildPorch(plan: Plan): void {
  const [north, south] = [PATH_Z - 3, PATH_Z + 3];
  plan.fill([0, 0, north], [0, 0, south], stairs("east"));
  plan.fill([1, 0, north], [1, 0, south], STRIPES);
  plan.fill([WEST, 1, north], [WEST, 5, south], ARMOUR);
  plan.fill([0, 4, north], [1, 4, south], GREEN_HULL);
  plan.set(1, 4, PATH_Z, LIGHT);
  plan.set(WEST, 5, PATH_Z, HAZARD_PANEL);
  plan.fill([WEST, 1, PATH_Z - 1], [WEST, 3, PATH_Z + 1], AIR);
  plan.fill([WEST, 1, PATH_Z - 1], [WEST, 1, PATH_Z + 1], gateTowards("east"));
  putSign(plan, [1, 2, PATH_Z - 2], "west", ["ПОЛИГОН\nЭнергативы", "TEST RANGE\nEnergatives"]);
  putSign(plan, [1, 2, PATH_Z + 2], "west", ["Ценные вещи\nоставьте дома", "Leave your\nvaluables home"]);
}

export function buildShell(plan: Plan): void {
  // No void, so that a reset restores every cell.
  plan.fill([0, 0, 0], [EAST, ROOF, SOUTH], AIR);
  plan.fill([WEST, 0, 0], [EAST, 0, SOUTH], (x, _y, z) => (isLamp(x, z) ? LIGHT : FLOOR));
  plan.fill([WEST, ROOF, 0], [EAST, ROOF, SOUTH], (x) => (isRib(x) ? GREEN_HULL : GLASS));
  for (const z of [0, DIVIDE, SOUTH]) plan.fill([WEST, 0, z], [EAST, ROOF, z], wall("x"));
  for (const x of [WEST, EAST]) plan.fill([x, 0, 0], [x, ROOF, SOUTH], wall("z"));
  buildPath(plan);
  buildPorch(plan);
}
