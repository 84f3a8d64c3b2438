import { sampleEvenly } from "../shared/report/downsample.ts";
import { align } from "../shared/report/text-table.ts";
import { differingKeys, pairTable, type PairedTable } from "./compare.ts";
import { shown } from "./results.ts";
import { describeCheck, describeMoves, describeWanted, MAX_COLUMNS } from "./sweep/describe.ts";
import type { Sweep } from "./sweep/sweep.ts";
import { sayIn } from "./text.ts";
import { describeFailure, describeKeys, describeVerdict } from "./verdict-text.ts";
import type { Verdict } from "./verdict.ts";

const say = sayIn("en");

function block(title: string, rows: readonly (readonly string[])[]): string {
  return [title, ...align(rows).map((row) => `  ${row.join("   ")}`)].join("\n");
}

function tableText({ title, note, headings, rows }: PairedTable): string {
  const texts = rows.map(([name, cells]) => [
    name,
    ...cells.map(([own, other]) => (other === undefined ? String(own) : `[${own} | ${other}]`)),
  ]);
  return block(note === undefined ? title : `${title}\n${note}`, [headings, ...texts]);
}

export function verdictText({ name, checks, failures, values }: Verdict): string {
  const lines = failures.flatMap((check) => [
    `  ${say(describeFailure(check))}`,
    `    Keys: ${describeKeys(check, values)}`,
  ]);
  return [`${failures.length === 0 ? "PASS" : "FAIL"} ${say(describeVerdict(name, checks))}`, ...lines].join("\n");
}

export function figureBlocks(own: Verdict, other: Verdict | undefined): string[] {
  const others = other?.studies.flatMap(({ tables }) => tables);
  const blocks = own.studies.flatMap(({ tables }) => tables.map((table) => tableText(pairTable(table, others))));
  if (!other) return blocks;
  const legend = `Figures that differ are shown as [${own.name} | ${other.name}].`;
  return [block(legend, [["Key", own.name, other.name], ...differingKeys(own.values, other.values)]), ...blocks];
}

export function sweepBlocks(sweep: Sweep): string[] {
  const { key, values, tables, checks } = sweep;
  const tableBlocks = tables.map(({ title, figures }) =>
    block(title, [
      [key, ...sampleEvenly(values, MAX_COLUMNS).map(String)],
      ...figures.map(({ row, column, shown: cells }) => [
        `${row} / ${column}`,
        ...sampleEvenly(cells, MAX_COLUMNS).map((cell) => String(shown(cell))),
      ]),
    ]),
  );
  const lines = checks.map(
    (check) => `  ${check.figure} (${say(describeWanted(check))})\n    ${say(describeCheck(check, values))}`,
  );
  const heading = lines.length > 0 ? `Checks that fail, by ${key}` : "Every check passes at every point.";
  return [...tableBlocks, say(describeMoves(sweep)), [heading, ...lines].join("\n")];
}
