/** Blockstates, and block and item models, from the components that the game draws by. */
import { blocksOf } from "../../../scripts/content/blocks/index.ts";
import type { Tables } from "../../../scripts/content/design.ts";
import { itemsOf } from "../../../scripts/content/items.ts";
import { nameOf, textureKey } from "../../../scripts/content/piece.ts";
import type { BlockPiece, Piece } from "../../../scripts/content/piece.ts";
import { jsonFile } from "../../build/files.ts";
import type { PackFile } from "../../build/files.ts";
import { projectPath } from "../../shared/io/project.ts";
import { ownStates } from "../../structures/convert/blocks/own.ts";
import { componentsIn } from "../../shared/structures/our-blocks.ts";
import { readModels } from "../../structures/render/geometry.ts";
import type { Model } from "../../structures/render/geometry.ts";
import { FACES } from "../../structures/render/mesh.ts";
import { shownModel } from "../../structures/render/our-meshes.ts";
import type { Visuals } from "../../structures/render/our-meshes.ts";
import { ASSETS, MOD_ID } from "../layout.ts";
import { elementsOf } from "./elements.ts";
import { statesIdOf, variantsOf } from "./variants.ts";

function modelOf(visuals: Visuals, shapes: ReadonlyMap<string, Model>): object {
  const { "minecraft:material_instances": materials = {} } = visuals;
  const variableOf = (material: string): string => (material in materials ? `#${material}` : "#all");
  const textures = Object.fromEntries(
    Object.entries(materials).map(([material, { texture }]) => [
      material === "*" ? "all" : material,
      texture.replace(textureKey(""), `${MOD_ID}:blocks/`),
    ]),
  );
  const shape = shownModel(visuals, shapes);
  if (shape) {
    return {
      parent: "block/block",
      textures: { particle: "#all", ...textures },
      elements: elementsOf(shape, variableOf),
    };
  }
  if (!FACES.some((face) => face in materials)) return { parent: "block/cube_all", textures };
  const sides = Object.fromEntries(FACES.map((face) => [face, variableOf(face)]));
  return { parent: "block/cube", textures: { particle: "#all", ...sides, ...textures } };
}

function itemModelFile({ id, icon = nameOf(id), components }: Piece): PackFile {
  return jsonFile(`${ASSETS}/models/item/${nameOf(id)}.json`, {
    parent: components["minecraft:hand_equipped"] ? "item/handheld" : "item/generated",
    textures: { layer0: `${MOD_ID}:items/${icon}` },
  });
}

/** The first variant's model has the block's name, and each other is named for what differs. */
function blockFiles(block: BlockPiece, shapes: ReadonlyMap<string, Model>): PackFile[] {
  const name = nameOf(block.id);
  const variants = variantsOf(statesIdOf(block));
  const models = new Map<string, { readonly name: string; readonly model: object }>();
  const listed = variants.map(({ name: variant, properties }) => {
    const states = ownStates({ name: statesIdOf(block), properties });
    const visuals = componentsIn(block, states) as Visuals;
    const model = modelOf(visuals, shapes);
    const changed = Object.entries(properties).filter(([key, value]) => variants[0]?.properties[key] !== value);
    const own = [name, ...changed.flat().filter((word) => word !== "true")].join("_");
    const known = models.get(JSON.stringify(model)) ?? { name: own, model };
    models.set(JSON.stringify(model), known);
    // Bedrock turns a block anticlockwise, and Java clockwise.
    const y = (360 - (visuals["minecraft:transformation"]?.rotation?.[1] ?? 0)) % 360;
    return [variant, { model: `${MOD_ID}:${known.name}`, y: y || undefined }] as const;
  });
  return [
    jsonFile(`${ASSETS}/blockstates/${name}.json`, { variants: Object.fromEntries(listed) }),
    ...[...models.values()].map((each) => jsonFile(`${ASSETS}/models/block/${each.name}.json`, each.model)),
    block.icon === undefined
      ? jsonFile(`${ASSETS}/models/item/${name}.json`, { parent: `${MOD_ID}:block/${name}` })
      : itemModelFile(block),
  ];
}

export function modelFiles(tables: Tables): PackFile[] {
  const shapes = readModels(projectPath("resource_pack/models/blocks"));
  return [...itemsOf(tables).map(itemModelFile), ...blocksOf(tables).flatMap((block) => blockFiles(block, shapes))];
}
