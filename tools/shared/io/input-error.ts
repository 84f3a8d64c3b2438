/** Characters that are invisible, look like a space or control the terminal. */
const INVISIBLE = /[^\P{Cc}\t\n]|\p{Cf}|[^\P{Zs} ]/gu;

function nameOf(character: string): string {
  if (character === "\u00A0") return "<no-break space>";
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}>`;
}

/** A mistake in what the user gave us. The command line prints the message alone and exits with 2. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(message: string) {
    super(message.replace(INVISIBLE, nameOf));
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
