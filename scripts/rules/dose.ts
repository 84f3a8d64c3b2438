/** How the dose rises and falls. Each function is exact for any length of time, so the step size does not matter. */
import type { DoseBalance } from "./balance/schema.ts";
import type { Source } from "./source.ts";
import { MAX_DOSE } from "./units.ts";

/** Jumps and floors act at once, stop at their source's cap and never lower the dose. */
export function applyJumps(dose: number, sources: readonly Source[]): number {
  let jumps: Source[] | undefined;
  for (const source of sources) if (source.jump ?? (source.floor ?? 0) > dose) (jumps ??= []).push(source);
  if (!jumps) return dose;
  // Lowest cap first, so that the result does not depend on the order in which the sources were found.
  return jumps
    .sort((a, b) => a.cap - b.cap)
    .reduce((level, { jump = 0, floor = 0, cap }) => {
      return Math.max(level, Math.min(cap, MAX_DOSE, Math.max(level + jump, floor)));
    }, dose);
}

/** A source lifts the dose only towards its own cap, which is why a weak one can never kill. */
export function rise(dose: number, sources: readonly Source[], seconds: number): number {
  let level = dose;
  let left = seconds;
  while (left > 0 && level < MAX_DOSE) {
    let speed = 0;
    let nextCap = MAX_DOSE;
    for (const source of sources) {
      if (source.cap <= level) continue;
      speed += source.speed;
      nextCap = Math.min(nextCap, source.cap);
    }
    if (speed === 0) break;
    const needed = (nextCap - level) / speed;
    level = needed <= left ? nextCap : Math.min(nextCap, level + speed * left);
    left -= needed;
  }
  return level;
}

export function fall(dose: number, floor: number, seconds: number, { decay }: DoseBalance): number {
  const fastSeconds = Math.max(0, dose - decay.knee) / decay.fast;
  const level =
    seconds < fastSeconds
      ? dose - decay.fast * seconds
      : Math.min(dose, decay.knee) - decay.slow * (seconds - fastSeconds);
  return Math.max(floor, level);
}

export function secondsToFall(dose: number, target: number, { decay }: DoseBalance): number {
  const fastPart = Math.max(0, dose - Math.max(target, decay.knee));
  const slowPart = Math.max(0, Math.min(dose, decay.knee) - target);
  return fastPart / decay.fast + slowPart / decay.slow;
}
