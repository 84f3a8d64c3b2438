import type { Translated } from "../../../scripts/content/languages.ts";
import type { Stock } from "../../../scripts/rules/production.ts";

export interface Activity {
  readonly title: Translated;
  readonly first_minutes: number;
  /** By item id. */
  readonly per_hour: Stock;
}

/** How a player is assumed to play. `data/assumptions.jsonc` holds the values, and explains each. */
export interface Assumptions {
  readonly start_minutes: number;
  readonly machine_minutes: number;
  readonly waiting_share: number;
  readonly generators: number;
  readonly batteries: number;
  readonly cables: number;
  readonly search: {
    readonly blocks_per_second: number;
    readonly strip_chunks: number;
    readonly noticed_share: number;
  };
  readonly meteorite_minutes: number;
  readonly raid_minutes: number;
  readonly activities: readonly Activity[];
  readonly other_per_hour: number;
  readonly made_of: Readonly<Partial<Record<string, Stock>>>;
}

const CHUNK = 16;
const THERE_AND_BACK = 2;

/** The mean time to find a site and come home. `undefined` if the site does not generate. */
export function minutesToFind(
  { generate, chunks }: { readonly generate: boolean; readonly chunks: number },
  { search }: Assumptions,
): number | undefined {
  const chunksPerMinute = ((search.blocks_per_second * 60) / CHUNK) * search.strip_chunks * search.noticed_share;
  return generate ? (THERE_AND_BACK * chunks) / chunksPerMinute : undefined;
}
