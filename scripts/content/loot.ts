/** The loot tables that the structures and the blocks name. What they give is in `data/design/loot.jsonc`. */
export const CHEST_TABLES = [
  "bunker_bunks",
  "bunker_control",
  "bunker_laboratory",
  "bunker_lockers",
  "bunker_store",
  "mine_archive",
  "mine_supplies",
  "mine_workshop",
];

const BLOCK_TABLES = ["iridium_ore", "teltnite_cladding", "teltnite_ore"];

/** Paths under `loot_tables/energatives`. */
export const LOOT_TABLES: readonly string[] = [
  ...CHEST_TABLES.map((name) => `chests/${name}`),
  ...BLOCK_TABLES.map((name) => `blocks/${name}`),
];
