/** A small pack pair with one of everything that the checker knows, as plain values that a test can spoil. */
import { PNG } from "pngjs";
import { chest, makeStructure } from "../structures/make-structure.ts";

const BEHAVIOR_UUID = "11111111-1111-4111-8111-111111111111";
const RESOURCE_UUID = "22222222-2222-4222-8222-222222222222";
const version = () => [1, 0, 0];

export function png(width, height = width, isDrawn = (x, y) => x + y >= 0) {
  const image = new PNG({ width, height });
  for (let pixel = 0; pixel < width * height; pixel++) {
    image.data.fill(isDrawn(pixel % width, Math.floor(pixel / width)) ? 255 : 0, pixel * 4, pixel * 4 + 4);
  }
  return PNG.sync.write(image);
}

export const material = (changes = {}) => ({
  texture: "energatives_ore",
  ambient_occlusion: 0,
  face_dimming: false,
  ...changes,
});

function header(uuid) {
  return { name: "pack.name", description: "A test", uuid, version: version(), min_engine_version: [1, 26, 50] };
}

const SCRIPT = `import { system, world, BlockPermutation, ItemStack } from "@minecraft/server";
system.beforeEvents.startup.subscribe(({ blockComponentRegistry, customCommandRegistry }) => {
  blockComponentRegistry.registerCustomComponent("energatives:glow", { onTick() {} });
  customCommandRegistry.registerEnum("energatives:mode", ["on", "off"]);
  customCommandRegistry.registerCommand({ name: "energatives:ping", description: "Ping", permissionLevel: 0 }, () => undefined);
});
export function greet(player, variables) {
  player.playSound("energatives.sound.hum");
  player.playSound("random.orb");
  variables.setFloat("variable.size", 1);
  player.spawnParticle("energatives:spark", player.location, variables);
  player.sendMessage({ translate: "energatives.greeting", with: ["\\uEF00", "textures/items/energatives/ingot"] });
  player.getComponent("minecraft:inventory").container.addItem(new ItemStack("energatives:ingot"));
  if (player.typeId.startsWith("minecraft:play")) world.getDimension("minecraft:overworld");
  return BlockPermutation.resolve("energatives:ore", { "energatives:depth": 2 }).withState("energatives:lit", true);
}
`;

