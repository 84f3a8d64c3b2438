import type { Asset } from "../asset.ts";
import { effect, LIFE } from "./effect.ts";

const ROWS = 9;
const CELLS_ROUND = 13;

// A particle has no index, so each picks a cell of the shell at random. Where several pick one, it is brighter.
const ROW = `math.floor(${ROWS} * variable.particle_random_1)`;
const LATITUDE = `(${ROW} - ${(ROWS - 1) / 2}) * 17`;
const CELLS = `math.round(${CELLS_ROUND} * math.cos(${LATITUDE}))`;
const BEARING = `360 * (math.floor(${CELLS} * variable.particle_random_2) + ${ROW} / 2) / ${CELLS}`;

function onEllipsoid(girth: number, height: number): string[] {
  const level = (wave: string): string => `${girth} * math.cos(${LATITUDE}) * math.${wave}(${BEARING})`;
  return [level("cos"), `${height} * math.sin(${LATITUDE})`, level("sin")];
}

/** Around a player, spawned at the chest. A cell faces the way that it moves, so it needs some speed. */
function shell(speed: number | string): Record<string, unknown> {
  return {
    "minecraft:emitter_shape_point": { offset: onEllipsoid(0.85, 1.25), direction: onEllipsoid(1.25, 0.85) },
    "minecraft:particle_initial_speed": speed,
    "minecraft:particle_motion_dynamic": {},
  };
}

const CELL = { material: "particles_add", texture: ["hexagon", 32], count: 220, facing: "direction_z" } as const;

/** The light runs out from the middle of the shell to its ends. */
const FIELD_FLASH = effect("field_flash", {
  ...CELL,
  seconds: `0.3 + 0.004 * math.abs(${LATITUDE})`,
  size: [0.22, 0.22],
  tints: { "0.0": [0.7, 1, 1, 0.45], "0.4": [0.15, 0.8, 0.9, 0.3], "1.0": [0, 0.2, 0.5, 0] },
  motion: shell(0.2),
});

const SHARD = `0.22 * (1 - 0.7 * ${LIFE})`;

const FIELD_BREAK = effect("field_break", {
  ...CELL,
  seconds: "0.5 + 0.4 * variable.particle_random_3",
  size: [SHARD, SHARD],
  tints: { "0.0": [1, 0.9, 0.7, 0.6], "0.3": [1, 0.35, 0.12, 0.6], "1.0": [0.4, 0.03, 0.02, 0] },
  motion: shell("0.4 + 1.8 * variable.particle_random_4"),
});

export const FIELD_EFFECTS: readonly Asset[] = [FIELD_FLASH, FIELD_BREAK];
