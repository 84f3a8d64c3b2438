/** The ladder well, which the buried part, the repeated layer and the gatehouse must draw alike. */
import type { Facing, Plan } from "../../../shared/structures/plan.ts";
import { Frame, STEP, type Span, type Spot } from "../rocket/frame.ts";
import { AIR, ARMOUR, CONCRETE, ladder, LAMP } from "../materials.ts";

const SIDES: readonly Facing[] = ["north", "east", "south", "west"];

export function drawLadderPillar(frame: Frame, [x, z]: Spot, [bottom, top]: Span): void {
  frame.fill([x, bottom, z], [x, top, z], ARMOUR);
  for (const side of SIDES) {
    const [dx, dz] = STEP[side];
    frame.fill([x + dx, bottom, z + dz], [x + dx, top, z + dz], ladder(side));
  }
}

export function drawWell(frame: Frame, [x, z]: Spot, [bottom, top]: Span): void {
  frame.fill([x - 2, bottom, z - 2], [x + 2, top, z + 2], CONCRETE);
  frame.fill([x - 1, bottom, z - 1], [x + 1, top, z + 1], AIR);
  drawLadderPillar(frame, [x, z], [bottom, top]);
}

/** Repeated, its lamp becomes a red line that leads down the well. */
export function shaftPlan(): Plan {
  const frame = new Frame([-2, 0, -2], [2, 0, 2]);
  drawWell(frame, [0, 0], [0, 0]);
  frame.set(0, 0, -2, LAMP);
  return frame.plan;
}
