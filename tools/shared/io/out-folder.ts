/** Which folders `--out` may name. */
import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { InputError } from "./input-error.ts";
import { PROJECT_ROOT } from "./project.ts";

const SOURCES = ["behavior_pack", "resource_pack", "structures", "scripts", "tools", "bin"];

/** With links followed and letter case as on the disk, as far as the path exists. */
export function realPath(entry: string): string {
  if (existsSync(entry)) return realpathSync.native(entry);
  return entry === path.dirname(entry) ? entry : path.join(realPath(path.dirname(entry)), path.basename(entry));
}

/** A report may also go to the project's root or to `data`, where `logs` then puts its presets among the others. */
export function assertOutFolder(out: string, holds: "report" | "tree"): void {
  if (out.trim() === "") throw new InputError("--out needs the name of a folder.");
  const [top = ""] = path.relative(realPath(PROJECT_ROOT), realPath(path.resolve(out))).split(path.sep);
  if (!SOURCES.includes(top) && (holds === "report" || !["", "data"].includes(top))) return;
  const place = top === "" ? "the project's root, which holds its sources" : `among the project's sources, in ${top}`;
  throw new InputError(`--out ${out} is ${place}. Choose another folder, or leave --out off.`);
}
