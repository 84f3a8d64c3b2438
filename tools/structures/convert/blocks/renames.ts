/** What Java has renamed since 1.13. */
import { fullId, shortId, type Block } from "./block.ts";

/** Java's data versions. A `.schem` is written for 1.21.1, and WorldEdit upgrades it in any later game. */
export const VERSIONS = {
  classic: 1343,
  flattened: 1451,
  stoneSlab: 1901,
  written: 3955,
  plainText: 4325,
  newest: Infinity,
} as const;

const RENAMED = new Map(
  Object.entries({
    grass: "short_grass",
    grass_path: "dirt_path",
    chain: "iron_chain",
    sign: "oak_sign",
    wall_sign: "oak_wall_sign",
    rose_red: "red_dye",
    cactus_green: "green_dye",
    dandelion_yellow: "yellow_dye",
    scute: "turtle_scute",
    zombie_pigman_spawn_egg: "zombified_piglin_spawn_egg",
  }),
);
const WALL_SIDES = new Map(Object.entries({ true: "low", false: "none" }));

/** Of a block or an item. */
export function currentName(id: string, version: number): string {
  const name = shortId(id);
  if (name === "stone_slab" && version < VERSIONS.stoneSlab) return fullId("smooth_stone_slab");
  return fullId(RENAMED.get(name) ?? name);
}

/** The name in `VERSIONS.written`. */
export function writtenName(id: string): string {
  return id === fullId("iron_chain") ? fullId("chain") : id;
}

export function currentBlock(block: Block, version: number): Block {
  const name = currentName(block.name, version);
  const { level = "0" } = block.properties;
  if (name === fullId("cauldron"))
    return level === "0" ? { name, properties: {} } : { name: fullId("water_cauldron"), properties: { level } };
  if (!name.endsWith("_wall")) return { name, properties: block.properties };
  const properties = Object.entries(block.properties).map(
    ([key, value]) => [key, /^(north|south|west|east)$/.test(key) ? (WALL_SIDES.get(value) ?? value) : value] as const,
  );
  return { name, properties: Object.fromEntries(properties) };
}
