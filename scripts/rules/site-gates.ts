import { cellKey, type Point } from "./geometry.ts";
import { AXES } from "./site-boxes.ts";

/** The cells that are joined to `start` face to face. */
export function connectedCells(start: Point, cells: readonly Point[]): Point[] {
  const unreached = new Set(cells.map(cellKey));
  const sheet = unreached.delete(cellKey(start)) ? [start] : [];
  // The list is its own queue: the loop also visits what it appends.
  for (const cell of sheet) {
    const neighbours = AXES.flatMap((axis) => [-1, 1].map((step) => ({ ...cell, [axis]: cell[axis] + step })));
    sheet.push(...neighbours.filter((neighbour) => unreached.delete(cellKey(neighbour))));
  }
  return sheet;
}

/** A gate's rows, in the order in which they open: an upright gate rises, and a flat one slides east. */
export function rowsOf(sheet: readonly Point[]): Point[][] {
  const axis = sheet.some(({ y }) => y !== sheet[0]?.y) ? "y" : "x";
  const levels = [...new Set(sheet.map((cell) => cell[axis]))].sort((a, b) => a - b);
  return levels.map((level) => sheet.filter((cell) => cell[axis] === level));
}

/** The game keeps positions as 32-bit floats, so someone leaning on a cell may seem to be slightly inside it. */
const SLACK = 0.01;

export function isBodyIn(cell: Point, center: Point, extent: Point): boolean {
  return AXES.every((axis) => Math.abs(center[axis] - cell[axis] - 0.5) < extent[axis] + 0.5 - SLACK);
}
