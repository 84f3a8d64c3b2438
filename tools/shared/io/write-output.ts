/**
 * How every command writes into a folder that may hold other things. Only a file that still matches the command's record
 * is ever replaced or deleted. Any other that is in the way is set aside, or else the command is refused.
 */
import fs from "node:fs";
import path from "node:path";
import { kindOf } from "./find-file.ts";
import { InputError } from "./input-error.ts";
import { chunksOf, hashOf, isAsWritten, readRecord, writeRecord, type Hashes } from "./output-record.ts";
import { clearOldPacks, holdsFiles, likelyOursIn, OLD_SUFFIX, writeDraftPack } from "./pack-folder.ts";
import {
  assertWritableFile,
  assertWritableFolder,
  draftOf,
  entryAt,
  freeName,
  giveTo,
  makeFolder,
} from "./write-file.ts";
import { move, namesIn, removeDeadDrafts, removeDraft, rename, type Owner } from "./write-file.ts";

/** Stands for the content of a file that the caller has streamed to its `draftOf`. */
export const DRAFTED = Symbol("drafted");
export const SET_ASIDE = "energatives_set_aside";

/** All names are paths from `root`, with forward slashes. */
export interface Output {
  readonly root: string;
  readonly command: string;
  /** The record's name, if it is not the hidden one that follows from the command's. */
  readonly record?: string;
  readonly files?: ReadonlyMap<string, Uint8Array | typeof DRAFTED>;
  /** Folders that are replaced whole, each after those that it depends on. The caller guarantees that they are ours. */
  readonly packs?: ReadonlyMap<string, ReadonlyMap<string, Uint8Array>>;
  /**
   * Matches the start of our `files`. With it, one that was edited or that has no record, as after release 0.1.0, is set
   * aside. Without it, or if the file is a stranger's, the command is refused.
   */
  readonly signature?: RegExp;
  readonly owner?: Owner;
}

export interface Move {
  readonly from: string;
  readonly to: string;
}

interface Written {
  /** The `files` of an earlier run that this one does not have. */
  readonly removed: string[];
  readonly setAside: Move[];
}

/** Registers an undo step, which runs if a later change fails. */
export type OnFailure = (undo: () => void) => void;

const NAMED = 5;

const recordOf = ({ root, command, record }: Output): string =>
  path.join(root, record ?? `.energatives-${command}.json`);

/** Innermost first. */
function foldersAbove(name: string): string[] {
  const folder = path.posix.dirname(name);
  return folder === "." ? [] : [folder, ...foldersAbove(folder)];
}

function inside(folder: string, hashes: Hashes): Hashes {
  const entries = [...hashes].filter(([name]) => name.startsWith(`${folder}/`));
  return new Map(entries.map(([name, each]) => [name.slice(folder.length + 1), each]));
}

function freshHashes({ root, files, packs }: Output): Hashes {
  const hashes = new Map<string, string[]>();
  for (const [name, content] of files ?? []) {
    hashes.set(name, [hashOf(content === DRAFTED ? chunksOf(draftOf(path.join(root, name))) : [content])]);
  }
  for (const [folder, pack] of packs ?? []) {
    for (const [name, content] of pack) hashes.set(`${folder}/${name}`, [hashOf([content])]);
  }
  return hashes;
}

/** In a pack with no record, files that seem to be ours get no hash, so they are set aside and never deleted. */
function earlierHashes(output: Output): Hashes {
  const hashes = new Map(readRecord(recordOf(output)));
  for (const folder of output.packs?.keys() ?? []) {
    if (inside(folder, hashes).size > 0) continue;
    for (const name of likelyOursIn(path.join(output.root, folder))) hashes.set(`${folder}/${name}`, []);
  }
  return hashes;
}

/** The `packs` that writing this output would replace. It only reads. */
export function outdatedPacks(output: Output, earlier = earlierHashes(output)): string[] {
  return [...(output.packs ?? [])].flatMap(([name, pack]) => {
    const folder = path.join(output.root, name);
    const isStale = (file: string): boolean => !pack.has(file) && Boolean(entryAt(path.join(folder, file)));
    return holdsFiles(folder, pack) && ![...inside(name, earlier).keys()].some(isStale) ? [] : [name];
  });
}

/** Returns the files to set aside. Throws if a file is in the way and must not be moved. */
function filesInTheWay({ root, command, signature }: Output, names: string[], earlier: Hashes, ours: Hashes): string[] {
  const isOurKind = (name: string): boolean => {
    if (!signature || !entryAt(path.join(root, name))?.isFile()) return false;
    const [start] = chunksOf(path.join(root, name));
    return earlier.has(name) || signature.test(start?.toString("latin1") ?? "");
  };
  const isInTheWay = (name: string): boolean =>
    Boolean(entryAt(path.join(root, name))) && !isAsWritten(path.join(root, name), ours.get(name));
  const inTheWay = names.filter(isInTheWay);
  const foreign = inTheWay.filter((name) => !isOurKind(name)).map((name) => path.join(root, name));
  if (foreign.length === 0) return inTheWay;
  const more = foreign.length > NAMED ? ` and ${foreign.length - NAMED} more` : "";
  throw new InputError(
    `${foreign.slice(0, NAMED).join(", ")}${more}: ${signature ? "" : "edited, or "}not written by \`${command}\`. ` +
      "Nothing was changed; move it, or choose another --out.",
  );
}

