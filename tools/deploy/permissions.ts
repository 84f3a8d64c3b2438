/** A server lets a script import only the modules that its `permissions.json` allows. */
import { existsSync } from "node:fs";
import path from "node:path";
import { getNodeValue } from "jsonc-parser";
import { z } from "zod";
import { InputError } from "../shared/io/input-error.ts";
import { readJson } from "../shared/io/read-json.ts";
import type { Pack } from "../shared/packs.ts";
import { MANIFEST, parseManifest } from "./manifest.ts";

const manifestShape = z.object({
  modules: z.array(z.object({ type: z.string(), uuid: z.string() })),
  dependencies: z.array(z.object({ module_name: z.string().optional() })),
});
const permissionsShape = z.object({ allowed_modules: z.array(z.unknown()) }).catch({ allowed_modules: [] });

export function permissionNotes(server: string, behavior: Pack): string[] {
  const { modules, dependencies } = manifestShape.parse(parseManifest(behavior.get(MANIFEST)));
  // A folder named after the script module takes the place of the default one.
  const file = [...modules.filter(({ type }) => type === "script").map(({ uuid }) => uuid), "default"]
    .map((folder) => path.join(server, "config", folder, "permissions.json"))
    .find((each) => existsSync(each));
  if (!file) return [];
  try {
    const allowed = permissionsShape.parse(getNodeValue(readJson(file).root)).allowed_modules;
    const missing = dependencies.flatMap(({ module_name: name }) =>
      name && !allowed.includes(name) ? [`"${name}"`] : [],
    );
    return missing.length > 0
      ? [`${file}: add ${missing.join(" and ")} to allowed_modules, or the script will not load.`]
      : [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [`The modules that the server allows could not be checked. ${error.message}`];
  }
}
