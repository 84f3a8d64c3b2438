import { finding, unknownAmong, type Findings } from "../finding.ts";
import { mentionsIn, type JsonNode } from "../index/json-node.ts";
import { BP, RP, type PackIndex } from "../index/pack-index.ts";
import { compareVersions, versionOf } from "./versions.ts";

/** The first game that ships the module versions in `package.json`. Raise it with them. */
const OLDEST_GAME = "1.26.50";

function* checkPackDependencies(manifest: JsonNode, other: JsonNode): Findings {
  const [uuid, version] = [other.get("header", "uuid").text, versionOf(other.get("header", "version"))];
  if (uuid === undefined) return;
  const dependencies = manifest.get("dependencies").children.filter((entry) => !entry.get("module_name").exists);
  for (const dependency of dependencies) {
    const [wanted = "", wantedVersion] = [dependency.get("uuid").text, versionOf(dependency.get("version"))];
    if (wanted.toLowerCase() !== uuid.toLowerCase()) {
      const message = `No pack has the UUID "${wanted}". The one in ${other.file} is "${uuid}".`;
      yield finding("pack-dependency", dependency.get("uuid"), message, wanted);
    } else if (wantedVersion !== version) {
      const message = `It asks for version ${wantedVersion}, but ${other.file} is ${version}.`;
      yield finding("pack-dependency", dependency.get("version"), message);
    }
  }
  if (dependencies.length === 0 && manifest.file.startsWith(BP) && manifest.exists) {
    const message = `It does not depend on "${uuid}", so a world could take it without its resource pack.`;
    yield finding("pack-dependency", manifest.get("dependencies"), message);
  }
}

function* checkModules({ vanilla }: PackIndex, manifest: JsonNode): Findings {
  const engine = manifest.get("header", "min_engine_version");
  for (const dependency of manifest.get("dependencies").children) {
    const [name, node] = [dependency.get("module_name").text, dependency.get("version")];
    if (name === undefined) continue;
    const [version, compiled] = [versionOf(node), vanilla.modules.get(name)?.version];
    const fault = (message: string): Findings => [finding("script-module", node, message, name)];
    if (compiled === undefined) {
      yield* fault(`"${name}" is not a stable module. Those are ${[...vanilla.modules.keys()].join(" and ")}.`);
    } else if (/beta|alpha|rc|preview/.test(version)) {
      yield* fault(`${name} ${version} needs the Beta APIs experiment and breaks with each update. Use ${compiled}.`);
    } else if (version !== compiled) {
      yield* fault(`${name} ${version} is not the version that the scripts are written for. Use ${compiled}.`);
    } else if (engine.exists && compareVersions(versionOf(engine), OLDEST_GAME) < 0) {
      yield* fault(`${name} ${version} needs game ${OLDEST_GAME}, but min_engine_version is ${versionOf(engine)}.`);
    }
  }
}

function* checkEntry({ files, scripts }: PackIndex, manifest: JsonNode): Findings {
  const modules = manifest.get("modules").children.filter((module) => module.get("type").text === "script");
  if (modules.length === 0 && scripts.length > 0 && manifest.exists) {
    yield finding("script-entry", manifest.get("modules"), "There is no script module, so the scripts never run.");
  }
  for (const field of modules.flatMap((module) => [module.get("entry"), module.get("language")])) {
    if (!field.exists) yield finding("script-entry", field, `The script module needs "${field.key}".`);
  }
  const names = new Set(
    [...files.keys()]
      .filter((file) => file.startsWith(BP) && file.endsWith(".js"))
      .map((file) => file.slice(BP.length)),
  );
  const entries = mentionsIn(modules.map((module) => module.get("entry")));
  yield* unknownAmong({ rule: "script-entry", kind: "script file", names }, entries);
}

export function* checkManifests(index: PackIndex): Findings {
  const [behavior, resource] = [index.json(`${BP}manifest.json`), index.json(`${RP}manifest.json`)];
  for (const { file } of [behavior, resource]) {
    if (!index.files.has(file)) yield finding("file-shape", { file }, "The file is missing, so the game sees no pack.");
  }
  yield* checkPackDependencies(behavior, resource);
  yield* checkPackDependencies(resource, behavior);
  yield* checkModules(index, behavior);
  yield* checkEntry(index, behavior);

  const capabilities = resource.get("capabilities");
  if (resource.exists && index.textureSets.length > 0 && !capabilities.children.some(({ text }) => text === "pbr")) {
    yield finding("pbr-capability", capabilities, 'Texture sets are ignored unless "capabilities" lists "pbr".');
  }
}
