import type { Plan } from "../../../shared/structures/plan.ts";
import { drawFairing, ROCKET_TOP } from "./fairing.ts";
import { Frame } from "./frame.ts";
import { drawPassage } from "./passage.ts";
import { drawStages } from "./stages.ts";
import { drawTail } from "./tail.ts";

const FIN_REACH = 13;

/** The lowest layers are empty: the rocket rests on the silo's launch table. */
export function rocketPlan(): Plan {
  const frame = new Frame([-FIN_REACH, 0, -FIN_REACH], [FIN_REACH, ROCKET_TOP, FIN_REACH]);
  drawStages(frame);
  drawTail(frame);
  drawFairing(frame);
  drawPassage(frame);
  return frame.plan;
}
