import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { describeChanges, loadBalance } from "../../tools/shared/balance/load-balance.ts";
import { balanceFiles } from "../../tools/generate/balance-files.ts";
import { InputError } from "../../tools/shared/io/input-error.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { schemaValidator } from "../support/design.ts";
import { scratchFile } from "../support/files.ts";

const changes = (options) =>
  Object.fromEntries(describeChanges(loadBalance(options)).map(({ key, value }) => [key, value]));
const preset = (content) => ({ preset: scratchFile("mine.json", content) });

describe("a preset reads the same", () => {
  test.each([
    ["dotted", '{ "dose.viercite.speed": 60 }'],
    ["nested", '{ "description": "Быстрее", "dose": { "viercite": { "speed": 60 } } }'],
    ["from Windows", '\uFEFF{\r\n\r\n\t"dose.viercite.speed": 60.0\r\n}\r\n'],
    ["with comments and a trailing comma", '// faster\n{ "dose": { "viercite.speed": 6e1, /* was 40 */ }, }'],
    ["in capitals", '{ "Dose.VIERCITE.Speed ": 60 }'],
    ["with the number in quotes", '{ "dose.viercite.speed": " 60 " }'],
    ["with a decimal comma in quotes", '{ "dose.viercite.speed": "60,0" }'],
    ["pasted with no-break spaces", '{\n\u00A0\u00A0"dose.viercite.speed":\u202F60\n}'],
  ])("%s", (_name, content) => {
    expect(changes(preset(content))).toEqual({ "dose.viercite.speed": 60 });
  });
});

describe("a bad preset names the line and the cause", () => {
  test.each([
    [
      '{\r\n"dose.viercite.sped": 60 }',
      /mine\.json:2: unknown balance key "dose.viercite.sped". Did you mean "dose.viercite.speed"/,
    ],
    ['{ "dose.viercite.cap": 2000 }', /:1: dose.viercite.cap must be a number from 1 to 1000 \(dose\), not 2000/],
    ['{ "dose.viercite.cap": "1,000" }', /not "1,000", which could be 1.000 or 1000/],
    ['{ "dose.vierсite.cap": 5 }', /Did you mean "dose.viercite.cap"\? The с that you typed is a Russian letter/],
    ['{ "dose.viercite.cap\u200B": 5 }', /unknown balance key "dose.viercite.cap<U\+200B>"/],
    ["{ “dose.milk_limit”: 5 }", /:1: not valid JSON.*straight double quotes/],
    ['{\n"description": "Быстрее”,\n"dose.milk_limit": 5 }', /:2: not valid JSON.*straight double quotes/],
    ["{ 'dose.milk_limit': 5 }", /straight double quotes/],
    ['{ "console_language": en }', /straight double quotes/],
    ['{ "dose.hold.carried_keeps_all": False }', /in small letters/],
    ["# mine\n{}", /A comment starts with \/\//],
    ['{ "description": "C:\\Users" }', /backslash twice/],
    ['{ "dose.viercite.cap": 1e999 }', /not Infinity/],
    ['{ "dose.viercite.cap": null }', /not null/],
    ['{ "dose.viercite": 5 }', /is a group of keys/],
    ['{ "doze": {} }', /unknown balance key "doze"/],
    ['{ "__proto__": { "x": 1 } }', /unknown balance key "__proto__.x"/],
    ['{ "layers.spill_radius": 1.5 }', /whole number/],
    ['{ "ef_radiation_whitelist": ["cow", "iron golem"] }', /a list of.*not one that holds "iron golem"/],
    ['{\n"ef_radiation_whitelist": ["minecraft:whither"] }', /:2: .*"minecraft:whither". Did you mean "wither"/],
    ['{ "dose.milk_limit": 1,\n"dose": { "milk_limit": 2 } }', /:2: dose.milk_limit is set twice/],
    ['{\n\n"dose.milk_limit": 0,5 }', /:3: not valid JSON.*Write a fraction with a point/],
    ['{ "dose.phases.mild": 400 }', /dose.phases.mild \(400\) may not be above dose.phases.moderate \(300\)/],
    ["[]", /expected an object/],
    ["// later\r\n", /mine\.json: the file is empty/],
    ["[".repeat(200_000), /nested too deeply/],
    [`{ "dose.milk_limit": ${"[".repeat(3000)}${"]".repeat(3000)} }`, /nested too deeply/],
    [" ".repeat(2_000_000), /limit of 1 MB/],
    [Buffer.from('{ "dose.milk_limit": 1 }', "utf16le"), /:1: not UTF-8/],
    [Buffer.from('{\r\n"console_language": "\xCC\xE8\xF0" }', "latin1"), /:2: not UTF-8/],
  ])("case %#", (content, message) => {
    expect(() => loadBalance(preset(content))).toThrow(InputError);
    expect(() => loadBalance(preset(content))).toThrow(message);
  });
});

test("--set refuses a mistyped vanilla entity type", () => {
  expect(() => loadBalance({ set: ["ef_radiation_whitelist=hbm:taint,iron_golen"] })).toThrow(/mean "iron_golem"/);
});

test("--set goes over the preset, and reads each kind of value", () => {
  const set = [
    "dose.hold.carried_keeps_all=TRUE",
    " dose.milk_limit = .5 ",
    "console_language=EN",
    'ef_radiation_whitelist=["Cow", hbm:taint]',
  ];
  expect(changes({ preset: "Short_Blindness", set })).toEqual({
    "dose.milk_limit": 0.5,
    console_language: "en",
    ef_radiation_whitelist: ["minecraft:cow", "hbm:taint"],
  });
});

test.each([
  ["1,5", 1.5],
  ["0,125", 0.125],
  ["12,25", 12.25],
])("--set reads %s as %d", (text, value) => {
  expect(changes({ set: [`dose.milk_limit=${text}`] })).toEqual({ "dose.milk_limit": value });
});

test("a preset may be named with its extension", () => {
  expect(changes({ preset: "Spec_Damage.JSON" })).toEqual({ "dose.phases.lethal": 900 });
});

test.each([
  [{ set: ["dose.milk_limit"] }, /expected KEY=VALUE/],
  [{ set: ["dose.milk_limit="] }, /must be a number.*not ""/],
  [{ set: ["dose.milk_limit=1,500"] }, /could be 1.500 or 1500/],
  [{ set: ["dose.milk_limit=1,5,0"] }, /not "1,5,0"/],
  [{ preset: projectPath("data") }, /this is a folder/],
  [{ set: ["dose.milk_limit=0x10"] }, /not "0x10"/],
  [{ set: ["dose.hold.carried_keeps_all=maybe"] }, /true or false/],
  [{ preset: "short_blindnes" }, /Did you mean "short_blindness"/],
  [{ preset: "nowhere/mine.json" }, /no such file/],
])("%j is refused", (options, message) => {
  expect(() => loadBalance(options)).toThrow(message);
});

test.each(readdirSync(projectPath("data", "presets")))("the preset %s changes something", (file) => {
  expect(changes({ preset: projectPath("data", "presets", file) })).not.toEqual({});
});

test("the JSON schema accepts the balance file and refuses a bad value", () => {
  const read = (file) => JSON.parse(readFileSync(projectPath("data", file), "utf8"));
  const validate = schemaValidator("balance.schema.json");
  expect(validate(read("balance.json"))).toBe(true);
  expect(validate({ dose: { viercite: { cap: 2000 } } })).toBe(false);
});

test.each([...balanceFiles()])("%s is up to date; if not, run npm run generate", (file, content) => {
  expect(readFileSync(projectPath(file), "utf8")).toBe(content);
});
