import type { Translated } from "../languages.ts";
import { nameOf, type BlockPiece, type Components } from "../piece.ts";
import { ANCHOR_ROLES, SITE_BLOCKS, SITE_COMPONENTS, SITE_STATES, TURRET_MODELS } from "../sites.ts";
import { materialsAt } from "./models.ts";
import { IMMOVABLE, minedWith, NO_LOOT, NO_SNOW, surface, ticking, WALK_THROUGH, whenState } from "./parts.ts";

interface Build {
  readonly sound?: string;
  readonly hardness?: number;
  readonly light?: number;
  /** Its texture has holes. */
  readonly cutOut?: boolean;
  /** The texture of its top and bottom, if they differ from its sides. */
  readonly ends?: string;
  /** Has its own model, `geometry.energatives.<name>`. */
  readonly hasModel?: boolean;
  /** Drops `loot_tables/energatives/blocks/<name>.json` and not itself. */
  readonly hasLoot?: boolean;
  readonly extra?: Components;
}

function block(id: string, title: Translated, mapColour: string, build: Build = {}): BlockPiece {
  const { sound = "metal", hardness = 4, light = 0, cutOut = false, ends, hasModel = false, hasLoot, extra } = build;
  const name = nameOf(id);
  const face = (texture: string): Components => surface(texture, { cutOut });
  const components = {
    "minecraft:geometry": hasModel ? `geometry.energatives.${name}` : "minecraft:geometry.full_block",
    "minecraft:material_instances": { "*": face(name), ...(ends ? { up: face(ends), down: face(ends) } : {}) },
    "minecraft:light_emission": light,
    "minecraft:light_dampening": cutOut || hasModel ? 0 : 15,
    "minecraft:map_color": mapColour,
    ...minedWith("pickaxe", hardness, hardness * 3),
    ...(hasModel ? NO_SNOW : {}),
    ...(hasLoot ? { "minecraft:loot": `loot_tables/energatives/blocks/${name}.json` } : {}),
    ...extra,
  };
  return { id, title, sound, group: "sites", components };
}

const STONY: Build = { sound: "stone", hardness: 3 };

const DECOR: readonly BlockPiece[] = [
  block("energatives:concrete", ["Бетон", "Bunker Concrete"], "#8b8d88", STONY),
  block(SITE_BLOCKS.rubble, ["Растрескавшийся бетон", "Cracked Concrete"], "#7a7c76", { ...STONY, hardness: 1.5 }),
  block("energatives:painted_concrete", ["Крашеный бетон", "Painted Concrete"], "#4c7566", STONY),
  block("energatives:hazard_concrete", ["Бетон с разметкой", "Striped Concrete"], "#c9a227", STONY),
  block("energatives:hazard_panel", ["Панель EF-HAZARD", "EF-HAZARD Panel"], "#a32020", { light: 5 }),
  block("energatives:rusty_steel", ["Ржавая сталь", "Rusty Steel"], "#8a4b2a"),
  block("energatives:armour_plate", ["Бронеплита", "Armour Plate"], "#4d565e", { hardness: 15 }),
  block("energatives:steel_scaffold", ["Стальные леса", "Steel Scaffold"], "#9a5a2e", { hardness: 2, cutOut: true }),
  block("energatives:truss", ["Стальная балка", "Truss"], "#59645c", { hardness: 2, cutOut: true }),
  block("energatives:hull_plate", ["Обшивка", "Hull Plate"], "#d8dad5"),
  block("energatives:dark_hull_plate", ["Тёмная обшивка", "Dark Hull Plate"], "#68736a"),
  block("energatives:nozzle_emitter", ["Сопловой излучатель", "Nozzle Emitter"], "#3ff0e6", { light: 12 }),
  block("energatives:emergency_lamp", ["Аварийная лампа", "Emergency Lamp"], "#d8432e", {
    sound: "glass",
    hardness: 1,
    light: 11,
  }),
  block("energatives:console", ["Пульт", "Console"], "#56635e", { light: 5, ends: "console_top" }),
  block("energatives:broken_console", ["Разбитый пульт", "Broken Console"], "#4a504d", { ends: "console_top" }),
  block(SITE_BLOCKS.clamp, ["Магнитный захват", "Magnetic Clamp"], "#b5703a", { light: 4 }),
];

