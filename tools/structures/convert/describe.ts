/** A report as text. */
import type { Report, SubstitutionKind } from "./report.ts";

const HEADINGS: Readonly<Record<SubstitutionKind, string>> = {
  placeholder: "Unknown blocks, marked by a placeholder",
  substituted: "Substituted blocks",
  "stand-in": "Mods' blocks with a vanilla stand-in",
  renamed: "Renamed blocks",
  item: "Substituted items",
};

/** Names come from the file, and must not control the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, "?");

export const countLine = (count: number, text: string): string => `${String(count).padStart(8)}  ${printable(text)}`;

export function describeReport({ substitutions, losses, notes }: Report): string[] {
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [`${heading}:`, ...lines] : [];
  const changes = [
    ...Object.entries(HEADINGS).flatMap(([kind, heading]) =>
      section(
        heading,
        substitutions
          .filter((row) => row.kind === kind)
          .map(({ count, from, to }) => countLine(count, `${from} → ${to}`)),
      ),
    ),
    ...section(
      "Lost",
      losses.map(({ count, what }) => countLine(count, what)),
    ),
  ];
  return [...(changes.length > 0 ? changes : ["Nothing was substituted or lost."]), ...notes.map(printable)];
}
