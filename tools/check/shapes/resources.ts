import { z } from "zod";
import { words } from "../vanilla/words.ts";
import { anyObject, colour, fields, identifier, mapOf, oneOf, oneOrMany, vector, whole } from "./shape.ts";

const format = { format_version: z.string() };

export const ATLAS_FILE: z.ZodType = z.looseObject({
  texture_data: mapOf(z.looseObject({ textures: oneOrMany(z.union([z.string(), anyObject])) })),
});

export const FLIPBOOK_FILE: z.ZodType = z.array(
  fields(
    { flipbook_texture: z.string(), atlas_tile: z.string() },
    {
      ticks_per_frame: whole(1),
      frames: z.array(whole(0)),
      blend_frames: z.boolean(),
      replicate: whole(1),
      atlas_index: whole(0),
      atlas_tile_variant: whole(0),
    },
  ),
);

const layer = z.union([z.string(), z.array(z.number().min(0).max(255)).min(3).max(4)]);

export const TEXTURE_SET_FILE = fields({
  ...format,
  "minecraft:texture_set": fields(
    { color: layer },
    {
      metalness_emissive_roughness: layer,
      metalness_emissive_roughness_subsurface: layer,
      normal: z.string(),
      heightmap: z.string(),
    },
  ),
});

const cube = z.looseObject({ origin: vector.optional(), size: vector.optional() });
const bone = z.looseObject({ name: z.string(), cubes: z.array(cube).optional() });

export const MODEL_FILE: z.ZodType = z.looseObject({
  ...format,
  "minecraft:geometry": z.array(
    z.looseObject({
      description: z.looseObject({ identifier: z.string().startsWith("geometry.") }),
      bones: z.array(bone).optional(),
    }),
  ),
});

const PARTICLE_COMPONENTS = [
  ...words(
    `initialization local_space lifetime_events lifetime_expression lifetime_looping lifetime_once rate_instant
    rate_manual rate_steady shape_box shape_custom shape_disc shape_entity_aabb shape_point shape_sphere`,
    "minecraft:emitter_",
  ),
  ...words(
    `appearance_billboard appearance_lighting appearance_tinting expire_if_in_blocks expire_if_not_in_blocks
    initial_speed initial_spin initialization kill_plane lifetime_events lifetime_expression motion_collision
    motion_dynamic motion_parametric`,
    "minecraft:particle_",
  ),
];

export const PARTICLE_FILE = fields({
  ...format,
  particle_effect: fields(
    {
      description: fields({
        identifier,
        basic_render_parameters: fields({
          material: oneOf("alpha blend add opaque base", "particles_"),
          texture: z.string(),
        }),
      }),
      components: fields({}, Object.fromEntries(PARTICLE_COMPONENTS.map((name) => [name, z.unknown()]))),
    },
    { curves: anyObject, events: anyObject },
  ),
});

const fogRange = z.object({ fog_start: z.number(), fog_end: z.number() });
const fogDistance = fields(
  {
    fog_start: z.number().min(0),
    fog_end: z.number().min(0),
    fog_color: colour,
    render_distance_type: oneOf("fixed render"),
  },
  { transition_fog: anyObject },
).refine((value) => {
  const { data } = fogRange.safeParse(value);
  return !data || data.fog_start <= data.fog_end;
}, "fog_start lies beyond fog_end");
const FOG_MEDIA = words("air weather water lava lava_resistance powder_snow");

export const FOG_FILE = fields({
  ...format,
  "minecraft:fog_settings": fields(
    { description: fields({ identifier }) },
    { distance: fields({}, Object.fromEntries(FOG_MEDIA.map((name) => [name, fogDistance]))), volumetric: anyObject },
  ),
});

const loudness = { volume: z.number().min(0), pitch: z.number().min(0) };
const soundFile = fields(
  { name: z.string() },
  { ...loudness, weight: whole(0), is3D: z.boolean(), stream: z.boolean(), load_on_low_memory: z.boolean() },
);
const distance = z.number().min(0).nullable();

export const SOUND_DEFINITIONS_FILE = fields({
  ...format,
  sound_definitions: mapOf(
    fields(
      { sounds: z.array(z.union([z.string(), soundFile])).min(1) },
      {
        ...loudness,
        category: oneOf("ambient block bottle bucket hostile music neutral player record ui weather"),
        min_distance: distance,
        max_distance: distance,
        subtitle: z.string(),
        __use_legacy_max_distance: z.unknown(),
      },
    ),
  ),
});

const names = z.object({ default: z.string() }).catchall(z.string());

export const ATTACHABLE_FILE = fields({
  ...format,
  "minecraft:attachable": fields({
    description: fields(
      {
        identifier,
        materials: names,
        textures: names,
        geometry: names,
        render_controllers: z.array(z.unknown()).min(1),
      },
      { item: mapOf(z.string()), scripts: anyObject, animations: mapOf(z.string()) },
    ),
  }),
});

export const LANGUAGES_FILE: z.ZodType = z.array(z.string());
