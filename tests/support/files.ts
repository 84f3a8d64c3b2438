import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { projectPath } from "../../tools/shared/io/project.ts";

export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "energatives-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name, content) {
  const file = path.join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

/** Every file, hidden ones included, as text by its path inside the folder. */
export function contentsOf(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(
    names.map((name) => [name.replaceAll(path.sep, "/"), readFileSync(path.join(folder, name), "utf8")]),
  );
}

/** Runs the real executable. */
export function energatives(args, options = {}) {
  return spawnSync(process.execPath, [projectPath("bin", "energatives.js"), ...args], { encoding: "utf8", ...options });
}
