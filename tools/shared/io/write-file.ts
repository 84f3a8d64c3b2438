/** Writing one file or folder, so that a failure or a kill leaves nothing half done under its real name. */
import fs from "node:fs";
import path from "node:path";
import { kindOf } from "./find-file.ts";
import { InputError } from "./input-error.ts";

/** The account that is given what we create. */
export interface Owner {
  readonly uid: number;
  readonly gid: number;
}

const DRAFT = /\.energatives-(\d+)\.part$/;
const RENAME_TRIES = process.platform === "win32" ? 20 : 1;
const RENAME_PAUSE_MS = 100;

function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? "");
}

/** Unlike `existsSync`, this sees a broken link. */
export function entryAt(entry: string): fs.Stats | undefined {
  return kindOf(path.dirname(entry)) === "folder" ? fs.lstatSync(entry, { throwIfNoEntry: false }) : undefined;
}

export function namesIn(folder: string): string[] {
  return kindOf(folder) === "folder" ? fs.readdirSync(folder).sort() : [];
}

export function freeName(wanted: string): string {
  let name = wanted;
  for (let count = 2; entryAt(name); count++) name = `${wanted}.${count}`;
  return name;
}

/** For a file or folder that is about to be made, replaced or moved. Call it for all of them before the first write. */
export function assertWritable(target: string): void {
  let entry = target;
  while (!kindOf(entry) && entry !== path.dirname(entry)) entry = path.dirname(entry);
  const isFile = kindOf(entry) === "file";
  if (isFile && entry !== target) throw new InputError(`${entry}: this is a file, where a folder is needed.`);
  try {
    // Only opening a file shows that Excel or a running server has locked it.
    if (isFile) fs.closeSync(fs.openSync(entry, "r+"));
    else fs.accessSync(entry, fs.constants.W_OK);
  } catch {
    throw new InputError(
      `${entry}: you may not write here. It is read-only, belongs to another account, or is open in another program.`,
    );
  }
}

export function assertWritableFile(file: string): void {
  if (kindOf(file) === "folder") throw new InputError(`${file}: this is a folder, where a file is to be written.`);
  assertWritable(file);
}

export function assertWritableFolder(folder: string): void {
  if (kindOf(folder) === "file") throw new InputError(`${folder}: this is a file, where a folder is needed.`);
  assertWritable(folder);
}

/** Where a file or folder is put together, so that a failure leaves the earlier one whole. */
export function draftOf(entry: string): string {
  return `${entry}.energatives-${process.pid}.part`;
}

export function isDraft(entry: string): boolean {
  return DRAFT.test(entry);
}

export function removeDraft(draft: string): void {
  // The manifest goes first, so that a server never takes the rest for a pack.
  if (entryAt(draft)?.isDirectory()) fs.rmSync(path.join(draft, "manifest.json"), { force: true });
  if (entryAt(draft)) fs.rmSync(draft, { recursive: true });
}

/** Removes a folder that holds nothing but empty folders. */
export function removeIfEmpty(folder: string): void {
  if (!entryAt(folder)?.isDirectory()) return;
  for (const name of namesIn(folder)) removeIfEmpty(path.join(folder, name));
  if (namesIn(folder).length === 0) fs.rmdirSync(folder);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}

/** Removes the drafts of runs that were killed. */
export function removeDeadDrafts(folder: string): void {
  for (const name of namesIn(folder).filter(isDraft)) {
    if (!isRunning(Number(DRAFT.exec(name)?.[1]))) removeDraft(path.join(folder, name));
  }
}

/** `to` is a free name, or a file. On Windows a virus scanner holds new files for a moment, hence the retries. */
export function rename(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (tries === RENAME_TRIES || !hasCode(error, "EPERM", "EACCES", "EBUSY")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS);
    }
  }
}

export function giveTo(owner: Owner | undefined, entry: string): void {
  try {
    if (owner) fs.lchownSync(entry, owner.uid, owner.gid);
  } catch (error) {
    // Some shared volumes have no owners to set.
    if (!hasCode(error, "EPERM", "ENOTSUP")) throw error;
  }
}

export function makeFolder(folder: string, owner?: Owner): void {
  if (kindOf(folder) === "folder") return;
  if (!owner) {
    fs.mkdirSync(folder, { recursive: true });
    return;
  }
  makeFolder(path.dirname(folder), owner);
  removeDeadDrafts(path.dirname(folder));
  // Set the owner before renaming. Otherwise a killed run could leave a root-owned folder that no later run corrects.
  fs.mkdirSync(draftOf(folder), { recursive: true });
  giveTo(owner, draftOf(folder));
  rename(draftOf(folder), folder);
}

/** Moves a file or folder to a free name, which may be on another volume. */
export function move(from: string, to: string, owner?: Owner): void {
  makeFolder(path.dirname(to), owner);
  try {
    rename(from, to);
  } catch (error) {
    if (!hasCode(error, "EXDEV")) throw error;
    fs.cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
    fs.rmSync(from, { recursive: true });
  }
}

/** Replaces whatever file is there, so it is for one that the user named. For any other, use `writeOutput`. */
export function writeWhole(file: string, content: string | Uint8Array, owner?: Owner): void {
  assertWritableFile(file);
  makeFolder(path.dirname(file), owner);
  removeDeadDrafts(path.dirname(file));
  try {
    fs.writeFileSync(draftOf(file), content);
    giveTo(owner, draftOf(file));
    rename(draftOf(file), file);
  } finally {
    removeDraft(draftOf(file));
  }
}

/** Saves an edit of someone else's file, which keeps its owner, its mode and any symbolic link to it. */
export function saveEdit(link: string, content: Uint8Array): void {
  const file = fs.realpathSync(link);
  const { uid, gid, mode } = fs.statSync(file);
  try {
    removeDeadDrafts(path.dirname(file));
    fs.writeFileSync(draftOf(file), content, { mode });
    fs.chownSync(draftOf(file), uid, gid);
    fs.chmodSync(draftOf(file), mode);
    rename(draftOf(file), file);
  } catch (error) {
    // A file that Docker mounts alone, or that another account owns, can be written but not replaced.
    if (!hasCode(error, "EBUSY", "EACCES", "EPERM", "EROFS", "ENOTSUP")) throw error;
    fs.writeFileSync(file, content, { flag: "r+" });
    fs.truncateSync(file, content.length);
  } finally {
    removeDraft(draftOf(file));
  }
}
