/** Control characters and direction overrides, which would disturb a terminal or reorder the text around them. */
const CONTROL_CHARACTERS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** What someone typed, fit to be shown on one line. */
export function plainText(text: string, limit = 500): string {
  const kept = text.length > limit ? `${text.slice(0, limit).replace(/\p{Surrogate}$/u, "")}…` : text;
  return kept.replace(CONTROL_CHARACTERS, (character) => (/\s/.test(character) ? " " : "\ufffd"));
}
