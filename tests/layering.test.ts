/** Plants imports in a scratch project, and checks which rules of `.dependency-cruiser.cjs` each one breaks. */
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { projectPath } from "../tools/shared/io/project.ts";
import { scratchFolder } from "./support/files.ts";

const value = (from) => `import { thing } from "${from}";`;
const type = (from) => `import type { Thing } from "${from}";`;

/** A file, its import, and the rules that the import breaks. */
const CASES = [
  ["scripts/rules/a.ts", value("../content/target.ts"), "layer-order"],
  ["scripts/content/a.ts", type("../platform/target.ts"), "layer-order"],
  ["scripts/platform/a.ts", value("../features/core/index.ts"), "layer-order"],
  ["scripts/features/core/main.ts", value("../../main.ts"), "layer-order"],
  ["scripts/platform/down.ts", value("../content/target.ts")],
  ["scripts/rules/b.ts", type("@minecraft/server"), "pure-imports-minecraft"],
  ["scripts/content/b.ts", value("@minecraft/vanilla-data"), "pure-imports-minecraft"],
  ["scripts/platform/b.ts", value("@minecraft/server")],
  ["scripts/platform/c.ts", value("node:fs"), "script-imports-node"],
  ["scripts/platform/d.ts", type("../../tools/shared/target.ts"), "script-imports-tools"],
  ["scripts/features/core/a.ts", value("../../features/ui/hud/hud.ts"), "group-entry", "group-order"],
  ["scripts/features/core/b.ts", type("../ui/index.ts"), "group-order"],
  ["scripts/features/devtools/a.ts", type("../ui/hud/hud.ts"), "group-entry"],
  ["scripts/features/devtools/b.ts", value("../ui/hud/index.ts"), "group-entry"],
  ["scripts/features/devtools/c.ts", value("../ui/index.ts")],
  ["scripts/features/ui/a.ts", value("./hud/hud.ts")],
  ["scripts/main.ts", value("./features/ui/hud/hud.ts"), "main-entry"],
  ["tools/shared/a.ts", type("../build/target.ts"), "tools-order"],
  ["tools/build/a.ts", value("../port/deep/target.ts"), "tools-order"],
  ["tools/port/a.ts", value("../build/target.ts")],
  ["tools/engine/a.ts", value("node:fs"), "engine-imports-node"],
  ["tools/engine/b.ts", type("../../scripts/content/target.ts"), "engine-imports-outside"],
  ["tools/engine/c.ts", value("./host/target.ts"), "engine-imports-outside"],
  ["tools/engine/host/a.ts", value("node:fs")],
  ["tools/logs/cycle-a.ts", value("./cycle-b.ts"), "file-cycle"],
  ["tools/logs/cycle-b.ts", value("./cycle-a.ts")], // A cycle is reported once, on its first file.
  ["tools/logs/types-a.ts", value("./types-b.ts")],
  ["tools/logs/types-b.ts", type("./types-a.ts")],
];

function plant(root) {
  const files = new Map();
  for (const [file, line] of CASES) {
    const [, target] = /"(\..*)"/.exec(line) ?? [];
    if (target) files.set(path.join(root, file, "..", target), "");
  }
  for (const [file, line] of CASES) files.set(path.join(root, file), line);
  for (const [file, text] of files) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  symlinkSync(projectPath("node_modules"), path.join(root, "node_modules"), "junction");
}

test("each planted import breaks the rules that it should, and no others", () => {
  const root = scratchFolder();
  plant(root);
  const cruiser = projectPath("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const args = [cruiser, "--config", projectPath(".dependency-cruiser.cjs"), "-T", "json", "scripts", "tools"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });

  const found = JSON.parse(stdout).summary.violations.map(({ from, rule }) => `${from}: ${rule.name}`);
  const expected = CASES.flatMap(([file, , ...rules]) => rules.map((rule) => `${file}: ${rule}`));
  expect(found.sort()).toEqual(expected.sort());
});
