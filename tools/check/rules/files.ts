/** Each file on its own: its shape, its format version, and ids or keys given twice. */
import type { z } from "zod";
import { finding, type Findings } from "../finding.ts";
import type { JsonNode } from "../index/json-node.ts";
import { BP, RP, type PackIndex } from "../index/pack-index.ts";
import { FEATURE_FILE, FEATURE_RULE_FILE, LOOT_FILE, RECIPE_FILE } from "../shapes/behavior.ts";
import { BLOCK_FILE } from "../shapes/block.ts";
import { CATALOG_FILE, ITEM_FILE } from "../shapes/item.ts";
import { manifestFile } from "../shapes/manifest.ts";
import * as resources from "../shapes/resources.ts";
import { shapeFindings } from "../shapes/shape.ts";
import { compareVersions, versionOf } from "./versions.ts";

/** By the start of the path. */
const SHAPES: Readonly<Record<string, z.ZodType>> = {
  [`${BP}manifest.json`]: manifestFile("data script"),
  [`${BP}blocks/`]: BLOCK_FILE,
  [`${BP}items/`]: ITEM_FILE,
  [`${BP}item_catalog/`]: CATALOG_FILE,
  [`${BP}recipes/`]: RECIPE_FILE,
  [`${BP}loot_tables/`]: LOOT_FILE,
  [`${BP}features/`]: FEATURE_FILE,
  [`${BP}feature_rules/`]: FEATURE_RULE_FILE,
  [`${BP}texts/languages.json`]: resources.LANGUAGES_FILE,
  [`${RP}manifest.json`]: manifestFile("resources"),
  [`${RP}attachables/`]: resources.ATTACHABLE_FILE,
  [`${RP}fogs/`]: resources.FOG_FILE,
  [`${RP}models/blocks/`]: resources.MODEL_FILE,
  [`${RP}models/entity/`]: resources.MODEL_FILE,
  [`${RP}particles/`]: resources.PARTICLE_FILE,
  [`${RP}sounds/sound_definitions.json`]: resources.SOUND_DEFINITIONS_FILE,
  [`${RP}textures/item_texture.json`]: resources.ATLAS_FILE,
  [`${RP}textures/terrain_texture.json`]: resources.ATLAS_FILE,
  [`${RP}textures/flipbook_textures.json`]: resources.FLIPBOOK_FILE,
  [`${RP}texts/languages.json`]: resources.LANGUAGES_FILE,
};

/** The formats that the shapes describe. The game reads an older file by other rules. */
const OLDEST_FORMATS = { blocks: "1.26.20", items: "1.26.30" } as const;

export function isOlderThanShapes(kind: keyof typeof OLDEST_FORMATS, root: JsonNode): boolean {
  const { text } = root.get("format_version");
  return text !== undefined && compareVersions(text, OLDEST_FORMATS[kind]) < 0;
}

export function* checkShapes(index: PackIndex): Findings {
  for (const [prefix, shape] of Object.entries(SHAPES)) {
    for (const root of index.jsonUnder(prefix)) yield* shapeFindings("file-shape", root, shape);
  }
  for (const root of index.textureSets) yield* shapeFindings("file-shape", root, resources.TEXTURE_SET_FILE);
}

export function* checkFormatVersions(index: PackIndex): Findings {
  const engine = versionOf(index.json(`${BP}manifest.json`).get("header", "min_engine_version"));
  for (const root of index.jsonUnder("")) {
    const node = root.get("format_version");
    if (node.text === undefined) continue;
    if (!/^\d+\.\d+(\.\d+)?$/.test(node.text)) {
      yield finding("format-version", node, `"${node.text}" is not a version such as "1.26.20".`);
    } else if (engine && compareVersions(node.text, engine) > 0) {
      yield finding("format-version", node, `Format ${node.text} is newer than min_engine_version ${engine}.`);
    }
  }
  for (const kind of ["blocks", "items"] as const) {
    for (const { root } of index[kind]) {
      if (!isOlderThanShapes(kind, root)) continue;
      const node = root.get("format_version");
      const message = `Format ${String(node.text)} cannot be checked: write ${kind} in ${OLDEST_FORMATS[kind]} or later.`;
      yield finding("format-version", node, message);
    }
  }
}

function* repeats(nodes: readonly JsonNode[], nameOf: (node: JsonNode) => string | undefined): Findings {
  const seen = new Map<string, JsonNode>();
  for (const node of nodes) {
    const name = nameOf(node);
    if (name === undefined) continue;
    const first = seen.get(name);
    if (first)
      yield finding("duplicate-id", node, `"${name}" is already at ${first.file}:${String(first.line)}.`, name);
    else seen.set(name, node);
  }
}

export function* checkDuplicates(index: PackIndex): Findings {
  const { blocks, items, recipes, features, featureRules, particles, fogs, geometries, attachables } = index;
  // An item may share its block's id.
  for (const kind of [blocks, items, recipes, features, featureRules, particles, fogs, geometries, attachables]) {
    yield* repeats(
      kind.map(({ idNode }) => idNode),
      ({ text }) => text,
    );
  }
  const uuids = [BP, RP]
    .map((pack) => index.json(`${pack}manifest.json`))
    .flatMap((manifest) => [manifest.get("header"), ...manifest.get("modules").children])
    .map((part) => part.get("uuid"));
  yield* repeats(uuids, ({ text }) => text?.toLowerCase());
  for (const node of index.jsonUnder("").flatMap((root) => root.walk()))
    yield* repeats(node.children, ({ key }) => key);
}
