/** Reads a copy of Mojang's bedrock-samples. Only `metadata` is required; the vanilla packs are used when they are there. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { InputError } from "../../shared/io/input-error.ts";
import { PACK_FOLDERS } from "../../shared/packs.ts";
import type { BlockStates } from "../../shared/declarations.ts";
import { parseJson, type JsonNode } from "../index/json-node.ts";
import { parseLang } from "../index/lang.ts";
import type { ResourceKind } from "./borrowed.ts";

export interface ArgumentCount {
  readonly min: number;
  readonly max: number;
}

export interface Samples {
  readonly folder: string;
  readonly items: readonly string[];
  readonly blockStates: ReadonlyMap<string, BlockStates>;
  readonly molang: ReadonlyMap<string, ArgumentCount>;
  readonly resources?: Readonly<Record<ResourceKind, readonly string[]>>;
}

const named = z.object({ name: z.string() });
const stateValue = z.object({ value: z.union([z.boolean(), z.number(), z.string()]) });
const molangFunctions = z.array(named.extend({ min_args: z.number().default(0), max_args: z.number().optional() }));

const ITEMS = z.object({ data_items: z.array(named) });
const BLOCKS = z.object({
  block_properties: z.array(named.extend({ values: z.array(stateValue) })),
  data_items: z.array(named.extend({ properties: z.array(named).default([]) })),
});
const MOLANG = z.object({ queries: molangFunctions, math_functions: molangFunctions });

export function wrongSamples(folder: string, cause: string): InputError {
  return new InputError(
    `--samples ${folder}: ${cause}. Give the top folder of a recent copy of github.com/Mojang/bedrock-samples, ` +
      "the one that holds metadata, or leave --samples out.",
  );
}

function readBytes(folder: string, file: string): Uint8Array {
  if (!existsSync(path.join(folder, file))) throw wrongSamples(folder, `it has no ${file}`);
  return readFileSync(path.join(folder, file));
}

export function readSample(folder: string, file: string): JsonNode {
  const { root, problem } = parseJson(file, readBytes(folder, file));
  if (problem) throw wrongSamples(folder, `${file} is not valid JSON`);
  return root;
}

function readList<List>(folder: string, file: string, shape: z.ZodType<List>): List {
  const parsed = shape.safeParse(readSample(folder, file).value);
  if (!parsed.success) throw wrongSamples(folder, `${file} is not laid out as expected`);
  return parsed.data;
}

function readBlockStates(folder: string): Samples["blockStates"] {
  const list = readList(folder, "metadata/vanilladata_modules/mojang-blocks.json", BLOCKS);
  const values = new Map(list.block_properties.map((state) => [state.name, state.values.map(({ value }) => value)]));
  return new Map(
    list.data_items.map((block) => [
      block.name,
      new Map(block.properties.map(({ name }) => [name, values.get(name) ?? []])),
    ]),
  );
}

function readResources(folder: string): Samples["resources"] {
  if (!Object.values(PACK_FOLDERS).every((pack) => existsSync(path.join(folder, pack)))) return undefined;
  const list = (pack: string): string[] =>
    readdirSync(path.join(folder, pack), { recursive: true, encoding: "utf8" }).map((file) =>
      file.replaceAll(path.sep, "/"),
    );
  const files = list(PACK_FOLDERS.resource);
  const read = (file: string): JsonNode => readSample(folder, `resource_pack/${file}`);
  const keys = (file: string, field: string): string[] =>
    read(file)
      .get(field)
      .children.map(({ key }) => key);
  return {
    sounds: keys("sounds/sound_definitions.json", "sound_definitions"),
    soundFiles: files.flatMap((file) => /^(sounds\/.*)\.(?:fsb|ogg|wav)$/.exec(file)?.[1] ?? []),
    blockSounds: keys("sounds.json", "block_sounds"),
    particles: files
      .filter((file) => /^particles\/.*\.json$/.test(file))
      .flatMap((file) => read(file).get("particle_effect", "description", "identifier").text ?? []),
    textures: files.flatMap((file) => /^(textures\/.*)\.(?:png|tga|jpg)$/.exec(file)?.[1] ?? []),
    terrainKeys: keys("textures/terrain_texture.json", "texture_data"),
    itemKeys: keys("textures/item_texture.json", "texture_data"),
    langKeys: [...parseLang("", readBytes(folder, "resource_pack/texts/en_US.lang")).lines.keys()],
    lootTables: list(PACK_FOLDERS.behavior).filter((file) => file.startsWith("loot_tables/")),
  };
}

export function readSamples(folder: string): Samples {
  if (!existsSync(folder)) throw wrongSamples(folder, "no such folder");
  const molang = readList(folder, "metadata/molang_modules/mojang-molang-queries.json", MOLANG);
  return {
    folder,
    items: readList(folder, "metadata/vanilladata_modules/mojang-items.json", ITEMS).data_items.map(({ name }) => name),
    blockStates: readBlockStates(folder),
    molang: new Map([
      // Vanilla's own files give some queries more arguments than the list allows.
      ...molang.queries.map(({ name, min_args: min }) => [name, { min, max: Infinity }] as const),
      ...molang.math_functions.map(
        ({ name, min_args: min, max_args: max = Infinity }) => [name, { min, max }] as const,
      ),
    ]),
    resources: readResources(folder),
  };
}
