/** Where a player fits and can stand in a structure. */
import { cellAt, isInside, plus } from "../cells.ts";
import type { Structure, Triple } from "../mcstructure.ts";
import { collisionOf, FORBIDDEN, FREE, type Collision } from "./collision.ts";

export const PLAYER_HEIGHT = 1.8;
const EYE_HEIGHT = 1.62;
/** Short of the game's 5 or so, to leave no doubt. */
const REACH = 4;
const SLACK = 1e-6;

/** A place to rest, in the middle of a column. */
export interface Stance {
  readonly x: number;
  readonly z: number;
  readonly feet: number;
  /** `rim` is the top edge of a ladder. */
  readonly on: "floor" | "rim" | "climb" | "swim";
  readonly support: Collision;
  readonly isWet: boolean;
}

export class Terrain {
  readonly size: Triple;
  private readonly cells: Int32Array;
  private readonly collisions: readonly Collision[];
  private readonly columns: (readonly Stance[] | undefined)[];

  constructor({ size, palette, layers }: Structure) {
    this.size = size;
    this.cells = layers[0];
    this.collisions = palette.map(collisionOf);
    this.columns = Array.from({ length: size[0] * size[2] });
  }

  /** There is open sky above the structure, and no way out at its sides or bottom. */
  collisionAt(x: number, y: number, z: number): Collision {
    if (!isInside(this.size, x, y, z)) return y > 0 && isInside(this.size, x, 0, z) ? FREE : FORBIDDEN;
    const index = this.cells[cellAt(this.size, x, y, z)] ?? -1;
    return index < 0 ? FORBIDDEN : (this.collisions[index] ?? FORBIDDEN);
  }

  isClear(x: number, z: number, low: number, high: number): boolean {
    // A fence reaches into the cell above its own.
    for (let y = Math.floor(low) - 1; y < high; y++) {
      const { span } = this.collisionAt(x, y, z);
      if (span && y + span[0] < high - SLACK && y + span[1] > low + SLACK) return false;
    }
    return true;
  }

  /** Highest first. */
  stancesIn(x: number, z: number): readonly Stance[] {
    if (!isInside(this.size, x, 0, z)) return [];
    return (this.columns[x * this.size[2] + z] ??= this.findStances(x, z));
  }

  /** How far a player falls from a height in a column. Water breaks any fall. */
  dropFrom(x: number, z: number, feet: number): number {
    for (let y = Math.floor(feet); ; y--) {
      const { span, top = span?.[1], holds } = this.collisionAt(x, y, z);
      if (holds) return 0;
      if (top !== undefined) return Math.max(0, feet - y - top);
    }
  }

  /** Whether a player with these feet can touch a block, with nothing in between. */
  canReach([x, feet, z]: Triple, block: Triple): boolean {
    const eye: Triple = [x + 0.5, feet + EYE_HEIGHT, z + 0.5];
    const line = plus(plus(block, [0.5, 0.5, 0.5]), eye, -1);
    if (Math.hypot(...line) > REACH) return false;
    for (let part = 0; part < 1; part += 1 / 64) {
      const point = plus(eye, line, part);
      const cell: Triple = [Math.floor(point[0]), Math.floor(point[1]), Math.floor(point[2])];
      if (cell.every((value, axis) => value === block[axis])) break;
      const { span } = this.collisionAt(...cell);
      if (span && point[1] - cell[1] >= span[0] && point[1] - cell[1] <= span[1]) return false;
    }
    return true;
  }

  private findStances(x: number, z: number): Stance[] {
    const found = new Map<number, Stance>();
    const add = (feet: number, on: Stance["on"], support: Collision): void => {
      const isWet = this.collisionAt(x, Math.floor(feet), z).holds === "swim";
      const isBetter = on === "floor" || !found.has(feet);
      if (isBetter && this.isClear(x, z, feet, feet + PLAYER_HEIGHT))
        found.set(feet, { x, z, feet, on, support, isWet });
    };
    for (let y = this.size[1] - 1; y >= 0; y--) {
      const collision = this.collisionAt(x, y, z);
      if (collision.top !== undefined) add(y + collision.top, "floor", collision);
      if (collision.holds === "climb") add(y + 1, "rim", collision);
      if (collision.holds) add(y, collision.holds, collision);
    }
    return [...found.values()].sort((a, b) => b.feet - a.feet);
  }
}
