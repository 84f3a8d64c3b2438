/** Reads a typed command from left to right. A mistake is a refusal, which the sender gets as a reply. */
import type { Position, States } from "../protocol.ts";
import { refuse } from "../runtime/errors.ts";
import type { EntityState, PlayerState } from "../world/entities.ts";
import { ZERO } from "../world/geometry.ts";
import { select } from "./selectors.ts";

const TOKEN = /"(?:[^"\\]|\\.)*"|(?:@\w)?\[[^\]]*\]|~[^\s~]*|\S+/g;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)$/;
const WHOLE = /^[+-]?\d+$/;
const INTEGER_LIMIT = 2 ** 31;

export class CommandReader {
  readonly #tokens: string[];

  /** `sender` is absent for the console. */
  constructor(
    line: string,
    readonly sender: PlayerState | undefined,
  ) {
    this.#tokens = line.match(TOKEN) ?? [];
  }

  get left(): number {
    return this.#tokens.length;
  }

  #next(expected: string, isValid: (token: string) => boolean): string {
    const token = this.#tokens.shift() ?? refuse(`Syntax error: expected ${expected}.`);
    return isValid(token) ? token : refuse(`Syntax error: unexpected "${token}"; expected ${expected}.`);
  }

  end(): void {
    if (this.left > 0) this.#next("the end of the command", () => false);
  }

  string(): string {
    const token = this.#next("a word or a quoted string", (text) => /^".*"$|^[^"@~[]/.test(text));
    return token.startsWith('"') ? token.slice(1, -1).replace(/\\(.)/g, "$1") : token;
  }

  integer(): number {
    return Number(this.#next("a whole number", (text) => WHOLE.test(text) && Math.abs(Number(text)) < INTEGER_LIMIT));
  }

  float(): number {
    return Math.fround(Number(this.#next("a number", (text) => DECIMAL.test(text))));
  }

  boolean(): boolean {
    return this.#next("true or false", (text) => text === "true" || text === "false") === "true";
  }

  #coordinate(origin: number, centre: number): number {
    const token = this.#next("a coordinate", (text) => text === "~" || DECIMAL.test(text.replace(/^~/, "")));
    if (token.startsWith("~")) return origin + Number(token.slice(1));
    return Number(token) + (WHOLE.test(token) ? centre : 0);
  }

  /** A whole x or z means the middle of the block. */
  location(): Position {
    const { x, y, z } = this.sender?.position ?? ZERO;
    return [this.#coordinate(x, 0.5), this.#coordinate(y, 0), this.#coordinate(z, 0.5)];
  }

  targets(): EntityState[] {
    const selector = this.#tokens[0]?.startsWith("@") ? this.#tokens.shift() : undefined;
    return select(selector ?? this.string(), this.sender);
  }

  /** As in `["facing_direction"=1]`. */
  states(): States {
    const token = this.#next("block states", (text) => text.startsWith("["));
    try {
      return JSON.parse(`{${token.slice(1, -1).replace(/"\s*=/g, '":')}}`) as States;
    } catch {
      return refuse(`Syntax error: unexpected "${token}"; expected block states.`);
    }
  }
}
