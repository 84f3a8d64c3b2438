import { parse, printParseErrorCode, type ParseError } from "jsonc-parser";
import type { Pack } from "../../shared/packs.ts";

/** Reads one pack as the game does, comments allowed. A file that it cannot read becomes a problem. */
export class PackReader {
  constructor(
    private readonly pack: Pack,
    private readonly problems: string[],
  ) {}

  paths(pattern: RegExp): string[] {
    return [...this.pack.keys()].filter((path) => pattern.test(path));
  }

  text(path: string): string | undefined {
    const bytes = this.pack.get(path);
    return bytes && new TextDecoder().decode(bytes);
  }

  /** The value under the given keys, if the file and all of them exist. */
  json(path: string, ...keys: string[]): unknown {
    const text = this.text(path);
    if (text === undefined) return undefined;
    const errors: ParseError[] = [];
    const root: unknown = parse(text, errors);
    if (!errors[0])
      return keys.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], root);
    this.problems.push(`${path} is not valid JSON: ${printParseErrorCode(errors[0].error)}.`);
    return undefined;
  }
}
