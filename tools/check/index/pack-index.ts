/** Both packs, parsed once for all rules. A new kind of file gets a field here, a shape and its rules. */
import { InputError } from "../../shared/io/input-error.ts";
import { PACK_FOLDERS, type Packs } from "../../shared/packs.ts";
import { readMcstructure, type Structure } from "../../shared/structures/mcstructure.ts";
import { finding, type Finding, type Mention } from "../finding.ts";
import type { Vanilla } from "../vanilla/vanilla.ts";
import { statesOf } from "./block-states.ts";
import type { BlockStates } from "../../shared/declarations.ts";
import { definitionOf, definitionsIn, idsOf, type Definition } from "./definitions.ts";
import { decodePng, type Image } from "./images.ts";
import { absentFile, parseJson, type JsonNode } from "./json-node.ts";
import { parseLang, type LangFile } from "./lang.ts";
import { parseScript, stringsIn, type Script } from "./script.ts";

export const BP = `${PACK_FOLDERS.behavior}/`;
export const RP = `${PACK_FOLDERS.resource}/`;

interface StructureFile {
  readonly file: string;
  /** As the game names it: `structures/a/b.mcstructure` is `a:b`. */
  readonly id: string;
  readonly structure?: Structure;
  readonly problem?: Finding;
}

export interface PackIndex {
  readonly vanilla: Vanilla;
  /** By path from the folder that holds both packs. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** Files that could not be read, whole or in part. */
  readonly problems: readonly Finding[];
  /** An absent file gives an empty node. */
  readonly json: (file: string) => JsonNode;
  readonly jsonUnder: (prefix: string) => JsonNode[];
  readonly blocks: readonly Definition[];
  readonly items: readonly Definition[];
  readonly recipes: readonly Definition[];
  readonly features: readonly Definition[];
  readonly featureRules: readonly Definition[];
  readonly particles: readonly Definition[];
  readonly fogs: readonly Definition[];
  readonly attachables: readonly Definition[];
  readonly geometries: readonly Definition[];
  readonly lootTables: readonly JsonNode[];
  readonly textureSets: readonly JsonNode[];
  readonly catalog: JsonNode;
  readonly creativeGroups: readonly JsonNode[];
  readonly soundDefinitions: readonly JsonNode[];
  readonly structures: readonly StructureFile[];
  readonly images: ReadonlyMap<string, Image | undefined>;
  readonly langFiles: readonly LangFile[];
  readonly scripts: readonly Script[];
  /** Every whole string literal in the scripts. */
  readonly literals: readonly Mention[];
  /** Ours and vanilla's, by block id. */
  readonly blockStates: ReadonlyMap<string, BlockStates>;
  /** Ours and vanilla's. Each of our blocks is an item too. */
  readonly itemIds: ReadonlySet<string>;
}

function readStructure(file: string, bytes: Uint8Array): StructureFile {
  const name = file.slice(`${BP}structures/`.length, -".mcstructure".length);
  const id = name.includes("/") ? name.replace("/", ":") : `mystructure:${name}`;
  try {
    return { file, id, structure: readMcstructure(bytes) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { file, id, problem: finding("structure-file", { file }, `Not a readable structure: ${error.message}.`) };
  }
}

export function indexPacks(packs: Packs, vanilla: Vanilla): PackIndex {
  const files = new Map([
    ...[...packs.behavior].map(([name, bytes]) => [BP + name, bytes] as const),
    ...[...packs.resource].map(([name, bytes]) => [RP + name, bytes] as const),
  ]);
  const readAll = <Result>(
    prefix: string,
    ending: string,
    read: (file: string, bytes: Uint8Array) => Result,
  ): Result[] =>
    [...files].filter(([file]) => file.startsWith(prefix) && file.endsWith(ending)).map((entry) => read(...entry));

  const documents = readAll("", ".json", parseJson);
  const pngs = readAll("", ".png", (file, bytes) => ({ file, ...decodePng(file, bytes) }));
  const structures = readAll(`${BP}structures/`, ".mcstructure", readStructure);
  const scripts = readAll(`${BP}scripts/`, ".js", parseScript);
  const langFiles = readAll("", ".lang", parseLang);

  const roots = new Map(documents.map(({ root }) => [root.file, root]));
  const json = (file: string): JsonNode => roots.get(file) ?? absentFile(file);
  const jsonUnder = (prefix: string): JsonNode[] => [...roots.values()].filter(({ file }) => file.startsWith(prefix));
  const blocks = definitionsIn(jsonUnder(`${BP}blocks/`));
  const items = definitionsIn(jsonUnder(`${BP}items/`));
  const catalog = json(`${BP}item_catalog/crafting_item_catalog.json`);

  return {
    vanilla,
    files,
    problems: [
      ...[...documents, ...pngs, ...structures, ...scripts].flatMap(({ problem }) => problem ?? []),
      ...langFiles.flatMap(({ problems }) => problems),
    ],
    json,
    jsonUnder,
    blocks,
    items,
    recipes: definitionsIn(jsonUnder(`${BP}recipes/`)),
    features: definitionsIn(jsonUnder(`${BP}features/`)),
    featureRules: definitionsIn(jsonUnder(`${BP}feature_rules/`)),
    particles: definitionsIn(jsonUnder(`${RP}particles/`)),
    fogs: definitionsIn(jsonUnder(`${RP}fogs/`)),
    attachables: definitionsIn(jsonUnder(`${RP}attachables/`)),
    geometries: jsonUnder(`${RP}models/`).flatMap((root) =>
      root.get("minecraft:geometry").children.map((model) => definitionOf(root, model)),
    ),
    lootTables: jsonUnder(`${BP}loot_tables/`),
    textureSets: jsonUnder(`${RP}textures/`).filter(({ file }) => file.endsWith(".texture_set.json")),
    catalog,
    creativeGroups: [
      ...catalog.findAll("group_identifier").map((group) => group.get("name")),
      ...[...blocks, ...items].map(({ body }) => body.get("description", "menu_category", "group")),
    ],
    soundDefinitions: json(`${RP}sounds/sound_definitions.json`).get("sound_definitions").children,
    structures,
    images: new Map(pngs.map(({ file, image }) => [file, image])),
    langFiles,
    scripts,
    literals: scripts.flatMap((script) => stringsIn(script)),
    blockStates: new Map([...vanilla.blockStates, ...blocks.map((block) => [block.id, statesOf(block)] as const)]),
    itemIds: new Set([...vanilla.items, ...idsOf(items), ...idsOf(blocks)]),
  };
}
