/** The server's side of the console, and what it reads from its folder. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

export const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/** How this one misbehaves. See `standIn` in `../servers.ts`. */
export const variant = readJson("stand-in.json");

export const properties = Object.fromEntries(
  [...readFileSync("server.properties", "utf8").matchAll(/^([\w-]+)=(.*?)\r?$/gm)].map(([, key, value]) => [
    key,
    value,
  ]),
);
export const worldFolder = path.join("worlds", properties["level-name"]);

export function print(level, text) {
  const stamp = new Date().toISOString().replace("T", " ").replace(".", ":").replace("Z", "");
  process.stdout.write(`[${stamp} ${level}] ${text}\r\n`);
}

export function printContent(level, text) {
  if (properties["content-log-console-output-enabled"] === "true") print(level, text);
}

/** The folder of the pack that the world lists, which must have the listed version. */
export function listedPack(side) {
  const [list, shelf] = [`world_${side}_packs.json`, `${side}_packs`].map((name) => path.join(worldFolder, name));
  if (!existsSync(list)) return undefined;
  const [{ pack_id, version }] = readJson(list);
  const found = readdirSync(shelf)
    .map((name) => path.join(shelf, name))
    .find((folder) => {
      const { header } = readJson(path.join(folder, "manifest.json"));
      return header.uuid === pack_id && String(header.version) === String(version);
    });
  if (!found)
    print("WARN", `Configured pack (id: ${pack_id}, version: ${version.join(".")}) was not found and was ignored`);
  return found;
}
