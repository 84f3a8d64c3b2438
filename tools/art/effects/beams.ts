import type { Asset } from "../asset.ts";
import { effect } from "./effect.ts";

const LENGTH = "variable.length";
const SHARE = "variable.particle_random_1";
const DIRECTION = ["x", "y", "z"].map((axis) => `variable.direction.${axis}`);
/** Half the length of one dash, in blocks. */
const DASH = 0.4;
const TRACER_SECONDS = 0.2;

/** A dash lies along its velocity, so even a stationary one needs a tiny speed. */
function alongLine(distance: string, speed: number | string): Record<string, unknown> {
  return {
    "minecraft:emitter_shape_point": { offset: DIRECTION.map((axis) => `${axis} * ${distance}`), direction: DIRECTION },
    "minecraft:particle_initial_speed": speed,
    "minecraft:particle_motion_dynamic": {},
  };
}

/** A particle has no index, so the dashes fall at random, thickly enough to leave no gap. */
const LASER = effect("laser_beam", {
  material: "particles_blend",
  texture: ["dash", 8],
  count: `math.min(300, math.ceil(9 * ${LENGTH}))`,
  seconds: 1.1,
  size: [DASH, 0.035],
  facing: "lookat_direction",
  tints: { "0.0": [1, 0.1, 0.07, 0.9], "1.0": [1, 0.1, 0.07, 0.9] },
  motion: alongLine(`math.clamp(${SHARE} * ${LENGTH}, ${DASH}, math.max(${DASH}, ${LENGTH} - ${DASH}))`, 0.12),
});

const TRACER = effect("turret_tracer", {
  material: "particles_add",
  texture: ["dash", 8],
  count: 14,
  seconds: TRACER_SECONDS,
  size: [DASH, `0.03 + 0.06 * ${SHARE}`],
  facing: "lookat_direction",
  tintBy: SHARE,
  tints: { "0.0": [1, 0.35, 0.08, 0.6], "1.0": [1, 0.95, 0.65, 1] },
  motion: alongLine(`(${DASH} + ${SHARE} * ${LENGTH} / 4)`, `0.75 * ${LENGTH} / ${TRACER_SECONDS}`),
});

/** The ray gun's beam is turquoise, and the emitter's violet. */
function ray(name: string, [red, green, blue]: readonly [number, number, number], seconds: number): Asset {
  return effect(name, {
    material: "particles_add",
    texture: ["dash", 8],
    count: `math.min(300, math.ceil(9 * ${LENGTH}))`,
    seconds,
    size: [DASH, 0.07],
    facing: "lookat_direction",
    tints: { "0.0": [red, green, blue, 0.9], "1.0": [red, green, blue, 0] },
    motion: alongLine(`math.clamp(${SHARE} * ${LENGTH}, ${DASH}, math.max(${DASH}, ${LENGTH} - ${DASH}))`, 0.12),
  });
}

export const BEAM_EFFECTS: readonly Asset[] = [
  LASER,
  TRACER,
  ray("allenite_ray", [0.3, 0.95, 0.9], 0.5),
  ray("ricenite_ray", [0.6, 0.28, 0.95], 1.1),
];
