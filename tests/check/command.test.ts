import { spawnSync } from "node:child_process";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { projectPath } from "../../tools/shared/io/project.ts";
import { PACK_FOLDERS } from "../../tools/shared/packs.ts";
import { madeUpSamples, temporaryFolder } from "./made-up-samples.ts";
import { packsWith } from "./valid-packs.ts";

function folderWith(change = undefined) {
  const files = Object.entries(packsWith(change)).flatMap(([side, pack]) =>
    [...pack].map(([name, bytes]) => [`${PACK_FOLDERS[side]}/${name}`, bytes]),
  );
  return temporaryFolder(Object.fromEntries(files));
}

function check(...args) {
  return spawnSync(process.execPath, [projectPath("bin/energatives.js"), "check", ...args], { encoding: "utf8" });
}

const noUnlock = (d) => delete d.recipe.unlock;

describe("energatives check", () => {
  it("exits 0 on clean packs", () => {
    const { status, stdout } = check(folderWith(), "--samples", madeUpSamples());
    expect(stdout).toMatch(/with Mojang's schemas: no findings/);
    expect(status).toBe(0);
  });

  it("exits 1 and gives the file, line and rule", () => {
    const folder = folderWith(noUnlock);
    const { status, stdout } = check(folder);
    expect(stdout).toContain(`${path.join(folder, "behavior_pack/recipes/ore.json")}:5: The game rejects`);
    expect(stdout).toMatch(/\[recipe-unlock\]\n.*: 1 finding\.\n$/);
    expect(status).toBe(1);
  });

  it("prints only JSON with --json, even when the script logs", () => {
    const { status, stdout } = check(
      "--json",
      folderWith((d) => [noUnlock(d), (d.bp["scripts/main.js"] += 'console.log("hi");')]),
    );
    expect(JSON.parse(stdout)).toMatchObject({
      ok: false,
      findings: [{ rule: "recipe-unlock", file: "behavior_pack/recipes/ore.json", message: expect.any(String) }],
    });
    expect(status).toBe(1);
  });

  it("exits 2 and says what to do when a folder is wrong", () => {
    const empty = temporaryFolder({});
    expect(check(empty)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/energatives build/) });
    expect(check(folderWith(), "--samples", empty)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/it has no metadata.*bedrock-samples/),
    });
  });
});
