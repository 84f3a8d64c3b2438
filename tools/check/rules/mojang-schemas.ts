/** Mojang's JSON schemas, from a copy of bedrock-samples. */
import path from "node:path";
import { Ajv, type AnySchemaObject, type ErrorObject } from "ajv";
import { InputError, messageOf } from "../../shared/io/input-error.ts";
import { finding, type Finding } from "../finding.ts";
import type { JsonNode } from "../index/json-node.ts";
import { BP, RP, type PackIndex } from "../index/pack-index.ts";
import { pathOf } from "../shapes/shape.ts";
import { readSample, wrongSamples } from "../vanilla/samples.ts";
import { jigsawSchemas } from "./worldgen.ts";

const SCHEMAS = "metadata/json_schemas";

interface Subject {
  readonly schema: string;
  /** Most schemas describe what stands under a file's root key. */
  readonly nodes: (index: PackIndex) => JsonNode[];
  /** Rewrites what is valid but the schema has no place for. It is a `JSON.stringify` replacer. */
  readonly adapt?: (key: string, value: unknown) => unknown;
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** The schema lists a state's values as strings only, and lacks two faces that Mojang's documentation gives. */
function adaptBlock(key: string, value: unknown): unknown {
  if (key === "allowed_faces" && Array.isArray(value)) return value.filter((face) => face !== "side" && face !== "all");
  if (key !== "description" || typeof value !== "object" || !value || !("states" in value)) return value;
  const listsAsText = (_: string, inner: unknown): unknown => (Array.isArray(inner) ? inner.map(asText) : inner);
  return { ...value, states: JSON.parse(JSON.stringify(value.states, listsAsText)) as unknown };
}

/** The only manifest schema is for format 3, which differs from 2 in writing versions as text. */
function versionsAsText(key: string, value: unknown): unknown {
  return key.endsWith("version") && Array.isArray(value) ? value.map(asText).join(".") : value;
}

const SUBJECTS: readonly Subject[] = [
  {
    schema: "server/block/1.26.20/Blocks.json",
    nodes: ({ blocks }) => blocks.map(({ body }) => body),
    adapt: adaptBlock,
  },
  { schema: "server/item/1.26.30/ItemDocument.json", nodes: ({ items }) => items.map(({ body }) => body) },
  {
    schema: "server/crafting_catalog/1.21.60/Crafting Catalog Document.json",
    nodes: ({ catalog }) => [catalog.get("minecraft:crafting_items_catalog")],
  },
  {
    schema: "client/particles/1.21.10/Particle Effect Data.json",
    nodes: ({ particles }) => particles.map(({ body }) => body),
  },
  {
    schema: "client_server/packaging/3.0.0/Manifest.json",
    nodes: ({ json }) => [json(`${BP}manifest.json`), json(`${RP}manifest.json`)],
    adapt: versionsAsText,
  },
];

/** The game takes the first branch of a `oneOf` that fits, and many of Mojang's branches overlap. */
function loadSchema(folder: string, uri: string): AnySchemaObject {
  const file = path.posix.join(SCHEMAS, decodeURIComponent(new URL(uri).pathname));
  const text = JSON.stringify(readSample(folder, file).value).replaceAll('"oneOf":', '"anyOf":');
  return { ...(JSON.parse(text) as AnySchemaObject), $id: uri };
}

/** A failed `anyOf` reports every branch. The deepest errors come from the branch that was meant. */
function findingsFor(node: JsonNode, errors: readonly ErrorObject[]): Finding[] {
  const paths = [...new Set(errors.map(({ instancePath }) => instancePath))];
  return paths
    .filter((pointer) => !paths.some((other) => other.startsWith(`${pointer}/`)))
    .map((pointer) => {
      const at = node.get(
        ...pointer
          .split("/")
          .slice(1)
          .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~")),
      );
      const causes = errors
        .filter(({ instancePath, keyword }) => instancePath === pointer && keyword !== "anyOf")
        .map(({ message = "", params, propertyName }) =>
          [propertyName, message, (params.allowedValues as string[] | undefined)?.join(", ")].filter(Boolean).join(" "),
        );
      return finding("mojang-schema", at, `${pathOf(at)}: ${[...new Set(causes)].join(", or ")}.`);
    });
}

export async function checkMojangSchemas(index: PackIndex, folder: string): Promise<Finding[]> {
  const ajv = new Ajv({
    strict: false,
    allErrors: true,
    unicodeRegExp: false,
    validateFormats: false,
    loadSchema: (uri) => Promise.resolve(loadSchema(folder, uri)),
  });
  const findings: Finding[] = [];
  for (const { schema, nodes, adapt } of SUBJECTS.concat(jigsawSchemas(index))) {
    const validate = await ajv.compileAsync({ $ref: `file:///${encodeURI(schema)}` }).catch((error: unknown) => {
      throw error instanceof InputError ? error : wrongSamples(folder, `${schema} is not usable (${messageOf(error)})`);
    });
    for (const node of nodes(index).filter(({ exists }) => exists)) {
      validate(JSON.parse(JSON.stringify(node.value, adapt)));
      findings.push(...findingsFor(node, validate.errors ?? []));
    }
  }
  return findings;
}
