/** How a block is drawn: textured parallelograms, in blocks from its cell's corner. */
import { plus } from "../../shared/structures/cells.ts";
import type { Triple } from "../../shared/structures/mcstructure.ts";
import type { Rgb, Texture } from "./texture.ts";

export const FACES = ["north", "south", "west", "east", "up", "down"] as const;
export type Face = (typeof FACES)[number];

/** In pixels, 16 to a block. */
export type Box = readonly [x0: number, y0: number, z0: number, x1: number, y1: number, z1: number];
/** In parts of the texture. */
export type Window = readonly [u: number, v: number, width: number, height: number];

export interface Quad {
  /** Where the window's top left lies. */
  readonly corner: Triple;
  readonly across: Triple;
  readonly down: Triple;
  readonly texture: Texture;
  readonly window: Window;
}

export interface Mesh {
  readonly quads: readonly Quad[];
  /** A full cube that hides its neighbours' faces and stops light. */
  readonly isOpaque: boolean;
  /** Its far faces show through its holes. */
  readonly hasHoles?: boolean;
  /** Blended over what lies behind. */
  readonly isClear?: boolean;
  readonly light?: { readonly level: number; readonly colour: Rgb };
}

export const CUBE: Box = [0, 0, 0, 16, 16, 16];

export function scaled([x, y, z]: Triple, factor: number): Triple {
  return [x * factor, y * factor, z * factor];
}

export function dot(a: Triple, b: Triple): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function normalOf({ across: a, down: d }: Quad): Triple {
  const normal: Triple = [d[1] * a[2] - d[2] * a[1], d[2] * a[0] - d[0] * a[2], d[0] * a[1] - d[1] * a[0]];
  return scaled(normal, 1 / (Math.hypot(...normal) || 1));
}

/** Without a window, the face shows the part of the texture that a full cube has there. */
export function faceOf(box: Box, face: Face, texture: Texture, window?: Window): Quad {
  const [x0, y0, z0] = scaled([box[0], box[1], box[2]], 1 / 16);
  const [x1, y1, z1] = scaled([box[3], box[4], box[5]], 1 / 16);
  const [w, h, d] = [x1 - x0, y1 - y0, z1 - z0];
  // prettier-ignore
  const frames: Record<Face, readonly [Triple, Triple, Triple, Window]> = {
    north: [[x1, y1, z0], [-w, 0, 0], [0, -h, 0], [1 - x1, 1 - y1, w, h]],
    south: [[x0, y1, z1], [w, 0, 0], [0, -h, 0], [x0, 1 - y1, w, h]],
    west: [[x0, y1, z0], [0, 0, d], [0, -h, 0], [z0, 1 - y1, d, h]],
    east: [[x1, y1, z1], [0, 0, -d], [0, -h, 0], [1 - z1, 1 - y1, d, h]],
    up: [[x0, y1, z0], [w, 0, 0], [0, 0, d], [x0, z0, w, d]],
    down: [[x0, y0, z1], [w, 0, 0], [0, 0, -d], [x0, 1 - z1, w, d]],
  };
  const [corner, across, down, natural] = frames[face];
  return { corner, across, down, texture, window: window ?? natural };
}

export function boxQuads(box: Box, textureOf: (face: Face) => Texture): Quad[] {
  return FACES.map((face) => faceOf(box, face, textureOf(face)));
}

/** Right-handed degrees about x, then y, then z. */
export function turned(quad: Quad, degrees: Triple, pivot: Triple = [0.5, 0.5, 0.5]): Quad {
  const spin = (a: number, b: number, angle: number): [number, number] => {
    const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
    return [a * cos - b * sin, a * sin + b * cos];
  };
  const turn = ([x, y, z]: Triple): Triple => {
    [y, z] = spin(y, z, degrees[0]);
    [z, x] = spin(z, x, degrees[1]);
    [x, y] = spin(x, y, degrees[2]);
    return [x, y, z];
  };
  const corner = plus(turn(plus(quad.corner, pivot, -1)), pivot);
  return { ...quad, corner, across: turn(quad.across), down: turn(quad.down) };
}
