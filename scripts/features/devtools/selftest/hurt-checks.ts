/** What becomes of a hit, and what the force field may do to one before it lands. */
import { world, type Entity, type EntityHurtBeforeEvent } from "@minecraft/server";
import { SUITS } from "../../../content/suits.ts";
import { say } from "../../../platform/messages.ts";
import { compared, pause, skipped, switchBy, type Check, type Steps } from "./check.ts";
import type { Lab } from "./lab.ts";
import { healthOf, hit, onPig } from "./pig.ts";

/** Past the game's grace after a hit, which is about 10 ticks. */
const AFTER_GRACE_TICKS = 12;
/** The most armour points in one piece. */
const CHESTPLATE = SUITS[3][1];

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Returns the health that it cost. It waits a tick, in case the game holds a hit back for the script. */
function* reviewedHit(pig: Entity, damage: number, review: (event: EntityHurtBeforeEvent) => void): Steps<number> {
  const [signal, id, before] = [world.beforeEvents.entityHurt, pig.id, healthOf(pig)];
  const listener = signal.subscribe((event) => {
    if (event.hurtEntity.id === id) review(event);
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
  onPig("hurtGraceWindow", function* (pig) {
    const inGrace = { first: hit(pig, 2), equal: hit(pig, 2), stronger: hit(pig, 3) };
    yield* pause(AFTER_GRACE_TICKS);
    return compared({ first: 2, equal: 0, stronger: 1, later: 2 }, { ...inGrace, later: hit(pig, 2) });
  }),
  onPig("beforeHurt", function* (pig) {
    const lowered = yield* reviewedHit(pig, 5, (event) => (event.damage = 1));
    yield* pause(AFTER_GRACE_TICKS);
    return compared({ lowered: 1, cancelled: 0 }, { lowered, cancelled: yield* reviewedHit(pig, 5, cancel) });
  }),
  onPig("cancelledHitStartsGrace", function* (pig) {
    const cancelled = yield* reviewedHit(pig, 2, cancel);
    return switchBy([cancelled, hit(pig, 2)], { on: [0, 0], off: [0, 2] });
  }),
  onPig("hurtDamageIsBeforeArmour", function* (pig) {
    const dealt = 5;
    let reported: number | undefined;
    // The API cannot dress a mob.
    pig.runCommand(`replaceitem entity @s slot.armor.chest 0 ${CHESTPLATE}`);
    const lost = yield* reviewedHit(pig, dealt, ({ damage }) => (reported = hundredths(damage)));
    if (lost === dealt) return skipped(say("energatives.selftest.armour_unseen"));
    return switchBy(reported, { on: dealt, off: lost });
  }),
];
