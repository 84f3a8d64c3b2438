import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { DEFAULT_SWITCHES } from "../../tools/engine/switches.ts";
import { engineTables } from "../../tools/generate/engine-tables.ts";
import { projectPath } from "../../tools/shared/io/project.ts";

it("has generated tables that match the installed declarations", () => {
  const stale = [...engineTables()].filter(([path, content]) => readFileSync(projectPath(path), "utf8") !== content);
  expect(
    stale.map(([path]) => path),
    "run `npm run generate`",
  ).toEqual([]);
});

it("lists every switch in the manual with its default", () => {
  const rows = readFileSync(projectPath("docs/engine.md"), "utf8").matchAll(/^\| `(\w+)` +\| (on|off) /gm);
  expect(Object.fromEntries([...rows].map(([, name, state]) => [name, state === "on"]))).toEqual(DEFAULT_SWITCHES);
});
