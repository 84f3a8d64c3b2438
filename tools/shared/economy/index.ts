import type { Design } from "../../../scripts/content/design.ts";
import { makingSteps } from "./making.ts";
import { reactorSteps } from "./reactor-steps.ts";
import type { Step } from "./step.ts";
import { worldSteps } from "./world.ts";

export function allSteps(design: Design): Step[] {
  return [...makingSteps(design), ...reactorSteps(design), ...worldSteps(design)];
}
