import { readFileSync } from "node:fs";
import { projectPath } from "../shared/io/project.ts";

const MARKER = "<!-- npm run generate writes everything below this line. -->";

/** What stands above the page's marker is written by hand, and is kept. */
export function pageEndingIn(page: string, blocks: readonly string[]): Map<string, string> {
  const [manual = ""] = readFileSync(projectPath(page), "utf8").split(MARKER);
  return new Map([[page, `${[manual.trimEnd(), MARKER, ...blocks].join("\n\n")}\n`]]);
}
