/** The part of the climb inside Block B: in at the north of the lattice, out through a breach in the west. */
import { SITE_BLOCKS } from "../../../../scripts/content/sites.ts";
import type { Frame } from "./frame.ts";
import { AIR, ARMOUR, ladder, LAMP, PIPE, RUST, STRIPES } from "../materials.ts";

/** Where one stands at each end. */
export const PASSAGE = { entry: 32, exit: 44 } as const;

function drawEntry(frame: Frame): void {
  const { entry } = PASSAGE;
  frame.fill([-1, entry, -6], [1, entry + 2, -6], AIR);
  frame.set(0, entry - 1, -6, STRIPES);
  for (const x of [-5, 5]) frame.set(x, entry - 1, 0, LAMP);
  for (const z of [-5, 4]) frame.set(0, entry - 1, z, LAMP);
  frame.fill([0, entry, 5], [0, 40, 5], ARMOUR);
  frame.set(0, 38, 5, LAMP);
  frame.fill([0, entry, 4], [0, 42, 4], ladder("north"));
}

function drawLedges(frame: Frame): void {
  frame.fill([1, 42, 3], [2, 42, 4], RUST);
  frame.set(3, 42, 3, LAMP);
  frame.set(4, 42, 0, RUST);
  frame.set(3, 42, 0, LAMP);
  frame.set(2, 43, -3, RUST);
  frame.set(3, 43, -3, LAMP);
  frame.fill([-2, 43, -4], [-1, 43, -3], RUST);
  frame.fill([-3, 43, -3], [-3, 43, -2], RUST);
  frame.fill([-4, 43, -2], [-4, 43, 1], RUST);
  frame.set(-2, 43, -3, LAMP);
}

function drawBreach(frame: Frame): void {
  const { exit } = PASSAGE;
  frame.fill([-5, exit - 1, -2], [-5, exit + 2, 2], RUST);
  frame.fill([-5, exit, -1], [-5, exit + 2, 1], AIR);
  frame.fill([-5, exit + 3, -1], [-5, exit + 3, 1], RUST);
}

/** Something to find on the way through: feed lines, and shielding over an equipment rack. */
function drawEquipment(frame: Frame): void {
  frame.fill([0, 42, 0], [0, 47, 0], PIPE);
  frame.fill([-3, 37, 3], [-3, 50, 3], PIPE);
  frame.fill([-2, 44, 4], [-1, 46, 4], SITE_BLOCKS.cladding);
  frame.set(-1, 44, 4, "energatives:broken_console");
}

export function drawPassage(frame: Frame): void {
  drawEntry(frame);
  drawLedges(frame);
  drawBreach(frame);
  drawEquipment(frame);
}
