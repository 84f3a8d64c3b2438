/** Planted mistakes in jigsaw files, in the form of those in `mistakes.ts`. */
import { Plan } from "../../tools/shared/structures/plan.ts";
import { writeMcstructure } from "../../tools/shared/structures/write-mcstructure.ts";

const STRUCTURE = "worldgen/structures/tower.json";
const tag = (value) => ({ test: "has_biome_tag", value });
const at = (value) => ({ type: "constant", value });

function tower() {
  const plan = new Plan([20, 30, 9]);
  plan.set(0, 0, 0, "minecraft:stone");
  return writeMcstructure(plan.toStructure());
}

/** Adds a valid structure, pool and set to a draft, then changes them. */
export const withJigsaw = (change) => (draft) => {
  const description = () => ({ identifier: "energatives:tower" });
  const element = { element_type: "minecraft:single_pool_element", location: "energatives/tower" };
  const pool = { description: description(), elements: [{ element, weight: 1 }], fallback: "minecraft:empty" };
  const jigsaw = {
    description: description(),
    biome_filters: [{ any_of: [tag("plains"), tag("deep_dark")] }],
    step: "underground_structures",
    start_pool: "energatives:tower",
    max_depth: 1,
    start_height: at({ absolute: -63 }),
    max_distance_from_center: { horizontal: 10, vertical: 28 },
  };
  const set = {
    description: description(),
    placement: { type: "minecraft:random_spread", salt: 1, separation: 4, spacing: 9 },
    structures: [{ structure: "energatives:tower", weight: 1 }],
  };
  const file = (kind, body) => ({ format_version: "1.21.20", [`minecraft:${kind}`]: body });
  Object.assign(draft.bp, {
    "structures/energatives/tower.mcstructure": tower(),
    [STRUCTURE]: file("jigsaw", jigsaw),
    "worldgen/template_pools/tower.json": file("template_pool", pool),
    "worldgen/structure_sets/tower.json": file("structure_set", set),
  });
  change({ bp: draft.bp, jigsaw, pool, element, set });
};

const field = (key, value) => withJigsaw(({ jigsaw }) => (jigsaw[key] = value));
const location = (text) => withJigsaw(({ element }) => (element.location = text));
const copy = (to) => withJigsaw(({ bp }) => (bp[to] = bp[STRUCTURE]));
const renamed = (id) =>
  withJigsaw(({ jigsaw, set }) => (jigsaw.description.identifier = set.structures[0].structure = id));

// prettier-ignore
export const WORLDGEN_MISTAKES = [
  ["jigsaw-id", "an unknown start pool", field("start_pool", "energatives:towr"), /template pool "energatives:towr". Did you mean/],
  ["jigsaw-id", "an unknown fallback", withJigsaw(({ pool }) => (pool.fallback = "energatives:stump")), /template pool "energatives:stump"/],
  ["jigsaw-id", "an unknown structure in a set", withJigsaw(({ set }) => (set.structures[0].structure = "energatives:keep")), /jigsaw structure "energatives:keep"/],
  ["jigsaw-id", "an unknown biome tag", field("biome_filters", [{ none_of: [tag("oceans")] }]), /Did you mean "ocean"/],
  ["jigsaw-id", "a slash in a structure's id", renamed("energatives:ruins/tower"), /locate cannot take/],
  ["jigsaw-id", "the old folder", copy("worldgen/jigsaw_structures/tower.json"), /worldgen\/structures/],
  ["duplicate-id", "a jigsaw structure twice", copy("worldgen/structures/copy.json"), /already in worldgen\/structures/],
  ["structure-file", "a location with a colon", location("energatives:tower"), /write "energatives\/tower"/],
  ["structure-file", "a location without a file", location("energatives/towr"), /Did you mean "energatives\/tower"/],
  ["file-shape", "a bare start height", field("start_height", 0), /start_height: expected object, not 0/],
  ["file-shape", "a start height without an anchor", field("start_height", at(5)), /value: expected object, not 5/],
  ["file-shape", "two anchors", field("start_height", at({ absolute: 0, from_sea: 0 })), /expected one of absolute/],
  ["file-shape", "a uniform height with one value", field("start_height", { type: "uniform", value: { absolute: 0 } }), /"min" and "max"/],
  ["file-shape", "a depth of 0", field("max_depth", 0), /max_depth.*not 0/],
  ["jigsaw-fit", "a separation of half the spacing", withJigsaw(({ set }) => (set.placement.spacing = 8)), /less than half of the spacing, 8/],
  ["jigsaw-fit", "a piece through the floor", field("start_height", at({ above_bottom: 0 })), /y -65 to -36/],
  ["jigsaw-fit", "a piece through the padding", field("dimension_padding", { bottom: 1 }), /within -63 to 319/],
  ["jigsaw-fit", "a piece through the top", field("start_height", { type: "uniform", min: { from_sea: 0 }, max: { below_top: 27 } }), /y 62 to 320/],
  ["jigsaw-fit", "heights the wrong way round", field("start_height", { type: "uniform", min: { absolute: 9 }, max: { absolute: 8 } }), /min is above its max/],
  ["jigsaw-fit", "a piece too wide", field("max_distance_from_center", { horizontal: 9 }), /reaches 10 blocks.*limit is 9/],
  ["jigsaw-fit", "a piece too tall", field("max_distance_from_center", 27), /rises 28 blocks/],
];
