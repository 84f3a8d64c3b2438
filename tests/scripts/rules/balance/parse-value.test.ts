import { expect, test } from "vitest";
import {
  isAmbiguousNumber,
  numberOfText,
  parseId,
  parseValue,
  valueOfText,
} from "../../../../scripts/rules/balance/parse-value.ts";

const SETTINGS = {
  number: { type: "number", min: 1, max: 10 },
  integer: { type: "integer", min: 1, max: 10 },
  switch: { type: "switch" },
  choice: { type: "choice", options: ["ru", "en"] },
  ids: { type: "ids" },
};

test.each([
  [" Cow ", "minecraft:cow"],
  ["My_Pack:mob-1.b", "my_pack:mob-1.b"],
  ["", undefined],
  ["a:b:c", undefined],
  [":cow", undefined],
  ["a cow", undefined],
  ["cow!", undefined],
  ["корова", undefined],
  [`a:${"b".repeat(62)}`, `a:${"b".repeat(62)}`],
  [`a:${"b".repeat(63)}`, undefined],
])("the id %j is %j", (text, id) => {
  expect(parseId(text)).toBe(id);
});

test.each([
  ["number", 1, 1],
  ["number", 10, 10],
  ["number", 1.5, 1.5],
  ["number", 0.99, undefined],
  ["number", 10.01, undefined],
  ["number", NaN, undefined],
  ["number", "5", undefined],
  ["integer", 2, 2],
  ["integer", 1.5, undefined],
  ["switch", false, false],
  ["switch", "true", undefined],
  ["choice", "EN", "en"],
  ["choice", "de", undefined],
  ["choice", 1, undefined],
  ["ids", [], []],
  ["ids", ["Cow", "minecraft:cow"], ["minecraft:cow"]],
  ["ids", ["cow", 1], undefined],
  ["ids", ["cow", "a b"], undefined],
  ["ids", "cow", undefined],
])("a setting of type %s takes %o as %j", (type, value, expected) => {
  expect(parseValue(SETTINGS[type], value)).toEqual(expected);
});

test.each([
  [200, ["minecraft:cow"]],
  [201, undefined],
])("a list of %i ids is taken as %j", (length, expected) => {
  expect(parseValue(SETTINGS.ids, Array(length).fill("cow"))).toEqual(expected);
});

test.each([
  ["12", 12],
  [" -12.25 ", -12.25],
  ["+12,25", 12.25],
  [".25", 0.25],
  ["5.", 5],
  ["1E10", 1e10],
  ["5e-1", 0.5],
  ["0,125", 0.125],
  ["1000,125", 1000.125],
  ["1,0005", 1.0005],
  ["", undefined],
  ["5,", undefined],
  ["5 s", undefined],
  ["x5", undefined],
  ["0x10", undefined],
  ["Infinity", undefined],
  ["1 000", undefined],
  ["1,000", undefined],
])("the text %j is the number %s", (text, expected) => {
  expect(numberOfText(text)).toBe(expected);
});

test.each([
  ["1,000", true],
  [" -250,500 ", true],
  ["0,500", false],
  ["1,50", false],
  ["1.000", false],
  ["1234,567", false],
  ["1,000x", false],
])("%j is ambiguous: %s", (text, expected) => {
  expect(isAmbiguousNumber(text)).toBe(expected);
});

test.each([
  ["number", "1,5", 1.5],
  ["integer", "0", 0],
  ["number", " many ", "many"],
  ["switch", "TRUE", true],
  ["switch", "False", false],
  ["switch", "untrue", "untrue"],
  ["switch", "falsely", "falsely"],
  ["choice", " en ", "en"],
  ["ids", `["cow", 'pig'; «bat» “fox”]`, ["cow", "pig", "bat", "fox"]],
  ["ids", "[]", []],
])("for a setting of type %s, typing %j means %j", (type, typed, expected) => {
  expect(valueOfText(SETTINGS[type], typed)).toEqual(expected);
});
