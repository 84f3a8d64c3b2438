/** The one piston that moves by itself: it faces up, a redstone block is set beside it, and it lifts a single block. */
import { behaviourOf } from "../content/block-behaviour.ts";
import { AIR, resolvePermutation } from "../content/block-types.ts";
import { refuse } from "../runtime/errors.ts";
import { switches } from "../runtime/host.ts";
import { setBlock } from "./blocks.ts";
import { add, FACES } from "./geometry.ts";
import { queueEvent } from "./events.ts";
import { pendingPistons, PISTON, powerAt } from "./redstone.ts";

const ARM = resolvePermutation("piston_arm_collision", PISTON.states, refuse);

export function extendPistons(): void {
  for (const piston of pendingPistons.splice(0)) {
    const { dimension, cell } = piston;
    const [from, to] = [add(cell, FACES.up), add(cell, FACES.up, 2)];
    const load = dimension.blockAt(from);
    const { onPiston, containerSize } = behaviourOf(load);
    const isMovable = load !== ARM && !containerSize && (onPiston === "push_pull" || onPiston === "push");
    const hasRoom = dimension.hasHeight(to.y) && dimension.blockAt(to) === AIR;
    if (dimension.blockAt(cell) !== PISTON || powerAt(piston) === 0 || !isMovable || !hasRoom) continue;
    setBlock({ dimension, cell: from }, ARM, { moved: true });
    setBlock({ dimension, cell: to }, load);
    queueEvent("pistonActivate", { ...piston, attached: [switches.pistonReportsDestination ? to : from] });
  }
}
