import { appendFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { renameSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { planReload } from "../../tools/serve/plan-reload.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { smallPacks, stateOf } from "../deploy/server.ts";
import { scratchFolder } from "../support/files.ts";
import { HAS_NO_STAND_IN, launch, standIn } from "./servers.ts";

function copyOfProject() {
  const root = scratchFolder();
  for (const name of [...manifest.files, "package.json"])
    cpSync(projectPath(name), path.join(root, name), { recursive: true });
  symlinkSync(projectPath("node_modules"), path.join(root, "node_modules"));
  // As in a clone, where compiled sources are cached.
  mkdirSync(path.join(root, ".git"));
  return root;
}

/** As an editor saves: to a draft, which then replaces the file. */
function edit(file, change) {
  writeFileSync(`${file}.tmp`, change(readFileSync(file, "utf8")));
  renameSync(`${file}.tmp`, file);
}

describe.skipIf(HAS_NO_STAND_IN)("serve, on the stand-in", () => {
  test("a designer's day: a reload, a broken build, a restart, and Ctrl-C", async () => {
    const [server, root, out] = [await standIn({ secondMs: 200 }), copyOfProject(), scratchFolder()];
    const run = launch(["serve", "--server", server.folder, "--watch", "--out", out], { root });
    const balance = path.join(root, "data/balance.json");
    await run.sees('"event":"start"');
    run.type('energatives:note "слишком быстро"');
    await run.sees("слишком быстро");

    edit(balance, (text) => text.replace('"console_language": "ru"', '"console_language": "en"'));
    await run.sees("[serve] Reloaded the script.");
    run.type("energatives:verify nonsense 0 0 0");
    await run.sees("anchor");
    expect(run.output.trim().split("\n").at(-1)).not.toMatch(/[а-я]/);

    const before = stateOf(server.path("worlds"));
    const items = path.join(root, "scripts/content/sites.ts");
    appendFileSync(items, "export const = ;\n");
    await run.sees("the running packs were left alone");
    await run.sees("sites.ts");
    edit(items, (text) => text.replace("export const = ;\n", ""));
    writeFileSync(path.join(root, "behavior_pack/notes.txt"), "new");
    await run.sees("A restart is needed for behavior_pack/notes.txt.");
    expect(stateOf(server.path("worlds"))).toEqual(before);

    run.type("restart");
    await run.sees("Quit correctly");
    await run.sees('"event":"start"');
    expect(server.text("worlds/W/behavior_packs/energatives_bp/notes.txt")).toBe("new");

    run.child.kill("SIGINT");
    await run.sees("Quit correctly");
    expect(await run.status()).toBe(0);
    expect(server.survivors()).toEqual([]);
    const log = readdirSync(out).find((name) => name.endsWith(".log"));
    for (const name of [log, "logs.html"])
      expect(readFileSync(path.join(out, name), "utf8")).toContain("слишком быстро");
  });

  test("a crash gives exit code 1, and keeps the log", async () => {
    const [server, out] = [await standIn({ crashAt: "start" }), scratchFolder()];
    const run = launch(["serve", "--server", server.folder, "--out", out]);
    expect(await run.status()).toBe(1);
    expect(run.output).toContain("[serve] The server exited with code 134.");
    expect(readFileSync(path.join(out, readdirSync(out)[0]), "utf8")).toContain("Out of memory");
    expect(existsSync(path.join(out, "logs.html"))).toBe(false);
  });
});

describe("what a running server can take", () => {
  const withFile = (packs, name) => ({ ...packs, behavior: new Map([...packs.behavior, [name, Buffer.from("{}")]]) });
  const [running, newScript] = [smallPacks(), smallPacks({ script: "two" })];

  test("a script is reloaded, and a texture or a recipe waits", () => {
    expect(planReload(running, withFile(smallPacks({ script: "two", texture: "two" }), "recipes/a.json"))).toEqual({
      packs: newScript,
      needRestart: ["behavior_pack/recipes/a.json", "resource_pack/textures/a.png"],
    });
  });

  test("a script waits for a block that came or went with it", () => {
    const plan = { needRestart: ["behavior_pack/blocks/a.json"] };
    expect(planReload(running, withFile(newScript, "blocks/a.json"))).toEqual(plan);
    expect(planReload(withFile(running, "blocks/a.json"), newScript)).toEqual(plan);
  });

  test("the same build needs nothing", () => {
    expect(planReload(running, smallPacks())).toEqual({ needRestart: [] });
  });
});
