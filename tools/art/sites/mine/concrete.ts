import type { Triple } from "../../../shared/structures/mcstructure.ts";
import type { Painter } from "../../../shared/structures/plan.ts";
import type { Frame } from "../rocket/frame.ts";
import { AIR, CONCRETE, CRACKED, PAINTED } from "../materials.ts";
import { speckle } from "../wear.ts";

/** Cracks gather in patches, as damp does; an even sprinkle would read as noise. */
export function worn(x: number, y: number, z: number): string {
  const patch = speckle(Math.floor(x / 4), Math.floor(y / 5), Math.floor(z / 4));
  return speckle(x, y, z) < patch ** 4 * 0.8 ? CRACKED : CONCRETE;
}

/** Green to shoulder height above `floor`, and peeling. */
export function paintedWall(floor: number): Painter {
  return (x, y, z) => (y >= floor && y < floor + 2 && speckle(z, x, y) > 0.08 ? PAINTED : worn(x, y, z));
}

/** The corners are those of the air inside. */
export function drawRoom(frame: Frame, least: Triple, most: Triple): void {
  const grown = ([x, y, z]: Triple, by: number): Triple => [x + by, y + by, z + by];
  frame.fill(grown(least, -1), grown(most, 1), paintedWall(least[1]));
  frame.fill(least, most, AIR);
}