function behaviorFiles() {
  return {
    "manifest.json": {
      format_version: 2,
      header: header(BEHAVIOR_UUID),
      modules: [
        { type: "data", uuid: "33333333-3333-4333-8333-333333333333", version: version() },
        {
          type: "script",
          language: "javascript",
          entry: "scripts/main.js",
          uuid: "44444444-4444-4444-8444-444444444444",
          version: version(),
        },
      ],
      dependencies: [
        { uuid: RESOURCE_UUID, version: version() },
        { module_name: "@minecraft/server", version: "2.10.0" },
      ],
    },
    "scripts/main.js": SCRIPT,
    "blocks/ore.json": {
      format_version: "1.26.20",
      "minecraft:block": {
        description: {
          identifier: "energatives:ore",
          menu_category: { category: "nature", group: "energatives:itemGroup.name.ores" },
          states: { "energatives:depth": [1, 2, 3], "energatives:lit": [false, true] },
          traits: { "minecraft:placement_position": { enabled_states: ["minecraft:block_face"] } },
        },
        components: {
          "minecraft:geometry": {
            identifier: "geometry.energatives.ore",
            bone_visibility: { vein: "q.block_state('energatives:lit') == 1" },
          },
          "minecraft:material_instances": { "*": material(), top: "*" },
          "minecraft:light_emission": 7,
          "minecraft:placement_filter": { conditions: [{ allowed_faces: ["up", "side"] }] },
          "minecraft:loot": "loot_tables/ore.json",
          "minecraft:tags": ["minecraft:is_pickaxe_item_destructible", "energatives:hot"],
          "minecraft:tick": { interval_range: [20, 40] },
          "energatives:glow": {},
        },
        permutations: [
          {
            condition: "q.block_state('energatives:depth') == 2 && q.block_state('minecraft:block_face') != 'up'",
            components: { "minecraft:light_emission": 15 },
          },
        ],
      },
    },
    "items/ingot.json": {
      format_version: "1.26.30",
      "minecraft:item": {
        description: { identifier: "energatives:ingot", menu_category: { category: "items" } },
        components: {
          "minecraft:display_name": { value: "item.energatives:ingot.name" },
          "minecraft:icon": { textures: { default: "energatives_ingot" } },
          "minecraft:max_stack_size": 16,
        },
      },
    },
    "item_catalog/crafting_item_catalog.json": {
      format_version: "1.21.60",
      "minecraft:crafting_items_catalog": {
        categories: [
          {
            category_name: "nature",
            groups: [
              {
                group_identifier: { name: "energatives:itemGroup.name.ores", icon: "energatives:ore" },
                items: ["energatives:ore"],
              },
            ],
          },
        ],
      },
    },
    "recipes/ore.json": {
      format_version: "1.20.10",
      "minecraft:recipe_shaped": {
        description: { identifier: "energatives:ore_from_ingot" },
        tags: ["crafting_table"],
        unlock: [{ item: "energatives:ingot" }],
        pattern: ["IS", "P "],
        key: { I: { item: "energatives:ingot" }, S: { item: "minecraft:stick" }, P: { tag: "minecraft:planks" } },
        result: { item: "energatives:ore" },
      },
    },
    "loot_tables/ore.json": { pools: [{ rolls: 1, entries: [{ type: "item", name: "energatives:ingot" }] }] },
    "features/vein.json": {
      format_version: "1.21.40",
      "minecraft:ore_feature": {
        description: { identifier: "energatives:vein" },
        count: 4,
        replace_rules: [
          { places_block: "energatives:ore", may_replace: ["minecraft:stone", { name: "minecraft:deepslate" }] },
        ],
      },
    },
    "feature_rules/veins.json": {
      format_version: "1.21.40",
      "minecraft:feature_rules": {
        description: { identifier: "energatives:veins", places_feature: "energatives:vein" },
        conditions: { placement_pass: "underground_pass" },
        distribution: { iterations: 2, x: "math.random(0, 15)", y: { distribution: "uniform", extent: [0, 16] }, z: 0 },
      },
    },
    "structures/energatives/room.mcstructure": makeStructure({
      palette: [
        { name: "minecraft:chest", states: { "minecraft:cardinal_direction": "west" } },
        { name: "energatives:ore", states: { "energatives:depth": 3, "energatives:lit": true } },
        { name: "minecraft:planks", states: { wood_type: "oak" }, version: 17959425 },
      ],
      blockEntities: { 0: chest({ loot: "loot_tables/ore.json", items: ["energatives:ingot"] }) },
    }),
    "texts/languages.json": ["ru_RU", "en_US"],
    "texts/ru_RU.lang": "pack.name=Тест\n",
    "texts/en_US.lang": "pack.name=Test\n",
  };
}

function lang(greeting) {
  const names = [
    "pack.name",
    "item.energatives:ingot.name",
    "tile.energatives:ore.name",
    "energatives:itemGroup.name.ores",
  ];
  return `## Names\n${names.map((key) => `${key}=Name\t## a comment\n`).join("")}\nenergatives.greeting=${greeting}\n`;
}

