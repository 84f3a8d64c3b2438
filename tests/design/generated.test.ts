import { readFileSync } from "node:fs";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { EFFECT_TITLES } from "../../scripts/content/text/effects.ts";
import { designDoc } from "../../tools/generate/design-doc.ts";
import { designSchemas } from "../../tools/generate/design-schemas.ts";
import { PARTS } from "../../tools/shared/design/entries.ts";
import { VANILLA_EFFECTS } from "../../tools/shared/design/names.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { DESIGN, schemaValidator } from "../support/design.ts";
import { allExamples } from "./presets.ts";

const generated = new Map([...designDoc(DESIGN), ...designSchemas(DESIGN)]);

test.each([...generated.keys()])("%s is up to date; if not, run npm run generate", (file) => {
  expect(readFileSync(projectPath(file), "utf8")).toBe(generated.get(file));
});

test("the schemas accept the files and the worked examples, and mark a wrong field", () => {
  const validate = schemaValidator("balance.schema.json");
  const read = (part) => parse(readFileSync(projectPath(`data/design/${part}.jsonc`), "utf8"));
  const shipped = Object.fromEntries(PARTS.map((part) => [part, read(part)]));
  for (const design of [shipped, allExamples(), { kits: { tester: null } }])
    expect([validate({ design }), validate.errors]).toEqual([true, null]);
  expect(validate({ design: { recipes: { x: { result: "gel", patern: ["A"] } } } })).toBe(false);
});

test("every vanilla effect has a name for the guide", () => {
  expect(Object.keys(EFFECT_TITLES).sort()).toEqual(VANILLA_EFFECTS.toSorted());
});
