import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readFolder, readPacks } from "../tools/shared/packs.ts";
import { energatives, scratchFolder } from "./support/files.ts";
import { id, openWorld } from "./support/world.ts";

test("a number tuned on a server survives a restart, explains a death, and comes back through the log as a preset", async () => {
  const cwd = scratchFolder();
  const run = (...args) => {
    const { status, stdout, stderr } = energatives(args, { cwd });
    expect([status, stderr]).toEqual([0, ""]);
    return stdout;
  };
  mkdirSync(path.join(cwd, "bds"));
  writeFileSync(
    path.join(cwd, "bds", "server.properties"),
    "\uFEFF# Сервер\r\nlevel-name=Полигон 1\r\ncontent-log-level=warning\r\n",
  );
  run("deploy", "--server", "bds", "--enable-logs");
  expect(readFileSync(path.join(cwd, "bds", "server.properties"), "utf8")).toContain("content-log-level=info\r\n");

  const deployed = (...parts) => readFolder(path.join(cwd, "bds", "worlds", "Полигон 1", ...parts));
  const packs = {
    behavior: deployed("behavior_packs", "energatives_bp"),
    resource: deployed("resource_packs", "energatives_rp"),
  };
  const server = (await openWorld({ packs }))
    .join("Designer", { op: true, mode: "creative" })
    .join("Tester", { at: [5, 64, 0] });
  server.run("tune dose.viercite.cap 720", "Designer");
  expect(server.do({ restart: true }).give(id("viercite_ingot"), 1, "Tester").wait(30).see("Tester").dose).toBe(720);

  server
    .give(id("ricenite_dust"), 1, "Designer")
    .do({ drop: { who: "Designer", item: id("ricenite_dust") } })
    .wait(2);
  server
    .move([1, 64, 0], 4, "Tester")
    .wait(2)
    .do({ leave: { who: "Tester" } });
  expect(server.run("why Tester", "Designer").split("\n")[0]).toMatch(/Риценит.*1 64 0.*Designer/);

  const log = server.view().console.map((line) => `[2026-12-31 09:00:00:123 INFO] [Scripting] ${line}\r\n`);
  writeFileSync(path.join(cwd, "server.log"), log.join(""));
  const { latest } = JSON.parse(run("logs", "server.log", "--json"));
  expect(readFileSync(path.join(cwd, "reports", "logs.csv"), "utf8")).toMatch(/death.*Tester/);
  run("build", "--preset", latest.presetFile);

  const fresh = (await openWorld({ packs: readPacks(path.join(cwd, "dist")) })).join("Tester");
  expect(fresh.give(id("viercite_ingot"), 1, "Tester").wait(30).see("Tester").dose).toBe(720);
  expect(fresh.logged("start")[0].balance.changes).toEqual(server.logged("death")[0].balance.changes);
});
