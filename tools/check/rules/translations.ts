import { LANGUAGES } from "../../../scripts/content/languages.ts";
import { suggest } from "../../shared/io/suggest.ts";
import { finding, mention, type Findings, type Mention, type Rule } from "../finding.ts";
import { componentsNamed, type Definition } from "../index/definitions.ts";
import { mentionsIn } from "../index/json-node.ts";
import type { LangFile } from "../index/lang.ts";
import { BP, RP, type PackIndex } from "../index/pack-index.ts";
import { keyOf, stringsIn } from "../index/script.ts";
import { SOUND_PREFIX } from "./sounds.ts";

const KEY = /^energatives(\.\w+)+$/;

function langFilesOf({ langFiles }: PackIndex, pack: string): LangFile[] {
  return langFiles.filter(({ file }) => file.startsWith(pack));
}

/** The arguments that a line takes, by number. `%s` takes the next one, and `%%` is a percent sign. */
function argumentsOf(text: string): string {
  let next = 1;
  const numbers = [...text.matchAll(/%%|%(\d)|%[sdf]/g)]
    .filter(([placeholder]) => placeholder !== "%%")
    .map(([, number]) => number ?? String(next++));
  return (
    [...new Set(numbers)]
      .sort()
      .map((number) => `%${number}`)
      .join(" ") || "none"
  );
}

function* checkPercentSigns({ lines }: LangFile): Findings {
  for (const [key, line] of lines) {
    if (!line.text.replace(/%(%|\d|(\.\d+)?[sdf])/g, "").includes("%")) continue;
    yield finding("lang-percent", line, `"${key}" holds a % that starts no placeholder. Write %% or a word.`, key);
  }
}

function* checkLanguageList(index: PackIndex, pack: string): Findings {
  const list = index.json(`${pack}texts/languages.json`);
  const present = langFilesOf(index, pack).map(({ file }) => file);
  if (pack === BP && present.length === 0) return;
  const listed = mentionsIn(list.children).map(({ name }) => name);
  for (const locale of new Set([...LANGUAGES.map((language) => language.locale), ...listed])) {
    const file = `${pack}texts/${locale}.lang`;
    if (!present.includes(file)) yield finding("lang-file", { file }, "The file is missing.");
    if (!listed.includes(locale)) yield finding("lang-file", list, `It must list "${locale}".`);
  }
}

function* compareLanguages(langs: readonly LangFile[]): Findings {
  for (const [position, lang] of langs.entries()) {
    for (const [key, line] of lang.lines) {
      for (const [otherPosition, other] of langs.entries()) {
        const translation = other.lines.get(key);
        if (!translation) {
          const message = `"${key}" is missing; ${lang.file} has it on line ${String(line.line)}.`;
          yield finding("lang-key", { file: other.file }, message, key);
        } else if (otherPosition > position && argumentsOf(translation.text) !== argumentsOf(line.text)) {
          const message = `"${key}" takes ${argumentsOf(translation.text)} here, but ${argumentsOf(line.text)} in ${lang.file}.`;
          yield finding("lang-placeholders", translation, message, key);
        }
      }
    }
  }
}

/** A key that only some languages lack is left to the comparison above. */
function* untranslated(rule: Rule, keys: ReadonlySet<string>, uses: readonly Mention[], lead = ""): Findings {
  for (const use of uses.filter(({ name }) => !keys.has(name))) {
    yield finding(rule, use, `${lead}"${use.name}" is in no .lang file.${suggest(use.name, [...keys])}`, use.name);
  }
}

function nameKeys(definition: Definition, defaults: readonly string[], keys: ReadonlySet<string>): Mention[] {
  const given = mentionsIn(componentsNamed([definition], "display_name").map((name) => name.textOr("value")));
  if (given.length > 0 || definition.id === "") return given;
  return defaults.some((key) => keys.has(key))
    ? []
    : defaults.slice(0, 1).map((key) => mention(definition.idNode, key));
}

function scriptKeys({ scripts, literals }: PackIndex): Mention[] {
  const translated = scripts.flatMap((script) =>
    script.nodes.flatMap((node) =>
      node.type === "Property" && keyOf(node.key, node.computed) === "translate" ? stringsIn(script, [node.value]) : [],
    ),
  );
  return [...literals.filter(({ name }) => KEY.test(name) && !name.startsWith(SOUND_PREFIX)), ...translated];
}

export function* checkTranslations(index: PackIndex): Findings {
  const keysOf = (pack: string): string[] => langFilesOf(index, pack).flatMap(({ lines }) => [...lines.keys()]);
  for (const pack of [BP, RP]) {
    yield* checkLanguageList(index, pack);
    yield* compareLanguages(langFilesOf(index, pack));
    for (const lang of langFilesOf(index, pack)) yield* checkPercentSigns(lang);
    const header = index.json(`${pack}manifest.json`).get("header");
    const titles = mentionsIn([header.get("name"), header.get("description")]);
    yield* untranslated(
      "lang-key",
      new Set(keysOf(pack)),
      titles.filter(({ name }) => name.startsWith("pack.")),
    );
  }

  const keys = index.vanilla.resources("lang-key", "key", "langKeys", keysOf(RP)).names;
  const subtitles = mentionsIn(index.soundDefinitions.map((sound) => sound.get("subtitle")));
  yield* untranslated("lang-key", keys, [...scriptKeys(index), ...subtitles]);

  const blockNames = index.blocks.flatMap((block) => nameKeys(block, [`tile.${block.id}.name`], keys));
  const itemNames = index.items.flatMap((item) =>
    nameKeys(item, [`item.${item.id}`, `item.${item.id}.name`, `tile.${item.id}.name`], keys),
  );
  const groupNames = mentionsIn(index.creativeGroups).filter(({ name }) => !name.startsWith("minecraft:"));
  yield* untranslated("missing-name", keys, blockNames, "The block has no name: ");
  yield* untranslated("missing-name", keys, itemNames, "The item has no name: ");
  yield* untranslated("missing-name", keys, groupNames, "The creative group has no name: ");
}
