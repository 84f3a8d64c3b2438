import { describe, expect, test } from "vitest";
import { readAssignments } from "../../tools/shared/balance/assignments.ts";
import { asUtf8 } from "../../tools/build/build-packs.ts";
import { readText } from "../../tools/shared/io/read-text.ts";
import { readScenario } from "../../tools/playtest/scenario/scenario.ts";
import { scratchFile } from "../support/files.ts";

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
/** «Мир» as Notepad's ANSI saves it. */
const ansi = (text) => Buffer.from(text.replaceAll("Мир", "\xCC\xE8\xF0"), "latin1");
const STEPS = "steps:\r\n  - wait: 1\r\n";

describe.each([
  ["UTF-8 with a BOM", (text) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16LE", utf16],
  ["UTF-16BE", (text) => utf16(text).swap16()],
])("%s", (_, encode) => {
  test("is read in a scenario and a preset", () => {
    expect(readScenario(scratchFile("a.yaml", encode(`name: Мир\r\n${STEPS}`))).name).toBe("Мир");
    expect([...readAssignments(scratchFile("a.json", encode('{ "bes.fuse": 5 }')))]).toEqual([["bes.fuse", 5]]);
  });

  test("is built into a pack as plain UTF-8", () => {
    const bytes = encode('["Мир"]');
    const pack = asUtf8(new Map(["a.json", "a.png"].map((name) => [name, bytes])));
    expect([...pack.values()]).toEqual([new TextEncoder().encode('["Мир"]'), bytes]);
  });
});

test("a quoted HTML tag does not choose the encoding", () => {
  const text = '# <meta charset="koi8-r"> Мир';
  expect(readText(scratchFile("a.yaml", text))).toBe(text);
});

test("Windows-1251 in a comment or a description stops nothing", () => {
  const preset = ansi('// Мир\r\n{ "description": "Мир", /* Мир */ "bes.fuse": 5 }');
  expect([...readAssignments(scratchFile("a.json", preset))]).toEqual([["bes.fuse", 5]]);
  expect(readScenario(scratchFile("a.yaml", ansi(`# Мир\r\n${STEPS}  - wait: 2 # Мир`))).steps).toHaveLength(2);
});

test.each([
  ["a Windows-1251 value", ansi(`${STEPS}name: Мир`), 3],
  ["UTF-16 with no BOM", Buffer.from(STEPS, "utf16le"), 1],
  ["UTF-16 that >> added to UTF-8", Buffer.concat([Buffer.from(STEPS), Buffer.from("  - wait: 2\r\n", "utf16le")]), 3],
])("a scenario with %s is refused at its line", (_, bytes, line) => {
  expect(() => readScenario(scratchFile("a.yaml", bytes))).toThrow(`a.yaml:${line}: not UTF-8`);
});
