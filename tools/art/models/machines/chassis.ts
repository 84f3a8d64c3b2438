/** What every machine has: a plinth, and a port in the middle of each side, where a cable, a duct or a hopper arrives. */
import { WORKING_BONE } from "../../../../scripts/content/blocks/models.ts";
import { ARMOUR, BLUE_PAINT, GREEN_PAINT, RUST, STEEL } from "../../palette.ts";
import { FITTINGS } from "../../textures/machines/inks.ts";
import { ink, type Legend } from "../../toolkit/sprite.ts";
import { GLOW } from "../kit/lights.ts";
import { BRIGHT, CHROME, decal, HAZARD, IRON, lid, plate, tube, type Material } from "../kit/materials.ts";
import { box, drum, inBone, mirrored, type Axis, type Bounds, type Part } from "../kit/shapes.ts";

const PORT_INKS: Legend = { ...FITTINGS, b: ink(0x2f7fd0), B: ink(0x7cc0ff) };
const INLET = decal(BRIGHT, ".BBBBBB. BbbbbbbB Bbkkkkbb Bbkkkkbb Bbkkkkbb Bbkkkkbb Bbbbbbbb .bbbbbb.", PORT_INKS);
const ARROW =
  "YYYYYYYYYy Ykkkkkkkko YkkkYykkko YkkkYykkko YkkkYykkko YkYYYyyyko YkkYYyykko YkkkYykkko Ykkkkkkkko yooooooooo";
const OUTLET = decal(IRON, ARROW);
const GREEN_LAMP: Material = { isLit: true, paint: ({ power }) => ink(0x62f07a, { emissive: 240 * power }) };

/** A drum in one colour. */
export function tank(axis: Axis, bounds: Bounds, ramp: Legend, pitch?: number): Part {
  return drum(axis, bounds, tube(ramp, pitch), lid(ramp));
}

/** An instrument on a surface that faces the front, at that depth. */
export function panel(
  [x, y, z, width, height]: readonly [number, number, number, number, number],
  face: Material,
): Part {
  return box([x, y, z - 0.5, width, height, 0.5], IRON, { front: face });
}

/** The parts that show only while it works. */
export function atWork(...parts: Part[]): Part[] {
  return inBone(WORKING_BONE, parts);
}

/** Inlets are blue and outlets yellow. Only the front of the plinth is striped. */
export const CHASSIS: readonly Part[] = [
  box([0, 0, 0, 16, 2, 16], IRON, { front: HAZARD, bottom: OUTLET }),
  ...mirrored([box([0.5, 2, 6, 1.5, 8, 4], IRON), box([0, 5, 5, 1, 6, 6], BRIGHT, { left: INLET })]),
  box([6, 2, 14, 4, 8, 1.5], IRON),
  box([5, 5, 15, 6, 6, 1], BRIGHT, { back: OUTLET }),
  box([5.5, 15, 5.5, 5, 1, 5], plate(BLUE_PAINT), { top: INLET }),
  box([13.5, 2, 0.5, 2, 0.5, 2], BRIGHT),
  ...atWork(box([14, 2.5, 1, 1, 1, 1], GREEN_LAMP)),
];

/** Pipes from the side and back ports to a body that does not reach them. */
export const FEED_PIPES: readonly Part[] = [
  drum("x", [2, 6.5, 6.5, 12, 3, 3], CHROME),
  drum("z", [6.5, 6.5, 8, 3, 3, 6], CHROME),
];

/** A pipe from the top port down to that height. */
export function neck(bottom: number): Part {
  return tank("y", [6.5, bottom, 6.5, 3, 15 - bottom, 3], STEEL);
}

/** An arm that holds the top port over an open machine. */
export const GANTRY: readonly Part[] = [box([7, 10, 14, 2, 5.5, 1.5], BRIGHT), box([7, 14.5, 10, 2, 1, 4], BRIGHT)];

const DRAWER = decal(plate(GREEN_PAINT), "6666 1111");

/** A table whose top is at 7. */
export const BENCH: readonly Part[] = [
  ...mirrored([box([2, 2, 2, 4, 4, 12], plate(GREEN_PAINT), { front: DRAWER })]),
  box([6, 2, 11, 4, 4, 3], plate(ARMOUR)),
  box([1, 6, 1, 14, 1, 13], plate(RUST)),
];

export const WORK_LAMP: readonly Part[] = [...GANTRY, box([6, 14.5, 6, 4, 0.5, 4], GLOW)];
