import { suggest } from "../shared/io/suggest.ts";

/** `docs/check.md` describes each one. */
export const RULES = [
  "json",
  "file-shape",
  "format-version",
  "duplicate-id",
  "pack-dependency",
  "script-module",
  "script-entry",
  "pbr-capability",
  "component-name",
  "component-value",
  "component-pairing",
  "custom-component",
  "component-hook",
  "block-state",
  "state-limit",
  "render-method",
  "coplanar-faces",
  "needless-alpha-test",
  "block-shading",
  "floating-snow",
  "geometry-id",
  "geometry-bounds",
  "geometry-part",
  "texture-key",
  "texture-file",
  "texture-set",
  "flipbook",
  "png",
  "glyph",
  "item-id",
  "block-id",
  "tag",
  "recipe-unlock",
  "recipe-pattern",
  "recipe-container",
  "loot-table",
  "feature-id",
  "structure-file",
  "site-worth",
  "jigsaw-id",
  "jigsaw-fit",
  "molang",
  "sound-id",
  "sound-file",
  "particle-id",
  "lang-file",
  "lang-syntax",
  "lang-key",
  "lang-placeholders",
  "lang-percent",
  "missing-name",
  "script-syntax",
  "script-import",
  "script-global",
  "script-id",
  "script-startup",
  "mojang-schema",
  "design-mass",
  "design-reach",
] as const;

export type Rule = (typeof RULES)[number];

export interface Place {
  /** From the folder that holds both packs, with forward slashes. */
  readonly file: string;
  readonly line?: number;
}

export interface Finding extends Place {
  readonly rule: Rule;
  readonly message: string;
  /** The id, key or path at fault, where there is one. */
  readonly name?: string;
}

export type Findings = Iterable<Finding>;

/** A name, and where it is written. */
export interface Mention extends Place {
  readonly name: string;
}

/** The game is not known to read UTF-16, in which every Latin letter has a zero byte. */
export const NOT_UTF8 = "This is not UTF-8 text; save it as UTF-8.";

export function finding(rule: Rule, place: Place, message: string, name?: string): Finding {
  return { rule, file: place.file, line: place.line, message, name };
}

export function mention(place: Place, name: string): Mention {
  return { file: place.file, line: place.line, name };
}

/** The names that a mention may take. */
export interface Known {
  readonly rule: Rule;
  /** Completes "Unknown …". */
  readonly kind: string;
  readonly names: ReadonlySet<string>;
  /** What to do when no known name is close. */
  readonly advice?: string;
}

export function* unknownAmong({ rule, kind, names, advice }: Known, mentions: Iterable<Mention>): Findings {
  for (const found of mentions) {
    if (names.has(found.name)) continue;
    const hint = suggest(found.name, [...names]) || (advice ? ` ${advice}` : "");
    yield finding(rule, found, `Unknown ${kind} "${found.name}".${hint}`, found.name);
  }
}
