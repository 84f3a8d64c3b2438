import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { InputError } from "./io/input-error.ts";

/** One pack in memory, by path inside the pack, with forward slashes. */
export type Pack = Map<string, Uint8Array>;

export interface Packs {
  readonly behavior: Pack;
  readonly resource: Pack;
}

export const PACK_FOLDERS = { behavior: "behavior_pack", resource: "resource_pack" } as const;

/** Files that file managers and git create. */
const JUNK_FILES = /(^|\/)(\.[^/]*|thumbs\.db|desktop\.ini)$/i;

export function readFolder(folder: string): Pack {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(`${folder}: no such folder`);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll(path.sep, "/"))
    .filter((name) => !JUNK_FILES.test(name) && statSync(path.join(folder, name)).isFile());
  return new Map(names.sort().map((name) => [name, readFileSync(path.join(folder, name))]));
}

export function readPacks(folder: string): Packs {
  return {
    behavior: readFolder(path.join(folder, PACK_FOLDERS.behavior)),
    resource: readFolder(path.join(folder, PACK_FOLDERS.resource)),
  };
}
