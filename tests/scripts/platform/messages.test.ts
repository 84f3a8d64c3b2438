import { expect, it } from "vitest";
import { TEXT } from "../../../scripts/content/text/index.ts";
import { localNumber, toPlain } from "../../../scripts/platform/messages.ts";

it.each([
  [0.75, "0,75", "0.75"],
  [-0.001, "0", "0"],
  [3200, "3200", "3200"],
  [40_000, "40 000", "40,000"],
  [-100_000, "-100 000", "-100,000"],
  [1_000_000, "1 000 000", "1,000,000"],
  [1_002_003.456, "1 002 003,46", "1,002,003.46"],
])("writes %d as %s in Russian and as %s in English", (value, ru, en) => {
  expect([toPlain(localNumber(value), "ru"), toPlain(localNumber(value), "en")]).toEqual([ru, en]);
});

it("has no line that starts or ends with a space, which a .lang file may lose", () => {
  expect(Object.values(TEXT).flatMap((line) => line.filter((text) => text !== text.trim()))).toEqual([]);
});
