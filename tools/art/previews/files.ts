import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { InputError, messageOf } from "../../shared/io/input-error.ts";
import { textureFolder, type TextureKind } from "../asset.ts";
import { ASSETS } from "../catalog.ts";
import { Canvas } from "../toolkit/canvas.ts";

/** The first frame of a texture as it is on disk, whoever drew it. */
export interface Texture {
  readonly name: string;
  readonly color: Canvas;
  readonly mer: Canvas;
}

export function readImage(root: string, file: string): Canvas {
  try {
    return Canvas.fromPng(readFileSync(path.join(root, file)));
  } catch (error) {
    throw new InputError(`${file} cannot be read as a PNG: ${messageOf(error)}`);
  }
}

export function readTexture(root: string, kind: TextureKind, name: string): Texture {
  const firstFrame = (file: string): Canvas => {
    const image = readImage(root, file);
    return image.crop(0, 0, image.width, image.width);
  };
  const color = firstFrame(`${textureFolder(kind)}/${name}.png`);
  const merFile = `${textureFolder(kind)}/${name}_mer.png`;
  return { name, color, mer: existsSync(path.join(root, merFile)) ? firstFrame(merFile) : new Canvas(1, 1) };
}

/** In the catalog's order, and then any that an artist added. */
export function readTextures(root: string, kind: TextureKind): Texture[] {
  const folder = path.join(root, textureFolder(kind));
  const place = (name: string): number => {
    const index = ASSETS.findIndex((asset) => asset.name === `${kind}/${name}`);
    return index < 0 ? ASSETS.length : index;
  };
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith(".png") && !file.endsWith("_mer.png"))
    .map((file) => path.basename(file, ".png"))
    .sort()
    .sort((first, second) => place(first) - place(second))
    .map((name) => readTexture(root, kind, name));
}
