import fc from "fast-check";
import { expect } from "vitest";
import { SETTINGS } from "../../scripts/rules/balance/keys.ts";
import { parseValue, valueOfText } from "../../scripts/rules/balance/parse-value.ts";
import { parseAssignment, readAssignments } from "../../tools/shared/balance/assignments.ts";
import { scratchFile } from "../support/files.ts";
import { anyText, anyValue, anywhere, fuzz, rewritten, spoilt, unlessRefused, withPartReplaced } from "./fuzz.ts";

const PRESET = {
  description: "Быстрее",
  dose: { viercite: { speed: 60.5 }, "hold.carried_keeps_all": false },
  console_language: "en",
  ef_radiation_whitelist: ["cow", "hbm:taint"],
};

const word = fc.string({ unit: fc.constantFrom(..."ae0_.-"), minLength: 1 });
const id = fc.tuple(word, word).map((parts) => parts.join(":"));

function validValue(setting) {
  const { type, min, max, options } = setting;
  if (type === "number") return fc.double({ min, max, noNaN: true }).map((value) => value + 0);
  if (type === "integer") return fc.integer({ min, max });
  if (type === "ids") return fc.uniqueArray(id);
  return type === "switch" ? fc.boolean() : fc.constantFrom(...options);
}

/** Each kind of setting as often as the others, though most keys are numbers. */
const setting = fc.oneof(
  ...["number", "integer", "switch", "choice", "ids"].map((type) =>
    fc.constantFrom(...[...SETTINGS].filter(([, row]) => row.type === type)),
  ),
);
const assignment = setting.chain(([key, row]) => fc.tuple(fc.constant(key), validValue(row)));

function expectClean(key, value) {
  expect(parseValue(SETTINGS.get(key), value)).toEqual(value);
}

fuzz("a spoilt preset gives clean values or a refusal", 300, () => {
  const file = scratchFile("mine.json", "");
  const reshaped = fc.tuple(anywhere, anyValue).map((change) => JSON.stringify(withPartReplaced(PRESET, ...change)));
  return fc.property(fc.oneof(spoilt(JSON.stringify(PRESET, null, 1)), reshaped, fc.uint8Array()), (content) => {
    rewritten(file, content);
    for (const [key, value] of unlessRefused(() => readAssignments(file)) ?? []) expectClean(key, value);
  });
});

fuzz("a preset that was written is read back", 50, () => {
  const file = scratchFile("mine.json", "");
  return fc.property(fc.array(assignment), anyText, (pairs, description) => {
    rewritten(file, JSON.stringify({ description, ...Object.fromEntries(pairs) }));
    expect(readAssignments(file)).toEqual(new Map(pairs));
  });
});

fuzz("any text after --set gives a clean value or a refusal", 300, () =>
  fc.property(setting, fc.oneof(anyText, spoilt("12.5", "true", "en", "[cow, pig]")), ([key], text) => {
    const pair = unlessRefused(() => parseAssignment(`${key}=${text}`));
    if (pair) expectClean(...pair);
  }),
);

fuzz("a value as it is shown is read back by --set and by the tuning screen", 200, () =>
  fc.property(assignment, ([key, value]) => {
    const row = SETTINGS.get(key);
    expect(parseAssignment(`${key}=${JSON.stringify(value).replace(/^"|"$/g, "")}`)).toEqual([key, value]);
    expect(parseValue(row, valueOfText(row, [value].flat().join(", ")))).toEqual(value);
  }),
);
