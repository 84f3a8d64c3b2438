import { execFileSync, execSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import manifest from "../../package.json";
import { writePacks } from "../../tools/build/write-packs.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { scratchFolder } from "../support/files.ts";
import { builtPacks } from "../support/world.ts";
import { expectDeployed, stateOf, writeFiles } from "./server.ts";

describe("the package, unpacked beside only its production dependencies", () => {
  const root = mkdtempSync(path.join(tmpdir(), "energatives-"));
  const [installed, elsewhere, cwd] = ["node_modules/energatives", "elsewhere", "Мой проект"].map((name) =>
    path.join(root, name),
  );
  const balance = { preset: path.join(cwd, "fast.json") };
  let asInstalled;

  beforeAll(() => {
    const env = { ...process.env, npm_config_cache: path.join(root, "npm"), npm_config_update_notifier: "false" };
    execSync(`npm pack --offline --silent "${projectPath()}"`, { cwd: root, env });
    execFileSync("tar", ["-xzf", `${manifest.name}-${manifest.version}.tgz`], { cwd: root });
    for (const name of Object.keys(manifest.dependencies)) {
      const link = path.join(root, "node_modules", name);
      mkdirSync(path.dirname(link), { recursive: true });
      symlinkSync(projectPath("node_modules", name), link, "junction");
    }
    renameSync(path.join(root, "package"), installed);
    mkdirSync(elsewhere);
    writeFiles(cwd, {
      "fast.json": '{ "dose.viercite.speed": 60 }',
      "short.yaml": "name: Short\nsteps:\n  - join: { who: A }\n  - expect: { who: A, dose: 0 }\n",
      "server/server.properties": "level-name=W\r\n",
    });
    asInstalled = stateOf(installed);
  });

  afterAll(() => rmSync(root, { recursive: true, force: true }));

  function run(...args) {
    const folders = ["TMPDIR", "TEMP", "TMP", "HOME", "USERPROFILE", "XDG_CACHE_HOME"].map((name) => [name, elsewhere]);
    const env = { ...process.env, ...Object.fromEntries(folders), NODE_PATH: "" };
    const program = path.join(installed, manifest.bin.energatives);
    const result = spawnSync(process.execPath, [program, ...args, "--json"], { cwd, env, encoding: "utf8" });
    expect(result.status, result.stdout + result.stderr).toBe(0);
    expect(readdirSync(elsewhere)).toEqual([]);
    expect(stateOf(installed)).toEqual(asInstalled);
    return JSON.parse(result.stdout);
  }

  test("builds the clone's bytes from a preset file, then checks and plays them", async () => {
    const { addon } = run("build", "--preset", "fast.json");
    const ours = writePacks(await builtPacks(balance), scratchFolder());
    expect(readFileSync(path.join(cwd, addon)).equals(readFileSync(ours))).toBe(true);
    expect(run("check")).toMatchObject({ ok: true, findings: [] });
    expect(run("playtest", "short.yaml", "--packs", "dist")).toMatchObject({ ok: true, errors: [] });
  });

  test("carries the notices for the converter's tables", () => {
    expect(readFileSync(path.join(installed, "THIRD_PARTY_NOTICES.md"), "utf8")).toContain("minecraft-data");
  });

  test("deploys", async () => {
    const summary = run("deploy", "--server", "server", "--preset", "fast.json");
    expect(summary).toMatchObject({ ok: true, world: "W", changes: [{ key: "dose.viercite.speed", value: 60 }] });
    expectDeployed(path.join(cwd, "server/worlds/W"), await builtPacks(balance));
  });
});
