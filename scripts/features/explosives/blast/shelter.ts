import type { Point } from "../../../rules/geometry.ts";
import { encloses, type Box } from "../../../rules/site-boxes.ts";

/** A building that no crater or fallout enters, and that no blast inside it leaves. */
export class Shelter {
  private area: { readonly dimension: string; readonly box: Box } | undefined;

  moveTo(dimension: string, box: Box): void {
    this.area = { dimension, box };
  }

  boxIn(dimension: string): Box | undefined {
    return this.area?.dimension === dimension ? this.area.box : undefined;
  }
}

export function isIn(box: Box | undefined, cell: Point): boolean {
  return box !== undefined && encloses(box, cell);
}

export function* outside(box: Box | undefined, groups: Iterable<Point[]>): Generator<Point[]> {
  for (const cells of groups) yield box ? cells.filter((cell) => !encloses(box, cell)) : cells;
}
