import { differingKeys, pairTable } from "./compare.ts";
import type { PairedTable } from "./compare.ts";
import { align } from "../shared/report/text-table.ts";
import { describeFailure, describeKeys, describeVerdict } from "./verdict.ts";
import type { Verdict } from "./verdict.ts";

function block(title: string, rows: readonly (readonly string[])[]): string {
  return [title, ...align(rows).map((row) => `  ${row.join("   ")}`)].join("\n");
}

function tableText({ title, note, headings, rows }: PairedTable): string {
  const texts = rows.map((row) => row.map(([own, other]) => (other === undefined ? own : `[${own} | ${other}]`)));
  return block(note === undefined ? title : `${title}\n${note}`, [headings, ...texts]);
}

function verdictText(verdict: Verdict): string {
  const failures = verdict.failures.flatMap((check) => [
    `  ${describeFailure(check)}`,
    `    Keys: ${describeKeys(check, verdict).join(", ")}`,
  ]);
  return [`${failures.length === 0 ? "PASS" : "FAIL"} ${describeVerdict(verdict)}`, ...failures].join("\n");
}

export function terminalText(own: Verdict, other: Verdict | undefined): string {
  const legend = other && `Figures that differ are shown as [${own.name} | ${other.name}].`;
  return [
    ...(legend ? [block(legend, [["Key", own.name, other.name], ...differingKeys(own, other)])] : []),
    ...own.studies.flatMap(({ tables }) => tables.map((table) => tableText(pairTable(table, other)))),
    ...(other ? [own, other] : [own]).map(verdictText),
  ].join("\n\n");
}
