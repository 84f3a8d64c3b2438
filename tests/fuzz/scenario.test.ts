import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { parse, stringify } from "yaml";
import { projectPath } from "../../tools/shared/io/project.ts";
import { parseScenario } from "../../tools/playtest/scenario/scenario.ts";
import { anyValue, anywhere, fuzz, spoilt, unlessRefused, withPartReplaced } from "./fuzz.ts";

/** A small scenario round each kind of step that the shipped ones use. */
function samples() {
  const folder = projectPath("data", "scenarios");
  const steps = readdirSync(folder).flatMap((name) => parse(readFileSync(`${folder}/${name}`, "utf8")).steps);
  const kinds = new Map(
    steps.map((step) => [
      Object.entries(step)
        .flatMap(([key, fields]) => [key, ...Object.keys(Object(fields))])
        .join()
        .slice(0, 40),
      step,
    ]),
  );
  return [...kinds.values()].map((step) => ({
    seed: 2,
    steps: [{ join: { who: Object.values(step)[0].who ?? "Tester" } }, step],
  }));
}

const SAMPLES = samples();
const instructionsOf = ({ steps }) => steps.map(({ instruction }) => instruction);

fuzz("a spoilt scenario gives steps with their lines, or a refusal", 200, () => {
  const texts = SAMPLES.flatMap((sample) => [stringify(sample), JSON.stringify(sample, null, 1)]);
  return fc.property(spoilt(...texts), fc.constantFrom("s.yaml", "s.json"), (text, file) => {
    const lines = text.split(/\r\n?|\n/).length;
    for (const { line } of unlessRefused(() => parseScenario(text, file))?.steps ?? []) {
      expect(line >= 1 && line <= lines).toBe(true);
    }
  });
});

fuzz("any value in any place means the same in YAML and in JSON", 100, () =>
  fc.property(fc.constantFrom(...SAMPLES), anywhere, anyValue, (sample, pick, value) => {
    const json = JSON.stringify(withPartReplaced(sample, pick, value));
    const yaml = stringify(JSON.parse(json), { defaultStringType: "QUOTE_DOUBLE", doubleQuotedAsJSON: true });
    const [fromJson, fromYaml] = Object.entries({ "s.json": json, "s.yaml": yaml }).map(([file, text]) =>
      unlessRefused(() => instructionsOf(parseScenario(text, file))),
    );
    expect(fromYaml).toEqual(fromJson);
  }),
);
