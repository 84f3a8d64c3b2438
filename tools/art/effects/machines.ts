import { GHOSTS } from "../../../scripts/content/media.ts";
import { nameOf } from "../../../scripts/content/piece.ts";
import { REACTOR_PARTS } from "../../../scripts/content/reactor/shape.ts";
import type { Asset } from "../asset.ts";
import { braking, effect } from "./effect.ts";

/** Just over half a block, so that the marks lie outside a solid one. */
const REACH = 0.56;
const EDGE = "math.floor(variable.particle_random_1 * 2.999)";

/** Along one axis a mark lies anywhere, and along the other two at either end: so, on an edge of the cell. */
function onEdge(axis: number): string {
  const share = `(variable.particle_random_${axis + 2} * 2 - 1)`;
  return `${REACH} * (${EDGE} == ${axis} ? ${share} : (${share} < 0 ? -1 : 1))`;
}

/** Spawned at the middle of the cell's floor. */
const WRONG_BLOCK = effect("wrong_block", {
  material: "particles_blend",
  texture: ["mote", 8],
  count: 240,
  seconds: 3,
  size: [0.08, 0.08],
  facing: "lookat_xyz",
  tintBy: "math.abs(math.sin(variable.particle_age * 240))",
  tints: { "0.0": [1, 0.12, 0.08, 1], "1.0": [1, 0.7, 0.3, 1] },
  motion: { "minecraft:emitter_shape_point": { offset: [onEdge(0), `0.5 + ${onEdge(1)}`, onEdge(2)] } },
});

/** The block's own face, small enough that those behind it can be seen. Spawned at the middle of the cell. */
function ghost([blockId, particleId]: [string, string]): Asset {
  return effect(nameOf(particleId), {
    material: "particles_blend",
    texture: [nameOf(blockId), 16],
    blockFrames: blockId === REACTOR_PARTS.core ? 4 : 1,
    count: 1,
    seconds: 3,
    size: [0.25, 0.25],
    facing: "lookat_xyz",
    tints: { "0.0": [1, 1, 1, 0.9], "1.0": [1, 1, 1, 0.6] },
    motion: { "minecraft:emitter_shape_point": {} },
  });
}

const PUFF = `0.15 + 0.55 * ${braking(2)}`;

const WISP = `0.08 + 0.3 * ${braking(2)}`;

/** Spawned in the middle of the vent's block. The puffs leave its pipe at different speeds, and so make a thread. */
const STEAM_WISP = effect("steam_wisp", {
  material: "particles_blend",
  texture: ["billow", 32],
  count: 8,
  seconds: "2.2 + variable.particle_random_1",
  size: [WISP, WISP],
  facing: "lookat_xyz",
  tints: { "0.0": [1, 1, 1, 0.45], "1.0": [0.85, 0.9, 0.92, 0] },
  motion: {
    "minecraft:emitter_shape_point": {
      offset: [0, 0.5, 0],
      direction: ["math.random(-0.1, 0.1)", 1, "math.random(-0.1, 0.1)"],
    },
    "minecraft:particle_initial_speed": "0.1 + 0.9 * variable.particle_random_2",
    "minecraft:particle_motion_dynamic": { linear_acceleration: [0, 0.15, 0], linear_drag_coefficient: 0.4 },
  },
});

const PRESS_SPARKS = effect("press_sparks", {
  material: "particles_add",
  texture: ["mote", 8],
  count: 50,
  seconds: "0.4 + 0.6 * variable.particle_random_1",
  size: [0.05, 0.05],
  facing: "lookat_xyz",
  tints: { "0.0": [1, 0.95, 0.7, 1], "0.5": [1, 0.5, 0.1, 1], "1.0": [0.6, 0.1, 0, 0] },
  motion: {
    "minecraft:emitter_shape_point": { direction: ["math.random(-1, 1)", "math.random(0, 0.5)", "math.random(-1, 1)"] },
    "minecraft:particle_initial_speed": "3 + 4 * variable.particle_random_2",
    "minecraft:particle_motion_dynamic": { linear_acceleration: [0, -9, 0], linear_drag_coefficient: 1.5 },
  },
});

const STEAM = effect("steam", {
  material: "particles_blend",
  texture: ["billow", 32],
  count: 14,
  seconds: "1.2 + variable.particle_random_1",
  size: [PUFF, PUFF],
  facing: "lookat_xyz",
  tints: { "0.0": [1, 1, 1, 0.75], "1.0": [0.85, 0.9, 0.92, 0] },
  motion: {
    "minecraft:emitter_shape_point": { direction: ["math.random(-0.3, 0.3)", 1, "math.random(-0.3, 0.3)"] },
    "minecraft:particle_initial_speed": "1.5 + 3 * variable.particle_random_2",
    "minecraft:particle_motion_dynamic": { linear_acceleration: [0, 0.8, 0], linear_drag_coefficient: 1.6 },
  },
});

export const MACHINE_EFFECTS: readonly Asset[] = [
  WRONG_BLOCK,
  STEAM,
  STEAM_WISP,
  PRESS_SPARKS,
  ...Object.entries(GHOSTS).map(ghost),
];
