import { COMPONENTS, HAZARD_SIGN, STATES, ZONE_MARKER } from "../ids.ts";
import type { BlockPiece } from "../piece.ts";
import { IMMOVABLE, minedWith, NO_LOOT, NO_SNOW, surface, ticking, turnedBy, WALK_THROUGH } from "./parts.ts";

export const SIGN_BLOCKS: readonly BlockPiece[] = [
  {
    id: HAZARD_SIGN,
    title: ["Знак EF-HAZARD", "EF-HAZARD Sign"],
    group: "blocks",
    sound: "metal",
    icon: "hazard_sign",
    traits: { "minecraft:placement_position": { enabled_states: ["minecraft:block_face"] } },
    components: {
      "minecraft:geometry": "geometry.energatives.hazard_sign",
      "minecraft:material_instances": {
        "*": surface("hazard_sign", { glows: true }),
        back: surface("hazard_sign_back"),
      },
      "minecraft:selection_box": { origin: [-8, 0, 7], size: [16, 16, 1] },
      "minecraft:light_emission": 5,
      "minecraft:placement_filter": { conditions: [{ allowed_faces: ["north", "south", "east", "west"] }] },
      ...minedWith("pickaxe", 1, 6),
      ...WALK_THROUGH,
      ...NO_SNOW,
    },
    permutations: turnedBy("minecraft:block_face"),
  },
  {
    id: ZONE_MARKER,
    title: ["Маркер зоны заражения", "Contamination Zone Marker"],
    sound: "glass",
    states: { [STATES.efClass]: [3, 1, 2, 4, 5] },
    components: {
      "minecraft:geometry": "geometry.energatives.zone_marker",
      // The cage touches no neighbour, so its far side can be drawn too.
      "minecraft:material_instances": {
        "*": { ...surface("zone_marker", { glows: true }), render_method: "alpha_test" },
      },
      "minecraft:selection_box": { origin: [-4, 4, -4], size: [8, 8, 8] },
      "minecraft:light_emission": 6,
      "minecraft:destructible_by_mining": false,
      "minecraft:destructible_by_explosion": false,
      ...WALK_THROUGH,
      ...NO_SNOW,
      ...IMMOVABLE,
      ...NO_LOOT,
      ...ticking(20, 60),
      [COMPONENTS.markerZone]: {},
    },
  },
];
