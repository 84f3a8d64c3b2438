/** Block models, drawn by the renderer of structures from any angle. */
import path from "node:path";
import { InputError } from "../../shared/io/input-error.ts";
import { plus } from "../../shared/structures/cells.ts";
import type { Triple } from "../../shared/structures/mcstructure.ts";
import { cameraFrom, type Camera } from "../../structures/render/camera.ts";
import { modelQuads, readModels, type Model } from "../../structures/render/geometry.ts";
import { dot, normalOf, type Quad } from "../../structures/render/mesh.ts";
import { FAR, Raster } from "../../structures/render/raster.ts";
import { MODEL_FOLDER } from "../models/geometry.ts";
import { Canvas } from "../toolkit/canvas.ts";
import { CLEAR } from "../toolkit/color.ts";
import { TILE } from "../toolkit/sprite.ts";

/** In degrees from the north side, and in screen pixels to a model pixel. */
export interface View {
  readonly yaw: number;
  readonly pitch: number;
  readonly scale: number;
}

/** The models on disk that stand one on another, the lowest first. */
export function readStack(root: string, names: readonly string[]): Model[] {
  const models = readModels(path.join(root, MODEL_FOLDER));
  return names.map((name) => {
    const id = `geometry.energatives.${name}`;
    const model = models.get(id);
    if (!model) throw new InputError(`${MODEL_FOLDER}: no model is called ${id}`);
    return model;
  });
}

function cameraAt({ yaw, pitch }: View): Camera {
  const [turn, tilt] = [(yaw * Math.PI) / 180, (pitch * Math.PI) / 180];
  return cameraFrom(-Math.sin(turn), -Math.cos(turn), Math.sin(tilt));
}

function lightOn(quad: Quad, daylight: number): Float32Array {
  const [x, y, z] = normalOf(quad);
  return new Float32Array(12).fill(daylight * (0.68 * x ** 2 + (y > 0 ? 1 : 0.5) * y ** 2 + 0.88 * z ** 2));
}

export function drawModel(stack: readonly Model[], { width, height, bytes }: Canvas, view: View): Canvas {
  const quads = stack.flatMap((model, storey) =>
    modelQuads(model, () => ({ width, height, data: bytes })).map((quad) => ({
      ...quad,
      corner: plus(quad.corner, [0, storey, 0]),
    })),
  );
  return drawQuads(quads, view);
}

/** Without perspective, in a picture just large enough. What glows does not need the `daylight`. */
export function drawQuads(all: readonly Quad[], view: View, daylight = 1): Canvas {
  const [camera, scale] = [cameraAt(view), view.scale * TILE];
  const quads = all.filter((quad) => dot(normalOf(quad), camera.near) > 0);
  const corners = quads.flatMap(({ corner, across, down }) =>
    [corner, plus(corner, across)].flatMap((top) => [top, plus(top, down)]),
  );
  const span = (axis: Triple): readonly [start: number, pixels: number] => {
    const places = corners.map((corner) => dot(corner, axis));
    return [Math.min(...places), Math.round((Math.max(...places) - Math.min(...places)) * scale)];
  };
  const [[left, columns], [top, rows]] = [span(camera.right), span(camera.down)];
  const raster = new Raster(camera, [left, top], columns, rows, scale);
  for (const quad of quads) raster.draw(quad, [0, 0, 0], false, () => lightOn(quad, daylight));
  return Canvas.from(columns, rows, (x, y) => {
    const pixel = y * columns + x;
    const [red = 0, green = 0, blue = 0] = raster.colour.subarray(pixel * 3, pixel * 3 + 3);
    return raster.depth[pixel] === FAR ? CLEAR : [red, green, blue, 255];
  });
}
