/** `server.properties`: `key=value` lines with no quoting or escapes, where `#` starts a comment only on its own line. */
import { InputError } from "../shared/io/input-error.ts";
import { assertDecoded, readText } from "../shared/io/read-text.ts";

export interface Setting {
  readonly key: string;
  readonly value: string;
  /** Counted from 1. */
  readonly line: number;
}

export interface Properties {
  readonly file: string;
  /** Each with its line ending, so that joining them gives the text back. */
  readonly lines: readonly string[];
  readonly settings: readonly Setting[];
}

const SETTING = /^([\w.-]+)\s*=\s*(.*)$/s;
/** The lines that must decode. A comment or the server's name may be in any encoding. */
const MATTERS = /^[^#=\w]*(level-name|content-log-)/;

export function readProperties(file: string): Properties {
  const lines = readText(file).split(/(?<=\n|\r(?!\n))/);
  for (const [index, text] of lines.entries()) {
    // Zero bytes are UTF-16 that PowerShell's >> has added to a UTF-8 file, and may hide any setting.
    if (text.includes("\0") || MATTERS.test(text)) assertDecoded(text, () => `${file}:${index + 1}`);
  }
  const settings = lines.flatMap((text, index) => {
    const [, key, value = ""] = SETTING.exec(text.trim()) ?? [];
    return key ? [{ key, value, line: index + 1 }] : [];
  });
  if (settings.length === 0) throw new InputError(`${file}: it holds no key=value line.`);
  return { file, lines, settings };
}

/** The last of a repeated key counts. */
export function settingOf({ settings }: Properties, key: string): Setting | undefined {
  return settings.findLast((setting) => setting.key === key);
}

/** The spaces round the old value stay. */
function withValue(line: string, { value: old }: Setting, value: string): string {
  const end = old === "" ? line.search(/[\r\n]|$/) : line.trimEnd().length;
  return line.slice(0, end - old.length) + value + line.slice(end);
}

/** The file's text with every line of these keys set, and the missing keys added at the end. */
export function withSettings(properties: Properties, wanted: ReadonlyMap<string, string>): string {
  const lines = [...properties.lines];
  for (const setting of properties.settings) {
    const { key, line } = setting;
    const [value, text] = [wanted.get(key), lines[line - 1]];
    if (value !== undefined && text !== undefined) lines[line - 1] = withValue(text, setting, value);
  }
  const text = lines.join("");
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const added = [...wanted].filter(([key]) => !settingOf(properties, key)).map((pair) => pair.join("=") + newline);
  return text + (added.length > 0 && !/[\r\n]$/.test(text) ? newline : "") + added.join("");
}
