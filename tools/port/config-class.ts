/** The balance as a Forge 1.12.2 `@Config` class. `dose.viercite.speed` is `EnergeticsConfig.dose.viercite.speed`. */
import { aboutKey } from "../../scripts/content/text/balance.ts";
import type { Balance } from "../../scripts/rules/balance/schema.ts";
import { textFile, type PackFile } from "../build/files.ts";
import { entriesOf, type Entry } from "./balance.ts";
import { HBM_SCALE } from "./energy.ts";
import { MOD_ID } from "./layout.ts";

/** The specification's names. */
const CLASS = "EnergeticsConfig";
const CONFIG_FILE = "energatives_expansion";

/** Mobs that 1.12.2 registers under another name. Bedrock's alone would match nothing there. */
const LEGACY_MOBS: ReadonlyMap<string, string> = new Map([
  ["minecraft:iron_golem", "minecraft:villager_golem"],
  ["minecraft:snow_golem", "minecraft:snowman"],
  ["minecraft:vindicator", "minecraft:vindication_illager"],
  ["minecraft:villager_v2", "minecraft:villager"],
  ["minecraft:zombie_villager_v2", "minecraft:zombie_villager"],
]);

const RESERVED = new Set(
  `abstract assert boolean break byte case catch char class const continue default do double else enum extends false final
  finally float for goto if implements import instanceof int interface long native new null package private protected public
  return short static strictfp super switch synchronized this throw throws transient true try void volatile while`.split(
    /\s+/,
  ),
);

/** In ASCII, since javac on Java 8 reads a source in the machine's own encoding. */
function quoted(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function double(value: number): string {
  return /^-?\d+$/.test(String(value)) ? `${value}.0` : String(value);
}

function typeName(name: string): string {
  return name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}

function commentOf({ setting, hbm }: Entry, ...more: string[]): string {
  const lines = [
    `${setting.about}.`,
    `${"unit" in setting ? `Unit: ${setting.unit}. ` : ""}Origin: ${setting.origin}.`,
    ...(hbm ? [`The default at HBM's scale: ${hbm.value} ${hbm.unit}.`] : []),
    ...more,
  ];
  return `@Config.Comment({${lines.map(quoted).join(", ")}})`;
}

/** A word that Java reserves gets an underscore in the source, and keeps its name in the config file. */
function declaration(modifiers: string, type: string, name: string, literal: string): string[] {
  if (!RESERVED.has(name)) return [`${modifiers} ${type} ${name} = ${literal};`];
  return [`@Config.Name(${quoted(name)})`, ...declaration(modifiers, type, `${name}_`, literal)];
}

function fieldOf(entry: Entry, name: string, modifiers: string): string[] {
  const { key, setting, value } = entry;
  const declared = (type: string, literal: string, comment = commentOf(entry)): string[] => [
    comment,
    `@Config.LangKey(${quoted(aboutKey(key))})`,
    ...(setting.baked ? ["@Config.RequiresWorldRestart"] : []),
    ...declaration(modifiers, type, name, literal),
  ];
  switch (setting.type) {
    case "integer":
      return [`@Config.RangeInt(min = ${setting.min}, max = ${setting.max})`, ...declared("int", String(value))];
    case "number":
      return [
        `@Config.RangeDouble(min = ${double(setting.min)}, max = ${double(setting.max)})`,
        ...declared("double", double(Number(value))),
      ];
    case "switch":
      return declared("boolean", String(value));
    case "choice": {
      const type = typeName(name);
      return [
        `public enum ${type} { ${setting.options.join(", ")} }`,
        "",
        ...declared(type, `${type}.${String(value)}`),
      ];
    }
    case "ids": {
      const ids = [value].flat().map(String);
      const renamed = [...LEGACY_MOBS].filter(([id]) => ids.includes(id));
      const all = new Set([...ids, ...renamed.map(([, legacy]) => legacy)]);
      const notes = renamed.map(([id, legacy]) => `In 1.12.2, ${id} is ${legacy}.`);
      return declared("String[]", `{${[...all].map(quoted).join(", ")}}`, commentOf(entry, ...notes));
    }
  }
}

const indented = (line: string): string => (line === "" ? line : `    ${line}`);

/** Forge reads the root's static fields and each category's instance fields, and passes over the others. */
function membersOf(entries: readonly Entry[], path: readonly string[]): string[] {
  const modifiers = path.length === 0 ? "public static" : "public";
  const stepOf = ({ key }: Entry): string => key.split(".")[path.length] ?? "";
  return [...new Set(entries.map(stepOf))].flatMap((name, index) => {
    const within = entries.filter((entry) => stepOf(entry) === name);
    const own = within.find(({ key }) => key === [...path, name].join("."));
    const gap = index === 0 ? [] : [""];
    if (own) return [...gap, ...fieldOf(own, name, modifiers)];
    // A nested class may not share a name with one around it.
    const type = typeName([...path, name].join("_"));
    return [
      ...gap,
      ...declaration(`${modifiers} final`, type, name, `new ${type}()`),
      "",
      `public static class ${type} {`,
      ...membersOf(within, [...path, name]).map(indented),
      "}",
    ];
  });
}

export function configClassFile(balance: Balance): PackFile {
  const lines = [
    `package ${MOD_ID}.config;`,
    "",
    "import net.minecraftforge.common.config.Config;",
    "",
    "/** The balance of the Bedrock prototype. Written by `energatives port`. */",
    `@Config(modid = ${quoted(MOD_ID)}, name = ${quoted(CONFIG_FILE)})`,
    `public class ${CLASS} {`,
    ...[
      "/** Multiply any amount of HE below by this wherever it meets one of HBM's machines or batteries. */",
      "@Config.Ignore",
      `public static final long HBM_SCALE = ${HBM_SCALE}L;`,
      "",
      ...membersOf(entriesOf(balance), []),
    ].map(indented),
    "}",
  ];
  return textFile(`src/main/java/${MOD_ID}/config/${CLASS}.java`, `${lines.join("\n")}\n`);
}
