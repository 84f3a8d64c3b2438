/** The force field of Mk. IV and V. */
import type { Balance } from "./balance/schema.ts";
import { FIRST_POWERED_TIER, type Mod } from "./suits.ts";
import { toTicks } from "./units.ts";

type Rules = Balance["gear"];

/** The state that is saved on a chestplate. */
export interface Projector {
  readonly charge: number;
  /** The tick at which a reboot ends. */
  readonly upAt: number;
  readonly mods: readonly Mod[];
}

export const EMPTY_PROJECTOR: Projector = { charge: 0, upAt: 0, mods: [] };

export type HitKind = "projectile" | "blast" | "other";

export const MOD_SLOTS = ["cell", "tweaker", "cladding"] as const;
export const SLOT_OF_MOD: Readonly<Record<Mod, (typeof MOD_SLOTS)[number]>> = {
  battery: "cell",
  quantumCell: "cell",
  tweaker: "tweaker",
  heatsink: "cladding",
};

export function capacityOf(tier: number, mods: readonly Mod[], rules: Rules): number {
  const own = tier > FIRST_POWERED_TIER ? rules.mk5.charge : rules.mk4.charge;
  const { battery, quantum_cell: cell } = rules.mods;
  return own + (mods.includes("battery") ? battery : 0) + (mods.includes("quantumCell") ? cell : 0);
}

/** A Mk. V chestplate in a Mk. IV suit keeps its surplus, but cannot spend it at once. */
export function usableCharge({ charge, mods }: Projector, tier: number, rules: Rules): number {
  return Math.min(charge, capacityOf(tier, mods, rules));
}

export function wirelessLimit(tier: number, rules: Rules): number {
  return tier > FIRST_POWERED_TIER ? Infinity : rules.mk4.wireless;
}

export function isUp({ charge, upAt }: Projector, now: number): boolean {
  return charge > 0 && upAt <= now;
}

/** HE for one point of damage. */
export function priceOf(kind: HitKind, mods: readonly Mod[], rules: Rules): number {
  const factors = { projectile: rules.mods.tweaker_projectiles, blast: rules.mods.tweaker_blasts, other: 1 };
  return rules.field.price * (mods.includes("tweaker") ? factors[kind] : 1);
}

export interface Hit {
  readonly damage: number;
  /** The part of `damage` to pay for. Just after a weaker hit, it is only the difference between the two. */
  readonly owed: number;
  readonly price: number;
}

/** For a field that is up. `passed` is the damage that it could not pay for. */
export function absorbHit(
  projector: Projector,
  tier: number,
  { damage, owed, price }: Hit,
  now: number,
  rules: Rules,
): { projector: Projector; passed: number } {
  const [usable, cost] = [usableCharge(projector, tier, rules), Math.round(owed * price)];
  const reboots = cost >= usable || damage > rules.field.critical;
  return {
    projector: {
      ...projector,
      charge: projector.charge - Math.min(usable, cost),
      upAt: reboots ? now + toTicks(rules.field.reboot) : projector.upAt,
    },
    passed: cost > usable ? (cost - usable) / price : 0,
  };
}
