import { closest, distance } from "fastest-levenshtein";

/** No real name is this long, and comparing longer text is slow. */
const MAX_WORD_LENGTH = 256;
const RUSSIAN_LETTER = /\p{Script=Cyrillic}/u;

/** A sentence to append to an error, or nothing when no known word is close. */
export function suggest(typed: string, known: readonly string[]): string {
  if (known.length === 0 || typed.length > MAX_WORD_LENGTH) return "";
  const word = typed.toLowerCase();
  const folded = known.map((name) => name.toLowerCase());
  const nearest = closest(word, folded);
  if (distance(word, nearest) > Math.max(2, word.length / 3)) return "";
  // Russian and Latin "с" look alike and share a key.
  const [letter] = (RUSSIAN_LETTER.test(nearest) ? null : RUSSIAN_LETTER.exec(typed)) ?? [];
  const aside = letter ? ` The ${letter} that you typed is a Russian letter.` : "";
  return ` Did you mean "${known[folded.indexOf(nearest)] ?? nearest}"?${aside}`;
}
