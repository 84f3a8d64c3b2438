/** Items, blocks and tags that pack files name. */
import { mention, unknownAmong, type Findings, type Known, type Mention } from "../finding.ts";
import { componentsNamed, withNamespace } from "../index/definitions.ts";
import { mentionsIn, type JsonNode } from "../index/json-node.ts";
import { RP, type PackIndex } from "../index/pack-index.ts";
import { BORROWING_ADVICE, VANILLA_TAGS } from "../vanilla/borrowed.ts";
import { checkBlockUse } from "./states.ts";

export function checkItemIds({ itemIds }: PackIndex, mentions: readonly Mention[]): Findings {
  // A third part is a data value, as in `minecraft:coal:1`.
  const ids = mentions.map((found) => mention(found, withNamespace(found.name.replace(/:\d+$/, ""))));
  return unknownAmong({ rule: "item-id", kind: "item", names: itemIds }, ids);
}

/** Each node is a block's id, or an object with `name` and `states`. */
export function* checkBlockDescriptors(index: PackIndex, nodes: readonly JsonNode[]): Findings {
  for (const node of nodes) {
    const name = node.textOr("name").text;
    const uses = node.get("states").children.map(({ key, value }) => ({ state: key, value }));
    if (name !== undefined) yield* checkBlockUse(index, node, name, uses);
  }
}

function declaredTags({ blocks, items }: PackIndex): Mention[] {
  return mentionsIn(componentsNamed([...blocks, ...items], "tags").flatMap((tags) => tags.walk()));
}

export function knownTags(index: PackIndex): Known {
  const ours = declaredTags(index)
    .map(({ name }) => name)
    .filter((name) => !name.startsWith("minecraft:"));
  return { rule: "tag", kind: "tag", names: new Set([...VANILLA_TAGS, ...ours]), advice: BORROWING_ADVICE };
}

export function* checkIds(index: PackIndex): Findings {
  const { blocks, items, catalog } = index;
  const inside = (definitions: typeof blocks, component: string, ...keys: string[]): JsonNode[] =>
    componentsNamed(definitions, component)
      .flatMap((found) => found.findAll(...keys))
      .flatMap((field) => field.oneOrMany);

  const itemUses = [
    ...catalog.findAll("items", "icon").flatMap((field) => field.oneOrMany),
    ...inside(items, "repairable", "items"),
    ...inside(items, "food", "using_converts_to"),
    ...inside(blocks, "destructible_by_mining", "item"),
  ];
  yield* checkItemIds(index, mentionsIn(itemUses.map((use) => use.textOr("name"))));
  yield* checkBlockDescriptors(index, [
    ...inside(items, "block_placer", "block", "use_on"),
    ...inside(items, "digger", "block"),
    ...inside(blocks, "placement_filter", "block_filter"),
  ]);
  // Vanilla's own entries have no namespace, and often an older name.
  for (const entry of index.json(`${RP}blocks.json`).children.filter(({ key }) => key.includes(":"))) {
    yield* checkBlockUse(index, entry, entry.key, []);
  }
  yield* unknownAmong(knownTags(index), declaredTags(index));
}
