/** The record that a command keeps in its output folder: each file that it wrote there, with the hash of its content. */
import { createHash } from "node:crypto";
import { closeSync, existsSync, openSync, readFileSync, readSync } from "node:fs";
import { getNodeValue } from "jsonc-parser";
import { z } from "zod";
import { InputError } from "./input-error.ts";
import { parseJsonFile } from "./read-json.ts";
import { readText } from "./read-text.ts";
import { entryAt, writeWhole, type Owner } from "./write-file.ts";

/** By path from the output folder, with forward slashes. A run that was cut short leaves several hashes for a file. */
export type Hashes = ReadonlyMap<string, readonly string[]>;

const CHUNK_BYTES = 64 * 1024;

const staysInside = (name: string): boolean => name.split(/[/\\]/).every((part) => !/^[. ]*$/.test(part));
const RECORD_SHAPE = z.object({ written: z.record(z.string().refine(staysInside), z.array(z.string())) });

/** Git on Windows rewrites line endings, which is no edit. */
export function hashOf(chunks: Iterable<Uint8Array>): string {
  const hash = createHash("sha256");
  let held = "";
  for (const chunk of chunks) {
    const text = (held + Buffer.from(chunk).toString("latin1")).replaceAll("\r\n", "\n");
    held = text.endsWith("\r") ? "\r" : "";
    hash.update(text.slice(0, text.length - held.length), "latin1");
  }
  return hash.update(held).digest("hex");
}

/** The CSV of a long log may not fit in memory. */
export function* chunksOf(file: string): Generator<Buffer, void> {
  const [descriptor, buffer] = [openSync(file, "r"), Buffer.allocUnsafe(CHUNK_BYTES)];
  try {
    for (let size; (size = readSync(descriptor, buffer)) > 0;) yield buffer.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}

export function isAsWritten(file: string, hashes: readonly string[] = []): boolean {
  return Boolean(entryAt(file)?.isFile()) && hashes.includes(hashOf(chunksOf(file)));
}

export function readRecord(file: string): Hashes {
  if (!existsSync(file)) return new Map();
  const json = parseJsonFile(readText(file), file);
  const parsed = RECORD_SHAPE.safeParse(json && getNodeValue(json.root));
  if (!parsed.success) throw new InputError(`${file}: not a list that this command wrote. Move it, and run again.`);
  return new Map(Object.entries(parsed.data.written));
}

export function writeRecord(file: string, hashes: Hashes, owner?: Owner): void {
  const text = `${JSON.stringify({ written: Object.fromEntries(hashes) }, null, 2)}\n`;
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeWhole(file, text, owner);
}
