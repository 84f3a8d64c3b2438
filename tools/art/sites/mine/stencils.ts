/** Lettering on the four flat stretches of the silo's wall. */
import { SILO } from "../../../../scripts/content/sites.ts";
import type { Facing } from "../../../shared/structures/plan.ts";
import { STEP, type Frame } from "../rocket/frame.ts";
import { CONCRETE, RED_PAINT } from "../materials.ts";

const LETTERS: Readonly<Record<string, string>> = {
  "0": "### #.# #.# #.# ###",
  "1": ".# ## .# .# .#",
  "2": "### ..# ### #.. ###",
  "4": "#.# #.# ### ..# ..#",
  "6": "### #.. ### #.# ###",
  "8": "### #.# ### #.# ###",
  "-": ". . # . .",
  Н: "#.# #.# ### #.# #.#",
};

/** The numbers are heights above the floor, and tell a climber how far there is to go. */
const STENCILS: readonly (readonly [text: string, wall: Facing, top: number])[] = [
  ["Н-1", "north", 19],
  ["20", "east", 20],
  ["40", "south", 41],
  ["40", "north", 41],
  ["60", "west", 61],
  ["60", "south", 61],
  ["80", "east", 83],
  ["Н-1", "north", 83],
];

function rowsOf(text: string): string[] {
  const letters = Array.from(text, (letter) => (LETTERS[letter] ?? "").split(" "));
  return [0, 1, 2, 3, 4].map((row) => letters.map((letter) => letter[row]).join("."));
}

export function drawStencils(frame: Frame): void {
  const depth = SILO.radius + 1;
  for (const [text, wall, top] of STENCILS) {
    const [dx, dz] = STEP[wall];
    rowsOf(text).forEach((row, down) => {
      Array.from(row).forEach((ink, column) => {
        const right = column - Math.floor(row.length / 2);
        frame.set(dx * depth - dz * right, top - down, dz * depth + dx * right, ink === "#" ? RED_PAINT : CONCRETE);
      });
    });
  }
}
