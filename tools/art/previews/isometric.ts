import { Canvas } from "../toolkit/canvas.ts";
import { dim } from "../toolkit/color.ts";
import { TILE, type Point } from "../toolkit/sprite.ts";

/** In block pixels: along the left face, up, and along the right face. */
type Size = readonly [width: number, height: number, depth: number];

/** How much light the top, left and right faces get. */
const FACE_LIGHT = [1, 0.85, 0.62] as const;

function sizeOf(name: string): Size {
  if (name.endsWith("_layer")) return [TILE, 3, TILE];
  if (name.endsWith("_film")) return [TILE, 0.5, TILE];
  if (name.startsWith("hazard_sign")) return [TILE, TILE, 1];
  return [TILE, TILE, TILE];
}

/** Fills the parallelogram at `origin` with sides `across` and `down`. */
function drawFace(target: Canvas, face: Canvas, origin: Point, across: Point, down: Point, light: number): void {
  const area = across[0] * down[1] - across[1] * down[0];
  target.forEach((_, x, y) => {
    const [right, below] = [x + 0.5 - origin[0], y + 0.5 - origin[1]];
    const u = (right * down[1] - below * down[0]) / area;
    const v = (below * across[0] - right * across[1]) / area;
    target.blend(x, y, dim(face.get(Math.floor(u * face.width), Math.floor(v * face.height)), light));
  });
}

/** The block as the inventory shows it; `scale` is the screen width of one block pixel. */
export function isometric(name: string, texture: Canvas, scale: number): Canvas {
  const [width, height, depth] = sizeOf(name);
  const part = (face: Canvas, columns: number, rows: number): Canvas =>
    face.crop(0, 0, Math.ceil((columns * face.width) / TILE), Math.ceil((rows * face.width) / TILE));
  const along: Point = [width * scale, (width * scale) / 2];
  const back: Point = [depth * scale, (-depth * scale) / 2];
  const down: Point = [0, Math.round(height * scale * 1.2)];
  const result = new Canvas(Math.ceil(along[0] + back[0]), Math.ceil(along[1] - back[1] + down[1]));
  drawFace(result, part(texture, width, depth), [back[0], 0], along, [-back[0], -back[1]], FACE_LIGHT[0]);
  drawFace(result, part(texture, width, height), [0, -back[1]], along, down, FACE_LIGHT[1]);
  drawFace(result, part(texture, depth, height), [along[0], along[1] - back[1]], back, down, FACE_LIGHT[2]);
  return result;
}
