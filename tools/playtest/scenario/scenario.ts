import path from "node:path";
import { z } from "zod";
import { LANGUAGES } from "../../../scripts/content/languages.ts";
import type { Action } from "../../engine/protocol.ts";
import { findFile, type DataFolder } from "../../shared/io/find-file.ts";
import { InputError } from "../../shared/io/input-error.ts";
import { projectPath } from "../../shared/io/project.ts";
import { asTyped, readText } from "../../shared/io/read-text.ts";
import { ACTIONS } from "./actions.ts";
import { parseYaml } from "./document.ts";
import { explain } from "./explain.ts";
import { oneOf, text, whole } from "./fields.ts";
import { grouped, LIMITS } from "./limits.ts";
import { expectation, snapshot, type Expectation, type SnapshotRequest } from "./readings.ts";
import { mapping, mustBe } from "./shapes.ts";
import { survey, type Extent } from "./survey.ts";

export type Instruction = Action | { snapshot: SnapshotRequest } | { expect: Expectation };

export type Language = (typeof LANGUAGES)[number]["code"];

export interface Step {
  readonly line: number;
  readonly instruction: Instruction;
}

export interface Scenario {
  readonly file: string;
  readonly name: string;
  readonly seed: number;
  /** That of the texts in its steps. */
  readonly language?: Language;
  readonly steps: readonly Step[];
  readonly extent: Extent;
}

const SCENARIOS: DataFolder = {
  noun: "scenario",
  folder: projectPath("data", "scenarios"),
  extension: /\.(ya?ml|json)$/i,
};
const DEFAULT_SEED = 1;

const instruction = mapping(z.object({ ...ACTIONS, snapshot, expect: expectation }).partial().shape, "step")
  .superRefine((fields, context) => {
    const [first, second] = Object.keys(fields);
    if (first === undefined) context.addIssue("is empty");
    else if (second) context.addIssue(`holds both "${first}" and "${second}"; give each its own list item`);
  })
  .transform((fields) => fields as Instruction);

const schema = mapping({
  name: text.optional(),
  seed: whole(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER).optional(),
  language: oneOf(LANGUAGES.map(({ code }) => code)).optional(),
  steps: z
    .array(z.unknown(), mustBe("a list"))
    .min(1, "is empty")
    .max(LIMITS.steps, `has more than the limit of ${grouped(LIMITS.steps)} steps`),
});

/** `file` is only for messages and the default name. */
export function parseScenario(source: string, file: string): Scenario {
  const { content, lineOf } = parseYaml(asTyped(source), file);

  function parse<Output>(shape: z.ZodType<Output>, input: unknown, at: readonly PropertyKey[]): Output {
    const result = shape.safeParse(input);
    if (result.success) return result.data;
    const [issue] = result.error.issues as [z.core.$ZodIssue];
    const subject = at.length === 0 ? "the scenario" : "this step";
    throw new InputError(`${file}:${lineOf([...at, ...issue.path])}: ${explain(issue, input, subject)}`);
  }

  const { name = path.parse(file).name, seed = DEFAULT_SEED, language, steps: items } = parse(schema, content, []);
  const steps = items.map((item, index) => ({
    line: lineOf(["steps", index]),
    instruction: parse(instruction, item, ["steps", index]),
  }));
  return { file, name, seed, language, steps, extent: survey(steps, file) };
}

export function readScenario(file: string): Scenario {
  return parseScenario(readText(file), file);
}

/** The file that a command-line argument means: itself, or the scenario of that name in `data/scenarios`. */
export function findScenario(argument: string): string {
  return findFile(SCENARIOS, argument);
}
