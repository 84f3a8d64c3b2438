import { chmodSync, existsSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DEFAULT_SWITCHES } from "../../tools/engine/switches.ts";
import { readSwitches } from "../../tools/playtest/read-switches.ts";
import { readConsoleLine } from "../../tools/server/console-line.ts";
import { ServerProcess } from "../../tools/server/server-process.ts";
import { runVerify } from "../../tools/verify/command.ts";
import { renderVerification } from "../../tools/verify/report.ts";
import { Results } from "../../tools/verify/results.ts";
import { verifyServer } from "../../tools/verify/verify-server.ts";
import { makeServer, stateOf } from "../deploy/server.ts";
import { contentsOf, energatives, scratchFile, scratchFolder } from "../support/files.ts";
import { builtPacks, openWorld } from "../support/world.ts";
import { HAS_NO_STAND_IN, launch, standIn } from "./servers.ts";

const CONTENT_ERROR = "[Recipes] recipes/mk1.json | energatives:mk1 | Recipe result malformed";
const SPIKE = "[Scripting] [Watchdog] Spike from 'Energatives' (299ms)";

function expectNoTrace(server) {
  expect(server.survivors()).toEqual([]);
  expect(server.starts().filter(({ cwd }) => existsSync(cwd))).toEqual([]);
}

async function verify(variant, { timeout = 150, set = [] } = {}) {
  const server = await standIn(variant);
  const packs = await builtPacks({ set: ["console_language=en", ...set] });
  const result = await verifyServer({ server: server.folder, packs, timeout });
  expectNoTrace(server);
  return result;
}

const named = (outcomes, wanted) => outcomes.filter(({ status }) => status === wanted).map(({ name }) => name);

