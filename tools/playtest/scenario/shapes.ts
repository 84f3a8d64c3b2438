import { z } from "zod";
import { suggest } from "../../shared/io/suggest.ts";
import { LIMITS } from "./limits.ts";

/** Every message completes the sentence that begins with the key: "give.count must be…". */
export function mustBe(what: string): { error: string } {
  return { error: `must be ${what}` };
}

function isMapping(input: unknown): input is ReadonlyMap<unknown, unknown> {
  return input instanceof Map;
}

/** Known keys in any letter case. `noun` is what a key is called in messages. */
export function mapping<Shape extends z.ZodRawShape>(
  shape: Shape,
  noun = "key",
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const names = Object.keys(shape);
  const byLowerCase = new Map(names.map((name) => [name.toLowerCase(), name]));
  const refusal = noun === "key" ? `a mapping of ${names.join(", ")}` : `written as "${noun}: value"`;
  return z.preprocess(
    (input, context) => {
      if (!isMapping(input)) return input === undefined ? input : null;
      const fields: Record<string, unknown> = {};
      for (const [typed, value] of input) {
        const key = String(typed);
        const name = byLowerCase.get(key.trim().toLowerCase());
        if (name !== undefined && !(name in fields)) {
          fields[name] = value;
          continue;
        }
        const hint = suggest(key, names) || ` The ${noun}s are: ${names.join(", ")}.`;
        const message = name ? `has "${name}" twice` : `has an unknown ${noun} "${key}".${hint}`;
        context.addIssue({ code: "custom", path: [key], message, params: { aboutKey: true } });
        break;
      }
      return fields;
    },
    z.object(shape, mustBe(refusal)),
  );
}

/** Keys of the user's choice. Two spellings of one id are refused, since either could be meant. */
export function table<Value>(key: z.ZodType<string>, value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  return z
    .map(z.string(), value, mustBe("a mapping such as { name: 1 }"))
    .max(LIMITS.entries, `has more than the limit of ${LIMITS.entries} entries`)
    .transform((entries, context) => {
      const result = new Map<string, Value>();
      for (const [typed, item] of entries) {
        const { data: name, error } = key.safeParse(typed);
        if (name !== undefined && !result.has(name)) {
          result.set(name, item);
          continue;
        }
        const message = error ? `has a key "${typed}" that ${error.issues[0]?.message ?? ""}` : `has "${typed}" twice`;
        context.addIssue({ code: "custom", path: [typed], message, params: { aboutKey: true } });
      }
      return Object.fromEntries(result);
    });
}

export function list<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.array(item, mustBe("a list")).max(LIMITS.entries, `has more than the limit of ${LIMITS.entries} entries`);
}

/** A union that knows which form was meant, and so reports that form's mistake instead of "no match". */
export function either<Output>(choose: (input: unknown) => z.ZodType<Output>): z.ZodType<Output> {
  return z.unknown().transform((input, context) => {
    const { data, error } = choose(input).safeParse(input);
    for (const issue of error?.issues ?? []) context.addIssue({ ...issue, continue: false });
    return data as Output;
  });
}