function resourceFiles() {
  return {
    "manifest.json": {
      format_version: 2,
      header: header(RESOURCE_UUID),
      modules: [{ type: "resources", uuid: "55555555-5555-4555-8555-555555555555", version: version() }],
      capabilities: ["pbr"],
    },
    "blocks.json": { format_version: "1.21.40", "energatives:ore": { sound: "energatives_ore" } },
    "sounds.json": {
      block_sounds: {
        energatives_ore: { events: { default: "", break: "dig.stone", hit: { sound: "energatives.sound.hum" } } },
      },
    },
    "sounds/sound_definitions.json": {
      format_version: "1.20.20",
      sound_definitions: {
        "energatives.sound.hum": { category: "player", sounds: [{ name: "sounds/energatives/hum" }] },
      },
    },
    "sounds/energatives/hum.ogg": `OggS${"\0".repeat(24)}\x01vorbis`,
    "models/blocks/ore.geo.json": {
      format_version: "1.21.0",
      "minecraft:geometry": [
        {
          description: { identifier: "geometry.energatives.ore" },
          bones: [
            {
              name: "vein",
              cubes: [
                { origin: [-8, 0, -8], size: [16, 16, 16], uv: { up: { uv: [0, 0], material_instance: "top" } } },
              ],
            },
          ],
        },
      ],
    },
    "particles/spark.json": {
      format_version: "1.10.0",
      particle_effect: {
        description: {
          identifier: "energatives:spark",
          basic_render_parameters: { material: "particles_add", texture: "textures/particle/particles" },
        },
        components: {
          "minecraft:emitter_initialization": { creation_expression: "v.speed = Math.random(0.5, 1);" },
          "minecraft:emitter_rate_instant": { num_particles: 4 },
          "minecraft:emitter_shape_sphere": { radius: 1, direction: "outwards" },
          "minecraft:particle_initial_speed": "v.speed * -(v.boost ?? 1)",
          "minecraft:particle_appearance_billboard": {
            size: ["v.size", "v.particle_age"],
            facing_camera_mode: "lookat_xyz",
          },
          "minecraft:particle_appearance_tinting": { color: "#40e0d0" },
        },
      },
    },
    "textures/terrain_texture.json": {
      texture_data: { energatives_ore: { textures: "textures/blocks/energatives/ore" } },
    },
    "textures/item_texture.json": {
      texture_data: { energatives_ingot: { textures: "textures/items/energatives/ingot" } },
    },
    "textures/flipbook_textures.json": [
      { flipbook_texture: "textures/blocks/energatives/ore", atlas_tile: "energatives_ore" },
    ],
    "textures/blocks/energatives/ore.png": png(16, 32),
    "textures/blocks/energatives/ore_mer.png": png(16, 32),
    "textures/blocks/energatives/ore.texture_set.json": {
      format_version: "1.21.30",
      "minecraft:texture_set": { color: "ore", metalness_emissive_roughness: "ore_mer" },
    },
    "textures/items/energatives/ingot.png": png(16),
    "font/glyph_EF.png": png(32, 32, (x, y) => x === 1 && y === 1),
    "texts/languages.json": ["ru_RU", "en_US"],
    "texts/ru_RU.lang": lang("%2$s и %1$s, 100%%"),
    "texts/en_US.lang": lang("%s and %s"),
  };
}

/** `bp` and `rp` hold the files; the other fields are short cuts into them. */
function validDraft() {
  const [bp, rp] = [behaviorFiles(), resourceFiles()];
  return {
    bp,
    rp,
    manifest: bp["manifest.json"],
    block: bp["blocks/ore.json"]["minecraft:block"],
    item: bp["items/ingot.json"]["minecraft:item"],
    recipe: bp["recipes/ore.json"]["minecraft:recipe_shaped"],
    particle: rp["particles/spark.json"].particle_effect,
    model: rp["models/blocks/ore.geo.json"]["minecraft:geometry"][0],
  };
}

function toPack(files) {
  const bytesOf = (content) =>
    content instanceof Uint8Array
      ? content
      : Buffer.from(typeof content === "string" ? content : JSON.stringify(content, null, 2));
  return new Map(Object.entries(files).map(([name, content]) => [name, bytesOf(content)]));
}

export function packsWith(change = (draft) => void draft) {
  const draft = validDraft();
  change(draft);
  return { behavior: toPack(draft.bp), resource: toPack(draft.rp) };
}
