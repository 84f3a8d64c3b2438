/** Jigsaw structures, their pools and their sets. The game logs nothing for most of these mistakes. */
import { z } from "zod";
import { finding, unknownAmong, type Findings } from "../finding.ts";
import { definitionsIn, idsOf, type Definition } from "../index/definitions.ts";
import { mentionsIn, type JsonNode } from "../index/json-node.ts";
import { BP, type PackIndex } from "../index/pack-index.ts";
import { fields, shapeFindings } from "../shapes/shape.ts";
import { JIGSAW, POOL, SET } from "../shapes/worldgen.ts";
import { BIOME_TAGS } from "../vanilla/biome-tags.ts";
import { checkFit } from "./jigsaw-fit.ts";

const KINDS = {
  structures: { key: "minecraft:jigsaw", shape: JIGSAW, schema: "client_server/world/1.21.20/JigsawStructure.json" },
  template_pools: { key: "minecraft:template_pool", shape: POOL, schema: "server/world/1.21.20/Template Pool.json" },
  structure_sets: {
    key: "minecraft:structure_set",
    shape: SET,
    schema: "client_server/world/1.21.20/Structure Set.json",
  },
} as const;

function definitions(index: PackIndex, folder: string): Definition[] {
  return definitionsIn(index.jsonUnder(`${BP}worldgen/${folder}/`));
}

/** Mojang's schema for each kind of jigsaw file that the pack has. */
export function jigsawSchemas(index: PackIndex): { schema: string; nodes: () => JsonNode[] }[] {
  return Object.entries(KINDS).flatMap(([folder, { schema }]) => {
    const bodies = definitions(index, folder).map(({ body }) => body);
    return bodies.length > 0 ? [{ schema, nodes: () => bodies }] : [];
  });
}

function* checkFiles(index: PackIndex): Findings {
  for (const [folder, { key, shape }] of Object.entries(KINDS)) {
    const seen = new Set<string>();
    for (const { id, idNode, root } of definitions(index, folder)) {
      yield* shapeFindings("file-shape", root, fields({ format_version: z.string(), [key]: shape }));
      if (id && seen.has(id)) yield finding("duplicate-id", idNode, `"${id}" is already in worldgen/${folder}.`, id);
      seen.add(id);
    }
  }
  for (const root of index.jsonUnder(`${BP}worldgen/jigsaw_structures/`)) {
    yield finding("jigsaw-id", { file: root.file }, "The game now reads these from worldgen/structures.");
  }
}

function locationsIn({ body }: Definition): JsonNode[] {
  return body.findAll("location");
}

function fileOf(location: string): string {
  return `${BP}structures/${location}.mcstructure`;
}

function* checkNames(index: PackIndex): Findings {
  const [structures, pools] = [definitions(index, "structures"), definitions(index, "template_pools")];
  for (const { id, idNode } of structures.filter((structure) => structure.id.includes("/"))) {
    yield finding("jigsaw-id", idNode, `/locate cannot take "${id}": leave the "/" out.`, id);
  }

  // Vanilla's pools and structures are listed nowhere, so only their namespace can be trusted.
  const unknown = (kind: string, known: Definition[], users: Definition[], ...keys: string[]): Findings =>
    unknownAmong(
      { rule: "jigsaw-id", kind, names: new Set(idsOf(known)) },
      mentionsIn(users.flatMap(({ body }) => body.findAll(...keys))).filter(({ name }) => !/^minecraft:./.test(name)),
    );
  yield* unknown("template pool", pools, [...structures, ...pools], "start_pool", "fallback");
  yield* unknown("jigsaw structure", structures, definitions(index, "structure_sets"), "structure");

  const paths = index.structures.map(({ file }) => file.slice(`${BP}structures/`.length, -".mcstructure".length));
  for (const found of mentionsIn(pools.flatMap(locationsIn))) {
    if (found.name.includes(":")) {
      const message = `A location is a path under structures: write "${found.name.replace(":", "/")}".`;
      yield finding("structure-file", found, message, found.name);
    } else yield* unknownAmong({ rule: "structure-file", kind: "structure file", names: new Set(paths) }, [found]);
  }

  const ownTags = mentionsIn(
    index.jsonUnder(`${BP}biomes/`).flatMap((root) => root.findAll("tags")[0]?.children ?? []),
  );
  const tests = structures
    .flatMap(({ body }) => body.get("biome_filters").walk())
    .filter((filter) => filter.get("test").text === "has_biome_tag");
  yield* unknownAmong(
    { rule: "jigsaw-id", kind: "biome tag", names: new Set([...BIOME_TAGS, ...ownTags.map(({ name }) => name)]) },
    mentionsIn(tests.map((filter) => filter.get("value"))),
  );
}

function* checkPlacement(index: PackIndex): Findings {
  const pools = definitions(index, "template_pools");
  for (const structure of definitions(index, "structures")) {
    const startPools = pools.filter(({ id }) => id === structure.body.get("start_pool").text);
    for (const { name } of mentionsIn(startPools.flatMap(locationsIn))) {
      const size = index.structures.find(({ file }) => file === fileOf(name))?.structure?.size;
      if (size) yield* checkFit(structure, `"${name}"`, size);
    }
  }
  for (const { body } of definitions(index, "structure_sets")) {
    const [separation, spacing] = [body.get("placement", "separation"), body.get("placement", "spacing").number];
    if (separation.number === undefined || spacing === undefined || 2 * separation.number < spacing) continue;
    yield finding("jigsaw-fit", separation, `The separation must be less than half of the spacing, ${spacing}.`);
  }
}

export function* checkWorldgen(index: PackIndex): Findings {
  yield* checkFiles(index);
  yield* checkNames(index);
  yield* checkPlacement(index);
}
