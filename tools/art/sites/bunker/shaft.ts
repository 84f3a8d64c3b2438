/** The ladder well. It looks the same from all four sides, so the script need not know how the bunker was turned. */
import { Plan } from "../../../shared/structures/plan.ts";
import { AIR, CONCRETE, facing, RUST } from "../materials.ts";

export function drawLadders(plan: Plan, x: number, y: number, z: number): void {
  plan.fill([x - 1, y, z - 1], [x + 1, y, z + 1], AIR);
  plan.set(x, y, z, RUST);
  plan.set(x, y, z - 1, facing("ladder", "north"));
  plan.set(x, y, z + 1, facing("ladder", "south"));
  plan.set(x - 1, y, z, facing("ladder", "west"));
  plan.set(x + 1, y, z, facing("ladder", "east"));
}

export function drawWell(plan: Plan, x: number, y: number, z: number): void {
  plan.fill([x - 2, y, z - 2], [x + 2, y, z + 2], CONCRETE);
  drawLadders(plan, x, y, z);
}

export function bunkerShaft(): Plan {
  const plan = new Plan([5, 1, 5]);
  drawWell(plan, 2, 0, 2);
  return plan;
}
