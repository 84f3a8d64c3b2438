/** `FUZZ_FACTOR=100 FUZZ_SEED=2 npm test -- tests/fuzz` runs a hundred times as many cases, and other ones. */
import { rmSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { test } from "vitest";
import { InputError } from "../../tools/shared/io/input-error.ts";

const FACTOR = Number(process.env.FUZZ_FACTOR ?? 1);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const TIMEOUT = 60_000 * FACTOR;

/** `makeProperty` runs inside the test, where it can ask for scratch files. */
export function fuzz(name, cases, makeProperty) {
  test(name, () => fc.assert(makeProperty(), { seed: SEED, numRuns: cases * FACTOR }), TIMEOUT);
}

/** Some file systems flush a file that is overwritten, which is far slower than making it anew. */
export function rewritten(file, content) {
  rmSync(file);
  writeFileSync(file, content);
  return file;
}

/** What means something to one of the formats, to JavaScript, to a page or to a spreadsheet. */
const fragment = fc.oneof(
  fc.constantFrom(...`{}[]"',:;=#&*!|>?-+.%@\\/()<§ \t\r\n\0\uFEFF\u00A0\u2028\uFFFD“”я💥`),
  fc.constantFrom("\r\n", "//", "/*", "*/", ": ", "- ", "? ", "---\n", "&a ", "*a", "<<: ", "\\u", "\\ud800", "##"),
  fc.constantFrom("!!set ", "!!binary ", "!!omap ", "!!timestamp ", "%YAML 1.1\n---\n", "\u001b[0m", "<script>"),
  fc.constantFrom("null", "true", "0", "-0", "1e999", "0,5", "[]", "{}", '""', "__proto__", "constructor", "$&"),
  fc.string({ unit: "binary", maxLength: 3 }),
);

export const anyText = fc.array(fragment, { maxLength: 8 }).map((parts) => parts.join(""));

/** Unlike `fc.nat`, which favours the ends of its range. */
export const anywhere = fc.noBias(fc.nat());

const edit = fc.tuple(anywhere, fc.constantFrom(0, 0, 1, 2, 5, 40), fc.oneof(fragment, fc.constant("")), fc.boolean());

/** Functions that spoil a text in a few places, half of them at the start of a word. */
export const spoiler = fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) =>
  Object.assign(
    (sample) =>
      edits.reduce((text, [place, cut, added, isAtWord]) => {
        const near = place % (text.length + 1);
        const start = isAtWord ? text.lastIndexOf(" ", near) + 1 : near;
        return text.slice(0, start) + added + text.slice(start + cut);
      }, sample),
    { [fc.toStringMethod]: () => JSON.stringify(edits) },
  ),
);

export function spoilt(...samples) {
  return fc.tuple(fc.constantFrom(...samples), spoiler).map(([sample, spoil]) => spoil(sample));
}

/** What `read` gives, or nothing if it refuses the input in the proper way. Any other exception fails the test. */
export function unlessRefused(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The value with one of its parts, at any depth, replaced or removed. */
export function withPartReplaced(value, pick, replacement) {
  const slotsIn = (holder) =>
    Object.entries(holder).flatMap(([key, part]) => [
      [holder, key],
      ...(typeof part === "object" && part !== null ? slotsIn(part) : []),
    ]);
  const copy = structuredClone(value);
  const slots = slotsIn(copy);
  const [holder, key] = slots[pick % slots.length];
  holder[key] = replacement;
  return copy;
}

export const anyValue = fc.oneof(
  anyText,
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(undefined, null, -1, 0, 0.5, 1e99, "", true, [], {}, [null], [[{}]], { constructor: null }),
);
