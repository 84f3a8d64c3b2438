/** Parts for describing pack files with zod, and the wording of what does not fit. */
import { z } from "zod";
import { suggest } from "../../shared/io/suggest.ts";
import { finding, type Findings, type Rule } from "../finding.ts";
import type { JsonNode } from "../index/json-node.ts";
import { words } from "../vanilla/words.ts";

type Issue = z.core.$ZodIssue;

export const anyObject = z.looseObject({});
export const vector = z.array(z.number()).length(3);
export const molang = z.union([z.string(), z.number(), z.boolean(), z.looseObject({ expression: z.string() })]);
export const descriptor = z.union([z.string(), anyObject]);
export const colour = z.union([z.string().regex(/^#[\da-f]{6}$/i, "expected a colour such as #40e0d0"), vector]);
export const identifier = z.string().regex(/^[\w.-]+:[\w./-]+$/, "expected namespace:name");

export function whole(min: number, max?: number): z.ZodType {
  return max === undefined ? z.int().min(min) : z.int().min(min).max(max);
}

export function oneOf(text: string, prefix = ""): z.ZodType {
  const options = words(text, prefix);
  return z.string().refine((word) => options.includes(word), {
    error: ({ input }) =>
      `unknown word "${String(input)}".${suggest(String(input), options) || ` Choose from: ${options.join(", ")}`}`,
  });
}

/** An object with these fields and no others. */
export function fields(required: z.ZodRawShape, optional: z.ZodRawShape = {}): z.ZodType {
  const shape = { ...z.object(optional).partial().shape, ...required };
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== "unrecognized_keys") return undefined;
      const [key = ""] = issue.keys;
      return `unknown field "${key}".${suggest(key, Object.keys(shape))}`;
    },
  });
}

export function mapOf(value: z.ZodType): z.ZodType {
  return z.record(z.string(), value);
}

export function oneOrMany(value: z.ZodType): z.ZodType {
  return z.union([z.array(value), value]);
}

function typesWanted(issues: readonly Issue[]): string[] | undefined {
  const [first] = issues;
  if (first?.path.length !== 0) return undefined;
  if (first.code === "invalid_type") return [first.expected === "record" ? "object" : first.expected];
  if (first.code !== "invalid_union") return undefined;
  const branches = first.errors.map(typesWanted);
  return branches.every((types) => types !== undefined) ? branches.flat() : undefined;
}

/** Of a union's branches, only the one that takes the value's type has something useful to say. */
function explain(issue: Issue, node: JsonNode): { at: JsonNode; cause: string }[] {
  const at = node.get(...issue.path.map(String));
  if (!at.exists) return [{ at, cause: "missing" }];
  const wanted = typesWanted([{ ...issue, path: [] }]);
  if (wanted) {
    const found = at.children.length > 0 ? (at.isList ? "a list" : "an object") : JSON.stringify(at.value);
    return [{ at, cause: `expected ${[...new Set(wanted)].join(" or ")}, not ${found}` }];
  }
  if (issue.code === "invalid_union") {
    return (issue.errors.find((branch) => !typesWanted(branch)) ?? []).flatMap((inner) => explain(inner, at));
  }
  const isNumberOutOfRange = (issue.code === "too_big" || issue.code === "too_small") && at.number !== undefined;
  return [{ at, cause: isNumberOutOfRange ? `${issue.message}, not ${String(at.number)}` : issue.message }];
}

/** From the nearest `minecraft:` key down, which is enough to tell the field. */
export function pathOf(node: JsonNode): string {
  const { parent, key } = node;
  if (!parent) return "the file";
  return parent.parent && !key.startsWith("minecraft:") ? `${pathOf(parent)}.${key}` : key;
}

export function* shapeFindings(rule: Rule, node: JsonNode, shape: z.ZodType): Findings {
  for (const issue of shape.safeParse(node.value).error?.issues ?? []) {
    for (const { at, cause } of explain(issue, node)) {
      yield finding(rule, at, `${pathOf(at)}: ${cause}${/[.?]$/.test(cause) ? "" : "."}`);
    }
  }
}
