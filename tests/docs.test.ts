import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { SETTINGS } from "../scripts/rules/balance/keys.ts";
import { projectPath } from "../tools/shared/io/project.ts";
import { anchorsIn } from "./support/markdown.ts";

const PAGES = ["README.md", "README.ru.md", ...readdirSync(projectPath("docs")).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md"),
);
const QUESTIONS = "docs/open-questions.md";
const KEYS = [...SETTINGS.keys()];
const GROUPS = new Set(KEYS.map((key) => key.split(".")[0]));

const prose = (page) => readFileSync(projectPath(page), "utf8").replace(/^```[^]*?^```/gm, "");
const captures = (page, pattern) => [...prose(page).matchAll(pattern)].map(([, capture]) => capture);
const codeIn = (page) => captures(page, /`([^`]+)`/g);

/** A name stands for a key or a whole group, and `*` for any one part. */
function keysUnder(name) {
  const parts = name.split(".");
  return KEYS.filter((key) => parts.every((part, index) => part === "*" || part === key.split(".")[index]));
}

function isKeyLike(name) {
  return (
    /^\w+(\.[\w*]+)+$/.test(name) && GROUPS.has(name.split(".")[0]) && !/\.(ts|md|png|jsonc?|mcstructure)$/.test(name)
  );
}

const anchorsOf = (page) => anchorsIn(prose(page));

test.each(PAGES)("%s names only balance keys that exist", (page) => {
  expect(codeIn(page).filter((name) => isKeyLike(name) && keysUnder(name).length === 0)).toEqual([]);
});

test.each(PAGES)("%s links only to files and headings that exist", (page) => {
  const links = captures(page, /(?:\]\(|src=")([^)"]+)/g).filter((link) => !/^\w+:/.test(link));
  const isBroken = (link) => {
    const [file, anchor] = link.split("#");
    const target = file ? path.join(path.dirname(page), file) : page;
    return !existsSync(projectPath(target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  };
  expect(links.filter(isBroken)).toEqual([]);
});

/** What cmd.exe or Windows PowerShell 5 reads otherwise than a Unix shell does, outside double quotes. */
const UNPORTABLE = {
  "a chain, a pipe or a redirection": /[&|;<>]/,
  "a comment": /#/,
  "single quotes": /'/,
  "a variable": /^\w+=|[$%]/,
  "a backslash": /\\/,
  "a comma, which makes a list in PowerShell": /,/,
  "a bare -- after npm or npx": /^np[mx] .* --( |$)/,
  "a program that Windows may lack": /^(?!(npm|npx|node|git|cd|regolith|energatives) )/,
};

const faultsOf = (command) =>
  Object.keys(UNPORTABLE).filter((fault) => UNPORTABLE[fault].test(command.replace(/"[^"$%]*"/g, "X")));

function commandsIn(page) {
  const text = readFileSync(projectPath(page), "utf8");
  const blocks = [...text.matchAll(/^ *```(?:sh|bash|shell|console)\r?\n([^]*?)^ *```/gm)];
  const lines = blocks.flatMap(([, block]) => block.trim().split(/\s*\n\s*/));
  return [...lines, ...codeIn(page).filter((code) => /^(\w+=\S+ )*(npm|npx|node|energatives) /.test(code))];
}

test.each([
  "npm ci && npm start",
  "npm start # builds",
  "SEED=2 npm test",
  "npm run art -- --list",
  "npx energatives build --set 'a=1'",
  "npx energatives build --set a=0,5",
  "cp a b",
])("%s does not work in every shell", (command) => {
  expect(faultsOf(command)).not.toEqual([]);
});

test.each(PAGES)("%s gives only commands that work in cmd.exe and PowerShell 5", (page) => {
  expect(commandsIn(page).flatMap((command) => faultsOf(command).map((fault) => `${command}: ${fault}`))).toEqual([]);
});

test("the README's first command is npm start", () => {
  expect(commandsIn("README.md")[0]).toBe("npm start");
});

test("the open questions cover every key that is not the specification's", () => {
  const covered = new Set(codeIn(QUESTIONS).flatMap(keysUnder));
  expect(KEYS.filter((key) => SETTINGS.get(key).origin !== "spec" && !covered.has(key))).toEqual([]);
});

test("the open questions name only files and presets that exist", () => {
  const files = codeIn(QUESTIONS).filter((name) => name.includes("/"));
  const presets = captures(QUESTIONS, /preset `(\w+)`/g).map((name) => `data/presets/${name}.json`);
  const exists = (file) => existsSync(projectPath(file)) || existsSync(projectPath("scripts", file));
  expect(presets).not.toEqual([]);
  expect([...files, ...presets].filter((file) => !exists(file))).toEqual([]);
});
