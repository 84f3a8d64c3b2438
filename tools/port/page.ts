/** The bundle's Markdown pages. Their prose is in `pages`, with a `{{slot}}` for each part that comes from the data. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { textFile, type PackFile } from "../build/files.ts";
import { markdownTable } from "../shared/report/markdown-table.ts";

export function pageFile(name: string, slots: Readonly<Record<string, string | number>> = {}): PackFile {
  const prose = readFileSync(path.join(import.meta.dirname, "pages", name), "utf8");
  const filled = prose.replace(/\{\{(\w+)\}\}/g, (_, slot: string) => {
    if (slots[slot] === undefined) throw new Error(`${name}: nothing fills {{${slot}}}`);
    return String(slots[slot]);
  });
  return textFile(name, filled);
}

export function table(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return markdownTable([headings, ...rows.map((row) => row.map(String))], headings.length);
}

export const code = (text: string): string => `\`${text}\``;
