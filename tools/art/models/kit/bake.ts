/** Cubes as a model file with its textures: a sheet that never changes, and a lit sheet for each level of activity. */
import { group } from "d3-array";
import { LIT_MATERIAL, litTextureName } from "../../../../scripts/content/blocks/models.ts";
import { MODEL_FILE, modelQuads } from "../../../structures/render/geometry.ts";
import type { Texture } from "../../../structures/render/texture.ts";
import { litTexture, type Asset, type AssetFile } from "../../asset.ts";
import { drawQuads, type View } from "../../previews/model.ts";
import { WORKING_FRAMES } from "../../textures/machines/inks.ts";
import { Canvas } from "../../toolkit/canvas.ts";
import { animate, ink, Sprite, TILE } from "../../toolkit/sprite.ts";
import { MODEL_FOLDER, type Face, type Triple } from "../geometry.ts";
import { planesOf, spanOf, type Cube } from "./cubes.ts";
import type { Activity, Material } from "./materials.ts";
import type { Side } from "./shapes.ts";
import { Sheet, type Patch } from "./sheet.ts";

/** Texels to a model pixel, as on the БЭС. */
const DENSITY = 2;
/** The model's own measure of a sheet. The game stretches each texture to it. */
export const UV_SIZE = 128;

const ICON_SIZE = 64;
const ICON_VIEW: View = { yaw: 20, pitch: 15, scale: 3 };

type Direction = readonly [axis: number, isReversed: boolean];

/** The model faces north. Each side has the ways in which its picture's columns and rows run. */
// prettier-ignore
const FACES: Readonly<Record<Side, readonly [face: Face, columns: Direction, rows: Direction]>> = {
  front: ["north", [0, false], [1, true]], back: ["south", [0, true], [1, true]],
  left: ["east", [2, true], [1, true]], right: ["west", [2, false], [1, true]],
  top: ["up", [0, false], [2, true]], bottom: ["down", [0, false], [2, false]],
};

/** In texels: where the cube starts on its part's side, its own length, and the whole side's. */
function windowOf({ part, planes }: Cube, side: Side, way: 1 | 2): readonly [number, number, number] {
  const [axis, isReversed] = FACES[side][way];
  const [[low, high], [from, to]] = [spanOf(planesOf(part.bounds), axis), spanOf(planes, axis)];
  if (part.sides[side].isTiled) return [0, (to - from) * DENSITY, TILE * DENSITY];
  return [(isReversed ? high - to : from - low) * DENSITY, (to - from) * DENSITY, Math.ceil((high - low) * DENSITY)];
}

function patchOf(cube: Cube, side: Side): Patch {
  const [width, height] = [windowOf(cube, side, 1)[2], windowOf(cube, side, 2)[2]];
  return { material: cube.part.sides[side], width, height, isLying: cube.part.axis === "xyz"[FACES[side][1][0]] };
}

export function patchesOf(cubes: readonly Cube[]): Patch[] {
  return cubes.flatMap((cube) => cube.visible.map((side) => patchOf(cube, side)));
}

/** Where a material is painted, and the material instance that shows that sheet. */
type SheetOf = (material: Material) => { readonly sheet: Sheet; readonly instance?: string };

function faceJson(cube: Cube, side: Side, sheetOf: SheetOf): object {
  const patch = patchOf(cube, side);
  const { sheet, instance } = sheetOf(patch.material);
  const [[u, width], [v, height]] = [windowOf(cube, side, 1), windowOf(cube, side, 2)];
  const [[left, top], scale] = [sheet.cornerOf(patch), UV_SIZE / sheet.size];
  return {
    uv: [(left + u) * scale, (top + v) * scale],
    uv_size: [width * scale, height * scale],
    material_instance: instance,
  };
}

