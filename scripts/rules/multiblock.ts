import { offset, type Point } from "./geometry.ts";
import type { Stock } from "./production.ts";

export const FACINGS = ["north", "east", "south", "west"] as const;
export type Facing = (typeof FACINGS)[number];

/** Layers run from the bottom up, and a layer's rows from the front back. `@` is the controller; a space is anything. */
export interface Layout {
  /** If a letter allows several blocks, the first is the default. */
  readonly legend: Readonly<Record<string, string | readonly string[]>>;
  readonly layers: readonly (readonly string[])[];
  /** A letter that allows all of these is an optional part, and they only fill its place. */
  readonly fillers?: readonly string[];
}

export interface Part {
  readonly letter: string;
  readonly cell: Point;
  readonly blocks: readonly string[];
}

const FORWARD: Readonly<Record<Facing, readonly [x: number, z: number]>> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
};

/** `right` is the right hand of a player who looks at the front. */
export function localToWorld(origin: Point, facing: Facing, right: number, up: number, back: number): Point {
  const [x, z] = FORWARD[facing];
  return offset(origin, z * right - x * back, up, -x * right - z * back);
}

export function partsOf({ legend, layers }: Layout, controller: Point, facing: Facing): Part[] {
  const cells = layers.flatMap((rows, up) =>
    rows.flatMap((row, back) => Array.from(row, (letter, right) => ({ letter, right, up, back }))),
  );
  const origin = cells.find(({ letter }) => letter === "@") ?? { right: 0, up: 0, back: 0 };
  return cells.flatMap(({ letter, right, up, back }) => {
    const blocks = legend[letter];
    const cell = localToWorld(controller, facing, right - origin.right, up - origin.up, back - origin.back);
    return blocks === undefined ? [] : [{ letter, cell, blocks: [blocks].flat() }];
  });
}

/** The blocks that do the part's job, the best first. */
export function materialsFor({ fillers = [] }: Layout, { blocks }: Part): readonly string[] {
  return fillers.every((id) => blocks.includes(id)) ? blocks.filter((id) => !fillers.includes(id)) : blocks;
}

/**
 * The block that each need gets from the stock, if any. Every need has its first choice before any has a second, so
 * that a block which only one part allows is not spent on another.
 */
export function allocate(needs: readonly (readonly string[])[], stock: Stock): (string | undefined)[] {
  const left = { ...stock };
  const take = (choices: readonly string[]): string | undefined => {
    const id = choices.find((choice) => (left[choice] ?? 0) > 0);
    if (id !== undefined) left[id] = (left[id] ?? 0) - 1;
    return id;
  };
  const firstChoices = needs.map((choices) => take(choices.slice(0, 1)));
  return needs.map((choices, index) => firstChoices[index] ?? take(choices));
}
