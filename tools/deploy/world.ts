/** Which world a deployment goes into. */
import { existsSync } from "node:fs";
import path from "node:path";
import { InputError } from "../shared/io/input-error.ts";
import { namesIn } from "../shared/io/write-file.ts";
import { isFolder } from "./folders.ts";
import { settingOf, type Properties } from "./properties.ts";

export interface World {
  readonly name: string;
  readonly folder: string;
  readonly notes: readonly string[];
}

const DEFAULT_LEVEL = "Bedrock level";

/** Windows drops a name's trailing dots and spaces, so a name of nothing else means `worlds` or its parent. */
const NOT_A_FOLDER_NAME = /[/\\\p{Cc}]|^[. ]*$/u;

export function worldsOf(server: string): string[] {
  const worlds = path.join(server, "worlds");
  return namesIn(worlds).filter((name) => isFolder(path.join(worlds, name)));
}

function folderOf(server: string, name: string, source: string): string {
  if (NOT_A_FOLDER_NAME.test(name)) {
    throw new InputError(`${source} ${JSON.stringify(name)} is not the name of a folder directly inside worlds/.`);
  }
  const folder = path.join(server, "worlds", name);
  if (existsSync(folder) && !isFolder(folder)) throw new InputError(`${folder}: not a folder`);
  return folder;
}

function describeWorlds(server: string): string {
  const names = worldsOf(server).map((name) => `"${name}"`);
  return names.length > 0 ? `The server's worlds are: ${names.join(", ")}.` : "The server has no worlds yet.";
}

function activeWorld(server: string, properties: Properties): World {
  const { file, lines, settings } = properties;
  const level = settingOf(properties, "level-name");
  const name = level?.value ?? DEFAULT_LEVEL;
  const notes: string[] = [];

  if (!level) {
    const garbled = lines.findIndex((line) => /^[^#=\w]*level.?name/i.test(line));
    if (garbled >= 0) throw new InputError(`${file}:${garbled + 1}: write this line as level-name=NAME.`);
    notes.push(`${file} has no level-name, so the default, "${name}", was used.`);
  } else if (settings.some(({ key, value }) => key === level.key && value !== name)) {
    notes.push(`${file} gives level-name more than once. The last, on line ${level.line}, was used; delete the rest.`);
  }
  const source = `${file}:${level?.line ?? 1}: level-name`;
  const folder = folderOf(server, name, source);
  if (!existsSync(folder)) {
    if (/^(["']).*\1$/.test(name)) throw new InputError(`${source} ${name} must be written without quotes.`);
    notes.push(`"${name}" is a new world, for the server to generate when it starts. ${describeWorlds(server)}`);
  }
  return { name, folder, notes };
}

/** Only the active world may be new: any other missing name is taken for a typing mistake. */
export function chooseWorld(server: string, properties: Properties, name: string | undefined): World {
  const active = settingOf(properties, "level-name")?.value ?? DEFAULT_LEVEL;
  if (name === undefined || name === active) return activeWorld(server, properties);
  const folder = folderOf(server, name, "--world");
  if (!existsSync(folder)) {
    throw new InputError(`--world: there is no ${folder}. ${describeWorlds(server)} For a new one, set level-name.`);
  }
  return { name, folder, notes: [`The server plays "${active}". To play this world, set level-name=${name}.`] };
}
