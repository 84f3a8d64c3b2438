/**
 * The squares of the Overworld in which a player has placed or broken a block, in the world property `worked_land`.
 * A tunnel or a hut of earth is made of natural blocks, so no search could find it later.
 */
import { world, type Block } from "@minecraft/server";
import { Saved } from "../../../platform/saved.ts";
import { integerBetween, listOf } from "../../../platform/validators.ts";
import type { Box } from "../../../rules/site-boxes.ts";

export const OVERWORLD = "minecraft:overworld";
/** No Mine is planned this near to x 0, z 0, so most bases need no record. */
export const HOME_RADIUS = 1000;

const SQUARE = 64;
/** The map repeats after this many squares, so that it always fits one property. That can only rule more places out. */
const SQUARES = 64;

const squareOf = (axis: number): number => Math.floor(axis / SQUARE);
const wrapped = (square: number): number => ((square % SQUARES) + SQUARES) % SQUARES;
const indexOf = (east: number, south: number): number => wrapped(east) * SQUARES + wrapped(south);

export class WorkedLand {
  private readonly squares = new Saved(world, "worked_land", listOf(integerBetween(0, SQUARES ** 2 - 1)), []);

  constructor(isNeeded: () => boolean) {
    const record = ({ block }: { readonly block: Block }): void => {
      if (isNeeded()) this.add(block);
    };
    world.afterEvents.playerPlaceBlock.subscribe(record);
    world.afterEvents.playerBreakBlock.subscribe(record);
  }

  touches({ from, to }: Box): boolean {
    for (let east = squareOf(from.x); east <= squareOf(to.x); east++) {
      for (let south = squareOf(from.z); south <= squareOf(to.z); south++) {
        if (this.squares.value.includes(indexOf(east, south))) return true;
      }
    }
    return false;
  }

  clear(): void {
    this.squares.set([]);
  }

  private add(block: Block): void {
    const { x, z } = block.location;
    if (Math.hypot(x, z) < HOME_RADIUS || block.dimension.id !== OVERWORLD) return;
    const index = indexOf(squareOf(x), squareOf(z));
    if (!this.squares.value.includes(index)) this.squares.set([...this.squares.value, index]);
  }
}