describe.skipIf(HAS_NO_STAND_IN)("verify, on the stand-in", () => {
  test("a healthy server passes, closed to others, and its folder is untouched", async () => {
    const switches = { currentTickSurvivesRestart: true, stateChangeRaisesOnPlace: false };
    const server = await standIn({ switches }, "script-watchdog-spike-threshold=250\r\n");
    // A host may link its folders, and an unzip may lose the right to execute.
    const shelf = path.join(scratchFolder(), "shelf");
    renameSync(server.path("behavior_packs"), shelf);
    symlinkSync(shelf, server.path("behavior_packs"));
    chmodSync(server.path("bedrock_server"), 0o644);
    const snapshot = () => [stateOf(server.folder), contentsOf(server.folder), contentsOf(shelf)];
    const [before, out] = [snapshot(), scratchFolder()];

    const run = launch(["verify", "--server", server.folder, "--out", out, "--json"]);
    const status = await run.status();
    const result = JSON.parse(run.output);
    expect(result).toMatchObject({ failures: [], ok: true, gameVersion: "1.26.51.1", switches });
    expect(status).toBe(0);
    expect(named(result.steps, "passed")).toHaveLength(12);
    expect(named(result.checks, "passed")).toEqual(
      expect.arrayContaining(["worldProperties", "savedBlockState", "savedClock", "bunkerAnchorWakes"]),
    );
    expect(snapshot()).toEqual(before);
    expectNoTrace(server);

    expect(server.starts().map(({ properties }) => properties["level-type"])).toEqual(["FLAT", "FLAT", "DEFAULT"]);
    for (const { properties, allowList } of server.starts()) {
      expect(JSON.parse(allowList)).toEqual([]);
      expect(properties).toMatchObject({
        "online-mode": "true",
        "allow-list": "true",
        "enable-lan-visibility": "false",
        "script-watchdog-spike-threshold": "250",
      });
    }
    expect(readFileSync(result.report, "utf8")).toContain("Passed on Minecraft 1.26.51.1");
    expect(readSwitches(result.report)).toEqual(result.switches);
  });

  test("each fault of a sick server is quoted, and the run goes on", async () => {
    const lines = [
      ["ERROR", CONTENT_ERROR],
      ["WARN", SPIKE],
    ];
    const result = await verify(
      { lines, losesSaves: true, isBunkerEmpty: true, missingSite: "mine_zero" },
      { set: ["sites.meteorite.generate=false"] },
    );
    expect(result.ok).toBe(false);
    expect(named(result.checks, "failed").sort()).toEqual([
      "bunkerAnchorWakes",
      "savedBlockState",
      "savedClock",
      "savedEntityProperty",
      "savedItemProperty",
      "savedWorldProperty",
    ]);
    expect(named(result.steps, "skipped")).toEqual(["Locate energatives:meteorite"]);
    for (const text of [CONTENT_ERROR, SPIKE, "No valid structure found", "selftest: FAIL savedClock"]) {
      expect(result.failures.filter(({ line }) => line.includes(text))).toHaveLength(1);
    }
  });

  test("a crash is quoted, and ends the run", async () => {
    const { failures, steps } = await verify({ crashAt: "energatives:selftest" });
    expect(failures).toEqual([
      { reason: "The server exited with code 134.", line: expect.stringMatching(/ERROR\] Out of memory$/) },
    ]);
    expect([named(steps, "passed"), named(steps, "failed")]).toEqual([
      ["Copy the server", "Start on a flat world"],
      ["Run the self-test"],
    ]);
  });

  test("a script that the server refuses ends the run at once", async () => {
    const refusal = "[Scripting] Plugin [Energatives - 0.2.0] - failed to create context.";
    const { failures } = await verify({ hasNoScript: true, lines: [["ERROR", refusal]] });
    expect(failures[0].line).toContain(refusal);
    expect(failures[1].reason).toBe("The server did not load the add-on.");
  });

  test("a server that hangs is killed at the timeout", async () => {
    const { failures } = await verify({ hangAt: "start" }, { timeout: 3 });
    expect(failures.map(({ reason }) => reason)).toEqual(["The timeout of 3 s ran out."]);
  });

  test("Ctrl-C leaves a report and nothing else, while the owner's server runs on", async () => {
    const server = await standIn({ hangAt: "start" });
    const lines = [];
    const owners = new ServerProcess(server.folder, (line) => lines.push(line));
    onTestFinished(() => owners.kill());
    await vi.waitFor(() => expect(lines.join()).toContain("Hanging"), { timeout: 60_000 });
    const [before, out] = [stateOf(server.folder), scratchFolder()];

    const run = launch(["verify", "--server", server.folder, "--out", out]);
    await vi.waitFor(() => expect(server.starts()).toHaveLength(2), { timeout: 60_000 });
    run.child.kill("SIGINT");
    expect(await run.status()).toBe(1);
    expect(run.output).toContain("FAIL Start on a flat world: The run was interrupted.");
    expect(existsSync(path.join(out, "verify.html"))).toBe(true);
    const [original, copy] = server.starts();
    expect(copy.properties["server-port"]).not.toBe(original.properties["server-port"]);
    expect([server.survivors(), existsSync(copy.cwd), stateOf(server.folder)]).toEqual([[original.pid], false, before]);
  });

  test("the server ends even when verify is killed", async () => {
    const server = await standIn({ hangAt: "start" });
    const temp = scratchFolder();
    const run = launch(["verify", "--server", server.folder, "--out", temp], { env: { TMPDIR: temp } });
    await vi.waitFor(() => expect(server.survivors()).toHaveLength(1), { timeout: 60_000 });
    run.child.kill("SIGKILL");
    await vi.waitFor(() => expect(server.survivors()).toEqual([]), { timeout: 10_000 });
  });

  test("a report inside the server's folder is refused", async () => {
    const { folder } = await standIn();
    await expect(runVerify({ server: folder, out: path.join(folder, "reports"), timeout: 1 })).rejects.toThrow(
      "inside the server's folder",
    );
  });
});

test("a folder that is no server gives exit code 2", () => {
  const { status, stderr } = energatives(["verify", "--server", makeServer().folder]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("holds no bedrock_server")]);
});

