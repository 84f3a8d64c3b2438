/** What a zone does to someone inside it. */
import type { Balance } from "./balance/schema.ts";
import { classBehind, type Cover } from "./shielding.ts";
import { capOf, speedOf, type EfClass, type Source } from "./source.ts";

/** A zone at one moment. */
export interface Field {
  readonly efClass: EfClass;
  readonly core: number;
  readonly radius: number;
  /** 1 until it starts to fade, 0 when it ends. */
  readonly strength: number;
}

const INNER_FRINGE = 0.5;

export function strengthAt(now: number, fadesAt: number, endsAt: number): number {
  if (now >= endsAt) return 0;
  return now <= fadesAt ? 1 : (endsAt - now) / (endsAt - fadesAt);
}

export function fieldSource(field: Field, range: number, cover: Cover, balance: Balance): Source | undefined {
  const inCore = range <= field.core;
  if (field.strength <= 0 || (!inCore && range >= field.radius)) return undefined;
  const intensity = inCore ? 1 : (field.radius - range) / (field.radius - field.core);

  // Class 5 has no cap to lower, so distance and age take it down a class instead.
  const reaching = field.efClass === 5 && intensity * field.strength < INNER_FRINGE ? 4 : field.efClass;
  const efClass = classBehind(reaching, cover, balance.shielding);
  if (efClass === undefined) return undefined;

  const edgeCap = balance.zones.edge_cap;
  const floor = inCore ? edgeCap : 0;
  const fullSpeed = speedOf(efClass, balance.dose);
  if (efClass === 5) {
    return { kind: "zone", efClass, speed: fullSpeed, cap: Infinity, floor, direct: inCore && field.strength === 1 };
  }
  const fullCap = capOf(efClass, balance.dose);
  const cap = inCore ? fullCap : Math.min(fullCap, edgeCap + (fullCap - edgeCap) * intensity);
  const speed = fullSpeed * Math.max(balance.zones.edge_speed, intensity) * field.strength;
  return { kind: "zone", efClass, speed, cap: cap * field.strength, floor };
}

/** Sorts the strongest first. */
export function byStrength(a: Source, b: Source): number {
  if (a.direct !== b.direct && (a.direct === true || b.direct === true)) return a.direct ? -1 : 1;
  return a.cap === b.cap ? b.speed - a.speed : b.cap - a.cap;
}
