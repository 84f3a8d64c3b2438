import type { z } from "zod";
import { finding, mention, unknownAmong, type Findings } from "../finding.ts";
import { componentSets, componentsNamed, type Definition } from "../index/definitions.ts";
import type { PackIndex } from "../index/pack-index.ts";
import { BLOCK_COMPONENTS } from "../shapes/block.ts";
import { ITEM_COMPONENTS } from "../shapes/item.ts";
import { shapeFindings } from "../shapes/shape.ts";
import { words } from "../vanilla/words.ts";
import { isOlderThanShapes } from "./files.ts";

const NOT_IN_PERMUTATIONS = words("block_entity embedded_visual flower_pottable item_visual redstone_consumer support");
const NOT_IN_MULTI_BLOCK_PERMUTATIONS = words("movable placement_filter");

/** The first of each pair does not work without the second. */
const BLOCK_NEEDS = [
  ["geometry", "material_instances"],
  ["material_instances", "geometry"],
] as const;
const ITEM_NEEDS = [
  ["damage_absorption", "durability"],
  ["bundle_interaction", "storage_item"],
  ["food", "use_modifiers"],
] as const;

function replacementFor(key: string): string | undefined {
  if (key.startsWith("tag:")) return 'List tags in the "minecraft:tags" component.';
  if (key === "minecraft:custom_components") return 'Write each custom component as a key of "components".';
  return undefined;
}

function* checkSets(
  kind: "block" | "item",
  definitions: readonly Definition[],
  table: Readonly<Record<string, z.ZodType>>,
): Findings {
  const shapes = new Map(Object.entries(table).map(([name, shape]) => [`minecraft:${name}`, shape]));
  const known = { rule: "component-name", kind: `${kind} component`, names: new Set(shapes.keys()) } as const;
  // Older formats take other components, such as `tag:stone`. Their files are reported by `format-version` alone.
  const current = definitions.filter(({ root }) => !isOlderThanShapes(`${kind}s`, root));
  for (const component of current.flatMap(componentSets).flatMap(({ children }) => children)) {
    const { key } = component;
    const [shape, replacement] = [shapes.get(key), replacementFor(key)];
    if (shape) {
      yield* shapeFindings("component-value", component, shape);
    } else if (replacement) {
      yield finding("component-name", component, `This format no longer takes "${key}". ${replacement}`, key);
    } else if (key.startsWith("minecraft:") || !key.includes(":")) {
      yield* unknownAmong(known, [mention(component, key)]);
    }
  }
}

function* checkNeeds(definition: Definition, pairs: readonly (readonly [string, string])[]): Findings {
  for (const [name, needed] of pairs) {
    const [use] = componentsNamed([definition], name);
    if (use && componentsNamed([definition], needed).length === 0) {
      yield finding("component-pairing", use, `minecraft:${name} needs minecraft:${needed}.`);
    }
  }
}

function* checkBlockPairings(block: Definition): Findings {
  yield* checkNeeds(block, BLOCK_NEEDS);
  const multiBlock = block.body.get("description", "traits", "minecraft:multi_block");
  const barred = [...NOT_IN_PERMUTATIONS, ...(multiBlock.exists ? NOT_IN_MULTI_BLOCK_PERMUTATIONS : [])];
  for (const set of componentSets(block).slice(1)) {
    for (const use of barred.map((name) => set.get(`minecraft:${name}`)).filter(({ exists }) => exists)) {
      yield finding("component-pairing", use, `${use.key} may not stand in a permutation of this block.`);
    }
  }
  const consumer = block.body.get("components", "minecraft:redstone_consumer");
  const conducts = componentsNamed([block], "redstone_conductivity").some(
    (use) => use.get("redstone_conductor").value === true,
  );
  if (conducts && consumer.exists && !consumer.get("propagates_power").exists) {
    yield finding(
      "component-pairing",
      consumer,
      'Write "propagates_power": it defaults to false, and overrides "redstone_conductor".',
    );
  }
  const movement = block.body.get("components", "minecraft:movable", "movement_type").text;
  if (multiBlock.exists && movement !== "immovable" && movement !== "popped") {
    yield finding("component-pairing", multiBlock, 'A multi-block needs minecraft:movable "immovable" or "popped".');
  }
}

export function* checkComponents({ blocks, items }: PackIndex): Findings {
  yield* checkSets("block", blocks, BLOCK_COMPONENTS);
  yield* checkSets("item", items, ITEM_COMPONENTS);
  for (const block of blocks) yield* checkBlockPairings(block);
  for (const item of items) yield* checkNeeds(item, ITEM_NEEDS);
}
