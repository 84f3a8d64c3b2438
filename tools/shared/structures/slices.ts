import { HALF } from "../../../scripts/content/devices.ts";
import { findBlocks } from "./cells.ts";
import { crop } from "./edit.ts";
import { VOID, type Structure, type Triple } from "./mcstructure.ts";

const MAX_SLICE_CELLS = 2000;
/** At this width a slice can still be 8 layers high. */
const MAX_SLICE_WIDTH = 15;

interface Slice {
  readonly at: Triple;
  readonly structure: Structure;
}

function evenParts(length: number): [start: number, length: number][] {
  const step = Math.ceil(length / Math.ceil(length / MAX_SLICE_WIDTH));
  return Array.from({ length: Math.ceil(length / step) }, (_, part) => [
    part * step,
    Math.min(step, length - part * step),
  ]);
}

/** Lowest first. Half a device or door would break off before its other half came, so cuts go around them. */
export function slice(whole: Structure): Slice[] {
  const [width, height, depth] = whole.size;
  if (width * height * depth <= MAX_SLICE_CELLS) return withoutVoid([{ at: [0, 0, 0], structure: whole }]);
  const uppers = findBlocks(whole, ({ states }) => states[HALF] === "upper" || states.upper_block_bit === true);
  const slices: Slice[] = [];
  for (const [x, sizeX] of evenParts(width)) {
    for (const [z, sizeZ] of evenParts(depth)) {
      const here = uppers.filter(([ux, , uz]) => ux >= x && ux < x + sizeX && uz >= z && uz < z + sizeZ);
      const splitting = new Set(here.map(([, y]) => y));
      for (let y = 0; y < height;) {
        const highest = Math.min(height, y + Math.floor(MAX_SLICE_CELLS / (sizeX * sizeZ)));
        let cut = highest;
        while (splitting.has(cut) && cut > y) cut--;
        if (cut === y) cut = highest;
        slices.push({ at: [x, y, z], structure: crop(whole, [x, y, z], [sizeX, cut - y, sizeZ]) });
        y = cut;
      }
    }
  }
  return withoutVoid(slices).sort((a, b) => a.at[1] - b.at[1]);
}

function withoutVoid(slices: readonly Slice[]): Slice[] {
  return slices.filter(
    ({ structure }) => structure.entities.length > 0 || structure.layers[0].some((index) => index !== VOID),
  );
}
