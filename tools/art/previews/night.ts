import { halo } from "../toolkit/bloom.ts";
import { Canvas } from "../toolkit/canvas.ts";
import { dim, withAlpha } from "../toolkit/color.ts";
import type { Texture } from "./files.ts";
import { NIGHT } from "./theme.ts";

export const STARLIGHT = 0.18;

/** A texture by the light of its emissive map alone, shown by `view` on a dark card of that size. */
export function lightsOff(
  { color, mer }: Texture,
  view: (image: Canvas) => Canvas,
  width: number,
  height = width,
): Canvas {
  const glowAt = (x: number, y: number): number => mer.get(x, y)[1] / 255;
  const surface = view(color.map((pixel, x, y) => dim(pixel, STARLIGHT + (1 - STARLIGHT) * glowAt(x, y))));
  // The mask is viewed as a solid, so that a model hides the lights on its far side.
  const mask = view(color.map((pixel, x, y) => (pixel[3] === 0 ? pixel : [255 * glowAt(x, y), 0, 0, 255])));
  const light = surface.map((pixel, x, y) => withAlpha(pixel, mask.get(x, y)[0] * 0.8));
  return Canvas.from(width, height, () => NIGHT)
    .drawCentred(halo(light, 4))
    .drawCentred(surface);
}
