import { expect, test } from "vitest";
import { balanceOf, differences, misorderedKeys, SETTINGS, valuesOf } from "../../../../scripts/rules/balance/keys.ts";
import { balance } from "../inputs.ts";

const defaults = () => valuesOf(balance);

test.each([
  ["dose.viercite.cap", "number", 800],
  ["bes.block_damage", "switch", true],
  ["console_language", "choice", "ru"],
  ["dose.viercite", undefined, undefined],
])("%s is a %s with the value %j", (key, type, value) => {
  expect([SETTINGS.get(key)?.type, defaults().get(key)]).toEqual([type, value]);
});

test("the keys rebuild the whole balance", () => {
  expect(balanceOf(defaults())).toEqual({ ...balance, $schema: undefined });
});

test.each([
  [299, undefined],
  [300, undefined],
  [301, ["dose.phases.mild", "dose.phases.moderate"]],
])("a first phase at %i puts %j out of order", (value, pair) => {
  expect(misorderedKeys(defaults().set("dose.phases.mild", value))).toEqual(pair);
});

test.each([
  [{}, []],
  [{ cap: 5, list: ["a"], unknown: 1 }, []],
  [{ cap: 0 }, [{ key: "cap", from: 5, to: 0 }]],
  [{ on: false }, [{ key: "on", from: true, to: false }]],
  [{ list: [] }, [{ key: "list", from: ["a"], to: [] }]],
])("assigning %j changes %j", (after, expected) => {
  const before = new Map(Object.entries({ cap: 5, on: true, list: ["a"] }));
  expect(differences(before, new Map(Object.entries(after)))).toEqual(expected);
});
