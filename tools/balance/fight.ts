/** A player in a powered suit who stands still under attack, and does not heal. */
import { absorbHit, capacityOf, isUp, priceOf, wirelessLimit } from "../../scripts/rules/field-projector.ts";
import type { HitKind, Projector } from "../../scripts/rules/field-projector.ts";
import type { Balance } from "../../scripts/rules/balance/schema.ts";
import type { Mod } from "../../scripts/rules/suits.ts";
import { FULL_HEALTH, toTicks } from "../../scripts/rules/units.ts";

const HORIZON = 60 * 60;

export interface Loadout {
  readonly tier: number;
  readonly mods: readonly Mod[];
  /** To a transmitter whose network never runs out. */
  readonly isLinked?: boolean;
}

/** What happens in each second. */
export interface Attack {
  /** The damage of each hit that a field can stop. */
  readonly hits: readonly number[];
  readonly kind: HitKind;
  /** HE taken from the field. */
  readonly drain?: number;
  /** Damage that passes any field. */
  readonly piercing?: number;
}

export function fullProjector({ tier, mods }: Loadout, rules: Balance["gear"]): Projector {
  return { charge: capacityOf(tier, mods, rules), upAt: 0, mods };
}

/** From a full charge. `undefined` if the player never dies. */
export function secondsToDie(attack: Attack, loadout: Loadout, rules: Balance["gear"]): number | undefined {
  const { hits, kind, drain = 0, piercing = 0 } = attack;
  const { tier, mods, isLinked } = loadout;
  const [full, price] = [fullProjector(loadout, rules), priceOf(kind, mods, rules)];
  let [projector, health] = [full, FULL_HEALTH];
  for (let second = 1; second <= HORIZON; second++) {
    const [now, chargeBefore, healthBefore] = [toTicks(second), projector.charge, health];
    for (const damage of hits) {
      const hit = { damage, owed: damage, price };
      const after = isUp(projector, now) ? absorbHit(projector, tier, hit, now, rules) : { projector, passed: damage };
      projector = after.projector;
      health -= after.passed;
    }
    health -= piercing;
    if (health <= 0) return second;
    const charge = Math.max(0, projector.charge - drain) + (isLinked ? wirelessLimit(tier, rules) : 0);
    projector = { ...projector, charge: Math.min(full.charge, charge) };
    if (health === healthBefore && projector.charge === chargeBefore && projector.upAt <= toTicks(second + 1))
      return undefined;
  }
  return Infinity;
}
