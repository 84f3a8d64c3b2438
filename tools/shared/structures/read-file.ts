import { readFileSync, statSync } from "node:fs";
import { InputError } from "../io/input-error.ts";
import { MAX_STRUCTURE_BYTES, readMcstructure, type Structure } from "./mcstructure.ts";

/** The size is checked before the file is opened, so a huge one is refused at once. Errors gain the file's name. */
export function readBinaryFile<Result>(file: string, parse: (bytes: Uint8Array) => Result): Result {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new InputError("no such file");
    if (!stats.isFile()) throw new InputError("not a file");
    if (stats.size > MAX_STRUCTURE_BYTES) {
      throw new InputError(`larger than the limit of ${MAX_STRUCTURE_BYTES / 1024 / 1024} MB`);
    }
    return parse(readFileSync(file));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
}

export function readStructureFile(file: string): { readonly bytes: Uint8Array; readonly structure: Structure } {
  return readBinaryFile(file, (bytes) => ({ bytes, structure: readMcstructure(bytes) }));
}
