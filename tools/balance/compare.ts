/** Lays a second balance's figures beside the first's. With no second, nothing differs. */
import { shown } from "./results.ts";
import type { ShownCell, ShownTable } from "./results.ts";
import type { Verdict } from "./verdict.ts";

/** The second text is there only when it differs. */
export type Pair = readonly [own: string, other?: string];

export interface PairedTable extends Omit<ShownTable, "rows"> {
  readonly rows: readonly (readonly Pair[])[];
}

function pair(own: ShownCell, other: ShownCell): Pair {
  const [first, second] = [String(shown(own)), String(shown(other))];
  return first === second ? [first] : [first, second];
}

export function pairTable(own: ShownTable, other: Verdict | undefined): PairedTable {
  const twin = other?.studies.flatMap(({ tables }) => tables).find(({ id }) => id === own.id) ?? own;
  const rows = own.rows.map((row, line) => row.map((cell, column) => pair(cell, twin.rows[line]?.[column])));
  return { ...own, rows };
}

export function differingKeys(own: Verdict, other: Verdict): [key: string, own: string, other: string][] {
  return [...own.values]
    .map(([key, value]): [string, string, string] => [key, String(value), String(other.values.get(key))])
    .filter(([, first, second]) => first !== second);
}
