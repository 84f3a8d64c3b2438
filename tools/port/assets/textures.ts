import { PNG } from "pngjs";
import { z } from "zod";
import { jsonFile, type PackFile } from "../../build/files.ts";
import { InputError, messageOf } from "../../shared/io/input-error.ts";
import type { Pack } from "../../shared/packs.ts";
import { ASSETS } from "../layout.ts";
import { readPackJson } from "../pack-json.ts";

const MOVES: readonly (readonly [bedrock: RegExp, java: string])[] = [
  [/^textures\/(blocks|items|particle)\/energatives\/(\w+)(?<!_mer)\.png$/, "$1/$2"],
  [/^textures\/models\/energatives\/(\w+)_([12])\.png$/, "models/armor/$1_layer_$2"],
  [/^textures\/models\/energatives\/(mk\d)\.png$/, "models/armor/$1"],
  [/^textures\/ui\/energatives\/(\w+)\.png$/, "gui/achievements/$1"],
  [/^textures\/ui\/energatives\/gauges\/(\w+)\.png$/, "gui/gauges/$1"],
  [/^font\/glyph_\w+\.png$/, "gui/hud"],
];

const FLIPBOOKS = z.array(
  z.object({ flipbook_texture: z.string(), ticks_per_frame: z.number(), blend_frames: z.boolean() }),
);

function decode(file: string, bytes: Uint8Array): PNG {
  try {
    return PNG.sync.read(Buffer.from(bytes));
  } catch (error) {
    throw new InputError(`resource_pack/${file}: not a readable PNG (${messageOf(error)})`);
  }
}

/** The texture where it glows, and clear elsewhere. Bedrock keeps the glow in the green of a second file. */
function glowMask(pack: Pack, file: string, bytes: Uint8Array): Uint8Array | undefined {
  const merFile = file.replace(/\.png$/, "_mer.png");
  const merBytes = pack.get(merFile);
  const mer = merBytes && decode(merFile, merBytes).data;
  if (!mer?.some((value, byte) => byte % 4 === 1 && value > 0)) return undefined;
  const mask = decode(file, bytes);
  for (let alpha = 3; alpha < mask.data.length; alpha += 4) {
    mask.data[alpha] = Math.min(mask.data[alpha] ?? 0, mer[alpha - 2] ?? 0);
  }
  return PNG.sync.write(mask);
}

export function textureFiles(pack: Pack): PackFile[] {
  const flipbooks = readPackJson(pack, "textures/flipbook_textures.json", FLIPBOOKS);
  return [...pack].flatMap(([file, bytes]) => {
    const move = MOVES.find(([bedrock]) => bedrock.test(file));
    if (!move) return [];
    const stem = `${ASSETS}/textures/${file.replace(...move)}`;
    const mask = glowMask(pack, file, bytes);
    const images: PackFile[] = [[`${stem}.png`, bytes], ...(mask ? [[`${stem}_e.png`, mask] as const] : [])];
    const flipbook = flipbooks.find(({ flipbook_texture: texture }) => `${texture}.png` === file);
    if (!flipbook) return images;
    const animation = { frametime: flipbook.ticks_per_frame, interpolate: flipbook.blend_frames };
    return [...images, ...images.map(([name]) => jsonFile(`${name}.mcmeta`, { animation }))];
  });
}
