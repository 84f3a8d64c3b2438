/** Numbers and arrows on the path, upright for whoever walks it. */
import type { Plan } from "../../../shared/structures/plan.ts";
import { WHITE, YELLOW } from "./bay.ts";

const DIGITS = `
  ### .#. ### ### #.# ### ### ### ### ###
  #.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
  #.# .#. ### ### ### ### ### ..# ### ###
  #.# .#. #.. ..# ..# ..# #.# ..# #.# ..#
  ### ### ### ### ..# ### ### ..# ### ###`
  .trim()
  .split("\n")
  .map((row) => row.trim().split(" "));

type Heading = "east" | "south";

function stencil(plan: Plan, x: number, z: number, heading: Heading, rows: readonly string[], paint: string): void {
  for (const [line, row] of rows.entries()) {
    for (const [column, mark] of row.split("").entries()) {
      const [ahead, right] = [Math.floor(rows.length / 2) - line, column - Math.floor(row.length / 2)];
      if (mark !== "#") continue;
      if (heading === "east") plan.set(x + ahead, 0, z + right, paint);
      else plan.set(x - right, 0, z + ahead, paint);
    }
  }
}

export function paintNumber(plan: Plan, x: number, z: number, heading: Heading, number: number): void {
  const rows = DIGITS.map((row) => Array.from(String(number), (digit) => row[Number(digit)]).join("."));
  stencil(plan, x, z, heading, rows, WHITE);
}

export function paintArrow(plan: Plan, x: number, z: number): void {
  stencil(plan, x, z, "east", [".#.", "#.#"], YELLOW);
}
