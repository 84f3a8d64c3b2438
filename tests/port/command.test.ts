import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { createProgram } from "../../tools/cli/program.ts";
import { readFolder } from "../../tools/shared/packs.ts";
import { scratchFolder } from "../support/files.ts";
import { bundle, text } from "./bundle.ts";

const port = (...args) => createProgram().parseAsync(["port", ...args], { from: "user" });

it("writes the same bytes on another run, and says what it did", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  const out = scratchFolder();
  await port("--out", out, "--set", "give_guide=false", "--json");

  const [printed] = log.mock.calls.map(([line]) => JSON.parse(line));
  expect(printed).toMatchObject({ ok: true, out, files: bundle.size, removed: [], changes: [{ key: "give_guide" }] });
  expect(printed.missing).toContain("energatives:argon_canister");
  expect(
    [...bundle].filter(([name, bytes]) => !readFileSync(path.join(out, name)).equals(bytes)).map(([name]) => name),
  ).toEqual([]);
  expect(text("README.md")).toContain("`give_guide=false`");
});

it("writes nothing for a bad balance or a blank folder name", async () => {
  const out = scratchFolder();
  await expect(port("--out", out, "--set", "dose.viercite.sped=1")).rejects.toThrow(/dose\.viercite\.speed/);
  await expect(port("--out", "")).rejects.toThrow(/--out/);
  expect(readFolder(out).size).toBe(0);
});
