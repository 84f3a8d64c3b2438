import { expect, it } from "vitest";
import { compare } from "../../tools/playtest/compare.ts";
import { parseScenario } from "../../tools/playtest/scenario/scenario.ts";
import { snapshotOf } from "../../tools/playtest/snapshot.ts";

const seen = snapshotOf(
  {
    tick: 40,
    entities: {
      Tester: {
        alive: true,
        health: 20,
        position: [0.5, 64, 0.5],
        effects: { slowness: 3, blindness: 1 },
        effectSeconds: {},
        inventory: { "minecraft:stone": 2 },
        properties: { energative_dose: 800.0000001, energative_achievements: '["cotton_legs"]' },
        actionBar: "\uEF00 §bДоза §f800",
        chat: ["§7Во рту", "привкус"],
        titles: [],
        sounds: [],
      },
    },
    blocks: { "minecraft:chest": 1 },
    containers: {},
    droppedItems: {},
    particles: {},
    gameRules: {},
    console: ["zone 1", "1 000 000 HE, ×0,75"],
    properties: {},
    savedBytes: 12,
  },
  {},
);

function failures(fields: string) {
  const { steps } = parseScenario(`steps: [join: { who: Tester }, expect: { ${fields} }]`, "s.yaml");
  return compare(steps[1].instruction.expect, seen);
}

it("a snapshot drops colour codes and keeps glyphs", () => {
  expect(seen.entities.Tester).toMatchObject({ actionBar: "\uEF00 Доза 800", achievements: ["cotton_legs"] });
});

it.each([
  "dose: 800, health: [20, 30], alive: true, position: [0.5, [60, 70], 0.5]",
  "effects: { slowness: 3, nausea: 0 }, inventory: { stone: [1, 2], dirt: 0 }",
  'actionBar: "Доза §c800", chat: [рту, привкус], form: "", titles: []',
  "achievements: [cotton_legs]",
  'console: ["1 000 000 HE", "1000000 HE, ×0.75"]',
  "blocks: { chest: 1 }, containers: {}, console: zone, savedBytes: [0, 100]",
])("%s holds", (fields) => {
  expect(failures(`who: Tester, ${fields}`)).toEqual([]);
});

it.each([
  ["dose: 799.99", "Tester dose: expected 799.99, saw 800"],
  ["health: [1, 19]", "Tester health: expected 1 to 19, saw 20"],
  ["alive: false", "Tester alive: expected false, saw true"],
  ["effects: { blindness: 0 }", "Tester effects.blindness: expected 0, saw 1"],
  ["effects: {}", 'Tester effects: expected none, saw {"slowness":3,"blindness":1}'],
  ["inventory: { dirt: 1 }", "Tester inventory.minecraft:dirt: expected 1, saw 0"],
  ['actionBar: ""', 'Tester actionBar: expected nothing, saw "\uEF00 Доза 800"'],
  ["chat: [рту, молоко]", 'Tester chat: expected text containing "молоко", saw "Во рту", "привкус"'],
  ["form: Меню", 'Tester form: expected text containing "Меню", saw nothing'],
  ["achievements: []", "Tester achievements: expected none, saw cotton_legs"],
  ["achievements: sapper", "Tester achievements: expected sapper, saw cotton_legs"],
  ["droppedItems: { stone: 1 }", "droppedItems.minecraft:stone: expected 1, saw 0"],
])("%s fails, and says what was seen", (fields, failure) => {
  expect(failures(`who: Tester, ${fields}`)).toEqual([failure]);
});
