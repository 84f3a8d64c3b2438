/** Draws textured parallelograms with a depth buffer. */
import { plus } from "../../shared/structures/cells.ts";
import type { Triple } from "../../shared/structures/mcstructure.ts";
import type { Camera } from "./camera.ts";
import { dot, type Quad } from "./mesh.ts";

export const FAR = -1e9;
/** Closes the cracks that rounding leaves between faces. */
const OVERLAP = 1e-4;

export class Raster {
  readonly width: number;
  readonly height: number;
  /** In pixels to a block. */
  readonly scale: number;
  readonly colour: Uint8ClampedArray;
  readonly glow: Uint8Array;
  /** In blocks towards the viewer. */
  readonly depth: Float32Array;
  private readonly camera: Camera;
  private readonly corner: readonly [number, number];

  /** `corner` is the picture's top left, in blocks along the camera's axes. */
  constructor(camera: Camera, corner: readonly [number, number], width: number, height: number, scale: number) {
    [this.camera, this.corner, this.width, this.height, this.scale] = [camera, corner, width, height, scale];
    this.colour = new Uint8ClampedArray(width * height * 3);
    this.glow = new Uint8Array(width * height);
    this.depth = new Float32Array(width * height).fill(FAR);
  }

  /** Column, row and depth. */
  project(point: Triple): Triple {
    return plus(this.span(point), [this.corner[0], this.corner[1], 0], -this.scale);
  }

  /**
   * `shade` is asked only if a pixel shows. It gives the RGB light at the four corners, in reading order.
   * A clear quad is blended and leaves the depth alone.
   */
  draw(quad: Quad, cell: Triple, isClear: boolean, shade: () => Float32Array): void {
    const { colour, glow, depth, width } = this;
    const [ox, oy, oz] = this.project(plus(quad.corner, cell));
    const [[ax, ay, az], [dx, dy, dz]] = [this.span(quad.across), this.span(quad.down)];
    const area = ax * dy - ay * dx;
    if (Math.abs(area) < 1e-6) return;
    const left = Math.max(0, Math.floor(ox + Math.min(ax, 0) + Math.min(dx, 0)));
    const right = Math.min(width, Math.ceil(ox + Math.max(ax, 0) + Math.max(dx, 0)));
    const top = Math.max(0, Math.floor(oy + Math.min(ay, 0) + Math.min(dy, 0)));
    const bottom = Math.min(this.height, Math.ceil(oy + Math.max(ay, 0) + Math.max(dy, 0)));
    const { data, glow: shines, width: columns, height: rows } = quad.texture;
    const [u0, v0, du, dv] = quad.window;
    const nearest = oz + Math.max(az, 0) + Math.max(dz, 0);
    let light: Float32Array | undefined;

    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const pixel = row * width + column;
        // Most faces of a large site are hidden, so this comes before any other work.
        if (nearest <= (depth[pixel] ?? FAR)) continue;
        const x = column + 0.5 - ox;
        const y = row + 0.5 - oy;
        const s = (x * dy - y * dx) / area;
        const t = (y * ax - x * ay) / area;
        if (s < -OVERLAP || s > 1 + OVERLAP || t < -OVERLAP || t > 1 + OVERLAP) continue;
        const z = oz + s * az + t * dz;
        if (z <= (depth[pixel] ?? FAR)) continue;
        const u = Math.max(0, Math.min(columns - 1, Math.floor((u0 + (s * 0.998 + 0.001) * du) * columns)));
        const v = Math.max(0, Math.min(rows - 1, Math.floor((v0 + (t * 0.998 + 0.001) * dv) * rows)));
        const texel = v * columns + u;
        const alpha = (data[texel * 4 + 3] ?? 0) / 255;
        if (alpha < (isClear ? 0.01 : 0.5)) continue;
        light ??= shade();
        const own = (shines?.[texel] ?? 0) / 255;
        const cover = isClear ? alpha : 1;
        for (let channel = 0; channel < 3; channel++) {
          const upper = (light[channel] ?? 0) * (1 - s) + (light[3 + channel] ?? 0) * s;
          const lower = (light[6 + channel] ?? 0) * (1 - s) + (light[9 + channel] ?? 0) * s;
          const lit = (data[texel * 4 + channel] ?? 0) * ((upper * (1 - t) + lower * t) * (1 - own) + own * 1.15);
          colour[pixel * 3 + channel] = lit * cover + (colour[pixel * 3 + channel] ?? 0) * (1 - cover);
        }
        if (isClear) continue;
        depth[pixel] = z;
        glow[pixel] = own * 255;
      }
    }
  }

  private span(vector: Triple): Triple {
    const { right, down, near } = this.camera;
    return [dot(vector, right) * this.scale, dot(vector, down) * this.scale, dot(vector, near)];
  }
}
