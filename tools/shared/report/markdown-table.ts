import { align } from "./text-table.ts";

/** Laid out as Prettier would, so that formatting does not make the page stale. */
export function markdownTable(rows: readonly (readonly string[])[], leftColumns: number): string {
  const [head = [], , ...body] = align(rows.toSpliced(1, 0, rows[0]?.map(() => "---") ?? []), leftColumns);
  const rule = head.map(({ length }, column) => (column < leftColumns ? "-" : ":").padStart(length, "-"));
  return [head, rule, ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
