/** Icons for the design's items and machines that have none yet. Each has its own mark, which comes from its name. */
import { createHash } from "node:crypto";
import { PNG } from "pngjs";
import type { Tables } from "../../scripts/content/design.ts";
import { MACHINES } from "../../scripts/content/machines/rows.ts";
import { nameOf } from "../../scripts/content/piece.ts";
import type { Pack } from "../shared/packs.ts";
import type { PackFile } from "./files.ts";

/** A colour as 0xRRGGBB, or nothing for a clear pixel. */
type Painter = (x: number, y: number) => number | undefined;

const SIZE = 16;
const INKS = [0xff6b5e, 0xffa63d, 0xffe14d, 0x7de05a, 0x4fd9d0, 0x62a8ff, 0xb98cff, 0xff85c8];
/** No finished texture has this magenta, so a tester can tell that the art is still to come. */
const [MAGENTA, DARK] = [0xe02ce0, 0x1d2024];

function draw(paint: Painter): Uint8Array {
  const image = new PNG({ width: SIZE, height: SIZE });
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const color = paint(pixel % SIZE, Math.floor(pixel / SIZE));
    if (color !== undefined) image.data.writeUInt32BE(color * 256 + 255, pixel * 4);
  }
  return PNG.sync.write(image);
}

/** How many pixels lie between this one and the nearest edge. */
function ringOf(x: number, y: number): number {
  return Math.min(x, y, SIZE - 1 - x, SIZE - 1 - y);
}

function dashes(x: number, y: number): number {
  return (Math.floor((x + 1) / 2) + Math.floor((y + 1) / 2)) % 2 === 0 ? MAGENTA : DARK;
}

/** A mirrored pattern of 8 × 8 pixels on a dark plate. */
function markOf(name: string): Painter {
  const hash = createHash("sha256").update(name).digest();
  const ink = INKS[hash.readUInt8(0) % INKS.length];
  return (x, y) => {
    const cell = Math.floor((y - 4) / 2) * 4 + Math.min(x, SIZE - 1 - x) - 4;
    return ringOf(x, y) >= 4 && hash.readUInt8(1 + cell) % 5 < 3 ? ink : DARK;
  };
}

function icon(name: string): Painter {
  const mark = markOf(name);
  return (x, y) => (ringOf(x, y) === 0 ? undefined : (ringOf(x, y) === 1 ? dashes : mark)(x, y));
}

/** A machine that only the design has is a generic cabinet in the world, so this icon tells it apart on screens. */
export function placeholderFiles({ items, machines }: Tables, resources: Pack): PackFile[] {
  const added = Object.entries(machines).flatMap(([type, row]) => (type in MACHINES ? [] : [row]));
  return [...items, ...added].flatMap(({ id }): PackFile[] => {
    const file = `textures/items/energatives/${nameOf(id)}.png`;
    return resources.has(file) ? [] : [[file, draw(icon(nameOf(id)))]];
  });
}
