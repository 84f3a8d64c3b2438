/** Resolves an argument that is either a path or the name of a file that comes with the project. */
import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { InputError } from "./input-error.ts";
import { suggest } from "./suggest.ts";

export interface DataFolder {
  readonly noun: string;
  readonly folder: string;
  readonly extension: RegExp;
}

/** Skips hidden files, which editors and file managers create. */
export function filesIn(folder: string): string[] {
  const isFile = (name: string): boolean => kindOf(path.join(folder, name)) === "file";
  const names = kindOf(folder) === "folder" ? readdirSync(folder) : [];
  return names.filter((name) => !name.startsWith(".") && isFile(name)).sort();
}

export function kindOf(entry: string): "file" | "folder" | undefined {
  if (!existsSync(entry)) return undefined;
  return statSync(entry).isDirectory() ? "folder" : "file";
}

/** A sentence to append to an error. Windows hides extensions, and Notepad adds `.txt` to them. */
export function suggestFile(missing: string): string {
  const [name, neighbours] = [path.basename(missing), filesIn(path.dirname(missing))];
  const longer = neighbours.find((other) => other.toLowerCase().startsWith(`${name.toLowerCase()}.`));
  return suggest(longer ?? name, neighbours);
}

export function shortNameOf({ extension }: DataFolder, file: string): string {
  return path.basename(file).replace(extension, "").toLowerCase();
}

/** By name, in lower case. */
export function filesByName(dataFolder: DataFolder): Map<string, string> {
  const files = new Map<string, string>();
  for (const entry of filesIn(dataFolder.folder).filter((name) => dataFolder.extension.test(name))) {
    const [name, file] = [shortNameOf(dataFolder, entry), path.join(dataFolder.folder, entry)];
    const duplicate = files.get(name);
    if (duplicate)
      throw new InputError(`${duplicate} and ${file} are both the ${dataFolder.noun} "${name}". Rename one.`);
    files.set(name, file);
  }
  return files;
}

/** Returns the argument if it is a path. Otherwise finds that name in the folder, with or without its extension. */
export function findFile(dataFolder: DataFolder, argument: string): string {
  if (/[/\\]/.test(argument) || kindOf(argument) === "file") return argument;
  const files = filesByName(dataFolder);
  const name = shortNameOf(dataFolder, argument);
  const file = files.get(name);
  if (file) return path.relative(process.cwd(), file);
  const names = [...files.keys()];
  const hint = suggest(name, names) || suggestFile(argument);
  throw new InputError(
    `${argument}: no such file or ${dataFolder.noun}.${hint} The ${dataFolder.noun}s are: ${names.join(", ")}.`,
  );
}
