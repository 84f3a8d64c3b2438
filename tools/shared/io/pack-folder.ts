/**
 * Replacing a pack's folder whole. The new pack is put together beside the old one, the old one is renamed, and the new
 * one takes its name. A server finds packs by UUID, so it has a whole one even between those two renames.
 */
import fs from "node:fs";
import path from "node:path";
import { isAsWritten, type Hashes } from "./output-record.ts";
import { draftOf, entryAt, giveTo, isDraft, makeFolder, namesIn, removeDraft, rename } from "./write-file.ts";
import type { Owner } from "./write-file.ts";

type Files = ReadonlyMap<string, Uint8Array>;

const MANIFEST = "manifest.json";
export const OLD_SUFFIX = ".energatives-old";

/** Where release 0.1.0, which kept no record, wrote files that a later build may no longer have. */
const UNRECORDED = /^(worldgen|attachables|models\/blocks|particles|.+\/energatives)\/.+\.(json|png|ogg|mcstructure)$/;

/** The drafts and old packs that a killed run left beside the folder. */
export function leftoversOf(folder: string): string[] {
  return namesIn(path.dirname(folder))
    .map((name) => path.join(path.dirname(folder), name))
    .filter((entry) => entry.startsWith(folder + OLD_SUFFIX) || (entry.startsWith(`${folder}.`) && isDraft(entry)));
}

/** For a pack with no record: the files that are probably ours, by path inside the pack. Links are not followed. */
export function likelyOursIn(folder: string, inner = ""): string[] {
  const entry = path.join(folder, inner);
  if (!entryAt(entry)?.isDirectory()) return UNRECORDED.test(inner) ? [inner] : [];
  const names = namesIn(entry).filter((name) => !name.startsWith("."));
  return names.flatMap((name) => likelyOursIn(folder, path.posix.join(inner, name)));
}

/** Whether the folder has these files, byte for byte. It may have others too. */
export function holdsFiles(folder: string, files: Files): boolean {
  const holds = (file: string, content: Uint8Array): boolean =>
    Boolean(entryAt(file)?.isFile()) && fs.readFileSync(file).equals(content);
  // A link may lead to the sources or to a copy that is about to move, so it is replaced and never written through.
  return (
    Boolean(entryAt(folder)?.isDirectory()) &&
    [...files].every(([name, bytes]) => holds(path.join(folder, name), bytes))
  );
}

export function writeDraftPack(folder: string, files: Files, owner?: Owner): void {
  const draft = draftOf(folder);
  removeDraft(draft);
  // The manifest comes last, so that a server never takes half a draft for a pack.
  for (const [name, content] of [...files].sort(([a], [b]) => Number(a === MANIFEST) - Number(b === MANIFEST))) {
    const file = path.join(draft, name);
    makeFolder(path.dirname(file), owner);
    fs.writeFileSync(file, content);
    giveTo(owner, file);
  }
}

/**
 * Empties the old packs beside a folder, and can resume after an interruption. What we wrote is deleted, and what a
 * user added goes into the new pack. An edited file, or one whose name the new pack uses, is set aside.
 */
export function clearOldPacks(folder: string, ours: Hashes, setAside: (entry: string, inner: string) => void): void {
  const clear = (old: string, inner: string): void => {
    const [entry, home] = [path.join(old, inner), path.join(folder, inner)];
    const isShared = (): boolean =>
      Boolean(entryAt(home)?.isDirectory()) || [...ours.keys()].some((name) => name.startsWith(`${inner}/`));
    if (entryAt(entry)?.isDirectory() && isShared()) {
      for (const name of namesIn(entry)) clear(old, path.posix.join(inner, name));
      fs.rmdirSync(entry);
    } else if (isAsWritten(entry, ours.get(inner))) {
      fs.unlinkSync(entry);
    } else if (ours.has(inner) || entryAt(home)) {
      setAside(entry, inner);
    } else {
      makeFolder(path.dirname(home), process.getuid?.() === 0 ? fs.statSync(folder) : undefined);
      rename(entry, home);
    }
  };
  for (const old of leftoversOf(folder).filter((entry) => !isDraft(entry))) {
    // Without its manifest it is no longer a pack.
    if (entryAt(old)?.isDirectory() && entryAt(path.join(old, MANIFEST))) clear(old, MANIFEST);
    clear(old, "");
  }
}
