/** One file for each release: a world that it saved, and the names by which worlds know its packs and their contents. */
import { readdirSync, readFileSync } from "node:fs";
import { projectPath } from "../../tools/shared/io/project.ts";
import { packContent } from "../../tools/engine/host/pack-content.ts";

const FOLDER = projectPath("tests", "fixtures", "saves");

export const THIS_RELEASE = JSON.parse(readFileSync(projectPath("package.json"), "utf8")).version;

export const fixturePath = (release) => `${FOLDER}/${release}.json`;

export const releases = () => readdirSync(FOLDER).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);

export const readFixture = (release) => JSON.parse(readFileSync(fixturePath(release), "utf8"));

function uuidsOf(pack) {
  const { header, modules } = JSON.parse(new TextDecoder().decode(pack.get("manifest.json")));
  return Object.fromEntries([["header", header.uuid], ...modules.map(({ type, uuid }) => [type, uuid])]);
}

function statesOf({ identifier, states = {}, traits = {} }) {
  const valuesOf = ({ values: { min, max } }) => Array.from({ length: max - min + 1 }, (_, step) => min + step);
  const own = Object.entries(states).flatMap(([name, values]) =>
    (Array.isArray(values) ? values : valuesOf(values)).map((value) => `${name}=${value}`),
  );
  const borrowed = Object.values(traits).flatMap((trait) => trait.enabled_states ?? []);
  return [identifier, ...[...own, ...borrowed].map((state) => `${identifier} ${state}`)];
}

export function namesIn(packs) {
  const { blocks, items } = packContent(packs, "en_US", []);
  return {
    uuids: { behavior: uuidsOf(packs.behavior), resource: uuidsOf(packs.resource) },
    blocks: blocks.flatMap(({ description }) => statesOf(description)),
    items: items.map(({ description }) => description.identifier),
  };
}
