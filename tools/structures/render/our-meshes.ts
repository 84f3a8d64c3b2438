/** Our blocks, drawn with the resource pack's own textures and models. */
import path from "node:path";
import { LIT_MATERIAL } from "../../../scripts/content/blocks/models.ts";
import { textureKey, type Components } from "../../../scripts/content/piece.ts";
import { PROJECT_ROOT } from "../../shared/io/project.ts";
import type { Triple } from "../../shared/structures/mcstructure.ts";
import { modelQuads, readModels, type Model } from "./geometry.ts";
import { boxQuads, CUBE, turned, type Mesh } from "./mesh.ts";
import { firstFrame, glowing, grain, lightColour, paint, readTexture, rgbOf, type Texture } from "./texture.ts";

/** The components that show, as `scripts/content/blocks` writes them. */
export interface Visuals {
  readonly "minecraft:geometry"?: string | { readonly identifier: string; readonly bone_visibility?: Components };
  readonly "minecraft:material_instances"?: Readonly<Record<string, { texture: string; render_method?: string }>>;
  readonly "minecraft:transformation"?: { readonly rotation?: Triple };
  readonly "minecraft:light_emission"?: number;
  readonly "minecraft:map_color"?: string;
}

/** The block's model without the bones that are hidden; nothing for a cube. */
export function shownModel(visuals: Visuals, models: ReadonlyMap<string, Model>): Model | undefined {
  const { "minecraft:geometry": geometry = "" } = visuals;
  if (typeof geometry === "string") return models.get(geometry);
  const model = models.get(geometry.identifier);
  return model && { ...model, bones: model.bones.filter(({ name }) => geometry.bone_visibility?.[name] !== false) };
}

function readOurTexture(root: string, key: string): Texture | undefined {
  const stem = path.join(root, "resource_pack/textures/blocks/energatives", key.slice(textureKey("").length));
  const [texture, mer] = [readTexture(`${stem}.png`), readTexture(`${stem}_mer.png`)];
  return texture && { ...texture, glow: mer?.data.filter((_, byte) => byte % 4 === 1) };
}

export function createOurMeshes(root = PROJECT_ROOT): (components: Components) => Mesh {
  const models = readModels(path.join(root, "resource_pack/models/blocks"));
  // The blocks of a multiblock share a large sheet.
  const sheets = new Map<string, Texture | undefined>();
  return (components) => {
    const visuals = components as Visuals;
    const { "minecraft:material_instances": materials = {} } = visuals;
    const level = visuals["minecraft:light_emission"] ?? 0;
    const plain = paint(rgbOf(visuals["minecraft:map_color"] ?? "#7d8583"), (u, v) => [1 + grain(u, v) * 0.05, 1]);
    const textures = new Map(
      Object.entries(materials).map(([name, { texture: key }]) => {
        if (!sheets.has(key)) sheets.set(key, readOurTexture(root, key));
        const texture = sheets.get(key) ?? plain;
        return [name, level > 0 && !texture.glow ? glowing(texture) : texture];
      }),
    );
    const textureOf = (material: string): Texture => textures.get(material) ?? textures.get("*") ?? plain;
    const model = shownModel(visuals, models);
    const quads = model ? modelQuads(model, textureOf) : boxQuads(CUBE, (face) => firstFrame(textureOf(face)));
    const rotation = visuals["minecraft:transformation"]?.rotation;
    const hasHoles = Object.values(materials).some(({ render_method: method = "opaque" }) => method !== "opaque");
    return {
      quads: rotation ? quads.map((quad) => turned(quad, rotation)) : quads,
      isOpaque: !model && !hasHoles,
      hasHoles,
      light: level > 0 ? { level, colour: lightColour(textureOf(LIT_MATERIAL)) } : undefined,
    };
  };
}
