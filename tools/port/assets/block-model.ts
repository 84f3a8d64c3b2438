/** One look of a block as a Java model, from the components that the game draws by. */
import { textureKey } from "../../../scripts/content/piece.ts";
import { jsonFile, type PackFile } from "../../build/files.ts";
import type { Pack } from "../../shared/packs.ts";
import { MODEL_FILE, type Model } from "../../structures/render/geometry.ts";
import { FACES } from "../../structures/render/mesh.ts";
import { shownModel, type Visuals } from "../../structures/render/our-meshes.ts";
import { ASSETS, MOD_ID } from "../layout.ts";
import { readPackJson } from "../pack-json.ts";
import { elementsOf } from "./elements.ts";

/** By identifier. */
export type Shapes = ReadonlyMap<string, Model>;

export interface BlockModel {
  /** The Bedrock geometry that it was made from. Java ignores this key. */
  readonly __comment?: string;
  readonly parent: string;
  readonly textures: Readonly<Record<string, string>>;
  readonly elements?: readonly object[];
}

/** By path under `models/block`. */
export type NamedModel = readonly [name: string, model: BlockModel];

export function shapesIn(pack: Pack): Shapes {
  const files = [...pack.keys()].filter((file) => /^models\/blocks\/.*\.json$/.test(file));
  const models = files.flatMap((file) => readPackJson(pack, file, MODEL_FILE)["minecraft:geometry"]);
  return new Map(models.map((model) => [model.description.identifier, model]));
}

export function texturesOf({ "minecraft:material_instances": materials = {} }: Visuals): Record<string, string> {
  return Object.fromEntries(
    Object.entries(materials).map(([material, { texture }]) => [
      material === "*" ? "all" : material,
      texture.replace(textureKey(""), `${MOD_ID}:blocks/`),
    ]),
  );
}

export function modelOf(visuals: Visuals, shapes: Shapes): BlockModel {
  const textures = texturesOf(visuals);
  const variableOf = (material: string): string => (material in textures ? `#${material}` : "#all");
  const shape = shownModel(visuals, shapes);
  if (shape) {
    return {
      __comment: shape.description.identifier,
      parent: "block/block",
      textures: { particle: "#all", ...textures },
      elements: elementsOf(shape, variableOf),
    };
  }
  if (!FACES.some((face) => face in textures)) return { parent: "block/cube_all", textures };
  const sides = Object.fromEntries(FACES.map((face) => [face, variableOf(face)]));
  return { parent: "block/cube", textures: { particle: "#all", ...sides, ...textures } };
}

export function blockModelFile([name, model]: NamedModel): PackFile {
  return jsonFile(`${ASSETS}/models/block/${name}.json`, model);
}