/** Refuses now what `writeOutput` would refuse for this one file, whose content is not yet known. */
export function assertMayWrite(output: Output, name: string): void {
  assertWritableFile(path.join(output.root, name));
  const earlier = earlierHashes(output);
  filesInTheWay(output, [name], earlier, earlier);
}

function removeStale(root: string, name: string): void {
  fs.rmSync(path.join(root, name), { force: true });
  for (const folder of foldersAbove(name).map((each) => path.join(root, each))) {
    if (entryAt(folder)?.isDirectory() && namesIn(folder).length === 0) fs.rmdirSync(folder);
  }
}

function writeDrafts({ root, files, packs, owner }: Output, outdated: readonly string[]): void {
  for (const [name, pack] of packs ?? []) {
    if (outdated.includes(name)) writeDraftPack(path.join(root, name), pack, owner);
  }
  for (const [name, content] of files ?? []) {
    if (content === DRAFTED) continue;
    const draft = draftOf(path.join(root, name));
    makeFolder(path.dirname(draft), owner);
    fs.writeFileSync(draft, content);
    giveTo(owner, draft);
  }
}

/** `alongside` makes the changes that go with the new packs. It runs while the old ones can still be put back. */
export function writeOutput(output: Output, alongside?: (onFailure: OnFailure) => void): Written {
  const { root, owner } = output;
  const at = (name: string): string => path.join(root, name);
  const [files, packs] = [[...(output.files?.keys() ?? [])], [...(output.packs?.keys() ?? [])]];
  const [earlier, fresh] = [earlierHashes(output), freshHashes(output)];
  const ours = new Map(earlier);
  for (const [name, hashes] of fresh) ours.set(name, [...new Set([...(earlier.get(name) ?? []), ...hashes])]);
  const isInPack = (name: string, folders = packs): boolean => folders.some((folder) => name.startsWith(`${folder}/`));
  const removed = [...earlier.keys()].filter((name) => !fresh.has(name) && !isInPack(name));
  const outdated = outdatedPacks(output, earlier);

  for (const name of [...files, ...removed]) assertWritableFile(at(name));
  const touched = [...files, ...removed, ...[...ours.keys()].filter((name) => isInPack(name, outdated))];
  for (const folder of new Set(touched.flatMap((name) => [...foldersAbove(name), "."]))) {
    if (kindOf(at(folder)) === "folder" || !isInPack(folder)) assertWritableFolder(at(folder));
  }
  const inTheWay = filesInTheWay(output, [...files, ...removed], earlier, ours);

  const setAside: Move[] = [];
  const putAside = (entry: string, name: string): void => {
    const to = freeName(path.join(root, SET_ASIDE, name));
    move(entry, to, owner);
    setAside.push({ from: at(name), to });
  };
  // A run that is cut short leaves files of both runs, and the next must know them all.
  writeRecord(recordOf(output), ours, owner);
  const undos: (() => void)[] = [];
  const renameUndoably = (from: string, to: string): void => {
    rename(from, to);
    undos.unshift(() => {
      rename(to, from);
    });
  };
  try {
    writeDrafts(output, outdated);
    for (const folder of outdated.map(at)) {
      if (entryAt(folder)) renameUndoably(folder, freeName(folder + OLD_SUFFIX));
      renameUndoably(draftOf(folder), folder);
    }
    alongside?.((undo) => undos.unshift(undo));
    for (const name of inTheWay) putAside(at(name), name);
    for (const name of removed) removeStale(root, name);
    for (const file of files.map(at)) rename(draftOf(file), file);
  } catch (error) {
    for (const undo of undos) undo();
    for (const name of [...files, ...outdated.toReversed()]) removeDraft(draftOf(at(name)));
    throw error;
  }

  const parents = [...packs.toReversed(), ...files].map((name) => path.dirname(at(name)));
  for (const folder of new Set([...parents, root])) removeDeadDrafts(folder);
  for (const folder of packs.toReversed()) {
    // In a container, a killed run may have had this very process id.
    removeDraft(draftOf(at(folder)));
    clearOldPacks(at(folder), inside(folder, ours), (entry, inner) => {
      putAside(entry, path.join(folder, inner));
    });
  }
  writeRecord(recordOf(output), fresh, owner);
  return { removed, setAside };
}

/** One line for each of the first few. */
export function describeMoves(moves: readonly Move[]): string[] {
  const lines = moves.slice(0, NAMED).map(({ from, to }) => `${from} → ${to}`);
  return moves.length > NAMED ? [...lines, `and ${moves.length - NAMED} more in ${SET_ASIDE}`] : lines;
}

/** On stderr, so that `--json` stays JSON. */
export function warnOfMoves(moves: readonly Move[]): void {
  if (moves.length === 0) return;
  console.warn(["Set aside files that may hold your changes:", ...describeMoves(moves)].join("\n  "));
}
