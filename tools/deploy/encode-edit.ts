/** Turns the edited text of one of the server's files back into bytes. */
import { existsSync, readFileSync } from "node:fs";
import { getEncoding } from "encoding-sniffer";
import { DECODING } from "../shared/io/read-text.ts";

const NON_ASCII = /[\x80-\xFF]+/g;
const BOM = "\uFEFF";

const utf8Bytes = (text: string): string => Buffer.from(text).toString("latin1");

/** As UTF-8. What could not be decoded, such as a comment in Windows-1251, gets its bytes back from the file. */
export function encodeEdit(file: string, text: string): Buffer {
  const originals = new Map<string, string[]>();
  for (const [run] of (existsSync(file) ? readFileSync(file, "latin1") : "").matchAll(NON_ASCII)) {
    const decoded = utf8Bytes(Buffer.from(run, "latin1").toString());
    const runs = originals.get(decoded) ?? [];
    runs.push(run);
    originals.set(decoded, runs);
  }
  return Buffer.from(
    utf8Bytes(text).replace(NON_ASCII, (run) => originals.get(run)?.shift() ?? run),
    "latin1",
  );
}

/** The same, but in the file's own encoding and with its BOM. */
export function encodeEditAlike(file: string, text: string): Buffer {
  const bytes = readFileSync(file);
  const encoding = getEncoding(bytes, DECODING);
  if (!encoding.startsWith("UTF-16")) return encodeEdit(file, bytes.toString().startsWith(BOM) ? BOM + text : text);
  const encoded = Buffer.from(BOM + text, "utf16le");
  return encoding === "UTF-16BE" ? encoded.swap16() : encoded;
}
