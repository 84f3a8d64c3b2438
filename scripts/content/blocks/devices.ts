import { DEVICE_KINDS, type DeviceKind } from "../../rules/devices.ts";
import { COOLED_FILM, DEVICE_COMPONENT, DEVICES, FALLOUT_FILM, FILM_COMPONENT, HALF, LEAK_CLASS } from "../devices.ts";
import type { Translated } from "../languages.ts";
import type { BlockPiece } from "../piece.ts";
import {
  HEARS_REDSTONE,
  IMMOVABLE,
  minedWith,
  NO_LOOT,
  NO_SNOW,
  surface,
  ticking,
  WALK_THROUGH,
  whenState,
} from "./parts.ts";

const TITLES: Readonly<Record<DeviceKind, Translated>> = {
  sound: ["БЭС", "BES"],
  old: ["Старая БЭС", "Old BES"],
  misfire: ["БЭС с алленитовым кольцом", "BES with an Allenite Ring"],
};

/** Two plain blocks and not the multi-block trait, whose behaviour in structures and scripts is not documented. */
function device(kind: DeviceKind): BlockPiece {
  const look = kind === "old" ? "bes_old" : "bes";
  return {
    id: DEVICES[kind],
    title: TITLES[kind],
    tooltip: kind === "old" ? LEAK_CLASS : undefined,
    group: "tools",
    sound: "metal",
    icon: look,
    states: { [HALF]: ["lower", "upper"] },
    components: {
      "minecraft:geometry": "geometry.energatives.bes_lower",
      "minecraft:material_instances": { "*": surface(look) },
      "minecraft:light_emission": kind === "old" ? 6 : 4,
      "minecraft:light_dampening": 0,
      ...HEARS_REDSTONE,
      ...NO_SNOW,
      ...minedWith("pickaxe", 20, 0.5),
      ...IMMOVABLE,
      ...NO_LOOT,
      ...ticking(20, 40, { looping: false }),
      [DEVICE_COMPONENT]: {},
    },
    permutations: [
      { condition: whenState(HALF, "upper"), components: { "minecraft:geometry": "geometry.energatives.bes_upper" } },
    ],
  };
}

/** A film holds no dust of its own, so it may be washed away or built over. */
function film(id: string, title: Translated, texture: string, light: number): BlockPiece {
  const components = {
    "minecraft:geometry": "geometry.energatives.film",
    "minecraft:material_instances": { "*": surface(texture, { glows: light > 0, cutOut: true }) },
    "minecraft:selection_box": { origin: [-8, 0, -8], size: [16, 1, 16] },
    "minecraft:light_emission": light,
    "minecraft:replaceable": {},
    "minecraft:liquid_detection": { detection_rules: [{ liquid_type: "water", on_liquid_touches: "broken" }] },
    "minecraft:movable": { movement_type: "popped" },
    ...minedWith("shovel", 0.1, 0),
    ...WALK_THROUGH,
    ...NO_SNOW,
    ...NO_LOOT,
    [FILM_COMPONENT]: {},
  };
  return { id, title, sound: "sand", components };
}

export const DEVICE_BLOCKS: readonly BlockPiece[] = [
  ...DEVICE_KINDS.map(device),
  { ...film(FALLOUT_FILM, ["Риценитовые осадки", "Ricenite Fallout"], "fallout_film", 5), tooltip: 5 },
  { ...film(COOLED_FILM, ["Остывший налёт", "Cooled Film"], "cooled_film", 0), tooltip: "inert" },
];
