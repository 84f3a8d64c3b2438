import { expect, test } from "vitest";
import { LOG_PREFIX, SELFTEST_PREFIX } from "../../../scripts/rules/log-line.ts";

test.each([
  [LOG_PREFIX, "[Energatives] "],
  [SELFTEST_PREFIX, "selftest: "],
])("the prefix %j is the one in logs that users have kept", (prefix, expected) => {
  expect(prefix).toBe(expected);
});
