/** cmd.exe and Windows PowerShell pass `~` and `*` on as they were typed, so we expand them as a Unix shell does. */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import type { Command } from "commander";
import { escapePath, globSync } from "tinyglobby";
import { InputError } from "./input-error.ts";

/** An argument or an option takes a path when its placeholder in `--help` is one of these. */
const INPUTS = ["dir", "file", "in", "packs", "preset", "scenario"];
const OUTPUT_FILES = ["out", "png"];

const WILDCARD = /[*?]/;

function withHome(typed: string): string {
  return typed.replace(/^~(?=$|[/\\])/, homedir);
}

/** Only `*` and `?` are special. Brackets are part of real names, and on Windows a backslash separates folders. */
export function parsePattern(file: string, system = path): { folder: string; pattern: string } | undefined {
  const { root } = system.parse(file);
  const parts = system.normalize(file).slice(root.length).split(system.sep);
  const first = parts.findIndex((part) => WILDCARD.test(part));
  if (first < 0) return undefined;
  const pattern = parts.slice(first).map((part) => part.replace(/[^*?]+/g, escapePath));
  return { folder: system.join(root, ...parts.slice(0, first)), pattern: pattern.join("/") };
}

function expand(typed: string, placeholder: string): string[] {
  const file = withHome(typed);
  const glob = parsePattern(file);
  if (!glob || existsSync(file)) return [file];
  if (OUTPUT_FILES.includes(placeholder)) throw new InputError(`${typed}: name the file to write, with no * or ?.`);
  const matches = globSync(glob.pattern, {
    cwd: glob.folder,
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== "win32",
  });
  if (matches.length === 0) throw new InputError(`${typed}: no file or folder matches this pattern.`);
  return matches.sort().map((match) => path.join(glob.folder, match.replace(/\/$/, "")));
}

function expandValue(value: unknown, placeholder: string): unknown {
  if (![...INPUTS, ...OUTPUT_FILES].includes(placeholder)) return value;
  if (Array.isArray(value)) return value.flatMap((typed: string) => expand(typed, placeholder));
  if (typeof value !== "string") return value;
  const [file, ...others] = expand(value, placeholder);
  if (others.length === 0) return file;
  throw new InputError(`${value}: this matches ${others.length + 1} paths, such as ${file}. Name only one.`);
}

/** A `preAction` hook, which serves every command under the program that has it. */
export function expandPaths(_program: Command, command: Command): void {
  command.processedArgs = command.registeredArguments.map((argument, index) =>
    expandValue(command.processedArgs[index], argument.name()),
  );
  for (const option of command.options) {
    const [key, placeholder] = [option.attributeName(), /[<[](\w+)/.exec(option.flags)?.[1] ?? ""];
    const source = command.getOptionValueSource(key);
    if (source) command.setOptionValueWithSource(key, expandValue(command.getOptionValue(key), placeholder), source);
  }
}
