import { existsSync, readdirSync, readFileSync, renameSync, statSync } from "node:fs";
import path from "node:path";
import { writeWhole } from "../shared/io/write-file.ts";
import { LATEST, type Resolved } from "./balances.ts";
import { plainText } from "./plain-text.ts";

/** Holds nothing that depends on which log it came from, so a second run writes the same bytes. */
function presetText({ preset, changes, liveChanges, refused, breaksCanon, design }: Resolved): string {
  const description = [
    `From a server log: ${plainText(preset)}${liveChanges.length > 0 ? ", tuned" : ""}.`,
    ...(breaksCanon ? ["Breaks the canon."] : []),
    ...Object.keys(refused).map((key) => `Left out: ${plainText(key)}.`),
  ].join(" ");
  return `${JSON.stringify({ description, ...changes, design }, null, 2)}\n`;
}

function holds(file: string, content: Buffer): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats !== undefined && stats.isFile() && stats.size === content.length && readFileSync(file).equals(content);
}

/** The folder of presets. Nothing in it that a designer may have edited is ever lost. */
export class PresetFolder {
  readonly notices: string[] = [];

  constructor(private readonly folder: string) {}

  get latest(): string {
    return this.fileOf(LATEST);
  }

  write(name: string, balance: Resolved): string {
    const content = Buffer.from(presetText(balance));
    const [wanted, file] = [this.fileOf(name), this.freeFile(name, content)];
    if (file !== wanted) this.notices.push(`${wanted} differs from the log and was left alone; see ${file}.`);
    if (!existsSync(file)) writeWhole(file, content);
    return file;
  }

  /** Call before `write`, which might add the copy that this looks for. `undefined` leaves no latest file. */
  writeLatest(balance: Resolved | undefined): string | undefined {
    const file = this.latest;
    const content = balance && Buffer.from(presetText(balance));
    if (existsSync(file) && !(content && (holds(file, content) || this.hasCopy(file)))) {
      const kept = this.freeFile(`${LATEST}-kept`, readFileSync(file));
      renameSync(file, kept);
      this.notices.push(`The earlier ${file} may have been edited, so it is now ${kept}.`);
    }
    if (!content) return undefined;
    writeWhole(file, content);
    return file;
  }

  private hasCopy(file: string): boolean {
    const content = readFileSync(file);
    return readdirSync(this.folder).some(
      (other) => other.toLowerCase() !== path.basename(file) && holds(path.join(this.folder, other), content),
    );
  }

  private fileOf(name: string): string {
    return path.join(this.folder, `${name}.json`);
  }

  private freeFile(name: string, content: Buffer): string {
    for (let copy = 1; ; copy++) {
      const file = this.fileOf(copy === 1 ? name : `${name}-${copy}`);
      if (!existsSync(file) || holds(file, content)) return file;
    }
  }
}
