/** The commands that hand the packs on refuse a finding, and a broken canon that is not confirmed. */
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkedBuild } from "../../tools/check/checked-build.ts";
import { runCheck } from "../../tools/check/command.ts";
import { createProgram } from "../../tools/cli/program.ts";
import { DESIGN } from "../support/design.ts";
import { scratchFolder } from "../support/files.ts";
import { DOUBLING, presetOf } from "./presets.ts";

const run = (...args) => createProgram().parseAsync(args, { from: "user" });

function printed() {
  const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  return () => log.mock.calls.join("\n");
}

function emptyServer() {
  const server = scratchFolder();
  writeFileSync(path.join(server, "server.properties"), "level-name=Test\n");
  return server;
}

test("deploy refuses a broken canon and writes nothing, until it is confirmed", async () => {
  const [server, output] = [emptyServer(), printed()];
  const deploy = (...more) => run("deploy", "--server", server, "--preset", "spec_damage", ...more);
  await expect(deploy()).rejects.toThrow(/breaks the canon: a weak source never kills.*--confirm/);
  expect(readdirSync(server)).toEqual(["server.properties"]);
  await deploy("--confirm");
  expect(output()).toContain('Deployed to "Test"');
});

test("port refuses a broken canon, and --confirm does not pass a design that creates matter", async () => {
  const out = scratchFolder();
  await expect(run("port", "--out", out, "--preset", "spec_damage")).rejects.toThrow(/--confirm/);
  await expect(run("port", "--out", out, "--preset", presetOf(DOUBLING), "--confirm")).rejects.toThrow(/creates/);
  expect(readdirSync(out)).toEqual([]);
});

test("a finding of check stops the packs, confirmed or not", async () => {
  const machines = { ...DESIGN.machines, foundry: { ...DESIGN.machines.foundry, sound: "energatives.sound.gone" } };
  await expect(checkedBuild({ ...DESIGN, machines }, { confirm: true })).rejects.toThrow(/fail `check`[^]*sound\.gone/);
});

test("check reports the design's mass and reachability, with their lines", async () => {
  const [packs, output] = [scratchFolder(), printed()];
  for (const pack of ["behavior_pack", "resource_pack"]) mkdirSync(path.join(packs, pack));
  const preset = presetOf({ ...DOUBLING, recipes: { ray_gun: null } });
  expect(await runCheck(packs, { preset })).toBe(1);
  expect(output()).toContain(`${preset}:4: processes.separate: it creates energative matter.`);
  expect(output()).toMatch(/mine\.json:\d+: recipes.ray_gun: survival cannot reach .* \[design-reach\]/);
});
