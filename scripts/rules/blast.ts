import type { Balance } from "./balance/schema.ts";
import { classBehind, type Cover } from "./shielding.ts";
import { capOf, type Source } from "./source.ts";

type Rules = Balance["bes"];

const PULSE_CLASS = 4;
/** A smaller hit is ignored, because the health bar could not show it. */
const LEAST_DAMAGE = 0.05;

/** Rounded, because `cbrt` may differ in its last digit between JavaScript engines. */
export function craterRadius(devices: number, { crater }: Rules): number {
  return Math.min(crater.max_radius, Math.round(crater.radius * Math.cbrt(devices) * 100) / 100);
}

export function pulseRadius(crater: number, rules: Rules): number {
  return crater * rules.pulse.reach;
}

/** `cover` is measured at the instant of the blast, so it includes walls that the crater then removes. */
export function blastDamage(range: number, crater: number, cover: Cover, { damage }: Rules): number {
  const falloff = 0.5 ** (Math.max(0, range - crater - damage.margin) / damage.halving);
  const throughWalls = cover.isUnknown ? 0 : damage.per_wall ** (cover.teltnite + cover.tIridium);
  const walls = Math.max(damage.least_through_walls, throughWalls);
  const hit = damage.peak * falloff * walls;
  return hit < LEAST_DAMAGE ? 0 : hit;
}

/** Lifts the dose straight to its cap, and no higher. */
export function pulseSource(cover: Cover, balance: Balance): Source | undefined {
  const efClass = classBehind(PULSE_CLASS, cover, balance.shielding);
  if (efClass === undefined) return undefined;
  const cap = capOf(efClass, balance.dose);
  return { kind: "zone", efClass, speed: 0, cap, floor: cap };
}
