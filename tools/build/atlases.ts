/** The atlases list whatever is in the texture folders, so an artist adds or animates a texture by saving a PNG. */
import { PNG } from "pngjs";
import { textureKey } from "../../scripts/content/piece.ts";
import { InputError, messageOf } from "../shared/io/input-error.ts";
import type { Pack } from "../shared/packs.ts";
import { jsonFile, type PackFile } from "./files.ts";

const TICKS_PER_FRAME = 4;

interface Texture {
  readonly key: string;
  readonly path: string;
  readonly bytes: Uint8Array;
}

function texturesIn(pack: Pack, folder: string): Texture[] {
  const pattern = new RegExp(`^(textures/${folder}/energatives/([^/]+))(?<!_mer)\\.png$`);
  return [...pack].flatMap(([file, bytes]) => {
    const [, path, name] = pattern.exec(file) ?? [];
    return path && name ? [{ key: textureKey(name), path, bytes }] : [];
  });
}

function isFlipbook({ path, bytes }: Texture): boolean {
  try {
    const { width, height } = PNG.sync.read(Buffer.from(bytes));
    return height > width;
  } catch (error) {
    throw new InputError(`resource_pack/${path}.png: not a readable PNG (${messageOf(error)})`);
  }
}

function atlas(name: string, textures: readonly Texture[]): object {
  const entries = Object.fromEntries(textures.map(({ key, path }) => [key, { textures: path }]));
  return { resource_pack_name: "energatives", texture_name: name, texture_data: entries };
}

export function atlasFiles(resources: Pack): PackFile[] {
  const blocks = texturesIn(resources, "blocks");
  const flipbooks = blocks.filter(isFlipbook).map(({ key, path }) => ({
    flipbook_texture: path,
    atlas_tile: key,
    ticks_per_frame: TICKS_PER_FRAME,
    blend_frames: true,
  }));
  return [
    jsonFile("textures/item_texture.json", atlas("atlas.items", texturesIn(resources, "items"))),
    jsonFile("textures/terrain_texture.json", { ...atlas("atlas.terrain", blocks), padding: 8, num_mip_levels: 4 }),
    jsonFile("textures/flipbook_textures.json", flipbooks),
  ];
}
