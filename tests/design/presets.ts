import { readFileSync } from "node:fs";
import { parse } from "jsonc-parser";
import { projectPath } from "../../tools/shared/io/project.ts";
import { scratchFile } from "../support/files.ts";

const PAGE = readFileSync(projectPath("docs/designers.md"), "utf8");

/** The text of each worked example, by its heading. */
export const EXAMPLES = Object.fromEntries(
  PAGE.split(/^### /m).flatMap((section) => {
    const [, heading, text] = /^(.*)[^]*?```jsonc\r?\n([^]*?)```/.exec(section) ?? [];
    return text ? [[heading, text]] : [];
  }),
);

export const presetOf = (design) => scratchFile("mine.json", JSON.stringify({ design }, null, 2));

/** All the examples as one design. */
export function allExamples() {
  const design = {};
  for (const text of Object.values(EXAMPLES))
    for (const [part, entries] of Object.entries(parse(text).design)) design[part] = { ...design[part], ...entries };
  return design;
}

export const DOUBLING = {
  processes: {
    separate: {
      machine: "centrifuge",
      cost: "centrifuge",
      takes: { cooled_mixture: 2 },
      gives: { teltnite_dust: 2, viercite_dust: 2 },
    },
  },
};
