import type { Triple } from "../../../shared/structures/mcstructure.ts";
import { Plan, type Block, type Facing, type Painter } from "../../../shared/structures/plan.ts";

export type Spot = readonly [x: number, z: number];
/** Both ends are included. */
export type Span = readonly [from: number, to: number];

export const STEP: Readonly<Record<Facing, Spot>> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

export function within(value: number, [from, to]: Span): boolean {
  return value >= from && value <= to;
}

/** The skin of a disc, one cell thick. */
export function onRim(x: number, z: number, radius: number): boolean {
  const isOutside = ([dx, dz]: Spot): boolean => Math.hypot(x + dx, z + dz) > radius;
  return !isOutside([0, 0]) && Object.values(STEP).some(isOutside);
}

/** Degrees clockwise from north. */
export function bearing(x: number, z: number): number {
  return ((Math.atan2(x, -z) * 180) / Math.PI + 360) % 360;
}

export function fourTurns([x, z]: Spot): Spot[] {
  return [
    [x, z],
    [-z, x],
    [-x, -z],
    [z, -x],
  ];
}

export function eightWays([x, z]: Spot): Spot[] {
  return [...fourTurns([x, z]), ...fourTurns([z, x])];
}

/** A plan measured from the rocket's axis, with y = 0 where one stands on the silo's floor. */
export class Frame {
  readonly plan: Plan;
  private readonly origin: Triple;

  constructor(least: Triple, most: Triple) {
    this.plan = new Plan([most[0] - least[0] + 1, most[1] - least[1] + 1, most[2] - least[2] + 1]);
    this.origin = least;
  }

  set(x: number, y: number, z: number, block: Block | undefined): void {
    this.plan.set(...this.cell([x, y, z]), block);
  }

  nameAt(x: number, y: number, z: number): string | undefined {
    return this.plan.get(...this.cell([x, y, z]))?.name;
  }

  fill(from: Triple, to: Triple, block: Block | Painter): void {
    const [dx, dy, dz] = this.origin;
    const paint: Painter = (x, y, z) => (typeof block === "function" ? block(x + dx, y + dy, z + dz) : block);
    this.plan.fill(this.cell(from), this.cell(to), paint);
  }

  cylinder(radius: number, [bottom, top]: Span, block: Block | Painter): void {
    const reach = Math.floor(radius);
    this.fill([-reach, bottom, -reach], [reach, top, reach], (x, y, z) => {
      if (Math.hypot(x, z) > radius) return undefined;
      return typeof block === "function" ? block(x, y, z) : block;
    });
  }

  tube(radius: number, heights: Span, block: Block | Painter): void {
    this.cylinder(radius, heights, (x, y, z) => {
      if (!onRim(x, z, radius)) return undefined;
      return typeof block === "function" ? block(x, y, z) : block;
    });
  }

  chest(at: Triple, lootTable: string, facing: Facing): void {
    this.plan.chest(...this.cell(at), lootTable, facing);
  }

  sign(at: Triple, block: Block, lines: readonly string[]): void {
    this.plan.sign(...this.cell(at), block, lines.join("\n"));
  }

  private cell([x, y, z]: Triple): Triple {
    return [x - this.origin[0], y - this.origin[1], z - this.origin[2]];
  }
}
