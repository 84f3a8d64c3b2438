import { cpSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { runBuild } from "../../tools/build/command.ts";
import { writePacks } from "../../tools/build/write-packs.ts";
import { InputError } from "../../tools/shared/io/input-error.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { readPacks } from "../../tools/shared/packs.ts";
import { digests } from "../deploy/server.ts";
import { energatives, scratchFolder } from "../support/files.ts";
import { builtPacks } from "../support/world.ts";

describe("energatives build", () => {
  test("gives the same bytes in any folder and time zone, and an add-on that holds both packs", async () => {
    const cwd = scratchFolder();
    const run = energatives(["build", "--json"], { cwd, env: { ...process.env, TZ: "Asia/Vladivostok" } });
    expect(JSON.parse(run.stdout)).toMatchObject({ ok: true, changes: [] });

    const addon = readFileSync(path.join(cwd, "dist", "energatives.mcaddon"));
    expect(addon.equals(readFileSync(writePacks(await builtPacks(), scratchFolder())))).toBe(true);
    const zipped = Object.values(unzipSync(addon)).map((pack) => digests(Object.entries(unzipSync(pack))));
    expect(zipped).toEqual(Object.values(readPacks(path.join(cwd, "dist"))).map(digests));
  });

  test("will not overwrite the sources, or someone else's pack", async () => {
    const [out, packs] = [scratchFolder(), await builtPacks()];
    cpSync(projectPath("resource_pack"), path.join(out, "resource_pack"), { recursive: true });
    expect(() => writePacks(packs, out)).toThrow("not an earlier build");
    expect(readdirSync(out)).toEqual(["resource_pack"]);
  });

  test.each([{ set: ["dose.viercite.cap=lots"] }, { preset: "nope" }])("refuses %j and writes nothing", async (bad) => {
    const out = scratchFolder();
    await expect(runBuild({ out, ...bad })).rejects.toThrow(InputError);
    expect(readdirSync(out)).toEqual([]);
  });

  test.each([[["--preset", "nope"]], [["--colour"]]])("answers %j with one line and exit code 2", (args) => {
    const cwd = scratchFolder();
    const run = energatives(["build", ...args], { cwd });
    expect([run.status, run.stdout, readdirSync(cwd)]).toEqual([2, "", []]);
    expect(run.stderr).toMatch(/^error: [^\n]+\n$/);
  });
});
