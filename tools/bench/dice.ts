import { seededRandom } from "../shared/seeded-random.ts";
import type { Position } from "../engine/protocol.ts";

/** Seeded, so that the add-on and the baseline meet the same world, and so does every run. */
export class Dice {
  private readonly random: () => number;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  below(limit: number): number {
    return Math.floor(this.random() * limit);
  }

  pick<Items extends readonly [unknown, ...unknown[]]>(items: Items): Items[number] {
    return items[this.below(items.length)] ?? items[0];
  }

  /** On the same level. */
  near([x, y, z]: Position, reach: number): Position {
    return [x - reach + this.below(2 * reach + 1), y, z - reach + this.below(2 * reach + 1)];
  }
}
