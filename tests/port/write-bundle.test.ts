import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { InputError } from "../../tools/shared/io/input-error.ts";
import { writeBundle } from "../../tools/port/write-bundle.ts";
import { scratchFolder } from "../support/files.ts";

const MANIFEST = "energatives-port.json";
const packOf = (files) => new Map(Object.entries(files).map(([name, text]) => [name, new TextEncoder().encode(text)]));
const listing = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .sort();
const FIRST = packOf({ "README.md": "one\n", "a/b/old.json": "1", "c/old.json": "2" });
const SECOND = packOf({ "README.md": "two\n" });

function written() {
  const out = path.join(scratchFolder(), "new", "port");
  writeBundle(FIRST, out);
  return {
    out,
    put: (name, text) => writeFileSync(path.join(out, name), text),
    read: (name) => readFileSync(path.join(out, name), "utf8"),
  };
}

it("removes what an earlier run left, and nothing else", () => {
  const { out, put, read } = written();
  put("c/mine.txt", "mine");
  mkdirSync(path.join(out, "empty"));
  expect(writeBundle(SECOND, out)).toEqual(["a/b/old.json", "c/old.json"]);
  expect(listing(out)).toEqual(["README.md", "c", "c/mine.txt", "empty", MANIFEST]);
  expect(read("README.md")).toBe("two\n");
});

it.each(["README.md", "c/old.json"])("changes nothing once the user has edited %s", (name) => {
  const { out, put, read } = written();
  put(name, "edited");
  const before = [listing(out), read(MANIFEST)];
  expect(() => writeBundle(SECOND, out)).toThrow(`${path.join(out, name)}: edited, or not written by`);
  expect([listing(out), read(MANIFEST), read(name)]).toEqual([...before, "edited"]);
});

it("does not take changed line endings for an edit", () => {
  const { out, put, read } = written();
  put("README.md", "one\r\n");
  writeBundle(SECOND, out);
  expect(read("README.md")).toBe("two\n");
});

it.each([
  ["a file of the same name", (out) => writeFileSync(path.join(out, "README.md"), "mine")],
  ["a folder where a file goes", (out) => mkdirSync(path.join(out, "README.md"))],
  ["a file where a folder goes", (out) => writeFileSync(path.join(out, "a"), "mine")],
  // On Windows only a junction can be made without special rights.
  [
    "a link where a file goes",
    (out) => symlinkSync(path.join(out, "elsewhere"), path.join(out, "README.md"), "junction"),
  ],
  ["a manifest that is not JSON", (out) => writeFileSync(path.join(out, MANIFEST), "{")],
  ["a manifest that points outside", (out) => writeFileSync(path.join(out, MANIFEST), '{"written":{"../x":[]}}')],
])("refuses %s, and writes nothing", (_, prepare) => {
  const out = scratchFolder();
  prepare(out);
  expect(() => writeBundle(FIRST, out)).toThrow(InputError);
  expect(listing(out)).toHaveLength(1);
});
