/** The mob on which the checks are tried. */
import { EntityDamageCause, type Entity } from "@minecraft/server";
import type { Check, CheckResult, Steps } from "./check.ts";
import type { Lab } from "./lab.ts";

export function onPig(name: string, run: (pig: Entity, lab: Lab) => CheckResult | Steps<CheckResult>): Check<Lab> {
  return {
    name,
    *run(lab) {
      const outcome = run(yield* lab.pennedPig(), lab);
      return "kind" in outcome ? outcome : yield* outcome;
    },
  };
}

export function healthOf(entity: Entity): number {
  return entity.isValid ? (entity.getComponent("minecraft:health")?.currentValue ?? 0) : 0;
}

/** Returns the health that it cost. */
export function hit(entity: Entity, damage: number): number {
  const before = healthOf(entity);
  entity.applyDamage(damage, { cause: EntityDamageCause.entityAttack });
  return Math.round((before - healthOf(entity)) * 100) / 100;
}
