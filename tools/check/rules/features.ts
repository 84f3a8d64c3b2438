import path from "node:path";
import { finding, mention, unknownAmong, type Findings } from "../finding.ts";
import { idsOf } from "../index/definitions.ts";
import { mentionsIn, type JsonNode } from "../index/json-node.ts";
import type { PackIndex } from "../index/pack-index.ts";
import { checkBlockDescriptors } from "./ids.ts";

const FEATURE_FIELDS = ["places_feature", "features", "feature_to_snap", "feature_to_place", "vegetation_feature"];
const BLOCK_FIELDS = ["places_block", "may_replace", "block_allowlist", "replaceable_blocks"];

export function* checkFeatures(index: PackIndex): Findings {
  const definitions = [...index.features, ...index.featureRules];
  for (const { id, idNode } of definitions) {
    const [name, fileName] = [id.split(/[:/]/).at(-1), path.posix.basename(idNode.file, ".json")];
    if (!name || name === fileName) continue;
    yield finding("feature-id", idNode, `The game loads "${id}" only from a file named ${name}.json.`, id);
  }

  const fields = (...keys: string[]): JsonNode[] => definitions.flatMap(({ body }) => body.findAll(...keys));
  // Vanilla's features are listed nowhere, so only their namespace can be trusted.
  const placed = mentionsIn(fields(...FEATURE_FIELDS).flatMap((field) => field.walk())).filter(
    ({ name }) => !name.startsWith("minecraft:"),
  );
  yield* unknownAmong({ rule: "feature-id", kind: "feature", names: new Set(idsOf(index.features)) }, placed);

  const blocks = fields(...BLOCK_FIELDS).flatMap((field) => field.oneOrMany);
  yield* checkBlockDescriptors(
    index,
    blocks.map((node) => (node.get("block").exists ? node.get("block") : node)),
  );

  const structures = mentionsIn(fields("structure_name")).map((found) =>
    mention(found, found.name.includes(":") ? found.name : `mystructure:${found.name}`),
  );
  const names = new Set(index.structures.map(({ id }) => id));
  yield* unknownAmong({ rule: "structure-file", kind: "structure", names }, structures);
}
