import { baked, integer, number, toggle, type NumberSetting, type Origin, type SwitchSetting } from "./setting.ts";

function generation(origin: Origin): { generate: SwitchSetting; chunks: NumberSetting } {
  return {
    generate: baked(toggle("spec", "It appears in new chunks")),
    chunks: baked(integer("chunks", [16, 1_000_000], origin, "There is about one in this many")),
  };
}

export const SITES_SCHEMA = {
  bunker: generation("invented"),
  mine: {
    ...generation("spec"),
    build_if_unknown: toggle("invented", "If no Mine is known, the bunker's papers lead to one that the add-on builds"),
    fewest_devices: integer("devices", [1, 6], "spec", "The fewest sound devices in the fairing"),
    most_devices: integer("devices", [1, 6], "spec", "The most"),
    old_device_chance: number("%", [0, 100], "invented", "The chance that one more is old"),
  },
  meteorite: generation("invented"),
  turret: {
    awake: number("s", [1, 600], "invented", "How long a crossed beam wakes the turrets near it"),
    range: number("blocks", [1, 32], "invented", "How far they hear a sensor, and shoot"),
    damage: number("HP/s", [0, 100], "invented", "What each does to someone in its sight"),
  },
} as const;
