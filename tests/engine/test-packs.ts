import type { Pack, Packs } from "../../tools/shared/packs.ts";

export type Files = Record<string, unknown>;

export function block(name: string, components: object, description: object = {}, permutations: object[] = []): Files {
  const definition = { description: { identifier: `t:${name}`, ...description }, components, permutations };
  return { [`blocks/${name}.json`]: { "minecraft:block": definition } };
}

export function item(name: string, components: object): Files {
  return { [`items/${name}.json`]: { "minecraft:item": { description: { identifier: `t:${name}` }, components } } };
}

const BEHAVIOR: Files = {
  "manifest.json": {
    modules: [{ type: "script", entry: "scripts/main.js" }],
    dependencies: [{ module_name: "@minecraft/server" }, { module_name: "@minecraft/server-ui" }],
  },
  ...item("dust", { "minecraft:tags": { tags: ["t:fine"] } }),
  ...item("relic", { "minecraft:max_stack_size": 1 }),
  ...block("plain", {}),
  ...block("anchor", {
    "minecraft:movable": { movement_type: "immovable" },
    "minecraft:destructible_by_explosion": false,
    "minecraft:destructible_by_mining": false,
  }),
  ...block(
    "layer",
    {
      "minecraft:collision_box": false,
      "minecraft:loot": "loot_tables/layer.json",
      "minecraft:movable": { movement_type: "popped" },
      "minecraft:liquid_detection": { detection_rules: [{ on_liquid_touches: "popped" }] },
      "minecraft:placement_filter": { conditions: [{ allowed_faces: ["up"] }] },
    },
    { states: { "t:depth": { values: { min: 1, max: 4 } } } },
    [
      {
        condition: "q.block_state('t:depth') >= 3",
        components: { "minecraft:collision_box": { origin: [-8, 0, -8], size: [16, 4, 16] } },
      },
    ],
  ),
  ...block(
    "sign",
    { "minecraft:placement_filter": { conditions: [{ allowed_faces: ["side"] }] } },
    {
      traits: {
        "minecraft:placement_position": { enabled_states: ["minecraft:block_face"] },
        "minecraft:placement_direction": { enabled_states: ["minecraft:cardinal_direction"], y_rotation_offset: 180 },
      },
    },
  ),
  "loot_tables/layer.json": {
    pools: [
      { rolls: 1, entries: [{ type: "item", name: "t:dust", functions: [{ function: "set_count", count: 2 }] }] },
      {
        rolls: 1,
        conditions: [{ condition: "match_tool", "minecraft:match_tool_filter_all": ["minecraft:is_shovel"] }],
        entries: [{ type: "item", name: "t:relic" }],
      },
    ],
  },
};

const RESOURCE: Files = {
  "manifest.json": { header: { uuid: "rp" } },
  "textures/a.png": "",
  "texts/ru_RU.lang": "\uFEFF## notes\r\nhello=Привет, %s и %s\t## inline\r\nswap=%2 %1$s 5%%\r\nword=слово\r\n",
  "texts/en_US.lang": "word=word\n",
  "sounds/sound_definitions.json": { sound_definitions: { "t.hum": {} } },
  "particles/puff.json": { particle_effect: { description: { identifier: "t:puff" } } },
  "particles/ring.json": {
    particle_effect: {
      description: { identifier: "t:ring" },
      curves: { "variable.fade": {} },
      components: {
        size: "v.own = v.Size * v.particle_age * v.fade * (v.spare ?? 1); return v.own;",
        tint: "variable.tint.r == 1",
      },
    },
  },
  "textures/ui/icon.png": "",
};

function pack(files: Files): Pack {
  const bytes = (content: unknown) =>
    content instanceof Uint8Array
      ? content
      : Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  return new Map(Object.entries(files).map(([path, content]) => [path, bytes(content)]));
}

export function testPacks(script: string, behavior: Files = {}): Packs {
  return { behavior: pack({ ...BEHAVIOR, "scripts/main.js": script, ...behavior }), resource: pack(RESOURCE) };
}
