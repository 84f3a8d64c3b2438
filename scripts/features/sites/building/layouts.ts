import type { Layout, Layouts, StructureName } from "../../../content/sites.ts";
import { offset, type Point } from "../../../rules/geometry.ts";
import { boxAt, type Box } from "../../../rules/site-boxes.ts";

/** Written into the bundle by the build. */
declare const BUILT_LAYOUTS: Layouts;

/** A structure file, and the cells that it takes in the world. */
export interface Piece extends Box {
  readonly name: StructureName;
}

/** What one call places. Without a structure, it empties its cells. */
export interface Slice extends Box {
  readonly structure?: string;
  /** Quarter turns clockwise. */
  readonly quarters?: number;
}

export function layoutOf(name: StructureName): Layout {
  return BUILT_LAYOUTS[name];
}

export function pieceAt(name: StructureName, corner: Point): Piece {
  return { name, ...boxAt(corner, layoutOf(name).size) };
}

/** With the middle of its bottom layer in the given cell. */
export function pieceCentredOn(name: StructureName, cell: Point): Piece {
  const [width, , depth] = layoutOf(name).size;
  return pieceAt(name, offset(cell, -Math.floor(width / 2), 0, -Math.floor(depth / 2)));
}

export function rocketOn(anchor: Point): Piece {
  return pieceCentredOn("n1_rocket", offset(anchor, 0, 1, 0));
}

export function slicesOf({ name, from }: Piece, slices = layoutOf(name).slices): Slice[] {
  return slices.map(({ id, at, size }) => ({ structure: id, ...boxAt(offset(from, ...at), size) }));
}
