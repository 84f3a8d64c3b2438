/** Effects that outlast an exposure. */
import type { DoseBalance } from "./balance/schema.ts";
import { phaseOf } from "./phases.ts";
import { capOf, ELEMENT_OF_CLASS, type EfClass, type Source } from "./source.ts";
import { MAX_DOSE, toTicks } from "./units.ts";

/** Strongest first. */
const CARRIED_HOLDS = ["coma", "severe", "moderate", "mild"] as const;
const AMBIENT_HOLDS = ["weak", "slow"] as const;
export const HOLD_KINDS = [...CARRIED_HOLDS, ...AMBIENT_HOLDS] as const;
type HoldKind = (typeof HOLD_KINDS)[number];

/** Ticks left of each running hold. */
export type Holds = Readonly<Partial<Record<HoldKind, number>>>;

/** An exposure that has not ended, and its peak: the highest dose meanwhile, up to its source's cap. */
export interface Exposure {
  readonly efClass: EfClass;
  readonly carried: boolean;
  readonly peak: number;
}

function isFrom(exposure: Exposure, source: Source): boolean {
  return exposure.efClass === source.efClass && exposure.carried === (source.kind === "carried");
}

function exposureOf<Kind extends Exposure>(source: Source, exposures: readonly Kind[]): Kind | undefined {
  for (const exposure of exposures) if (isFrom(exposure, source)) return exposure;
  return undefined;
}

export function endedExposures(open: readonly Exposure[], sources: readonly Source[]): Exposure[] {
  return open.filter((exposure) => !sources.some((source) => isFrom(exposure, source)));
}

export function openExposures(before: readonly Exposure[], sources: readonly Source[], dose: number): Exposure[] {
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

function holdKind({ carried, peak }: Exposure, rules: DoseBalance): HoldKind | undefined {
  const phase = phaseOf(peak, rules);
  if (phase === "none") return undefined;
  if (carried && rules.hold.carried_keeps_all) return phase === "lethal" ? "coma" : phase;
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
  const result: Partial<Record<HoldKind, number>> = {};
  for (const kind of Object.keys(holds) as HoldKind[]) {
    const left = (holds[kind] ?? 0) - ticks;
    if (left > 0) result[kind] = left;
  }
  return result;
}

/**
 * The holds whose effects apply now: the strongest carried one and the strongest ambient one. Weaker ones are left out,
 * or phase 1's Mining Fatigue would appear in the phases that lack it.
 *
 * The hold of a zone or a layer applies while its exposure is still open. Otherwise Weakness would stop in the fringe
 * and come back on leaving the zone.
 */
export function activeHolds(holds: Holds, exposures: readonly Exposure[], rules: DoseBalance): HoldKind[] {
  const present = Object.keys(holds);
  for (const exposure of exposures) if (!exposure.carried) present.push(holdKind(exposure, rules) ?? "");
  if (present.length === 0) return [];
  const isPresent = (kind: HoldKind): boolean => present.includes(kind);
  return [CARRIED_HOLDS.find(isPresent), AMBIENT_HOLDS.find(isPresent)].filter((kind) => kind !== undefined);
}

export function longestHold(holds: Holds): number {
  return Math.max(0, ...Object.values(holds));
}
