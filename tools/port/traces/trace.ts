/** The form that every golden trace has. */
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { textFile, type PackFile } from "../../build/files.ts";

const DECIMALS = 9;
export const TOLERANCE = 1e-6;

export type Row = Readonly<Record<string, number | boolean | string | null>>;

export interface Case {
  readonly name: string;
  readonly given?: object;
  /** The columns that are inputs. The rest are what the rules made of them. */
  readonly inputs: readonly string[];
  readonly rows: readonly Row[];
}

/** JSON has no infinity, so a cap or limit that is absent is `null`. */
function compact(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === "number" ? Number(part.toFixed(DECIMALS)) : part,
  );
}

/** One row a line, so that a diff between two balances can be read. */
function caseText({ rows, ...head }: Case): string {
  const opening = compact({ ...head, columns: Object.keys(rows[0] ?? {}) }).slice(0, -1);
  return `${opening},"rows":[\n${rows.map((row) => compact(Object.values(row))).join(",\n")}\n]}`;
}

export function traceFile(rule: string, cases: readonly Case[], balance: Balance): PackFile {
  const opening = JSON.stringify({ rule, tolerance: TOLERANCE, balance }).slice(0, -1);
  return textFile(`traces/${rule}.json`, `${opening},"cases":[\n${cases.map(caseText).join(",\n")}\n]}\n`);
}
