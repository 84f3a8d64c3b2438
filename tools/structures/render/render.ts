import { PNG } from "pngjs";
import { InputError } from "../../shared/io/input-error.ts";
import { plus, positionOf } from "../../shared/structures/cells.ts";
import type { Structure, Triple } from "../../shared/structures/mcstructure.ts";
import { cameraFor, type Camera, type View } from "./camera.ts";
import { postProcess, paintBackdrop } from "./post-process.ts";
import { dot, normalOf, scaled, type Mesh, type Quad } from "./mesh.ts";
import { Raster } from "./raster.ts";
import type { TextureSource } from "./sample-textures.ts";
import { Scene } from "./scene.ts";
import { shadeQuad } from "./shading.ts";
import type { Rgb } from "./texture.ts";

const MAX_PIXELS = 16_000_000;
/** A picture's longer side, unless a scale is given. */
const USUAL_SIDE = 1600;
const USUAL_MAX_SCALE = 96;
const MARGIN = 1.6;

export interface Stroke {
  readonly from: Triple;
  readonly to: Triple;
  readonly colour: Rgb;
}

interface Shot {
  readonly view: View;
  /** Pixels along a block's edge. */
  readonly scale?: number;
  readonly samples?: TextureSource;
  readonly isDark?: boolean;
  /** Drawn over the picture, fainter where they are hidden. */
  readonly strokes?: readonly Stroke[];
}

interface Facet {
  readonly quad: Quad;
  readonly normal: Triple;
  /** The neighbour that it lies against. */
  readonly against?: Triple;
}

function facetsOf({ quads, hasHoles }: Mesh, { near }: Camera): Facet[] {
  return quads.flatMap((quad) => {
    const normal = normalOf(quad);
    const isFront = dot(normal, near) > 1e-6;
    if (!isFront) return hasHoles ? { quad, normal: scaled(normal, -1) } : [];
    const isOnSide =
      Math.max(...normal.map(Math.abs)) > 0.999 &&
      Math.abs(dot(plus(quad.corner, [0.5, 0.5, 0.5], -1), normal) - 0.5) < 1e-6;
    return {
      quad,
      normal,
      against: isOnSide ? [Math.round(normal[0]), Math.round(normal[1]), Math.round(normal[2])] : undefined,
    };
  });
}

interface Placed {
  readonly mesh: Mesh;
  readonly cell: Triple;
  readonly facets: readonly Facet[];
  readonly depth: number;
}

/** Nearest first, so that what is hidden is never shaded. */
function exposedBlocks(scene: Scene, camera: Camera): Placed[] {
  const known = new Map<Mesh, Facet[]>();
  const placed: Placed[] = [];
  scene.meshes.forEach((mesh, index) => {
    if (!mesh) return;
    const all = known.get(mesh) ?? facetsOf(mesh, camera);
    known.set(mesh, all);
    const cell = positionOf(scene.size, index);
    const facets = all.filter(({ against }) => {
      const next = against && scene.meshAt(cell[0] + against[0], cell[1] + against[1], cell[2] + against[2]);
      return !next || !(next.isOpaque || (next === mesh && mesh.isClear));
    });
    if (facets.length > 0) placed.push({ mesh, cell, facets, depth: dot(cell, camera.near) });
  });
  return placed.sort((a, b) => b.depth - a.depth);
}

function extent(points: readonly Triple[], axis: Triple): [start: number, length: number] {
  const places = points.map((point) => dot(point, axis));
  const [low, high] = [places.reduce((a, b) => Math.min(a, b)), places.reduce((a, b) => Math.max(a, b))];
  return [low - MARGIN, high - low + 2 * MARGIN];
}

function drawStroke(raster: Raster, { from, to, colour }: Stroke): void {
  const [start, end] = [raster.project(from), raster.project(to)];
  const span = plus(end, start, -1);
  const radius = Math.max(1, Math.round(raster.scale * 0.09));
  const shown = new Map<number, number>();
  for (let step = 0, steps = Math.ceil(Math.hypot(span[0], span[1])) + 1; step <= steps; step++) {
    const [x, y, z] = plus(start, span, step / steps);
    for (let row = Math.max(0, Math.round(y) - radius); row < Math.min(raster.height, y + radius); row++) {
      for (let column = Math.max(0, Math.round(x) - radius); column < Math.min(raster.width, x + radius); column++) {
        const pixel = row * raster.width + column;
        shown.set(pixel, z + 0.3 > (raster.depth[pixel] ?? 0) ? 1 : 0.35);
      }
    }
  }
  for (const [pixel, cover] of shown) {
    const mixed = colour.map(
      (value, channel) => value * cover + (raster.colour[pixel * 3 + channel] ?? 0) * (1 - cover),
    );
    raster.colour.set(mixed, pixel * 3);
  }
}

export function renderStructure(structure: Structure, shot: Shot): Buffer {
  const { view, scale: given, samples, isDark, strokes = [] } = shot;
  const camera = cameraFor(view);
  const scene = new Scene(structure, samples, isDark);
  const blocks = exposedBlocks(scene, camera);
  if (blocks.length === 0) throw new InputError("nothing to draw: every cell in view is air or void");
  const points = blocks.map(({ cell }) => plus(cell, [0.5, 0.5, 0.5]));
  const [[left, across], [top, down]] = [extent(points, camera.right), extent(points, camera.down)];
  const scale = given ?? Math.min(USUAL_MAX_SCALE, USUAL_SIDE / Math.max(across, down));
  const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];
  if (width * height > MAX_PIXELS) {
    throw new InputError(`a picture of ${width}×${height} is over ${MAX_PIXELS} pixels; lower --scale or use --crop`);
  }
  const fineness = width * height * 4 > MAX_PIXELS ? 1 : 2;
  const raster = new Raster(camera, [left, top], width * fineness, height * fineness, scale * fineness);
  paintBackdrop(raster);
  const clear = blocks.filter(({ mesh }) => mesh.isClear).reverse();
  for (const { mesh, cell, facets } of [...blocks.filter(({ mesh }) => !mesh.isClear), ...clear]) {
    for (const { quad, normal } of facets) {
      raster.draw(quad, cell, mesh.isClear ?? false, () => shadeQuad(scene, camera, quad, normal, cell));
    }
  }
  for (const stroke of strokes) drawStroke(raster, stroke);
  return PNG.sync.write(postProcess(raster, fineness), {
    colorType: 2,
    filterType: 4,
    deflateLevel: 6,
    deflateStrategy: 0,
  });
}
