import { expect, test } from "vitest";
import { parseScenario, playScenario, readScenario } from "../../tools/playtest/index.ts";
import { serverLog } from "../../tools/playtest/server-log.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { readLogs } from "../logs/sample.ts";
import { scratchFile } from "../support/files.ts";
import { builtPacks } from "../support/world.ts";

const play = async (text, options = {}) =>
  playScenario(parseScenario(text, "s.yaml"), { packs: await builtPacks(), ...options });
const digits = (lines) => lines.join("\n").replace(/(?<=\d),(?=\d{3})/g, "");

test("charge and HE are those that the game shows, across cables and up to a gap", async () => {
  const { snapshots, errors } = await play(`language: en
steps:
  - join: { who: A, at: [0, 64, 2] }
  - setblock: { at: [-3, 64, 0], block: energatives:generator }
  - fill: { from: [-2, 64, 0], to: [1, 64, 0], block: energatives:cable }
  - setblock: { at: [2, 64, 0], block: energatives:battery }
  - setblock: { at: [4, 64, 0], block: energatives:battery }
  - setblock: { at: [-3, 65, 0], block: chest }
  - put: { at: [-3, 65, 0], item: coal }
  - wait: 90
  - use: { who: A, at: [2, 64, 0], emptyHand: true }
  - wait: 1
  - snapshot: { label: full }
  - form: { who: A, close: true }
  - expect: { who: A, suitCharge: 0, rayGunCharge: 0 }
  - expect: { at: [9, 64, 0], energy: 0 }
  - expect: { at: [4, 64, 0], energy: 0, networkEnergy: Endless, pressure: [0, 9] }
  - run: energatives:kit A mk4
  - equip: { who: A, slot: hand, item: energatives:ray_gun }
  - use: { who: A, at: [0, 64, 0] }
  - wait: 2
  - snapshot: { label: armed }`);
  const { machines, entities } = snapshots.full;
  const { energy } = machines["2 64 0"];
  expect(energy).toBeGreaterThan(0);
  expect(digits(entities.A.form)).toContain(`On the network: ${Math.floor(energy)} HE`);
  expect(machines).toMatchObject({ "-3 64 0": { energy: 0, networkEnergy: energy }, "4 64 0": { networkEnergy: 0 } });
  const { suitCharge, rayGunCharge, actionBar, chat } = snapshots.armed.entities.A;
  expect(Math.min(suitCharge, rayGunCharge)).toBeGreaterThan(0);
  expect(digits([actionBar])).toContain(`${suitCharge} / `);
  expect(digits(chat.slice(-1))).toContain(` ${Math.floor(rayGunCharge)} of `);
  expect(errors).toEqual([
    "s.yaml:15: A suitCharge: expected 0, saw no Mk. IV or Mk. V chestplate worn",
    "s.yaml:15: A rayGunCharge: expected 0, saw no ray gun",
    "s.yaml:16: energy at 9 64 0: expected 0, saw no machine",
    "s.yaml:17: networkEnergy at 4 64 0: expected endless, saw 0",
    "s.yaml:17: pressure at 4 64 0: expected 0 to 9, saw a machine that is not a reactor",
  ]);
});

test.each([
  ["expect: { energy: 1 }", 'needs "at"'],
  ["expect: { at: [0, 64, 0] }", "expects nothing of the machine"],
  ["expect: { at: [0, 64, 0], networkEnergy: endles }", '"endless"'],
])("%s is refused", (step, message) => {
  expect(() => parseScenario(`steps: [${step}]`, "s.yaml")).toThrow(message);
});

test("a Russian scenario is shown in English, its gauges are the panel's, and `logs` reads its log", async () => {
  const scenario = readScenario(projectPath("data", "scenarios", "overdrive.yaml"));
  const run = await playScenario(scenario, { packs: await builtPacks(), language: "en" });
  expect(run.errors).toEqual([]);
  const { machines, entities } = run.snapshots.peak;
  const states = run.machines.find(({ type }) => type === "reactor").states;
  expect(states.at(-1).reading).toBeUndefined();
  expect(states.map(({ reading }) => reading)).toContainEqual(machines["8 65 8"]);
  // The panel may be one step behind the record.
  const shown = Number(/Temperature: (\d+)/.exec(digits(entities.Operator.form))[1]);
  expect(Math.abs(machines["8 65 8"].temperature / shown - 1)).toBeLessThan(0.02);

  const { groups, testers, faults } = await readLogs(scratchFile("playtest.log", serverLog([run])));
  expect(groups[0].tally.ruptures.items).toMatchObject([{ cause: "pressure", overdrive: true }]);
  expect(testers[0].milestones.find(({ id }) => id === "reactor").status).toBe("reached");
  expect(Object.values(faults).flatMap(({ items }) => items)).toEqual([]);
}, 60_000);

test("a scenario that names no language is in the one that is asked for", async () => {
  const text =
    "steps: [join: { who: A }, setblock: { at: [1, 64, 0], block: energatives:battery }, use: { who: A, at: [1, 64, 0] }, wait: 1, expect: { who: A, form: Battery }]";
  expect((await play(text, { language: "en" })).ok).toBe(true);
  expect((await play(`language: RU\n${text}`, { language: "en" })).errors).toHaveLength(1);
});
