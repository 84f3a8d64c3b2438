import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { writePacks } from "../../tools/build/write-packs.ts";
import { filesByName, findFile } from "../../tools/shared/io/find-file.ts";
import { readText } from "../../tools/shared/io/read-text.ts";
import { writeWhole } from "../../tools/shared/io/write-file.ts";
import { smallPacks } from "../deploy/server.ts";
import { scratchFile, scratchFolder } from "../support/files.ts";

function dataFolderWith(...names) {
  const folder = scratchFolder();
  for (const name of names) writeFileSync(path.join(folder, name), "");
  return { noun: "scenario", folder, extension: /\.(yaml|json)$/i };
}

describe("a name", () => {
  test.each(["мой мир v1.2", "МОЙ МИР V1.2", "Мой мир v1.2.yaml"])("%s finds its file", (name) => {
    const dataFolder = dataFolderWith("Мой мир v1.2.YAML", "other.json");
    expect(path.resolve(findFile(dataFolder, name))).toBe(path.join(dataFolder.folder, "Мой мир v1.2.YAML"));
  });

  test("is not given to hidden files, backups or folders", () => {
    const dataFolder = dataFolderWith("a.json", "._a.json", "a.json.bak");
    mkdirSync(path.join(dataFolder.folder, "old.json"));
    expect([...filesByName(dataFolder).keys()]).toEqual(["a"]);
  });

  test("that two files share is refused", () => {
    expect(() => findFile(dataFolderWith("a.json", "A.yaml"), "a")).toThrow(
      /A\.yaml and .*a\.json are both the scenario/,
    );
  });

  test("that Notepad has lengthened is pointed out", () => {
    const file = scratchFile("mine.json.txt", "{}");
    expect(() => readText(file.replace(/\.txt$/, ""))).toThrow('no such file. Did you mean "mine.json.txt"?');
  });
});

describe("an output", () => {
  test("replaces the earlier one and leaves no draft", () => {
    const file = path.join(scratchFolder(), "Мои отчёты", "a.html");
    for (const text of ["old", "new"]) writeWhole(file, text);
    expect([readdirSync(path.dirname(file)), readFileSync(file, "utf8")]).toEqual([["a.html"], "new"]);
  });

  test("is refused under a file", () => {
    const file = scratchFile("reports", "");
    expect(() => writeWhole(path.join(file, "new", "a.html"), "")).toThrow(`${file}: this is a file, where a folder`);
  });

  test.skipIf(process.getuid?.() === 0)("is refused when read-only", () => {
    const file = scratchFile("a.html", "old");
    chmodSync(file, 0o444);
    expect(() => writeWhole(file, "new")).toThrow("you may not write here");
    expect(readFileSync(file, "utf8")).toBe("old");
  });

  test("of a build writes no pack when the archive cannot be written", () => {
    const out = scratchFolder();
    mkdirSync(path.join(out, "energatives.mcaddon"));
    expect(() => writePacks(smallPacks(), out)).toThrow("this is a folder");
    expect(readdirSync(out)).toEqual(["energatives.mcaddon"]);
  });
});
