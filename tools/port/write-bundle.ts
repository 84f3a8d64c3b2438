import { writeOutput } from "../shared/io/write-output.ts";
import type { Pack } from "../shared/packs.ts";

/** Returns the files of an earlier run that it removed. A porter works in these files, so an edit stops it. */
export function writeBundle(bundle: Pack, out: string): string[] {
  return writeOutput({ root: out, command: "port", record: "energatives-port.json", files: bundle }).removed;
}
