/** The jigsaw files that make the sites generate, and let `/locate structure` find them. */
import type { StructureName } from "../../scripts/content/sites.ts";
import type { Balance } from "../../scripts/rules/balance/schema.ts";
import { jsonFile, type PackFile } from "./files.ts";

interface Site {
  readonly name: StructureName;
  readonly setting: "bunker" | "mine" | "meteorite";
  readonly step: string;
  /** The lowest and highest y of its bottom layer; on the surface, from the first block of air. */
  readonly bottom: readonly [min: number, max: number];
  readonly projection: "none" | "world_surface";
  /** Any one will do. The game tests a single point: the piece's centre, just above its bottom layer. */
  readonly biomeTags: readonly string[];
  /** The share of the Overworld that passes that test. An estimate, not a measurement. */
  readonly share: number;
  /** In chunks. A piece turns about its corner, so two of them need twice its width. */
  readonly separation: number;
  readonly salt: number;
}

const WASTELAND = ["desert", "mesa", "ice_plains"];
/** No cave biome is listed: lush caves lie under oceans too. */
const LOWLAND = ["plains", "forest", "flower_forest", "taiga", "savanna", "jungle", ...WASTELAND];
/** At the bottom of the world the biome under a mountain is mostly the deep dark, which forms only under high ground. */
const MOUNTAINS = ["deep_dark", "mountains", "extreme_hills", "mountain"];

export const SITES: readonly Site[] = [
  {
    name: "bunker",
    setting: "bunker",
    step: "underground_structures",
    bottom: [10, 22],
    projection: "none",
    biomeTags: LOWLAND,
    share: 0.45,
    separation: 5,
    salt: 170_417_001,
  },
  {
    name: "mine_zero",
    setting: "mine",
    // Later than the bunker, so that the rarer site stays whole where the two meet.
    step: "strongholds",
    bottom: [-62, -62],
    projection: "none",
    // A filter has no weights. High ground, at about 0.12, outnumbers the only other land that is listed.
    biomeTags: [...MOUNTAINS, ...WASTELAND],
    share: 0.17,
    separation: 7,
    salt: 170_417_002,
  },
  {
    name: "meteorite",
    setting: "meteorite",
    step: "surface_structures",
    bottom: [-1, -1],
    projection: "world_surface",
    biomeTags: [...LOWLAND, "meadow"],
    share: 0.5,
    separation: 2,
    salt: 170_417_003,
  },
];

function worldgenFile(folder: string, kind: string, { name }: Site, body: object): PackFile {
  return jsonFile(`worldgen/${folder}/${name}.json`, {
    format_version: "1.21.20",
    [`minecraft:${kind}`]: { description: { identifier: `energatives:${name}` }, ...body },
  });
}

/** The game puts a piece's second layer at the start height. */
function startHeight([lowest, highest]: Site["bottom"]): object {
  const [min, max] = [{ absolute: lowest + 1 }, { absolute: highest + 1 }];
  return lowest === highest ? { type: "constant", value: min } : { type: "uniform", min, max };
}

function structureFile(site: Site): PackFile {
  return worldgenFile("structures", "jigsaw", site, {
    biome_filters: [{ any_of: site.biomeTags.map((value) => ({ test: "has_biome_tag", operator: "==", value })) }],
    step: site.step,
    // As for a village, the game levels the ground to the bottom layer and blends it into the slope around.
    terrain_adaptation: site.projection === "none" ? "none" : "beard_thin",
    start_pool: `energatives:${site.name}`,
    max_depth: 1,
    start_height: startHeight(site.bottom),
    heightmap_projection: site.projection,
    max_distance_from_center: { horizontal: 80 },
    liquid_settings: "ignore_waterlogging",
  });
}

function poolFile(site: Site): PackFile {
  const location = `energatives/${site.name}`;
  const element = { element_type: "minecraft:single_pool_element", location, projection: "rigid" };
  return worldgenFile("template_pools", "template_pool", site, { elements: [{ element, weight: 1 }] });
}

/** One try in each square of `spacing` chunks, which the game wants more than twice the separation. */
function setFile(site: Site, chunks: number): PackFile {
  const { name, share, separation, salt } = site;
  const spacing = Math.max(Math.round(Math.sqrt(chunks * share)), 2 * separation + 1);
  return worldgenFile("structure_sets", "structure_set", site, {
    placement: { type: "minecraft:random_spread", salt, separation, spacing, spread_type: "linear" },
    structures: [{ structure: `energatives:${name}`, weight: 1 }],
  });
}

/** A site that is turned off keeps its definition, for `/place structure`, and loses only its set. */
export function worldgenFiles({ sites }: Balance): PackFile[] {
  return SITES.flatMap((site) => {
    const { generate, chunks } = sites[site.setting];
    return [structureFile(site), poolFile(site), ...(generate ? [setFile(site, chunks)] : [])];
  });
}
