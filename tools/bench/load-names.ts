/** Kept in its own file, so that `--help` can list them without loading the game. */
export const TOWN_NAMES = ["idle", "busy", "factory", "far", "crowd", "blasts", "soak"] as const;
export const SPIKE_NAMES = [
  "explosion",
  "explosions",
  "pistons",
  "spill",
  "dust",
  "deaths",
  "players",
  "herd",
  "devices",
  "shielded",
  "barrels",
  "misfire",
  "device",
  "layers",
  "elements",
] as const;
export const LOAD_NAMES = [...TOWN_NAMES, ...SPIKE_NAMES] as const;
export type TownName = (typeof TOWN_NAMES)[number];
export type SpikeName = (typeof SPIKE_NAMES)[number];
export type LoadName = (typeof LOAD_NAMES)[number];
