// Runs `npm ci` unless node_modules already holds what package-lock.json lists. With --dev, the tests' packages count too.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import process from "node:process";

const root = path.dirname(import.meta.dirname);
const needsDev = process.argv.includes("--dev");

function readJson(...parts) {
  const file = path.join(root, ...parts);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

function isInstalled({ packages }) {
  // npm writes this file last, so an install that was cut short has none.
  if (!existsSync(path.join(root, "node_modules", ".package-lock.json"))) return false;
  return Object.entries(packages)
    .filter(([folder, { dev, optional, devOptional }]) => folder && !optional && !devOptional && (needsDev || !dev))
    .every(([folder, { version }]) => readJson(folder, "package.json")?.version === version);
}

// A copy that npm installed has no lock file, and came with its dependencies.
const lock = readJson("package-lock.json");
if (lock && !isInstalled(lock)) {
  const { status } = spawnSync("npm ci --include=dev", { cwd: root, shell: true, stdio: "inherit" });
  process.exitCode = status ?? 1;
}
