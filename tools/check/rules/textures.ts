import path from "node:path";
import { finding, mention, unknownAmong, type Findings, type Known } from "../finding.ts";
import { componentsNamed } from "../index/definitions.ts";
import { mentionsIn, type JsonNode } from "../index/json-node.ts";
import { RP, type PackIndex } from "../index/pack-index.ts";
import { appearancesOf } from "./models.ts";

const IMAGE_ENDING = /\.(png|tga|jpe?g)$/;
const EXCLUSIVE_LAYERS = [
  ["normal", "heightmap"],
  ["metalness_emissive_roughness", "metalness_emissive_roughness_subsurface"],
] as const;

export function atlasEntries({ json }: PackIndex, atlas: "terrain" | "item"): readonly JsonNode[] {
  return json(`${RP}textures/${atlas}_texture.json`).get("texture_data").children;
}

function atlasKeys(index: PackIndex, atlas: "terrain" | "item", rule: Known["rule"] = "texture-key"): Known {
  const keys = atlasEntries(index, atlas).map(({ key }) => key);
  return index.vanilla.resources(rule, `${atlas}_texture.json key`, `${atlas}Keys`, keys);
}

function ownTextures({ files }: PackIndex): string[] {
  return [...files.keys()]
    .filter((file) => file.startsWith(RP) && IMAGE_ENDING.test(file))
    .map((file) => file.slice(RP.length).replace(IMAGE_ENDING, ""));
}

function flipbooks({ json }: PackIndex): readonly JsonNode[] {
  return json(`${RP}textures/flipbook_textures.json`).children;
}

function* checkKeys(index: PackIndex): Findings {
  const materials = index.blocks.flatMap(appearancesOf).flatMap((appearance) => appearance.materials.children);
  const terrainUses = [
    ...[...materials, ...componentsNamed(index.blocks, "destruction_particles")].map((user) => user.get("texture")),
    ...index
      .json(`${RP}blocks.json`)
      .findAll("textures", "carried_textures")
      .flatMap((faces) => faces.walk()),
  ];
  yield* unknownAmong(atlasKeys(index, "terrain"), mentionsIn(terrainUses));
  yield* unknownAmong(
    atlasKeys(index, "item"),
    mentionsIn(componentsNamed(index.items, "icon").flatMap((icon) => icon.walk())),
  );
  for (const item of index.items) {
    if (componentsNamed([item], "icon", "block_placer").length > 0) continue;
    yield finding("texture-key", item.idNode, `"${item.id}" has no minecraft:icon, so it is invisible.`);
  }
}

function* checkFiles(index: PackIndex): Findings {
  const inAtlases = [...atlasEntries(index, "terrain"), ...atlasEntries(index, "item")]
    .flatMap((entry) => entry.get("textures").oneOrMany)
    .flatMap((texture) => [texture, ...texture.findAll("path")]);
  const inParticles = index.particles
    .map(({ body }) => body.get("description", "basic_render_parameters", "texture"))
    .filter(({ text }) => text !== "atlas.terrain" && text !== "atlas.items");
  const uses = [
    ...mentionsIn([...inAtlases, ...inParticles, ...flipbooks(index).map((book) => book.get("flipbook_texture"))]),
    ...mentionsIn(index.attachables.flatMap(({ body }) => body.get("description", "textures").children)),
    // A literal that ends in a separator is only the start of a path.
    ...index.literals.filter(({ name }) => /^textures\/\S*[^\s/_]$/.test(name)),
  ];
  yield* unknownAmong(
    index.vanilla.resources("texture-file", "texture file", "textures", ownTextures(index)),
    uses.map((use) => mention(use, use.name.replace(IMAGE_ENDING, ""))),
  );
}

function* checkFlipbooks(index: PackIndex): Findings {
  const tiles = mentionsIn(flipbooks(index).map((book) => book.get("atlas_tile")));
  yield* unknownAmong(atlasKeys(index, "terrain", "flipbook"), tiles);
  for (const book of flipbooks(index)) {
    const texture = book.get("flipbook_texture").text ?? "";
    const image = index.images.get(`${RP}${texture}.png`);
    if (!image) continue;
    const frames = image.height / image.width;
    const stray = book.get("frames").numbers.find((frame) => frame >= frames);
    if (!Number.isInteger(frames)) {
      yield finding("flipbook", book, `${texture} is ${image.width}×${image.height}, not a column of square frames.`);
    } else if (stray !== undefined) {
      yield finding("flipbook", book.get("frames"), `${texture} has frames 0 to ${frames - 1}, so no frame ${stray}.`);
    }
  }
}

/** A set names its layers from its own folder, and cannot take them from another pack. */
function* checkTextureSet(index: PackIndex, root: JsonNode, textures: ReadonlySet<string>): Findings {
  const layers = root.get("minecraft:texture_set");
  const folder = path.posix.dirname(root.file.slice(RP.length));
  const images = mentionsIn(layers.children)
    .filter(({ name }) => !name.startsWith("#"))
    .map((layer) => mention(layer, path.posix.join(folder, layer.name)));
  yield* unknownAmong({ rule: "texture-set", kind: "layer image", names: textures }, images);

  const sizes = images.flatMap(({ name }) => {
    const image = index.images.get(`${RP}${name}.png`);
    return image ? [`${image.width}×${image.height}`] : [];
  });
  if (new Set(sizes).size > 1) yield finding("texture-set", layers, `Its layers differ in size: ${sizes.join(", ")}.`);
  for (const pair of EXCLUSIVE_LAYERS) {
    if (!pair.every((layer) => layers.get(layer).exists)) continue;
    yield finding("texture-set", layers, `A set may have only one of ${pair.join(" and ")}.`);
  }
}

export function* checkTextures(index: PackIndex): Findings {
  yield* checkKeys(index);
  yield* checkFiles(index);
  yield* checkFlipbooks(index);
  const textures = new Set(ownTextures(index));
  for (const root of index.textureSets) yield* checkTextureSet(index, root, textures);
}
