/** The release's version is typed only in `package.json`. The committed manifests leave it out. */
import { getNodeValue } from "jsonc-parser";
import project from "../../package.json" with { type: "json" };
import { projectPath } from "../shared/io/project.ts";
import { readJson } from "../shared/io/read-json.ts";
import { jsonFile, type PackFile } from "./files.ts";

interface Entry {
  readonly uuid?: string;
  version?: readonly number[] | string;
}

interface Manifest {
  readonly header?: Entry;
  readonly modules?: readonly Entry[];
  readonly dependencies?: readonly Entry[];
}

/** A manifest has no place for a suffix such as `-rc.1`. */
const VERSION = project.version.split(".", 3).map((part) => parseInt(part, 10));

/** The pack, its modules and its dependency on our other pack each have a UUID. Minecraft's modules have a name. */
export function manifestFile(folder: string): PackFile {
  const manifest = getNodeValue(readJson(projectPath(folder, "manifest.json")).root) as Manifest;
  const { header, modules = [], dependencies = [] } = manifest;
  for (const entry of [header, ...modules, ...dependencies]) if (entry?.uuid) entry.version = VERSION;
  return jsonFile("manifest.json", manifest);
}
