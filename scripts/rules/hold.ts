/** Effects that outlast an exposure. */
import type { DoseBalance } from "./balance/schema.ts";
import { phaseOf } from "./phases.ts";
import { capOf, ELEMENT_OF_CLASS, type EfClass, type Source } from "./source.ts";
import { MAX_DOSE, toTicks } from "./units.ts";

/** Strongest first. */
const CARRIED_HOLDS = ["coma", "severe", "moderate", "mild"] as const;
const AMBIENT_HOLDS = ["weak", "slow"] as const;
export const HOLD_KINDS = [...CARRIED_HOLDS, ...AMBIENT_HOLDS] as const;
export type HoldKind = (typeof HOLD_KINDS)[number];

/** Ticks left of each running hold. */
export type Holds = Readonly<Partial<Record<HoldKind, number>>>;

export const NO_HOLDS: Holds = {};

/** An exposure that has not ended, and its peak: the highest dose meanwhile, up to its source's cap. */
export interface Exposure {
  readonly efClass: EfClass;
  readonly carried: boolean;
  readonly peak: number;
}

function exposureOf<Kind extends Exposure>(source: Source, exposures: readonly Kind[]): Kind | undefined {
  const carried = source.kind === "carried";
  for (let index = 0; index < exposures.length; index++) {
    const exposure = exposures[index];
    if (exposure?.efClass === source.efClass && exposure.carried === carried) return exposure;
  }
  return undefined;
}

export function endedExposures(before: readonly Exposure[], open: readonly Exposure[]): Exposure[] {
  const ended: Exposure[] = [];
  for (const exposure of before) {
    let goesOn = false;
    for (const other of open) goesOn ||= other.efClass === exposure.efClass && other.carried === exposure.carried;
    if (!goesOn) ended.push(exposure);
  }
  return ended;
}

function isUnchanged(before: readonly Exposure[], sources: readonly Source[], dose: number): boolean {
  let matched = 0;
  for (const source of sources) {
    // Nearly always, each source has its exposure in the same position.
    const next = before[matched];
    const isNext = next?.efClass === source.efClass && next.carried === (source.kind === "carried");
    const exposure = isNext ? next : exposureOf(source, before);
    if (!exposure || (exposure.peak < dose && exposure.peak < source.cap)) return false;
    if (isNext) matched++;
  }
  return matched === before.length;
}

/** Returns `before` itself if nothing has changed. */
export function openExposures(
  before: readonly Exposure[],
  sources: readonly Source[],
  dose: number,
): readonly Exposure[] {
  if (isUnchanged(before, sources, dose)) return before;
  const open: { -readonly [Field in keyof Exposure]: Exposure[Field] }[] = [];
  for (const source of sources) {
    const peak = Math.min(dose, source.cap);
    const exposure = exposureOf(source, open);
    if (exposure) exposure.peak = Math.max(exposure.peak, peak);
    else
      open.push({
        efClass: source.efClass,
        carried: source.kind === "carried",
        peak: Math.max(exposureOf(source, before)?.peak ?? 0, peak),
      });
  }
  return open;
}

function holdKind(exposure: Exposure, rules: DoseBalance): HoldKind | undefined {
  const phase = phaseOf(exposure.peak, rules);
  if (phase === "none") return undefined;
  if (exposure.carried && rules.hold.carried_keeps_all) return phase === "lethal" ? "coma" : phase;
  return phase === "mild" ? "slow" : "weak";
}

function holdTicks({ efClass, peak }: Exposure, rules: DoseBalance): number {
  const share = Math.min(1, peak / Math.min(MAX_DOSE, capOf(efClass, rules)));
  return toTicks(Math.max(rules.hold.minimum, rules[ELEMENT_OF_CLASS[efClass]].hold * share));
}

/** The holds once these exposures have ended. If two holds are of the same kind, the longer is kept. */
export function withHoldsFrom(holds: Holds, exposures: readonly Exposure[], rules: DoseBalance): Holds {
  if (exposures.length === 0) return holds;
  const result = { ...holds };
  for (const exposure of exposures) {
    const kind = holdKind(exposure, rules);
    if (kind) result[kind] = Math.max(result[kind] ?? 0, holdTicks(exposure, rules));
  }
  return result;
}

export function tickHolds(holds: Holds, ticks: number): Holds {
  if (holds === NO_HOLDS) return holds;
  let result: Partial<Record<HoldKind, number>> | undefined;
  for (const kind in holds) {
    const left = (holds[kind as HoldKind] ?? 0) - ticks;
    if (left > 0) (result ??= {})[kind as HoldKind] = left;
  }
  return result ?? NO_HOLDS;
}

/** Only the strongest acts, or phase 1's Mining Fatigue would appear in the phases that lack it. */
export function carriedHold(holds: Holds): (typeof CARRIED_HOLDS)[number] | undefined {
  if (holds !== NO_HOLDS) for (const kind of CARRIED_HOLDS) if (kind in holds) return kind;
  return undefined;
}

/**
 * The strongest hold of a zone or a layer. It acts while its exposure is still open too. Otherwise Weakness would stop
 * in the fringe and come back on leaving the zone.
 */
export function ambientHold(
  holds: Holds,
  exposures: readonly Exposure[],
  rules: DoseBalance,
): (typeof AMBIENT_HOLDS)[number] | undefined {
  if ("weak" in holds) return "weak";
  let isSlow = "slow" in holds;
  for (const exposure of exposures) {
    const kind = exposure.carried ? undefined : holdKind(exposure, rules);
    if (kind === "weak") return kind;
    isSlow ||= kind === "slow";
  }
  return isSlow ? "slow" : undefined;
}

export function longestHold(holds: Holds): number {
  let longest = 0;
  if (holds !== NO_HOLDS) for (const kind in holds) longest = Math.max(longest, holds[kind as HoldKind] ?? 0);
  return longest;
}

export function shortestHold(holds: Holds): number {
  let shortest = Infinity;
  if (holds !== NO_HOLDS) for (const kind in holds) shortest = Math.min(shortest, holds[kind as HoldKind] ?? 0);
  return shortest;
}
