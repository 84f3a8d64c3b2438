/** The figures at the end of `docs/balance.md`. What stands above the marker is written by hand. */
import { readFileSync } from "node:fs";
import { shown } from "../balance/study.ts";
import type { Figures } from "../balance/study.ts";
import { judge } from "../balance/verdict.ts";
import { projectPath } from "../shared/io/project.ts";
import { markdownTable } from "../shared/report/markdown-table.ts";

const PAGE = "docs/balance.md";
const MARKER = "<!-- npm run generate writes everything below this line. -->";

function figureBlocks({ title, note, headings, rows }: Figures): string[] {
  const texts = rows.map((row) => row.map((cell) => String(shown(cell))));
  return [`**${title}.**${note === undefined ? "" : ` ${note}`}`, markdownTable([headings, ...texts], 1)];
}

export function balanceDoc(): Map<string, string> {
  const [manual = ""] = readFileSync(projectPath(PAGE), "utf8").split(MARKER);
  const { studies, checks } = judge({});
  const checkRows = checks.map(({ kind, figure, wanted, found }) => [kind, figure, wanted, found]);
  const blocks = [
    manual.trimEnd(),
    MARKER,
    "## The default balance",
    ...studies.flatMap(({ title, tables }) =>
      tables.length > 0 ? [`### ${title}`, ...tables.flatMap(figureBlocks)] : [],
    ),
    "### Checks",
    markdownTable([["Kind", "Figure", "Should be", "Default"], ...checkRows], 2),
  ];
  return new Map([[PAGE, `${blocks.join("\n\n")}\n`]]);
}
