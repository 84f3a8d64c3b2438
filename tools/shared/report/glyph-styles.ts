import { range } from "d3-array";
import { PNG } from "pngjs";
import { InputError, messageOf } from "../io/input-error.ts";
import type { Pack } from "../packs.ts";
import { glyphClass } from "./game-text.ts";

const GRID = 16;
const SHEET_PATH = /^font\/glyph_([EF][0-9A-F])\.png$/;

function decode(path: string, bytes: Buffer): PNG {
  try {
    return PNG.sync.read(bytes);
  } catch (error) {
    throw new InputError(`${path} in the resource pack is not a PNG image: ${messageOf(error)}`);
  }
}

/** A glyph is as wide as the columns of its cell that are not wholly transparent. */
function sheetStyles(page: number, sheet: PNG, bytes: Buffer): string {
  const size = Math.floor(sheet.width / GRID);
  const isInked = (x: number, y: number): boolean => (sheet.data[(y * sheet.width + x) * 4 + 3] ?? 0) > 0;
  const glyphs = range(GRID * GRID).flatMap((cell) => {
    const left = (cell % GRID) * size;
    const top = Math.floor(cell / GRID) * size;
    const inked = range(left, left + size).filter((x) => range(top, top + size).some((y) => isInked(x, y)));
    const [first] = inked;
    if (first === undefined) return [];
    const width = Math.max(...inked) - first + 1;
    return [{ selector: `.${glyphClass(page * 0x100 + cell)}`, place: `--x:${first};--y:${top};--w:${width}` }];
  });
  if (glyphs.length === 0) return "";
  const image = `background-image:url(data:image/png;base64,${bytes.toString("base64")})`;
  return [
    `${glyphs.map(({ selector }) => selector).join()}{${image};--cell:${size};--missing:none}`,
    ...glyphs.map(({ selector, place }) => `${selector}{${place}}`),
  ].join("\n");
}

/** CSS that draws each glyph from the pack's own font sheets. */
export function glyphStyles(resourcePack: Pack): string {
  return [...resourcePack]
    .flatMap(([path, content]) => {
      const page = SHEET_PATH.exec(path)?.[1];
      if (page === undefined) return [];
      const bytes = Buffer.from(content);
      return [sheetStyles(parseInt(page, 16), decode(path, bytes), bytes)];
    })
    .join("\n");
}
