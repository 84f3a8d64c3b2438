import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { runBalance } from "../../tools/balance/command.ts";
import { runBuild } from "../../tools/build/command.ts";
import { writePacks } from "../../tools/build/write-packs.ts";
import { assertOutFolder } from "../../tools/shared/io/out-folder.ts";
import { hashOf } from "../../tools/shared/io/output-record.ts";
import { projectPath } from "../../tools/shared/io/project.ts";
import { draftOf } from "../../tools/shared/io/write-file.ts";
import { writeReport } from "../../tools/shared/io/write-report.ts";
import { CsvFile } from "../../tools/logs/csv.ts";
import { runPort } from "../../tools/port/command.ts";
import { renderPage } from "../../tools/shared/report/page.ts";
import { makeServer, smallPacks, writeFiles } from "../deploy/server.ts";
import { contentsOf, scratchFolder } from "../support/files.ts";

let warn;
beforeEach(() => {
  warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  return () => warn.mockRestore();
});

describe.each([
  [
    "build",
    "resource_pack",
    () => {
      const root = scratchFolder();
      return { root, write: (packs) => writePacks(packs, root) };
    },
  ],
  [
    "deploy",
    "resource_packs/energatives_rp",
    () => {
      const server = makeServer();
      return { root: server.path("worlds/W"), write: (packs) => server.deploy({}, packs) };
    },
  ],
])("%s over an earlier pack", (command, inner, prepare) => {
  const STALE = "textures/items/energatives/old.png";
  const ADDED = { ".git/HEAD": "ref", "textures/a.psd": "layers", "textures/items/energatives/Мой.psd": "mine" };

  function written() {
    const { root, write } = prepare();
    const first = smallPacks();
    first.resource.set(STALE, Buffer.from("old"));
    write(first);
    const [pack, aside] = [path.join(root, inner), path.join(root, "energatives_set_aside", inner)];
    writeFiles(pack, ADDED);
    return { root, pack, aside, again: () => write(smallPacks({ texture: "two" })) };
  }

  test("removes its own stale files, and leaves what a user added where it is", () => {
    const { root, pack, again } = written();
    const elsewhere = scratchFolder();
    writeFiles(elsewhere, { "a.png": "one" });
    symlinkSync(elsewhere, path.join(pack, "art"), "junction");
    mkdirSync(path.join(pack, "empty"));
    again();
    expect(contentsOf(pack)).toMatchObject({ ...ADDED, "textures/a.png": "two" });
    expect([STALE, "empty", "art/a.png"].map((name) => existsSync(path.join(pack, name)))).toEqual([false, true, true]);
    expect(readdirSync(root)).not.toContain("energatives_set_aside");
  });

  test("sets aside each edit, and never over an earlier one", () => {
    const { pack, aside, again } = written();
    writeFiles(pack, { "textures/a.png": "edit", [STALE]: "old, edited" });
    again();
    writeFiles(pack, { "textures/a.png": "second edit" });
    const result = again();
    expect(contentsOf(aside)).toEqual({
      "textures/a.png": "edit",
      "textures/a.png.2": "second edit",
      [STALE]: "old, edited",
    });
    expect(contentsOf(pack)["textures/a.png"]).toBe("two");
    expect(JSON.stringify([result.keptFiles, warn.mock.calls])).toContain("a.png.2");
  });

  test("that has no record, as release 0.1.0 left it, deletes nothing that it cannot write again", () => {
    const { root, pack, aside, again } = written();
    rmSync(path.join(root, `.energatives-${command}.json`));
    writeFiles(pack, { "texts/de_DE.lang": "mine" });
    again();
    expect(contentsOf(pack)).toMatchObject({ ...ADDED, "texts/de_DE.lang": "mine", "textures/a.png": "two" });
    expect(existsSync(path.join(pack, STALE))).toBe(false);
    expect(contentsOf(aside)).toMatchObject({ "textures/a.png": "one", [STALE]: "old" });
  });

  test("that release 0.1.0 left half deleted finishes the job", () => {
    const { root, pack, again } = written();
    for (const file of [path.join(root, `.energatives-${command}.json`), path.join(pack, "manifest.json")])
      rmSync(file);
    again();
    expect(contentsOf(pack)).toMatchObject({ ...ADDED, "manifest.json": expect.stringContaining("uuid") });
  });
});

test("a stranger's file with the name of the add-on stops a build", () => {
  const out = scratchFolder();
  writeFiles(out, { "energatives.mcaddon": "mine" });
  expect(() => writePacks(smallPacks(), out)).toThrow("not written by `build`");
  expect(contentsOf(out)).toEqual({ "energatives.mcaddon": "mine" });
});

describe("a report", () => {
  const pageOf = (body) => renderPage({ title: "Energatives logs: 1 death", body, footer: "" });

  test("replaces the last one, and sets aside one that was edited", () => {
    const file = path.join(scratchFolder(), "logs.html");
    for (const body of ["one", "two"]) writeReport(file, pageOf(body));
    expect(warn).not.toHaveBeenCalled();
    writeFileSync(file, "my notes");
    writeReport(file, "three");
    const expected = { "logs.html": "three", "energatives_set_aside/logs.html": "my notes" };
    expect(contentsOf(path.dirname(file))).toMatchObject(expected);
  });

  test("sets aside a page and a CSV that have no record", () => {
    const out = scratchFolder();
    const [page, csv] = [path.join(out, "logs.html"), path.join(out, "logs.csv")];
    writeFileSync(page, pageOf("old"));
    new CsvFile(csv).flush();
    const before = contentsOf(out);
    writeFileSync(draftOf(csv), "rows");
    writeReport(page, pageOf("new"), [csv]);
    expect([contentsOf(path.join(out, "energatives_set_aside")), readFileSync(csv, "utf8")]).toEqual([before, "rows"]);
  });

  test("does not replace a stranger's page", () => {
    const out = scratchFolder();
    writeFiles(out, { "balance.html": "<title>My bank</title>" });
    expect(() => runBalance({ out })).toThrow("balance.html: not written by `balance`");
    expect(contentsOf(out)).toEqual({ "balance.html": "<title>My bank</title>" });
  });
});

test("a hash does not depend on line endings, wherever a chunk ends", () => {
  const hash = (...texts) => hashOf(texts.map((text) => Buffer.from(text)));
  expect(hash("a\r", "\nb\r")).toBe(hash("a\nb\r"));
  expect(hash("a\nb\r")).not.toBe(hash("a\nb"));
});

describe("--out", () => {
  test.each([
    ["", "needs the name of a folder"],
    [" ", "needs the name of a folder"],
    [projectPath(), "is the project's root"],
    [projectPath("resource_pack", "new", "deeper"), "among the project's sources, in resource_pack"],
  ])("may not be %j", async (out, message) => {
    for (const run of [runBuild, runPort]) await expect(run({ out })).rejects.toThrow(message);
  });

  test("is followed through a link", () => {
    const link = path.join(scratchFolder(), "link");
    symlinkSync(projectPath("scripts"), link, "junction");
    expect(() => assertOutFolder(path.join(link, "new"), "report")).toThrow("in scripts");
  });

  test("of a report may be the project's root, but not empty", () => {
    expect(() => assertOutFolder(projectPath(), "report")).not.toThrow();
    expect(() => runBalance({ out: "" })).toThrow("needs the name of a folder");
  });
});