test.each([
  ["ERROR", "[Scripting] [Energatives] TypeError: not a function    at <anonymous> (main.js:52)", true],
  ["ERROR", "[Scripting] [Energatives] sinking a shaft: Error: no", true],
  ["INFO", "[Watchdog] Slowdown from 'Energatives' (12ms average)", true],
  ["WARN", "[Scripting] [Energatives] selftest: FAIL healthWrite: expected 7, saw 6", true],
  ["WARN", "[Scripting] [Energatives] selftest: SKIP chestLoot: unseen", false],
  ["ERROR", "[Recipes] recipes/cake.json | minecraft:cake | duplicate", false],
])("%s %s fails a run: %s", (level, text, fails) => {
  const results = new Results();
  results.read(readConsoleLine(`[2026-09-20 20:46:06:464 ${level}] ${text}`));
  expect(results.conclude().ok).toBe(!fails);
});

test("a flood keeps both ends of the log, and the server's text stays text", () => {
  const results = new Results();
  for (let line = 0; line < 10_500; line++) results.write(`<b>${line}`);
  const verification = results.conclude();
  const { log } = verification;
  expect([log[0], log[5000], log.at(-1)]).toEqual(["<b>0", "… 500 lines left out …", "<b>10499"]);
  expect(renderVerification(verification)).not.toContain("<b>0");
});

describe("playtest --switches", () => {
  test("reads --json as PowerShell saves it, and drops a switch that is gone", () => {
    const json = JSON.stringify({ switches: { totemStopsKill: true, gone: true } });
    expect(readSwitches(scratchFile("v.json", Buffer.from(`\uFEFF${json}\r\n`, "utf16le")))).toEqual({
      totemStopsKill: true,
    });
    expect(() => readSwitches(scratchFile("v.json", '{"switches":{}}'))).toThrow("found none");
    expect(() => readSwitches(scratchFile("v.html", "<p>"))).toThrow("not a report");
  });

  test("plays with them", () => {
    expect(DEFAULT_SWITCHES.tickingAreasRefused).toBe(false);
    const switches = scratchFile("v.json", '{"switches":{"tickingAreasRefused":true}}');
    const scenario = path.join(scratchFolder(), "s.json");
    writeFileSync(scenario, JSON.stringify({ name: "s", steps: [{ run: "energatives:selftest" }, { wait: 3 }] }));
    const out = scratchFolder();
    const { status } = energatives(["playtest", scenario, "--switches", switches, "--out", out]);
    expect(status).toBe(0);
    expect(readFileSync(path.join(out, "playtest.html"), "utf8")).toContain("tickingAreasRefused: on");
  });
});

describe("the script's steps", () => {
  test("fail an anchor that stays asleep", async () => {
    const world = await openWorld({ balance: { set: ["console_language=en"] } });
    world.join().run("site bunker 0 16 0 edit");
    world.wait(20).run("verify anchor 0 22 0");
    expect(world.wait(65).view().console.join()).toMatch(/FAIL bunkerAnchorWakes: .*isDone:false/);
  });

  test("take their markers away, and build over nothing", async () => {
    const world = await openWorld({ balance: { set: ["console_language=en"] } });
    world.join("A", { op: true }).set([0, 71, 0], "minecraft:gold_block");
    expect(world.run("verify save 0 80 0", "A")).toContain("консоли");
    for (const step of ["save 0 70 0", "saved 0 70 0", "save 0 80 0", "saved 0 80 0"]) {
      world.run(`verify ${step}`);
      world.wait(10);
    }
    const { blocks, properties, console } = world.view();
    expect(console.join()).toMatch(/FAIL markersPlaced.*PASS markersPlaced.*PASS savedBlockState/);
    expect(blocks).toEqual({ "minecraft:gold_block": 1 });
    expect(Object.keys(properties).filter((key) => key.startsWith("verify"))).toEqual([]);
  });
});
