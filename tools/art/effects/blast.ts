import type { Asset } from "../asset.ts";
import { braking, effect, LIFE } from "./effect.ts";

const RADIUS = "variable.radius";
const PART = "variable.particle_random_1";
const BEARING = "variable.particle_random_2";
const PLACE = "variable.particle_random_3";
const BULK = "variable.particle_random_4";

/** Places a particle by its distance from the upright axis and its height, both in crater radii. */
function around(reach: string, height: string, spin: string): Record<string, unknown> {
  const along = (wave: string): string => `${RADIUS} * (${reach}) * math.${wave}(360 * ${BEARING})`;
  return {
    "minecraft:emitter_shape_point": {},
    "minecraft:particle_motion_parametric": {
      relative_position: [along("cos"), `${RADIUS} * (${height})`, along("sin")],
      rotation: spin,
    },
  };
}

function square(radii: string): [string, string] {
  return [`${RADIUS} * ${radii}`, `${RADIUS} * ${radii}`];
}

const FLASH = effect("blast_flash", {
  material: "particles_add",
  texture: ["flare", 64],
  count: 9,
  seconds: `1 + 1.2 * ${PART}`,
  size: square(`(1.6 + 2.4 * ${BULK}) * (0.3 + 0.7 * ${braking(10)})`),
  facing: "lookat_xyz",
  tints: {
    "0.0": [0.8, 1, 1, 1],
    "0.25": [0.3, 0.95, 0.9, 0.9],
    "0.6": [0.05, 0.7, 0.6, 0.45],
    "1.0": [0, 0.3, 0.45, 0],
  },
  motion: around("0.1", `0.15 + 0.25 * ${LIFE}`, `360 * ${PLACE}`),
});

/** Each puff of the cloud belongs to the cap, the stem or the surge along the ground. */
function byPart(cap: string, stem: string, surge: string): string {
  return `(${PART} < 0.6 ? (${cap}) : (${PART} < 0.85 ? (${stem}) : (${surge})))`;
}

// Not by LIFE: the puffs die at different times, but must rise together.
const RISE = "(1 - math.exp(-0.33 * variable.particle_age))";
/** It goes on spreading slowly while it stands. */
const SWELL = `(0.3 + 0.7 * ${RISE} + 0.005 * variable.particle_age)`;
/** It cools fast at first, and then hangs. */
const AGE = `math.sqrt(${LIFE})`;
/** The cap is a smoke ring, which rolls up in the middle and down outside. */
const ROLL = `360 * ${PLACE} - 5 * variable.particle_age - 140 * ${RISE}`;
/** The underside of the cap and the top of the stem stay hot for longest. */
const CHILL = byPart(`0.5 + 0.35 * math.sin(${ROLL}) + 0.15 * math.cos(${ROLL})`, `0.7 - 0.7 * ${PLACE}`, "0.9");

/** It cools from white through turquoise to the violet of its fallout; a darker green would look like a tree. */
const CLOUD = effect("plasma_cloud", {
  material: "particles_blend",
  texture: ["billow", 32],
  count: 480,
  seconds: `56 + 10 * ${BULK}`,
  size: square(`${SWELL} * (0.75 + 0.5 * ${BULK}) * ${byPart("0.32", "0.21", "0.22")}`),
  facing: "lookat_xyz",
  tintBy: `${AGE} + 2 * ${AGE} * (1 - ${AGE}) * (1 - ${AGE}) * (1.3 * ${CHILL} - 0.45)`,
  tints: {
    "0.0": [1, 1, 1, 0],
    "0.06": [0.92, 1, 1, 0.9],
    "0.25": [0.55, 1, 0.92, 0.95],
    "0.45": [0.15, 0.97, 0.8, 0.9],
    "0.62": [0.05, 0.7, 0.76, 0.85],
    "0.8": [0.3, 0.38, 0.74, 0.75],
    "0.92": [0.4, 0.26, 0.64, 0.4],
    "1.0": [0.36, 0.2, 0.55, 0],
  },
  motion: around(
    byPart(
      `${SWELL} * (0.66 + 0.56 * math.cos(${ROLL}))`,
      `${SWELL} * (0.06 + 0.08 * ${BULK} + 0.3 * math.pow(1 - ${PLACE}, 5))`,
      `${RISE} * (0.5 + 0.9 * ${PLACE})`,
    ),
    byPart(
      `2.3 * ${RISE} + ${SWELL} * math.sin(${ROLL}) * (0.3 - 0.1 * math.cos(${ROLL}))`,
      `${RISE} * (2.3 * ${PLACE} - 0.2)`,
      `0.04 + 0.1 * ${BULK}`,
    ),
    `50 * (${BULK} - 0.5)`,
  ),
});

const RING = effect("shock_ring", {
  material: "particles_blend",
  texture: ["billow", 32],
  count: 360,
  seconds: 2.4,
  size: [`${RADIUS} * (0.05 + 0.17 * ${braking(2)})`, `${RADIUS} * (0.03 + 0.05 * ${braking(2)})`],
  facing: "lookat_xyz",
  tints: {
    "0.0": [1, 1, 1, 1],
    "0.3": [0.65, 1, 0.96, 0.8],
    "0.7": [0.3, 0.85, 0.85, 0.35],
    "1.0": [0.2, 0.6, 0.7, 0],
  },
  motion: around(`0.2 + (2.7 + 0.1 * ${PLACE}) * ${braking(2)}`, `0.12 + 0.03 * ${BULK}`, "0"),
});

export const BLAST_EFFECTS: readonly Asset[] = [FLASH, CLOUD, RING];
