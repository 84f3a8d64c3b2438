/** Blockstates, and block and item models. */
import { blocksOf } from "../../../scripts/content/blocks/index.ts";
import { materialsAt } from "../../../scripts/content/blocks/models.ts";
import type { Tables } from "../../../scripts/content/design.ts";
import { itemsOf } from "../../../scripts/content/items.ts";
import { ARMS, hiddenState, VALVE } from "../../../scripts/content/machines/conduits.ts";
import { nameOf, type BlockPiece, type Piece } from "../../../scripts/content/piece.ts";
import { jsonFile, type PackFile } from "../../build/files.ts";
import { componentsIn } from "../../shared/structures/our-blocks.ts";
import { ownStates } from "../../structures/convert/blocks/own.ts";
import type { Visuals } from "../../structures/render/our-meshes.ts";
import { ASSETS, MOD_ID } from "../layout.ts";
import { blockModelFile, modelOf, type NamedModel, type Shapes } from "./block-model.ts";
import { multiblockModels } from "./multiblocks.ts";
import { statesIdOf, variantsOf } from "./variants.ts";

interface Looks {
  readonly blockstate: object;
  /** One has the block's name, and is also its item. */
  readonly models: readonly NamedModel[];
}

function itemModelFile({ id, icon = nameOf(id), components }: Piece): PackFile {
  return jsonFile(`${ASSETS}/models/item/${nameOf(id)}.json`, {
    parent: components["minecraft:hand_equipped"] ? "item/handheld" : "item/generated",
    textures: { layer0: `${MOD_ID}:items/${icon}` },
  });
}

/** The first variant's model has the block's name, and each other is named for what differs. */
function variantLooks(block: BlockPiece, shapes: Shapes): Looks {
  const variants = variantsOf(statesIdOf(block));
  const models = new Map<string, NamedModel>();
  const listed = variants.map(({ name: variant, properties }) => {
    const visuals = componentsIn(block, ownStates({ name: statesIdOf(block), properties })) as Visuals;
    const model = modelOf(visuals, shapes);
    const changed = Object.entries(properties).filter(([key, value]) => variants[0]?.properties[key] !== value);
    const own = [nameOf(block.id), ...changed.flat().filter((word) => word !== "true")].join("_");
    const key = JSON.stringify(model);
    const known = models.get(key) ?? [own, model];
    models.set(key, known);
    // Bedrock turns a block anticlockwise, and Java clockwise.
    const y = (360 - (visuals["minecraft:transformation"]?.rotation?.[1] ?? 0)) % 360;
    return [variant, { model: `${MOD_ID}:${known[0]}`, y: y || undefined }] as const;
  });
  return { blockstate: { variants: Object.fromEntries(listed) }, models: [...models.values()] };
}

/** As with a fence, each arm of a cable or a duct is a part that a property shows. */
function conduitLooks(block: BlockPiece, shapes: Shapes): Looks {
  const name = nameOf(block.id);
  const valves = block.states?.[VALVE]?.map(String) ?? [undefined];
  const parts = valves.flatMap((valve) => {
    const visuals = componentsIn(block, valve === undefined ? {} : { [VALVE]: valve });
    const geometry = visuals["minecraft:geometry"] as { identifier: string };
    return [undefined, ...ARMS].map((arm) => {
      const bones = [name, ...ARMS].map((bone) => [bone, bone === (arm ?? name)] as const);
      const shown = { ...geometry, bone_visibility: Object.fromEntries(bones) };
      const model: NamedModel = [
        `${name}/${valve === undefined ? "" : `${valve}_`}${arm ?? "core"}`,
        modelOf({ ...visuals, "minecraft:geometry": shown }, shapes),
      ];
      const when = (valve ?? arm) === undefined ? undefined : { valve, ...(arm && { [arm]: "true" }) };
      return { model, part: { when, apply: { model: `${MOD_ID}:${model[0]}` } } };
    });
  });
  return {
    blockstate: { multipart: parts.map(({ part }) => part) },
    models: [...variantLooks(block, shapes).models, ...parts.map(({ model }) => model)],
  };
}

/** A shape that no block of this design has, such as the cabinet of a designer's machine. */
function spareModels(shapes: Shapes, used: readonly NamedModel[]): NamedModel[] {
  const identifiers = new Set(used.map(([, model]) => model.__comment));
  return [...shapes.keys()]
    .filter((identifier) => !identifiers.has(identifier))
    .map((identifier) => {
      const name = identifier.replace(/^.*\./, "");
      return [`spare/${name}`, modelOf({ ...materialsAt(name, 0), "minecraft:geometry": identifier }, shapes)];
    });
}

export function modelFiles(tables: Tables, shapes: Shapes): PackFile[] {
  const blocks = blocksOf(tables);
  const formed = multiblockModels(blocks, shapes);
  const models = [...formed.models];
  const blockFiles = blocks.flatMap((block) => {
    const name = nameOf(block.id);
    const looks = block.states?.[hiddenState("up")] ? conduitLooks(block, shapes) : variantLooks(block, shapes);
    models.push(...looks.models);
    return [
      jsonFile(`${ASSETS}/blockstates/${name}.json`, looks.blockstate),
      block.icon === undefined
        ? jsonFile(`${ASSETS}/models/item/${name}.json`, { parent: `${MOD_ID}:block/${name}` })
        : itemModelFile(block),
    ];
  });
  return [
    ...itemsOf(tables).map(itemModelFile),
    ...blockFiles,
    formed.file,
    ...[...models, ...spareModels(shapes, models)].map(blockModelFile),
  ];
}
