import { z } from "zod";
import { numberOfText } from "../../../scripts/rules/balance/parse-value.ts";
import type { Position } from "../../engine/protocol.ts";
import { suggest } from "../../shared/io/suggest.ts";
import { Literal } from "./document.ts";
import { grouped, LIMITS } from "./limits.ts";
import { either, mustBe, table } from "./shapes.ts";

function spelling(input: unknown): unknown {
  return input instanceof Literal ? input.text : input;
}

function numeric(input: unknown): unknown {
  if (input instanceof Literal) return input.value;
  return typeof input === "string" ? (numberOfText(input) ?? input) : input;
}

export const anyText: z.ZodType<string> = z.preprocess(
  spelling,
  z.string(mustBe("text")).max(LIMITS.textLength, mustBe(`at most ${grouped(LIMITS.textLength)} characters long`)),
);

export const text: z.ZodType<string> = anyText.refine((value) => value.trim() !== "", "may not be empty");

const word: z.ZodType<string> = text.transform((value) => value.trim().toLowerCase());

export const flag: z.ZodType<boolean> = z.preprocess(spelling, z.stringbool(mustBe("true or false")));

export const onlyTrue: z.ZodType<true> = z.preprocess(
  (input) => flag.safeParse(input).data ?? input,
  z.literal(true, mustBe("true")),
);

export const anyNumber: z.ZodType<number> = z.preprocess(numeric, z.number(mustBe("a number")));

export function number(min: number, max: number): z.ZodType<number> {
  const refusal = mustBe(`a number from ${grouped(min)} to ${grouped(max)}`);
  return z.preprocess(numeric, z.number(refusal).min(min, refusal).max(max, refusal));
}

export function whole(min: number, max: number): z.ZodType<number> {
  const refusal = mustBe(`a whole number from ${grouped(min)} to ${grouped(max)}`);
  return z.preprocess(numeric, z.int(refusal).min(min, refusal).max(max, refusal));
}

/** In any letter case. The result is spelled as in `words`. */
export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const explain = (typed: string): string =>
    `cannot be "${typed}".${suggest(typed, words) || ` It is one of: ${words.join(", ")}.`}`;
  return word
    .transform((typed) => words.find((known) => known.toLowerCase() === typed) ?? typed)
    .pipe(z.enum(words, { error: ({ input }) => explain(String(input)) }));
}

/** Effects, enchantments and dimensions, which the engine names without a namespace. */
export const bareId: z.ZodType<string> = word.transform((value) => value.replace(/^minecraft:/, ""));

export const id: z.ZodType<string> = word
  .refine((value) => /^([^\s:]+:)?[^\s:]+$/.test(value), mustBe("an id such as energatives:viercite_ingot"))
  .transform((value) => (value.includes(":") ? value : `minecraft:${value}`));

export function triple<Item>(x: z.ZodType<Item>, y: z.ZodType<Item>): z.ZodType<readonly [Item, Item, Item]> {
  const refusal = mustBe("three numbers, [x, y, z]");
  return z
    .array(z.unknown(), refusal)
    .length(3, refusal)
    .pipe(z.tuple([x, y, x]));
}

/** Where an entity stands. */
export const point: z.ZodType<Position> = triple(
  number(-LIMITS.horizontal, LIMITS.horizontal),
  number(LIMITS.lowest, LIMITS.highest + 1),
);

/** Which block. */
export const cell: z.ZodType<Position> = triple(
  whole(-LIMITS.horizontal, LIMITS.horizontal),
  whole(LIMITS.lowest, LIMITS.highest),
);

/** Its type is the one that YAML gives it, so `"1"` is text and `1` is a number. */
const typedValue = either<string | number | boolean>((input) => {
  if (!(input instanceof Literal)) return anyText;
  return typeof input.value === "boolean" ? flag : anyNumber;
});

export const states = table(word, typedValue);
export const formValues = table(text, typedValue);
