import { basename } from "node:path";
import { format } from "prettier";
import { stack, type Canvas } from "./toolkit/canvas.ts";
import { encodeOgg } from "./toolkit/ogg.ts";
import type { Sprite } from "./toolkit/sprite.ts";

export interface AssetFile {
  /** From the project's root. */
  readonly path: string;
  readonly render: () => Buffer | Promise<Buffer>;
}

/** Files that are redrawn together, under the name that the command line takes. */
export interface Asset {
  readonly name: string;
  readonly files: readonly AssetFile[];
}

export type TextureKind = "items" | "blocks" | "ui" | "particle";

export function textureFolder(kind: TextureKind): string {
  return `resource_pack/textures/${kind}/energatives`;
}

export function pngFile(path: string, draw: () => Canvas): AssetFile {
  return { path, render: () => draw().toPng() };
}

/** Laid out as the project's formatter would, so that a redraw passes its check. */
export function jsonFile(path: string, content: object): AssetFile {
  const options = { parser: "json", printWidth: 120 };
  return { path, render: async () => Buffer.from(await format(JSON.stringify(content), options)) };
}

function textureSet(name: string): Buffer {
  const layers = { color: name, metalness_emissive_roughness: `${name}_mer` };
  return Buffer.from(`${JSON.stringify({ format_version: "1.21.30", "minecraft:texture_set": layers }, null, 2)}\n`);
}

/** A texture with its Vibrant Visuals files; `stem` is its path without `.png`. Several sprites make a flipbook. */
export function litTextureAt(stem: string, draw: () => Sprite | Sprite[]): AssetFile[] {
  const layer = (which: "color" | "mer"): Canvas => stack([draw()].flat().map((frame) => frame[which]));
  return [
    pngFile(`${stem}.png`, () => layer("color")),
    pngFile(`${stem}_mer.png`, () => layer("mer")),
    { path: `${stem}.texture_set.json`, render: () => textureSet(basename(stem)) },
  ];
}

export function litTexture(kind: "items" | "blocks", name: string, draw: () => Sprite | Sprite[]): Asset {
  return { name: `${kind}/${name}`, files: litTextureAt(`${textureFolder(kind)}/${name}`, draw) };
}

export function flatTexture(kind: "ui" | "particle", name: string, draw: () => Canvas): Asset {
  return { name: `${kind}/${name}`, files: [pngFile(`${textureFolder(kind)}/${name}.png`, draw)] };
}

export function sound(name: string, synthesise: () => Float32Array): Asset {
  const path = `resource_pack/sounds/energatives/${name}.ogg`;
  return { name: `sounds/${name}`, files: [{ path, render: () => encodeOgg(synthesise()) }] };
}
