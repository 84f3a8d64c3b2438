/** All that shows on the surface: a low casemate with an armoured gate in its south face. */
import { SITE_BLOCKS } from "../../../../scripts/content/sites.ts";
import type { Plan } from "../../../shared/structures/plan.ts";
import { fourTurns, Frame } from "../rocket/frame.ts";
import {
  AIR,
  ARMOUR,
  BARS,
  CONCRETE,
  HAZARD_PANEL,
  LAMP,
  PAINTED,
  RED_PAINT,
  RUST,
  SCAFFOLD,
  STRIPES,
  wallSign,
} from "../materials.ts";
import { speckle } from "../wear.ts";
import { worn } from "./concrete.ts";
import { drawLadderPillar, drawWell } from "./well.ts";

const REACH = 6;
const GATE_Z = 4;

/** The sides and the back slope, to deflect a blast. */
function drawCasemate(frame: Frame): void {
  frame.fill([-REACH, 0, -REACH], [REACH, 0, REACH], worn);
  frame.fill([-REACH, 1, -REACH], [REACH, 5, GATE_Z], (x, y, z) => {
    const spread = Math.max(Math.abs(x), -z, (Math.abs(x) - z) * 0.6);
    if (spread > ([6, 5, 5, 4, 3][y - 1] ?? 0) + 0.1) return undefined;
    if (z === 1 || (z === -2 && Math.abs(x) > 2) || (Math.abs(x) === 2 && z < -3)) return ARMOUR;
    if (y === 1 && speckle(x, y, z) < 0.3) return "minecraft:mossy_cobblestone";
    return y === 3 ? PAINTED : worn(x, y, z);
  });
  frame.fill([-2, 1, -2], [2, 4, GATE_Z - 1], AIR);
}

/** The digit 0 can be seen from the air. */
function drawRoof(frame: Frame): void {
  frame.fill([-2, 5, -2], [2, 5, 2], (x, _, z) => {
    const isNought = Math.abs(x) === 1 || (x === 0 && Math.abs(z) === 2);
    return isNought ? RED_PAINT : CONCRETE;
  });
  for (const x of [-3, 3]) frame.set(x, 3, 0, LAMP);
  frame.set(-3, 6, -2, RUST);
  frame.set(-3, 7, -2, SCAFFOLD);
  frame.fill([3, 6, -2], [3, 7, -2], BARS);
}

function drawPortal(frame: Frame): void {
  frame.fill([-REACH, 1, GATE_Z + 1], [REACH, 5, REACH], AIR);
  frame.fill([-4, 1, GATE_Z - 1], [4, 6, GATE_Z], (x, y, z) =>
    (Math.abs(x) === 4 && y === 6) || frame.nameAt(x, y, z) === AIR ? undefined : ARMOUR,
  );
  frame.fill([-3, 0, GATE_Z], [3, 5, GATE_Z], STRIPES);
  frame.fill([-2, 1, GATE_Z], [2, 4, GATE_Z], SITE_BLOCKS.gate);
  frame.fill([-3, 6, GATE_Z + 1], [3, 6, GATE_Z + 1], ARMOUR);
  frame.set(0, 6, GATE_Z + 1, HAZARD_PANEL);
  for (const x of [-4, 4]) {
    frame.fill([x, 1, GATE_Z + 1], [x, 4, GATE_Z + 1], ARMOUR);
    frame.set(x, 5, GATE_Z + 1, LAMP);
    frame.set(x, 1, REACH, ARMOUR);
  }
  frame.fill([-2, 0, GATE_Z + 1], [2, 0, REACH], (x) => (Math.abs(x) === 1 ? RUST : ARMOUR));
  frame.sign([4, 2, REACH], wallSign("south"), ["ШАХТА №0", "Вход воспрещён", "MINE No. 0", "Keep out"]);
}

export function gatehousePlan(): Plan {
  const frame = new Frame([-REACH, 0, -REACH], [REACH, 7, REACH]);
  drawCasemate(frame);
  drawRoof(frame);
  drawPortal(frame);
  drawWell(frame, [0, 0], [0, 0]);
  drawLadderPillar(frame, [0, 0], [1, 4]);
  // The corners of the well are a sheer drop all the way down.
  for (const [x, z] of fourTurns([1, 1])) frame.set(x, 0, z, STRIPES);
  return frame.plan;
}
