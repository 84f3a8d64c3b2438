import { readFileSync, statSync } from "node:fs";
import { decodeBuffer } from "encoding-sniffer";
import { suggestFile } from "./find-file.ts";
import { InputError, messageOf } from "./input-error.ts";

const MEGABYTE = 1024 * 1024;

/** UTF-8, unless a BOM says otherwise. Three bytes hold any BOM; further on, the library would obey a quoted HTML tag. */
export const DECODING = { defaultEncoding: "utf-8", maxBytes: 3 } as const;

function readBytes(file: string, megabytes: number): Buffer {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new InputError(`no such file.${suggestFile(file)}`);
    if (!stats.isFile()) throw new InputError(stats.isDirectory() ? "this is a folder, not a file" : "not a file");
    if (stats.size > megabytes * MEGABYTE) throw new InputError(`larger than the limit of ${megabytes} MB`);
    return readFileSync(file);
  } catch (error) {
    throw new InputError(`${file}: ${messageOf(error)}`);
  }
}

/** Drops the BOM. Bytes that are not text become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return decodeBuffer(Buffer.from(bytes), DECODING);
}

/** Reads a file that a user typed. A comment may be in any encoding, so pass what matters to `assertDecoded`. */
export function readText(file: string, maxMegabytes = 1): string {
  return decodeText(readBytes(file, maxMegabytes));
}

/** Refuses text that lost letters in decoding. `place` gives `file:line`, and is called only then. */
export function assertDecoded(text: string, place: () => string): void {
  if (!/[\0\uFFFD]/.test(text)) return;
  throw new InputError(`${place()}: not UTF-8 text; save it as UTF-8. Notepad's ANSI is another encoding.`);
}

/** Pasted text has spaces and letters that look ordinary and are not. Only for files that the game never reads. */
export function asTyped(text: string): string {
  return text.normalize().replace(/\p{Zs}/gu, " ");
}
