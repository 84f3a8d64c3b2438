import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import config from "../../config.json";
import manifest from "../../package.json";
import { projectPath } from "../../tools/shared/io/project.ts";
import { readFolder } from "../../tools/shared/packs.ts";
import { scratchFile, scratchFolder } from "../support/files.ts";
import { builtPacks } from "../support/world.ts";
import { digests, expectDeployed, makeServer, stateOf, writeFiles } from "./server.ts";

const FAST_PRESET = { "fast.json": '{ "dose.viercite.speed": 60 }' };
const fastBalance = () => ({ preset: scratchFile("fast.json", FAST_PRESET["fast.json"]) });

function expectPacks(folder, [behavior, resource], packs) {
  expect(digests(readFolder(path.join(folder, behavior)))).toEqual(digests(packs.behavior));
  expect(digests(readFolder(path.join(folder, resource)))).toEqual(digests(packs.resource));
}

describe("a profile's filter, started the way Regolith starts it", () => {
  function runFilter(profile, extra, variables) {
    const [{ filter, arguments: args = [] }] = config.regolith.profiles[profile].filters;
    const script = projectPath(config.regolith.filterDefinitions[filter].script);
    const [cwd, root] = [scratchFolder(), scratchFolder()];
    writeFiles(root, { ...FAST_PRESET, "bds/server.properties": "gamemode=survival\nlevel-name=..\n" });
    const env = { ...process.env, ROOT_DIR: root, FILTER_DIR: root, ...variables };
    return { cwd, ...spawnSync(process.execPath, [script, ...args, ...extra], { cwd, env, encoding: "utf8" }) };
  }

  test("fills the scratch folder with the build, reading a preset from the project", async () => {
    const { cwd, status, stderr } = runFilter("default", ["--preset", "fast.json"]);
    expect(status, stderr).toBe(0);
    expectPacks(cwd, ["BP", "RP"], await builtPacks(fastBalance()));
  });

  test.each([
    ["", /^error: set ENERGATIVES_SERVER .*\n$/],
    ["bds", /^error: bds.server.properties:2: level-name .*\n$/],
  ])("fails with the reason when the server is %j", (server, message) => {
    const run = runFilter("server", [], { ENERGATIVES_SERVER: server });
    expect([run.status, run.stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

const onPath = (process.env.PATH ?? "")
  .split(path.delimiter)
  .some((folder) => ["regolith", "regolith.exe"].some((name) => existsSync(path.join(folder, name))));

describe.skipIf(!onPath)("the real Regolith", { timeout: 300_000 }, () => {
  const LOCAL = ["build/energatives_bp", "build/energatives_rp"];
  const DEVELOPMENT = ["development_behavior_packs/energatives_bp", "development_resource_packs/energatives_rp"];

  function copyProject() {
    const [cwd, home, game] = [scratchFolder(), scratchFolder(), scratchFolder()];
    for (const name of [...manifest.files, "config.json", "package.json"]) {
      cpSync(projectPath(name), path.join(cwd, name), { recursive: true });
    }
    symlinkSync(projectPath("node_modules"), path.join(cwd, "node_modules"), "junction");
    // Nothing of the developer's own is in reach: not their game, their server or their Regolith settings.
    const env = { ...process.env, HOME: home, XDG_CACHE_HOME: home, LOCALAPPDATA: home, COM_MOJANG_PACKS: game };
    delete env.ENERGATIVES_SERVER;
    return { cwd, env, game };
  }

  test("gives the build in every profile, and one target leaves the others and foreign files alone", async () => {
    const { cwd, env, game } = copyProject();
    const server = makeServer({ "worlds/W/behavior_packs/other/keep.txt": "theirs" });
    writeFiles(cwd, { ...FAST_PRESET, ".env": `ENERGATIVES_SERVER=${server.folder}\r\n`, "build/keep.txt": "theirs" });
    writeFiles(game, { "development_behavior_packs/other/keep.txt": "theirs" });
    const targets = { default: path.join(cwd, "build"), development: game, server: server.folder };

    function run(profile, ...extra) {
      const others = () => Object.keys(targets).map((name) => name !== profile && stateOf(targets[name]));
      const before = others();
      const result = spawnSync("regolith", ["run", profile, ...extra], { cwd, env, encoding: "utf8" });
      expect(result.status, result.stdout + result.stderr).toBe(0);
      expect(others()).toEqual(before);
    }

    for (const [balance, extra] of [
      [{}, []],
      [fastBalance(), ["--", "--preset", "fast.json"]],
    ]) {
      for (const profile of Object.keys(config.regolith.profiles)) run(profile, ...extra);
      const packs = await builtPacks(balance);
      expectPacks(cwd, LOCAL, packs);
      expectPacks(game, DEVELOPMENT, packs);
      expectDeployed(server.path("worlds/W"), packs);
    }
    const foreign = [
      path.join(cwd, "build"),
      path.join(game, "development_behavior_packs/other"),
      server.path("worlds/W/behavior_packs/other"),
    ];
    for (const folder of foreign) expect(readFileSync(path.join(folder, "keep.txt"), "utf8")).toBe("theirs");
  });

  test("watches scripts, data and structures, and then rests", async () => {
    const { cwd, env } = copyProject();
    const watcher = spawn("regolith", ["watch"], { cwd, env });
    onTestFinished(async () => void (watcher.kill() && (await once(watcher, "exit"))));
    let output = "";
    for (const stream of [watcher.stdout, watcher.stderr]) stream.on("data", (chunk) => (output += chunk));
    const built = (name) => readFileSync(path.join(cwd, LOCAL[0], name), "utf8");
    const until = (check) =>
      vi.waitFor(
        () => {
          expect(output).toMatch(/Press Ctrl\+C[^\n]*\s*$/);
          check();
        },
        { timeout: 90_000, interval: 200 },
      );

    await until(() => expect(built("manifest.json")).toContain("uuid"));
    appendFileSync(path.join(cwd, "scripts/main.ts"), 'console.info("watched");\n');
    await until(() => expect(built("scripts/main.js")).toContain('"watched"'));

    const balance = JSON.parse(readFileSync(path.join(cwd, "data/balance.json"), "utf8"));
    balance.sites.meteorite.generate = false;
    writeFiles(cwd, { "data/balance.json": JSON.stringify(balance) });
    await until(() => expect(() => built("worldgen/structure_sets/meteorite.json")).toThrow("ENOENT"));

    const structures = path.join(cwd, "structures/energatives");
    cpSync(path.join(structures, "meteorite.mcstructure"), path.join(structures, "new.mcstructure"));
    await until(() => expect(built("structures/energatives/new.mcstructure")).toContain("palette"));

    const settled = output;
    await sleep(2000);
    expect(output).toBe(settled);
  });
});
