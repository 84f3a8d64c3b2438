import type { Phase, PhaseBand } from "../../../scripts/rules/phases.ts";
import type { Change } from "../../shared/balance/load-balance.ts";
import type { Pack } from "../../shared/packs.ts";

/** What all scenarios of one report were played with. */
export interface Setting {
  readonly resourcePack: Pack;
  readonly bands: readonly PhaseBand[];
  readonly changes: readonly Change[];
  readonly vm: string;
  readonly preset?: string;
  readonly packsFolder?: string;
  readonly switchesFile?: string;
}

/** A threshold belongs to the phase below it, except the first, which begins the symptoms. */
export function phaseAt(dose: number, bands: readonly PhaseBand[]): Phase {
  return bands.find(({ phase, to }) => (phase === "none" ? dose < to : dose <= to))?.phase ?? "lethal";
}
