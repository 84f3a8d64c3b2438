/** Lays a second balance's figures beside the first's. They are matched by id, since two designs may differ in rows. */
import type { Values } from "../../scripts/rules/balance/keys.ts";
import { shown, type Figure, type ShownTable } from "./results.ts";

type Shown = ReturnType<typeof shown>;

/** The second is there only when it differs. */
export type Pair = readonly [own: Shown, other?: Shown];

export interface PairedTable extends Pick<ShownTable, "title" | "note" | "headings"> {
  readonly rows: readonly (readonly [name: string, cells: readonly Pair[]])[];
}

function pair(own: Figure | undefined, other: Figure | undefined): Pair {
  const [first, second] = [shown(own?.shown), shown(other?.shown)];
  return first === second ? [first] : [first, second];
}

export function differs([, other]: Pair): boolean {
  return other !== undefined;
}

/** With no `others`, nothing differs. */
export function pairTable(own: ShownTable, others: readonly ShownTable[] = []): PairedTable {
  const twin = others.find(({ id }) => id === own.id) ?? own;
  const [ours, theirs] = [own, twin].map(({ figures }) => new Map(figures.flat().map((each) => [each.id, each])));
  const lines = [own, twin].flatMap((table, side) =>
    table.figures.flatMap((figures, line) => {
      if (side > 0 && figures.some(({ id }) => ours?.has(id))) return [];
      const cells = figures.map(({ id }) => pair(ours?.get(id), theirs?.get(id)));
      return [[table.rows[line]?.[0] ?? "", cells] as const];
    }),
  );
  return { ...own, rows: lines };
}

export function differingKeys(own: Values, other: Values): [key: string, own: string, other: string][] {
  return [...new Set([...own.keys(), ...other.keys()])]
    .map((key): [string, string, string] => [key, String(own.get(key) ?? "-"), String(other.get(key) ?? "-")])
    .filter(([, first, second]) => first !== second);
}