/** `origin` is the model's, in the cell's space. */
export function cubeJson(cube: Cube, origin: Triple, sheetOf: SheetOf): object {
  const spans = origin.map((_, axis) => spanOf(cube.drawn, axis));
  const { turn } = cube.part;
  return {
    origin: spans.map(([low], axis) => low - (origin[axis] ?? 0)),
    size: spans.map(([low, high]) => high - low),
    ...(turn ? { pivot: [0, 0, 0], rotation: [0, turn, 0] } : {}),
    uv: Object.fromEntries(cube.visible.map((side) => [FACES[side][0], faceJson(cube, side, sheetOf)])),
  };
}

/** With a line for each cube, which keeps the file a third of its formatted size. */
export function geometryFile(path: string, geometries: () => readonly object[]): AssetFile {
  const render = (): Buffer => {
    const text = JSON.stringify({ format_version: "1.21.0", "minecraft:geometry": geometries() });
    return Buffer.from(`${text.replace(/\{"(description|name|origin)"/g, "\n$&")}\n`);
  };
  return { path, render };
}

class BakedModels {
  readonly plain: Sheet;
  readonly lit: Sheet;

  constructor(private readonly models: ReadonlyMap<string, readonly Cube[]>) {
    const patches = patchesOf([...models.values()].flat());
    this.plain = new Sheet(patches.filter(({ material }) => !material.isLit));
    this.lit = new Sheet(patches.filter(({ material }) => material.isLit));
  }

  geometries(): object[] {
    const sheetOf: SheetOf = ({ isLit }) =>
      isLit ? { sheet: this.lit, instance: LIT_MATERIAL } : { sheet: this.plain };
    return [...this.models].map(([name, cubes]) => ({
      description: { identifier: `geometry.energatives.${name}`, texture_width: UV_SIZE, texture_height: UV_SIZE },
      bones: [...group(cubes, ({ part }) => part.bone ?? "body")].map(([bone, own]) => ({
        name: bone,
        pivot: [0, 0, 0],
        cubes: own.map((cube) => cubeJson(cube, [TILE / 2, 0, TILE / 2], sheetOf)),
      })),
    }));
  }

  /** The first model, seen from its front corner. */
  drawIcon(activity: Activity): Sprite {
    const textureOf = ({ color: { width, height, bytes } }: Sprite): Texture => ({ width, height, data: bytes });
    const [plain, lit] = [textureOf(this.plain.draw(activity)), textureOf(this.lit.draw(activity))];
    const [model] = MODEL_FILE.parse({ "minecraft:geometry": this.geometries() })["minecraft:geometry"];
    const quads = model ? modelQuads(model, (material) => (material === LIT_MATERIAL ? lit : plain)) : [];
    const picture = new Canvas(ICON_SIZE, ICON_SIZE).drawCentred(drawQuads(quads, ICON_VIEW));
    const icon = new Sprite({}, ICON_SIZE);
    picture.forEach((color, x, y) => icon.set(x, y, ink(color)));
    return icon;
  }
}

/**
 * The models share their sheets, so they are one asset. `levels` starts with the machine at rest. A model of a
 * whole machine also gets a flat icon, for the buttons and the recipes of screens.
 */
export function baked(
  name: string,
  levels: readonly [Activity, ...Activity[]],
  build: () => ReadonlyMap<string, readonly Cube[]>,
  { hasIcon = false } = {},
): Asset {
  let cached: BakedModels | undefined;
  const models = (): BakedModels => (cached ??= new BakedModels(build()));
  const path = `${MODEL_FOLDER}/machines/${name}.geo.json`;
  const textures = [
    litTexture("blocks", name, () => models().plain.draw(levels[0])),
    ...(hasIcon ? [litTexture("items", name, () => models().drawIcon(levels[1] ?? levels[0]))] : []),
    ...levels.map((activity, level) =>
      litTexture("blocks", litTextureName(name, level), () =>
        animate(level === 0 ? 1 : WORKING_FRAMES, (frame) => models().lit.draw(activity, frame)),
      ),
    ),
  ];
  return {
    name: `machines/${name}`,
    files: [geometryFile(path, () => models().geometries()), ...textures.flatMap(({ files }) => files)],
  };
}
