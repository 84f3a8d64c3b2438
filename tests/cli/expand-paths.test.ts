import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { parsePattern } from "../../tools/shared/io/expand-paths.ts";
import { createProgram } from "../../tools/cli/program.ts";
import { scratchFolder } from "../support/files.ts";

const FILES = ["bds [1]/Log2.txt", "bds [1]/Log1.txt", "bds [1]/Log[1] (a).txt", "bds 1/Log3.txt", "a.schem"];
let home;
const at = (name) => path.join(home, name);

beforeEach(() => {
  home = scratchFolder();
  for (const name of FILES) {
    mkdirSync(path.dirname(at(name)), { recursive: true });
    writeFileSync(at(name), "");
  }
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, home);
  onTestFinished(() => vi.unstubAllEnvs());
});

const leavesOf = (command) => (command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command]);

/** What the command's action is given. */
function received(...args) {
  const program = createProgram();
  let given;
  for (const command of leavesOf(program)) command.action((...values) => void (given = values.slice(0, -1)));
  program.parse(args, { from: "user" });
  return given;
}

test.each([
  ["~/bds [1]/Log?.txt", ["bds [1]/Log1.txt", "bds [1]/Log2.txt"]],
  ["~/bds [1]/Log[1] (*).txt", ["bds [1]/Log[1] (a).txt"]],
  ["~/bds [1]/Log[1] (a).txt", ["bds [1]/Log[1] (a).txt"]],
  ["~/*[1]/Log1.txt", ["bds [1]/Log1.txt"]],
  ["~/bds*", ["bds 1", "bds [1]"]],
])("expands %s", (typed, files) => {
  expect(received("logs", typed)[0].map(path.normalize)).toEqual(files.map(at));
});

test("expands options and nested commands, and leaves other text alone", () => {
  const [options] = received("deploy", "--server", "~/bds ?", "--world", "~/*", "--preset", "~a", "--set", "~=*");
  expect(options).toEqual({ server: at("bds 1"), world: "~/*", preset: "~a", set: ["~=*"] });
  const [input, output, { world }] = received("structure", "convert", "~/*.schem", "~/b.nbt", "--world", "~");
  expect([input, path.normalize(output), world]).toEqual([at("a.schem"), at("b.nbt"), home]);
});

test.each([
  [["logs", "~/*.log"], /no file or folder matches/],
  [["check", "~/bds*"], /matches 2 paths/],
  [["structure", "convert", "b.nbt", "~/*.schem"], /name the file to write/],
])("refuses %j", (args, message) => {
  expect(() => received(...args)).toThrow(message);
});

test.each([
  ["C:\\Users\\Я\\bds [1]\\ContentLog*.txt", "C:\\Users\\Я\\bds [1]", "ContentLog*.txt"],
  ["C:\\Users\\Я/bds*\\(a)\\x.log", "C:\\Users\\Я", "bds*/\\(a\\)/x.log"],
  ["..\\*.yaml", "..", "*.yaml"],
  [".\\*.yaml", ".", "*.yaml"],
  ["\\\\host\\share\\*.log", "\\\\host\\share\\", "*.log"],
])("on Windows, splits %s", (typed, folder, pattern) => {
  expect(parsePattern(typed, path.win32)).toEqual({ folder, pattern });
});
