/** Folds some 32,000 pairs of Java and Bedrock states, for each version, into families that many blocks share. */
import { group } from "d3-array";
import { formatBlock, formatProperties, parseBlock, shortId } from "../../structures/convert/blocks/block.ts";
import type { Block, Properties } from "../../structures/convert/blocks/block.ts";
import { currentBlock, VERSIONS } from "../../structures/convert/blocks/renames.ts";
import type { StateRow, Tables, Variant } from "../../structures/convert/tables/index.ts";
import { BEDROCK, JAVA, type Source } from "./source.ts";

interface Pair {
  readonly java: Block;
  readonly bedrock: Block;
}

type Shape = Tables["blocks"]["shapes"][number];

function only(properties: Properties, isKept: (key: string) => boolean): Properties {
  return Object.fromEntries(Object.entries(properties).filter(([key]) => isKept(key)));
}

function pairsOf(source: Source, version: string): ReadonlyMap<string, Pair[]> {
  const table = source.get(`bedrock/${version}/blocksJ2B.json`) as Record<string, string>;
  const pairs = Object.entries(table).map(([java, bedrock]) => ({
    java: currentBlock(parseBlock(java), VERSIONS.newest),
    bedrock: parseBlock(bedrock),
  }));
  return group(pairs, ({ java }) => shortId(java.name));
}

function valuesOf(pairs: readonly Pair[], first: Properties = {}): Shape {
  const keys = Object.keys(pairs[0]?.java.properties ?? {});
  const all = [first, ...pairs.map(({ java }) => java.properties)];
  return Object.fromEntries(keys.map((key) => [key, [...new Set(all.flatMap((properties) => properties[key] ?? []))]]));
}

/** A block newer than the list of defaults takes those of an older one with the same properties. */
function shapesOf(source: Source, current: ReadonlyMap<string, Pair[]>): ReadonlyMap<string, Shape> {
  const list = source.get(`pc/${JAVA}/blocks.json`) as { name: string; defaultState: number; minStateId: number }[];
  const places = new Map(list.map(({ name, defaultState, minStateId }) => [name, defaultState - minStateId]));
  const kindOf = (pairs: readonly Pair[]): string => JSON.stringify(valuesOf(pairs));
  const byKind = new Map(list.map(({ name }) => [kindOf(current.get(name) ?? []), places.get(name)]));
  return new Map(
    [...current].map(([name, pairs]) => {
      const place = places.get(name) ?? byKind.get(kindOf(pairs)) ?? 0;
      return [name, valuesOf(pairs, pairs[place]?.java.properties)];
    }),
  );
}

/** The rows nearest to the default come first, so they win when Bedrock's states leave a choice. */
function fold(pairs: readonly Pair[], shape: Shape): { rows: StateRow[]; names: string[] } {
  const matters = (key: string): boolean => {
    const alike = group(pairs, ({ java }) => formatProperties(only(java.properties, (other) => other !== key)));
    return [...alike.values()].some((some) => new Set(some.map(({ bedrock }) => formatBlock(bedrock))).size > 1);
  };
  const keys = Object.keys(shape).filter(matters);
  const varies = (key: string): boolean => new Set(pairs.map(({ bedrock }) => bedrock.properties[key])).size > 1;
  const varying = new Set([...new Set(pairs.flatMap(({ bedrock }) => Object.keys(bedrock.properties)))].filter(varies));
  const oddness = ({ java }: Pair): number => keys.filter((key) => java.properties[key] !== shape[key]?.[0]).length;
  const names: string[] = [];
  const rows = new Map<string, StateRow>();
  for (const { java, bedrock } of pairs.toSorted((a, b) => oddness(a) - oddness(b))) {
    const name = formatBlock({ ...bedrock, properties: only(bedrock.properties, (key) => !varying.has(key)) });
    if (!names.includes(name)) names.push(name);
    const properties = formatProperties(only(java.properties, (key) => keys.includes(key)));
    const states = formatProperties(only(bedrock.properties, (key) => varying.has(key)));
    rows.set(properties, [properties, names.indexOf(name), states]);
  }
  return { rows: [...rows.values()], names };
}

function pool<Value>(): { readonly values: Value[]; indexOf(value: Value): number } {
  const values: Value[] = [];
  const indices = new Map<string, number>();
  const indexOf = (value: Value): number => {
    const key = JSON.stringify(value);
    if (!indices.has(key)) indices.set(key, values.push(value) - 1);
    return indices.get(key) ?? 0;
  };
  return { values, indexOf };
}

export function blockTable(source: Source): Tables["blocks"] {
  const versions = BEDROCK.map((version) => pairsOf(source, version));
  const shapes = shapesOf(source, versions[0] ?? new Map());
  const [shapePool, families] = [pool<Shape>(), pool<StateRow[]>()];
  const variants = new Map<string, Variant[]>();
  // An older version adds only the states that no newer one has.
  const known = new Set<string>();
  for (const version of versions) {
    const fresh = [...version].filter(([, pairs]) => pairs.some(({ bedrock }) => !known.has(formatBlock(bedrock))));
    for (const [name, pairs] of fresh) {
      const shape = shapes.get(name);
      if (!shape) throw new Error(`${name} has been renamed: add it to renames.ts`);
      const { rows, names } = fold(pairs, shape);
      variants.set(name, [...(variants.get(name) ?? []), [families.indexOf(rows), ...names]]);
      for (const { bedrock } of pairs) known.add(formatBlock(bedrock));
    }
  }
  const blocks = [...shapes].map(
    ([name, shape]) => [name, shapePool.indexOf(shape), ...(variants.get(name) ?? [])] as const,
  );
  return { shapes: shapePool.values, families: families.values, blocks };
}
