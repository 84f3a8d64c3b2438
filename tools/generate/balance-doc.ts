/** The figures at the end of `docs/balance.md`. */
import { shown, type ShownTable } from "../balance/results.ts";
import { whyUnstudied } from "../balance/unstudied-keys.ts";
import { judge } from "../balance/verdict.ts";
import { markdownTable } from "../shared/report/markdown-table.ts";
import { pageEndingIn } from "./generated-page.ts";

function figureBlocks({ title, note, headings, rows }: ShownTable): string[] {
  const texts = rows.map((row) => row.map((cell) => String(shown(cell))));
  return [`**${title}.**${note === undefined ? "" : ` ${note}`}`, markdownTable([headings, ...texts], 1)];
}

export function balanceDoc(): Map<string, string> {
  const { studies, checks, values } = judge({});
  const unstudied = [...values.keys()].flatMap((key) => {
    const reason = whyUnstudied(key);
    return reason === undefined ? [] : [[`\`${key}\``, reason]];
  });
  const checkRows = checks.map(({ kind, figure, wanted, found }) => [kind, figure, wanted, found]);
  const blocks = [
    "## The default balance",
    ...studies.flatMap(({ title, tables }) =>
      tables.length > 0 ? [`### ${title}`, ...tables.flatMap(figureBlocks)] : [],
    ),
    "### Keys that are no part of the balance",
    markdownTable([["Key", "Why"], ...unstudied], 2),
    "### Checks",
    markdownTable([["Kind", "Figure", "Should be", "Default"], ...checkRows], 2),
  ];
  return pageEndingIn("docs/balance.md", blocks);
}
