import { existsSync } from "node:fs";
import path from "node:path";
import { watch } from "chokidar";
import { projectPath } from "../shared/io/project.ts";
import { PACK_FOLDERS } from "../shared/packs.ts";

const SOURCES = ["scripts", "data", "structures", ...Object.values(PACK_FOLDERS)];
/** An editor saves in several steps, and often several files. */
const QUIET_MS = 200;
/** An editor's drafts, and our own log if `--out` is `data`. */
const IGNORED = /^[.#]|(?:~|\.tmp|\.log)$/;

/** Resolves once it is watching, with the way to stop. `preset` may be a file outside the project. */
export async function watchSources(preset: string | undefined, onChange: () => void): Promise<() => Promise<void>> {
  const paths = [...SOURCES.map((name) => projectPath(name)), ...(preset && existsSync(preset) ? [preset] : [])];
  const watcher = watch(paths, { ignoreInitial: true });
  let timer: NodeJS.Timeout | undefined;
  watcher.on("all", (_event, file) => {
    if (IGNORED.test(path.basename(file))) return;
    clearTimeout(timer);
    timer = setTimeout(onChange, QUIET_MS);
  });
  watcher.on("error", (error) => console.error(`warning: a change may go unnoticed: ${String(error)}`));
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
