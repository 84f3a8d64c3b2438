import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { bundleScript } from "../../tools/build/bundle.ts";
import { openGame } from "../../tools/engine/host/game.ts";
import { evidenceDoc, readProbes } from "../../tools/generate/evidence-doc.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { VMS } from "./stage.ts";
import { testPacks } from "./test-packs.ts";

const RECORDER = { description: { identifier: "probe:recorder" }, components: { "probe:recorder": {} } };

function calledMembers(game) {
  return Object.keys(game.cost().callsByMember).map((member) => member.replace(/^new (\w+)/, "$1.constructor"));
}

/** Each result comes with the members that were called for it. Those of the start-up count for every probe. */
async function runProbes(vm) {
  const script = new Map(await bundleScript(projectPath("tests/engine/probe-runner.ts"), {})).get("scripts/main.js");
  const packs = testPacks("", { "scripts/main.js": script, "blocks/recorder.json": { "minecraft:block": RECORDER } });
  const game = await openGame({ packs, vm });
  onTestFinished(() => game.close());
  const [atStartUp, results] = [calledMembers(game), []];
  for (let round = 0; round < 5000; round++) {
    const lines = game.clearTranscript().filter(({ channel, text }) => channel === "console" && text.startsWith("{"));
    const messages = lines.map(({ text }) => JSON.parse(text));
    for (const { result } of messages.filter(({ result }) => result)) {
      results.push({ ...result, called: [...atStartUp, ...calledMembers(game)] });
      game.resetCost();
    }
    if (messages.some(({ isDone }) => isDone)) return { results, problems: game.problems() };
    game.act(messages.find(({ step }) => step)?.step ?? { wait: 0.05 });
  }
  throw new Error(`The probes stopped after ${results.at(-1)?.name}: ${game.problems().at(-1)}`);
}

it.each(VMS)("gives every recorded answer, on %s", async (vm) => {
  const { results, problems } = await runProbes(vm);
  const failures = results.filter(({ kind }) => kind !== "passed");
  expect(failures.map(({ name, detail }) => `${name}: ${JSON.stringify(detail.with)}`)).toEqual([]);

  const uncalled = results.flatMap(({ name, members, called }) =>
    members.filter((member) => !called.includes(member)).map((member) => `${name}: ${member}`),
  );
  expect(uncalled, "a probe must call each member that it claims").toEqual([]);
  expect(problems).toHaveLength(results.filter(({ isMisuse }) => isMisuse).length);

  const names = new Set(results.map(({ name }) => name.replaceAll(".", " ")));
  expect([...names].sort()).toEqual(
    readProbes()
      .map(({ source }) => source)
      .sort(),
  );
  expect(results.filter(({ isInSelftest }) => isInSelftest).length).toBeGreaterThanOrEqual(200);
});

it("states in the manual which members have evidence", () => {
  for (const [path, content] of evidenceDoc())
    expect(readFileSync(projectPath(path), "utf8"), "run `npm run generate`").toBe(content);
});
