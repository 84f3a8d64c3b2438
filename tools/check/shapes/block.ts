/** Blocks from format 1.26.20 on, as far as they need no experiment in game 1.26.50. */
import { z } from "zod";
import { words } from "../vanilla/words.ts";
import { anyObject, colour, descriptor, fields, identifier, mapOf, molang, oneOf, vector, whole } from "./shape.ts";

const flag = z.boolean();
const face = oneOf("up down north south east west");
const faces = z.array(oneOf("up down north south east west side all"));
const tint = oneOf("none default_foliage birch_foliage evergreen_foliage dry_foliage grass water");

function box(height: number): z.ZodType {
  const fits = ({ origin = [-8, 0, -8], size = [16, 16, 16] }: { origin?: number[]; size?: number[] }): boolean =>
    origin.every((start, axis) => {
      const [low, high] = axis === 1 ? [0, height] : [-8, 8];
      return start >= low && start + (size[axis] ?? 0) <= high;
    });
  return z
    .strictObject({ origin: vector.optional(), size: vector.optional() })
    .refine(fits, `the box must lie between [-8, 0, -8] and [8, ${height}, 8]`);
}

const geometry = z.union([
  z.string(),
  fields(
    { identifier: z.string() },
    {
      bone_visibility: mapOf(molang),
      culling: z.string(),
      culling_layer: z.string(),
      culling_shape: z.string(),
      n_way_visual_rotation: anyObject,
      uv_lock: z.union([flag, z.array(z.string())]),
    },
  ),
]);

const material = fields(
  { texture: z.string() },
  {
    render_method: oneOf(`opaque double_sided blend blend_to_opaque alpha_test alpha_test_to_opaque
      alpha_test_single_sided alpha_test_single_sided_to_opaque`),
    ambient_occlusion: z.number().min(0).max(10),
    face_dimming: flag,
    isotropic: flag,
    alpha_masked_tint: flag,
    tint_method: tint,
  },
);
const materials = mapOf(z.union([z.string(), material]));
const visual = fields({ geometry, material_instances: materials });

const interval = z
  .array(z.int().min(0))
  .length(2)
  .refine(([least = 0, most = least]) => least <= most, "the first number must not be above the second");

const liquidRule = fields(
  {},
  {
    liquid_type: oneOf("water"),
    can_contain_liquid: flag,
    on_liquid_touches: oneOf("blocking broken popped no_reaction"),
    stops_liquid_flowing_from_direction: faces,
    use_liquid_clipping: flag,
  },
);

/** By name without `minecraft:`. Those that the add-on is unlikely to use are known only by name. */
export const BLOCK_COMPONENTS: Readonly<Record<string, z.ZodType>> = {
  ...Object.fromEntries(
    words(`chest_obstruction connection_rule entity_fall_on flower_pottable instrument_sound leashable
      random_offset replaceable sound support`).map((name) => [name, anyObject]),
  ),
  block_entity: fields({}, { dynamic_properties: flag }),
  collision_box: z.union([flag, box(24), z.array(box(24)).max(16)]),
  crafting_table: fields({ crafting_tags: z.array(z.string().max(64)).max(64) }, { table_name: z.string() }),
  destructible_by_explosion: z.union([flag, fields({ explosion_resistance: z.number().min(0) })]),
  destructible_by_mining: z.union([
    flag,
    fields(
      { seconds_to_destroy: z.number().min(0) },
      { item_specific_speeds: z.array(fields({ item: descriptor, destroy_speed: z.number() })) },
    ),
  ]),
  destruction_particles: fields({}, { texture: z.string(), particle_count: whole(0, 255), tint_method: tint }),
  display_name: z.string(),
  embedded_visual: visual,
  flammable: z.union([
    flag,
    fields(
      {},
      { catch_chance_modifier: whole(0), destroy_chance_modifier: whole(0), lava_flammable: oneOf("always never") },
    ),
  ]),
  friction: z.number().min(0).max(0.9),
  geometry,
  item_visual: visual,
  light_dampening: whole(0, 15),
  light_emission: whole(0, 15),
  liquid_detection: fields({ detection_rules: z.array(liquidRule).length(1) }),
  loot: z.string(),
  map_color: z.union([colour, fields({ color: colour }, { tint_method: tint })]),
  material_instances: materials,
  movable: fields({ movement_type: oneOf("push_pull push popped immovable") }, { sticky: oneOf("none same") }),
  placement_filter: fields({
    conditions: z.array(fields({}, { allowed_faces: faces, block_filter: z.array(descriptor).max(64) })).max(64),
  }),
  precipitation_interactions: fields({
    precipitation_behavior: oneOf("none obstruct_rain obstruct_rain_accumulate_snow snowlogging"),
  }),
  redstone_conductivity: fields({}, { redstone_conductor: flag, allows_wire_to_step_down: flag }),
  redstone_consumer: fields({}, { min_power: whole(0, 15), propagates_power: flag }),
  redstone_producer: fields(
    { power: whole(0, 15) },
    { connected_faces: z.array(face), strongly_powered_face: face, transform_relative: flag },
  ),
  selection_box: z.union([flag, box(16)]),
  tags: z.array(z.string()),
  tick: fields({ interval_range: interval }, { looping: flag }),
  transformation: fields(
    {},
    {
      rotation: z.array(z.number().multipleOf(90)).length(3),
      rotation_pivot: vector,
      scale: vector,
      scale_pivot: vector,
      translation: vector,
    },
  ),
};

export const menuCategory = fields(
  { category: oneOf("construction nature equipment items none") },
  { group: identifier, is_hidden_in_commands: flag },
);

function trait(states: string, required: z.ZodRawShape = {}, optional: z.ZodRawShape = {}): z.ZodType {
  return fields({ enabled_states: z.array(oneOf(states, "minecraft:")).min(1), ...required }, optional);
}

const traits = fields(
  {},
  {
    "minecraft:connection": trait("cardinal_connections"),
    "minecraft:multi_block": trait("multi_block_part", { direction: face }, { parts: whole(2, 4) }),
    "minecraft:placement_direction": trait(
      "cardinal_direction corner_and_cardinal_direction facing_direction sixteen_way_rotation",
      {},
      { y_rotation_offset: z.number().multipleOf(90), blocks_to_corner_with: z.array(descriptor) },
    ),
    "minecraft:placement_position": trait("block_face vertical_half"),
  },
);

const stateValues = z
  .array(z.union([flag, z.int(), z.string()]))
  .min(1)
  .refine((values) => new Set(values).size === values.length, "a value is listed twice")
  .refine((values) => new Set(values.map((value) => typeof value)).size <= 1, "the values must be of one type");
const state = z.union([
  stateValues,
  fields({ values: z.union([stateValues, fields({ min: z.int(), max: z.int() })]) }),
]);

export const BLOCK_FILE = fields({
  format_version: z.string(),
  "minecraft:block": fields(
    {
      description: fields({ identifier }, { menu_category: menuCategory, states: mapOf(state), traits }),
      components: anyObject,
    },
    { permutations: z.array(fields({ condition: molang, components: anyObject })) },
  ),
});
