/** What an argument means that may be a path or the name of a file that comes with the project. */
import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { InputError } from "./input-error.ts";
import { suggest } from "./suggest.ts";

export interface Shelf {
  readonly noun: string;
  readonly folder: string;
  readonly extension: RegExp;
}

/** Hidden ones are what editors and file managers leave about. */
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

export function nameOn({ extension }: Shelf, file: string): string {
  return path.basename(file).replace(extension, "").toLowerCase();
}

/** By name, in lower case. */
export function filesOn(shelf: Shelf): Map<string, string> {
  const files = new Map<string, string>();
  for (const entry of filesIn(shelf.folder).filter((name) => shelf.extension.test(name))) {
    const [name, file] = [nameOn(shelf, entry), path.join(shelf.folder, entry)];
    const twin = files.get(name);
    if (twin) throw new InputError(`${twin} and ${file} are both the ${shelf.noun} "${name}". Rename one.`);
    files.set(name, file);
  }
  return files;
}

/** The file itself if there is one; otherwise the one of that name on the shelf, with or without its extension. */
export function findFile(shelf: Shelf, argument: string): string {
  if (/[/\\]/.test(argument) || kindOf(argument) === "file") return argument;
  const files = filesOn(shelf);
  const name = nameOn(shelf, argument);
  const file = files.get(name);
  if (file) return path.relative(process.cwd(), file);
  const names = [...files.keys()];
  const hint = suggest(name, names) || suggestFile(argument);
  throw new InputError(
    `${argument}: no such file or ${shelf.noun}.${hint} The ${shelf.noun}s are: ${names.join(", ")}.`,
  );
}
