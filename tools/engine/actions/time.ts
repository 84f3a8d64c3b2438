/** Steps that take game time or add lag. */
import type { Actions } from "../protocol.ts";
import { TICKS_PER_SECOND } from "../runtime/clock.ts";
import { refuse } from "../runtime/errors.ts";
import { setLag } from "../runtime/meter.ts";
import { clearEffects } from "../world/effects.ts";
import { add, distanceSquared, ZERO } from "../world/geometry.ts";
import { newItem } from "../world/items.ts";
import { queueEvent } from "../world/events.ts";
import { teleportEntity } from "../world/presence.ts";
import { dimensionNamed } from "../world/dimensions.ts";
import type { Slots } from "../world/slots.ts";
import { amount, anyEntity, entityPosition, livingPlayer } from "./resolve.ts";

/** Each `yield` lets one tick pass. */
export type Steps = Generator<undefined, void>;

const MILK = "minecraft:milk_bucket";
const DRINK_TICKS = 32;
const SLOWEST_WALK = 0.01;

export function* ticks(count: number): Steps {
  for (let passed = 0; passed < count; passed++) yield;
}

export function wait(seconds: number): Steps {
  return ticks(Math.round(amount(seconds, "The seconds to wait", 0) * TICKS_PER_SECOND));
}

export function lag({ ms }: Actions["lag"]): void {
  setLag(amount(ms, "The lag", 0));
}

/** Someone who dies on the way stays where they fell, and the rest of the time still passes. */
export function* move({ who, to, speed, dimension: dimensionId }: Actions["move"]): Steps {
  const entity = anyEntity(who);
  const goal = entityPosition(to);
  const dimension = dimensionId === undefined ? entity.dimension : dimensionNamed(dimensionId, refuse);
  if (speed === undefined) {
    teleportEntity(entity, goal, dimension);
    yield;
    return;
  }
  if (dimension !== entity.dimension) refuse("Nobody can walk to another dimension; leave out the speed.");
  if (!entity.alive) refuse(`${who} is dead and cannot walk.`);
  const start = entity.position;
  const path = add(goal, start, -1);
  const duration =
    (Math.sqrt(distanceSquared(start, goal)) / amount(speed, "The speed", SLOWEST_WALK)) * TICKS_PER_SECOND;
  for (let step = 1; step === 1 || step - 1 < duration; step++) {
    const next = step < duration ? add(start, path, step / duration) : goal;
    const walking = entity.diedAt === undefined;
    entity.velocity = walking ? add(next, entity.position, -1) : ZERO;
    if (walking) teleportEntity(entity, next);
    yield;
  }
  entity.velocity = ZERO;
}

export function* drink({ who }: Actions["drink"]): Steps {
  const player = livingPlayer(who);
  const milkIndex = ({ items }: Slots): number => items.findIndex((item) => item?.id === MILK);
  const findMilk = (): Slots | undefined => [player.inventory, player.worn].find((slots) => milkIndex(slots) >= 0);
  if (!findMilk()) refuse(`${who} carries no ${MILK}.`);
  yield* ticks(DRINK_TICKS - 1);
  const slots = findMilk();
  if (slots && player.alive) {
    if (player.mode !== "creative") slots.set(milkIndex(slots), newItem("minecraft:bucket"));
    clearEffects(player);
    queueEvent("itemCompleteUse", { player, item: newItem(MILK) });
  }
  yield;
}
