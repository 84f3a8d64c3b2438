import { expect, test } from "vitest";
import { BALANCE_SCHEMA, ORDERED_KEYS } from "../../../../scripts/rules/balance/schema.ts";
import { balance } from "../inputs.ts";
import { SETTINGS, valuesOf } from "../../../../scripts/rules/balance/keys.ts";
import { parseValue } from "../../../../scripts/rules/balance/parse-value.ts";

test.each(Object.keys(BALANCE_SCHEMA))("the schema of %s accepts each of its defaults", (group) => {
  const values = [...valuesOf(balance)].filter(([key]) => key.split(".")[0] === group);
  expect(values.length).toBeGreaterThan(0);
  expect(values.map(([key, value]) => [key, parseValue(SETTINGS.get(key), value)])).toEqual(values);
});

test.each(ORDERED_KEYS)("%s and %s are numbers, and in order by default", (low, high) => {
  const values = valuesOf(balance);
  expect(values.get(low)).toBeLessThanOrEqual(values.get(high));
});
