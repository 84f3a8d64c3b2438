import path from "node:path";
import { assertOutFolder } from "./out-folder.ts";
import { assertMayWrite, DRAFTED, warnOfMoves, writeOutput, type Output } from "./write-output.ts";

/** The title of one of our pages or of the log of `playtest`, or the header of a CSV of `logs`. */
const SIGNATURE = /(?:<title>|^# )Energatives |^\W*(?:time\W+tick\W+event\W+player|player\W+attempt\W+milestone)\W/;

/** A report is named after its command. */
function outputOf(file: string): Output {
  return { root: path.dirname(file), command: path.basename(file).replace(/\..*/, ""), signature: SIGNATURE };
}

/** Gives the report's path. Call it before the work, so that a wrong `--out` does not waste it. */
export function reportPath(out: string, name: string): string {
  assertOutFolder(out, "report");
  const file = path.join(out, name);
  assertMayWrite(outputOf(file), name);
  return file;
}

/** `drafted` are the files beside the page that the caller has streamed to their `draftOf`. `texts` are others, by name. */
export function writeReport(
  file: string,
  page: string,
  drafted: readonly string[] = [],
  texts: Readonly<Record<string, string>> = {},
): void {
  const files = new Map<string, Uint8Array | typeof DRAFTED>([[path.basename(file), Buffer.from(page)]]);
  for (const other of drafted) files.set(path.basename(other), DRAFTED);
  for (const [name, text] of Object.entries(texts)) files.set(name, Buffer.from(text));
  warnOfMoves(writeOutput({ ...outputOf(file), files }).setAside);
}
