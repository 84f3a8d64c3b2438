import { describe, expect, it } from "vitest";
import { InputError } from "../../tools/shared/io/input-error.ts";
import { parseScenario } from "../../tools/playtest/scenario/scenario.ts";

/** A scenario whose given steps begin on line 3. */
function withSteps(...steps: string[]) {
  return ["steps:", "  - join: { who: Tester }", ...steps.map((step) => `  - ${step}`)].join("\n");
}

function instructions(source: string) {
  return parseScenario(source, "s.yaml").steps.map((step) => step.instruction);
}

function refusal(source: string) {
  try {
    parseScenario(source, "s.yaml");
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  return "accepted";
}

describe("reading a scenario", () => {
  const clean = withSteps(
    "equip: { who: Tester, slot: offhand, item: minecraft:shield, enchant: { unbreaking: 2 } }",
    "mode: { who: Tester, mode: creative }",
    "wait: 1.5",
    "expect: { who: Tester, actionBar: Доза, effects: { slowness: [1, 2] }, alive: true }",
  );

  it("gives each step with its line, and defaults for the name and seed", () => {
    const scenario = parseScenario(clean, "folder/walk.yaml");
    expect(scenario).toMatchObject({ name: "walk", seed: 1 });
    expect(scenario.steps.map((step) => step.line)).toEqual([2, 3, 4, 5, 6]);
    expect(scenario.steps[4].instruction).toEqual({
      expect: { who: "Tester", actionBar: ["Доза"], effects: { slowness: [1, 2] }, alive: true },
    });
  });

  it.each([
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["blank lines and comments", clean.replaceAll("\n", "\n\n# note\n")],
    ["letter case", clean.replace(/[a-z]+:|offhand|shield|creative|true/gi, (word) => word.toUpperCase())],
    ["ids without a namespace", clean.replace("minecraft:", "")],
    ["effects with a namespace", clean.replace("slowness", "minecraft:slowness")],
    ["quoted numbers", clean.replace("1.5", '"1.5"')],
    ["a decimal comma", clean.replace("1.5", "1,5")],
    ["no-break spaces", clean.replaceAll(" ", "\u00A0")],
    ["JSON with tabs", JSON.stringify({ steps: instructions(clean) }, null, "\t")],
  ])("is not changed by %s", (_, variant) => {
    expect(variant).not.toBe(clean);
    expect(instructions(variant)).toEqual(instructions(clean));
  });

  it("allows comments in JSON", () => {
    const { steps } = parseScenario('// why\r\n{ "steps": [\r\n/* how */ { "run": "say a//b" }] }', "s.json");
    expect(steps).toEqual([{ line: 3, instruction: { run: "say a//b" } }]);
  });

  it("keeps names and labels as typed", () => {
    const source = withSteps("join: { who: 007 }", "snapshot: { label: 1.10 }", "snapshot: { label: __proto__ }");
    expect(instructions(source).slice(1)).toEqual([
      { join: { who: "007" } },
      { snapshot: { label: "1.10" } },
      { snapshot: { label: "__proto__" } },
    ]);
  });

  it("joins a letter with its accent, as the game's text has it", () => {
    expect(instructions(withSteps("run: say \u0438\u0306"))[1]).toEqual({ run: "say \u0439" });
  });

  it("keeps the type of a form's value", () => {
    expect(instructions(withSteps('form: { who: Tester, set: { A: "1", B: 1, C: true } }'))[1]).toEqual({
      form: { who: "Tester", set: { A: "1", B: 1, C: true } },
    });
  });

  it("follows aliases and merges", () => {
    const source = withSteps("give: &gift { who: Tester, item: stone }", "give: { <<: *gift, count: 3 }");
    expect(instructions(source)[2]).toEqual({ give: { who: "Tester", item: "minecraft:stone", count: 3 } });
  });
});

describe("a bad step", () => {
  it.each([
    ["gvie: { who: Tester }", 'this step has an unknown step "gvie". Did you mean "give"?'],
    ["give: { who: Tester, itme: stone }", 'give has an unknown key "itme". Did you mean "item"?'],
    ["give: { who: Tester }", 'give needs "item".'],
    ["give: { who: Tester, item: a, Item: b }", 'give has "item" twice.'],
    ["give: { who: Tester, item: a, item: b }", '"item" is given twice.'],
    [
      "give: { who: Tester, item: stone, count: 1e9 }",
      "give.count must be a whole number from 1 to 2,304, but is 1e9.",
    ],
    ["give: { who: Testr, item: stone }", 'Did you mean "Tester"?'],
    ["mode: { who: Tester, mode: creativ }", 'mode.mode cannot be "creativ". Did you mean "creative"?'],
    ["{ wait: 1, restart: true }", 'holds both "wait" and "restart"'],
    ["restart", 'must be written as "step: value"'],
    ["restart: false", "restart must be true, but is false."],
    ["wait: -1", "wait must be a number from 0 to 86,400, but is -1."],
    ["wait: 1,500", 'but is "1,500".'],
    ["effect: { who: Tester, seconds: 1,5 }", '"5" stands alone. Put a space after a colon, a point in a fraction'],
    ["expect: { who: Tester, chat: Привет, мир }", '"мир" stands alone'],
    ["drink: {who:Tester}", '"who:Tester" stands alone'],
    ["run: say Доза: 5", "put a text that holds a colon in quotes"],
    ["run: “say hello”", "starts with a curly quote"],
    ["drink: { who: TESTER }", 'Did you mean "Tester"?'],
    ["drink: { wh\u200Bo: Tester }", 'unknown key "wh<U+200B>o"'],
    ["wait: .nan", "but is .nan."],
    ["join: { who: null }", "join.who must be text, but is nothing."],
    ["wait:", "but is nothing."],
    ["run: { who: Tester }", 'run needs "command".'],
    ["move: { who: Tester, to: [1, 64] }", "move.to must be three numbers, [x, y, z], but is a list of 2."],
    ["move: { who: Tester, to: [1, 900, 0] }", "move.to[1] must be a number from -64 to 320"],
    ["move: { who: Tester, to: [1e7, 64, 0], speed: 4 }", "limit of 24 hours"],
    ["fill: { from: [0, 0, 0], to: [999, 99, 999], block: air }", "covers 100,000,000 blocks"],
    ["snapshot: { label: a, from: [0, 0, 0] }", 'needs both "from" and "to"'],
    ["expect: { who: Tester }", "expect expects nothing"],
    ["expect: { dose: 0 }", 'needs "who"'],
    ["expect: { who: Tester, dose: [9, 1] }", "expect.dose is a reversed range"],
    ["expect: { who: Tester, effects: { slownes: 0 } }", 'Did you mean "slowness"?'],
    ["expect: { who: Tester, inventory: { stone: 1, minecraft:stone: 2 } }", "twice"],
    ["give: *gift", "*gift has no &gift"],
    ["give: { who: Tester", "not valid YAML or JSON"],
  ])("%s is refused with its line and cause", (step, cause) => {
    const message = refusal(withSteps(step));
    expect(message).toMatch(/^s\.yaml:3: /);
    expect(message).toContain(cause);
  });

  it("is placed on the line of the key at fault", () => {
    expect(refusal(withSteps("Give:\n      who: Tester\n      item: stone\n      Count: many"))).toMatch(
      /^s\.yaml:6: /,
    );
  });
});

describe("a bad file", () => {
  const laughs = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n}, `.repeat(9)}]`);

  it.each([
    ["empty", "", "the file is empty"],
    ["without steps", "name: x", 'the scenario needs "steps"'],
    ["with no steps", "steps: []", "steps is empty"],
    ["a bare list", "- wait: 1", "must be a mapping of name, seed, language, steps"],
    ["indented with tabs", "steps:\n\t- wait: 1", "Tabs are not allowed"],
    ["two documents", "steps: []\n---\nsteps: []", "a file holds one scenario"],
    ["a repeated label", withSteps("snapshot: { label: a }", "snapshot: { label: a }"), "already used on line 3"],
    ["too long in all", withSteps("wait: 50000", "wait: 50000"), "s.yaml:4: wait passes the limit"],
    ["too many steps", withSteps(...Array(10_000).fill("wait: 0")), "limit of 10,000 steps"],
    ["aliases that multiply", ["k0: &k0 [1]", ...laughs].join("\n"), "alias count"],
    ["an alias inside itself", "steps: &all [*all]", "must be written as"],
    ["nested without end", "[".repeat(50_000), "s.yaml"],
  ])("%s is refused", (_, source, cause) => {
    expect(refusal(source)).toContain(cause);
  });
});
