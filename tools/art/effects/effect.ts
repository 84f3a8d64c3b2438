import { jsonFile, type Asset } from "../asset.ts";

/** Red, green, blue and alpha, each from 0 to 1. */
type Tint = readonly [number, number, number, number];

interface Effect {
  readonly material: "particles_add" | "particles_blend";
  /** The name of a square texture in the particle folder, and its side. */
  readonly texture: readonly [name: string, side: number];
  /** For a block's texture instead: how many frames it has. The first is shown. */
  readonly blockFrames?: number;
  readonly count: number | string;
  readonly seconds: number | string;
  /** Half the width and half the height, in blocks. */
  readonly size: readonly [string | number, string | number];
  readonly facing: "lookat_xyz" | "lookat_direction" | "direction_z" | "emitter_transform_xz";
  /** Tints by the value of `tintBy`, which runs from 0 to 1. */
  readonly tints: Readonly<Record<string, Tint>>;
  readonly tintBy?: string;
  /** The components that place and move a particle. */
  readonly motion: Readonly<Record<string, unknown>>;
}

/** How much of its life a particle has lived. */
export const LIFE = "(variable.particle_age / variable.particle_lifetime)";

/** From 0 to 1 over a particle's life, fast at first; a higher power brakes sooner. */
export function braking(power: number): string {
  return `(1 - math.pow(math.max(0, 1 - ${LIFE}), ${power}))`;
}

/** All its particles are born at once, so nothing depends on the emitter living on. */
export function effect(name: string, spec: Effect): Asset {
  const [texture, side] = spec.texture;
  const folder = spec.blockFrames ? "blocks" : "particle";
  const description = {
    identifier: `energatives:${name}`,
    basic_render_parameters: { material: spec.material, texture: `textures/${folder}/energatives/${texture}` },
  };
  const components = {
    "minecraft:emitter_lifetime_once": { active_time: 0.1 },
    "minecraft:emitter_rate_instant": { num_particles: spec.count },
    "minecraft:particle_lifetime_expression": { max_lifetime: spec.seconds },
    ...spec.motion,
    "minecraft:particle_appearance_billboard": {
      size: spec.size,
      facing_camera_mode: spec.facing,
      uv: { texture_width: side, texture_height: side * (spec.blockFrames ?? 1), uv: [0, 0], uv_size: [side, side] },
    },
    "minecraft:particle_appearance_tinting": { color: { interpolant: spec.tintBy ?? LIFE, gradient: spec.tints } },
  };
  const content = { format_version: "1.10.0", particle_effect: { description, components } };
  return { name: `particles/${name}`, files: [jsonFile(`resource_pack/particles/${name}.json`, content)] };
}
