/** `ru_ru.lang` and `en_us.lang`, under the keys that 1.12.2 looks for. */
import { blocksOf } from "../../../scripts/content/blocks/index.ts";
import type { Design } from "../../../scripts/content/design.ts";
import { itemsOf } from "../../../scripts/content/items.ts";
import { LANGUAGES, type Translated } from "../../../scripts/content/languages.ts";
import { CREATIVE_GROUPS, nameOf, type Piece } from "../../../scripts/content/piece.ts";
import { TEXT } from "../../../scripts/content/text/index.ts";
import { tooltipText } from "../../../scripts/content/text/pack.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { textFile, type PackFile } from "../../build/files.ts";
import { ASSETS, MOD_ID } from "../layout.ts";

type Entry = readonly [key: string, line: Translated];

/** Glyphs from a pack's font page, and the colours that only Bedrock has. Java takes two of those for line styles. */
const BEDROCK_ONLY = /[\ue000-\uf8ff] ?|§[g-jmnpqs-w]/g;

/** The text of the prototype's commands and playtest tools, which the port does not have. */
const TOOL_KEY =
  /^energatives\.(canon|checklist|cleanup|command|exempt|kit|note|perf|preset|range|selftest|step|tune|why)\./;

/** A line that the port keeps may still mention a command in passing. */
function withoutCommands(line: string): string {
  return line
    .split(/(?<=[.!?]) /)
    .filter((sentence) => !sentence.includes(`/${MOD_ID}:`))
    .join(" ");
}

/** Java passes every line through a formatter, for which a lone per cent sign is an error. */
export function javaLine(line: string): string {
  return withoutCommands(line)
    .replace(BEDROCK_ONLY, "")
    .replace(/%(?!s)/g, "%%");
}

/** The game builds a death message's key from its damage type. */
export function javaKey(key: string): string {
  return key
    .replace(/^energatives\.death\./, `death.attack.${MOD_ID}.`)
    .replace(/^energatives\.achievement\.(?=\w+\.(title|description)$)/, `advancements.${MOD_ID}.`);
}

export function translationKeyOf(id: string): string {
  return `${MOD_ID}.${nameOf(id)}`;
}

/** Java has tooltips, so the note that Bedrock adds to a name is a line of its own. */
function namesOf(kind: "item" | "tile", { id, title, colour = "", tooltip }: Piece, { dose }: Balance): Entry[] {
  const key = `${kind}.${translationKeyOf(id)}`;
  const name: Entry = [`${key}.name`, [colour + title[0], colour + title[1]]];
  return tooltip === undefined ? [name] : [name, [`${key}.desc`, tooltipText(tooltip, dose)]];
}

export function langFiles(design: Design): PackFile[] {
  const { balance } = design;
  const entries: Entry[] = [
    ...Object.entries(CREATIVE_GROUPS).map(([group, { title }]): Entry => [`itemGroup.${MOD_ID}.${group}`, title]),
    ...itemsOf(design).flatMap((item) => namesOf("item", item, balance)),
    ...blocksOf(design).flatMap((block) => namesOf("tile", block, balance)),
    ...Object.entries(TEXT)
      .filter(([key]) => !TOOL_KEY.test(key))
      .map(([key, line]): Entry => [javaKey(key), line]),
  ];
  return LANGUAGES.map(({ locale, column }) =>
    textFile(
      `${ASSETS}/lang/${locale.toLowerCase()}.lang`,
      entries.map(([key, line]) => `${key}=${javaLine(line[column])}\n`).join(""),
    ),
  );
}
