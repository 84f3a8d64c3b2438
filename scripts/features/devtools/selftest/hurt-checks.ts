/** What becomes of a hit, and what the force field may do to one before it lands. */
import { world, type Entity, type EntityHurtBeforeEvent } from "@minecraft/server";
import { expectEqual, matchSwitch, waitTicks, type Check, type Steps } from "./check.ts";
import type { Lab } from "./lab.ts";
import { healthOf, hit, onPig } from "./pig.ts";

/** Past the game's grace after a hit, which is about 10 ticks. */
const AFTER_GRACE_TICKS = 12;

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Returns the health that it cost. It waits a tick, in case the game holds a hit back for the script. */
function* interceptedHit(
  pig: Entity,
  damage: number,
  intercept: (event: EntityHurtBeforeEvent) => void,
): Steps<number> {
  const [signal, id, before] = [world.beforeEvents.entityHurt, pig.id, healthOf(pig)];
  const listener = signal.subscribe((event) => {
    if (event.hurtEntity.id === id) intercept(event);
  });
  try {
    hit(pig, damage);
    yield;
    return hundredths(before - healthOf(pig));
  } finally {
    signal.unsubscribe(listener);
  }
}

function cancel(event: EntityHurtBeforeEvent): void {
  event.cancel = true;
}

export const HURT_CHECKS: readonly Check<Lab>[] = [
  onPig("beforeHurt", function* (pig) {
    const lowered = yield* interceptedHit(pig, 5, (event) => (event.damage = 1));
    yield* waitTicks(AFTER_GRACE_TICKS);
    return expectEqual({ lowered: 1, cancelled: 0 }, { lowered, cancelled: yield* interceptedHit(pig, 5, cancel) });
  }),
  onPig("cancelledHitStartsGrace", function* (pig) {
    const cancelled = yield* interceptedHit(pig, 2, cancel);
    return matchSwitch([cancelled, hit(pig, 2)], { on: [0, 0], off: [0, 2] });
  }),
];