const MINERALS: readonly BlockPiece[] = [
  block("energatives:meteorite_rock", ["Метеоритная порода", "Meteorite Rock"], "#3a3230", STONY),
  block("energatives:teltnite_ore", ["Тельтнитовая руда", "Teltnite Ore"], "#1b1e22", { ...STONY, hasLoot: true }),
  block("energatives:iridium_ore", ["Иридиевая руда", "Iridium Ore"], "#b9c2cc", { ...STONY, hasLoot: true }),
  {
    ...block(SITE_BLOCKS.cladding, ["Тельтнитовая обшивка", "Teltnite Cladding"], "#1b1e22", { hasLoot: true }),
    tooltip: "shield",
  },
];

function withSwitch(piece: BlockPiece, state: string, whenOn: Components): BlockPiece {
  return {
    ...piece,
    states: { [state]: [false, true] },
    permutations: [{ condition: whenState(state, true), components: whenOn }],
  };
}

const SENSOR_BOX = { origin: [-4, 4, -4], size: [8, 8, 8] };

const TURRET_HEADINGS = [0, -90, 180, 90].flatMap((degrees) =>
  [TURRET_MODELS.straight, TURRET_MODELS.diagonal].map((model) => ({
    "minecraft:geometry": `geometry.energatives.${model}`,
    "minecraft:transformation": { rotation: [0, degrees, 0] },
    ...materialsAt(TURRET_MODELS.asleep, 1),
    "minecraft:light_emission": 7,
  })),
);

const TURRET: BlockPiece = {
  ...block(SITE_BLOCKS.turret, ["Турель", "Turret"], "#4d565e", {
    hasModel: true,
    extra: { ...IMMOVABLE, ...materialsAt(TURRET_MODELS.asleep, 0) },
  }),
  states: { [SITE_STATES.awake]: [false, true], [SITE_STATES.heading]: [...TURRET_HEADINGS.keys()] },
  permutations: TURRET_HEADINGS.map((components, heading) => ({
    condition: `${whenState(SITE_STATES.awake, true)} && ${whenState(SITE_STATES.heading, heading)}`,
    components,
  })),
};

const MECHANISMS: readonly BlockPiece[] = [
  withSwitch(
    block(SITE_BLOCKS.gate, ["Гермоворота", "Blast Gate"], "#4d565e", {
      hardness: 30,
      extra: { ...IMMOVABLE, [SITE_COMPONENTS.gate]: {} },
    }),
    SITE_STATES.open,
    { "minecraft:material_instances": { "*": surface("gate_open", { cutOut: true }) }, ...WALK_THROUGH },
  ),
  block(SITE_BLOCKS.sensor, ["Лазерный датчик", "Laser Sensor"], "#a32020", {
    hardness: 1,
    light: 3,
    hasModel: true,
    extra: {
      "minecraft:collision_box": false,
      "minecraft:selection_box": SENSOR_BOX,
      ...IMMOVABLE,
      ...ticking(20, 20),
      [SITE_COMPONENTS.sensor]: {},
    },
  }),
  TURRET,
  {
    ...block(SITE_BLOCKS.anchor, ["Репер объекта", "Site Anchor"], "#8b8d88", {
      extra: {
        "minecraft:destructible_by_mining": false,
        "minecraft:destructible_by_explosion": false,
        ...IMMOVABLE,
        ...NO_LOOT,
        ...ticking(20, 40),
        [SITE_COMPONENTS.anchor]: {},
      },
    }),
    group: undefined,
    states: { [SITE_STATES.role]: ANCHOR_ROLES, [SITE_STATES.done]: [false, true] },
  },
];

export const SITE_PIECES: readonly BlockPiece[] = [...DECOR, ...MINERALS, ...MECHANISMS];
