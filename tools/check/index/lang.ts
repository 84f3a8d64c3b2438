import { decodeText } from "../../shared/io/read-text.ts";
import { finding, NOT_UTF8, type Finding, type Place } from "../finding.ts";

interface LangLine extends Place {
  readonly text: string;
}

export interface LangFile {
  readonly file: string;
  readonly lines: ReadonlyMap<string, LangLine>;
  readonly problems: readonly Finding[];
}

function faultOf(key: string, text: string): string | undefined {
  if (/\s/.test(key)) return `The key "${key}" holds a space, so nothing will match it.`;
  if (text.includes("\uFFFD")) return `The text of "${key}" is not UTF-8.`;
  if (text.includes("##")) return `The comment after "${key}" needs a tab before it, or it is shown as text.`;
  return undefined;
}

export function parseLang(file: string, bytes: Uint8Array): LangFile {
  const lines = new Map<string, LangLine>();
  const problems: Finding[] = [];
  if (bytes.includes(0)) problems.push(finding("lang-syntax", { file }, NOT_UTF8));
  for (const [index, row] of decodeText(bytes).split(/\r?\n/).entries()) {
    if (/^\s*(#|$)/.test(row)) continue;
    const place = { file, line: index + 1 };
    const [, key, text] = /^([^=]+)=(.*?)(?:(?<!\t)\t+#.*)?$/s.exec(row) ?? [];
    if (key === undefined || text === undefined) {
      problems.push(finding("lang-syntax", place, "Expected key=value on one line, or a ## comment."));
      continue;
    }
    const fault = faultOf(key, text);
    if (fault) problems.push(finding("lang-syntax", place, fault, key.trim()));
    const earlier = lines.get(key);
    if (earlier) {
      problems.push(finding("duplicate-id", place, `"${key}" is already on line ${String(earlier.line)}.`, key));
    }
    lines.set(key.trim(), { ...place, text });
  }
  return { file, lines, problems };
}
