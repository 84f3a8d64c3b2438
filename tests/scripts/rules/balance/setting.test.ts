import { expect, test } from "vitest";
import { baked, choice, ids, integer, isSetting, number, toggle } from "../../../../scripts/rules/balance/setting.ts";

const described = { origin: "spec", about: "What it does" };

test.each([
  ["number", number("s", [1, 2], "spec", "What it does"), { unit: "s", min: 1, max: 2 }],
  ["integer", integer("s", [1, 2], "spec", "What it does"), { unit: "s", min: 1, max: 2 }],
  ["switch", baked(toggle("spec", "What it does")), { baked: true }],
  ["choice", choice(["ru"], "spec", "What it does"), { options: ["ru"] }],
  ["ids", ids("spec", "What it does"), {}],
])("a setting of type %s keeps its description, and is told from a group", (type, setting, fields) => {
  expect(setting).toEqual({ type, ...described, ...fields });
  expect([isSetting(setting), isSetting({ type: setting })]).toEqual([true, false]);
});
