/** What a station of the test range is made of. */
import type { EfClass } from "../rules/source.ts";
import type { Translated } from "./languages.ts";
import type { MachineType } from "./machines/rows.ts";

/** The path runs east along this row, five blocks wide. */
export const PATH_Z = 16;
export const SOUTH_BAY = { z: PATH_Z + 2, faces: "north" } as const;

/** In a station: to the east of its middle (in the gallery, to the south), and away from whoever faces it. */
export type Spot = readonly [across: number, depth: number];

export type Stack = readonly [item: string, count: number];

/** A sign on a pillar, and what stands under it. Chests keep a block apart, or the game would join them. */
export interface Stand {
  readonly at: Spot;
  /** Two lines of each language, of at most 15 letters, and no figure that a designer can tune. */
  readonly sign: Translated;
  /** A chest with these stacks in it, or with the input of a machine. */
  readonly stock?: readonly Stack[] | { readonly inputOf: MachineType };
  /** Stands beside the pillar, out of reach of the chest, so that only a tester starts it. */
  readonly machine?: MachineType;
  readonly is?: "bin" | "button";
}

export interface Station {
  readonly name: string;
  readonly title: Translated;
  /** The middle of its front edge, and the way that its signs face. */
  readonly x: number;
  readonly z: number;
  readonly faces: "north" | "south" | "east";
  /** Odd. Neighbours leave one block between them for a wall. */
  readonly width: number;
  /** Passed after the gallery, going west. Its number is on its sign alone, since the floor has the others. */
  readonly isOnWayBack?: boolean;
  readonly stands: readonly Stand[];
  /** Rows of sample layers across its middle. */
  readonly strips?: readonly { readonly depth: number; readonly length: number; readonly layer: string }[];
  readonly zone?: { readonly at: Spot; readonly efClass: EfClass; readonly core: number; readonly radius: number };
}

/** A chest's top row: enough for a party, and too little to flood the inventory of one who takes it all. */
export function rowOf(item: string, count = 1): Stack[] {
  return Array.from({ length: 9 }, () => [item, count]);
}

export function milk(at: Spot): Stand {
  return { at, sign: ["Молоко\nснимает дозу", "Milk lowers\nthe dose"], stock: rowOf("minecraft:milk_bucket") };
}

export function bin(at: Spot): Stand {
  return { at, sign: ["Урна: образцы\nи вёдра", "Bin: samples\nand buckets"], is: "bin" };
}
