import { existsSync, readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { InputError, messageOf } from "../../shared/io/input-error.ts";

export type Rgb = readonly [red: number, green: number, blue: number];

export interface Texture {
  readonly width: number;
  readonly height: number;
  /** RGBA. */
  readonly data: Uint8Array;
  /** How much each pixel shines by itself, 0 to 255. */
  readonly glow?: Uint8Array;
}

export function rgbOf(hex: string): Rgb {
  const value = parseInt(hex.replace("#", ""), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function readTexture(file: string): Texture | undefined {
  if (!existsSync(file)) return undefined;
  try {
    const { width, height, data } = PNG.sync.read(readFileSync(file));
    return { width, height, data };
  } catch (error) {
    throw new InputError(`${file}: not a readable PNG: ${messageOf(error)}`);
  }
}

/** The first frame of a flipbook. */
export function firstFrame(texture: Texture, aspect = 1): Texture {
  return { ...texture, height: Math.min(texture.height, Math.round(texture.width * aspect)) };
}

/** `shade` gives a pixel's brightness and its opacity, both 1 for the plain colour. */
export function paint(colour: Rgb, shade: (u: number, v: number) => readonly [number, number]): Texture {
  const data = new Uint8ClampedArray(16 * 16 * 4);
  for (let pixel = 0; pixel < 256; pixel++) {
    const [brightness, opacity] = shade(pixel % 16, pixel >> 4);
    data.set([...colour.map((channel) => channel * brightness), opacity * 255], pixel * 4);
  }
  return { width: 16, height: 16, data: new Uint8Array(data.buffer) };
}

/** From -1 to 1, the same on every run. */
export function grain(u: number, v: number): number {
  const mixed = Math.imul(Math.imul(u + 31, 73_856_093) ^ Math.imul(v + 17, 19_349_663), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 24) / 127.5 - 1;
}

/** The brightest pixels shine, for a lamp that has no emissive map. */
export function glowing(texture: Texture): Texture {
  const glow = new Uint8Array(texture.width * texture.height).map(
    (_, pixel) => Math.max(...texture.data.subarray(pixel * 4, pixel * 4 + 3)) ** 3 / 255 ** 2,
  );
  return { ...texture, glow };
}

/** The colour of the light that a texture gives, with its strongest channel at 1. */
export function lightColour({ width, height, data, glow }: Texture): Rgb {
  const sum = (channel: number): number => {
    let total = 1;
    for (let pixel = 0; pixel < width * height; pixel++) {
      total += (data[pixel * 4 + channel] ?? 0) * (data[pixel * 4 + 3] ?? 0) * ((glow?.[pixel] ?? 0) + 1);
    }
    return total;
  };
  const [red, green, blue] = [sum(0), sum(1), sum(2)];
  const strongest = Math.max(red, green, blue);
  return [red / strongest, green / strongest, blue / strongest];
}
