import { containerOf } from "../../../scripts/content/recipe.ts";
import { finding, unknownAmong, type Findings } from "../finding.ts";
import { withNamespace, type Definition } from "../index/definitions.ts";
import { mentionsIn, type JsonNode } from "../index/json-node.ts";
import type { PackIndex } from "../index/pack-index.ts";
import { checkItemIds, knownTags } from "./ids.ts";
import { compareVersions } from "./versions.ts";

const STACK_FIELDS = ["ingredients", "result", "unlock", "input", "output", "reagent", "template", "base", "addition"];
const MAX_STACK = 64;
const FIRST_FORMAT_WITH_UNLOCK = "1.20.0";

function* checkUnlock({ root, body, idNode }: Definition): Findings {
  const isCrafted = body.key === "minecraft:recipe_shaped" || body.key === "minecraft:recipe_shapeless";
  const isOld = compareVersions(root.get("format_version").text ?? "", FIRST_FORMAT_WITH_UNLOCK) < 0;
  if (!isCrafted || isOld || body.get("unlock").exists) return;
  yield finding("recipe-unlock", idNode, 'The game rejects a crafting recipe without "unlock".');
}

function* checkPattern({ body }: Definition): Findings {
  const pattern = body.get("pattern");
  if (!pattern.exists) return;
  const used = new Set(pattern.children.flatMap(({ text = "" }) => text.match(/\S/g) ?? []));
  for (const letter of used) {
    if (!body.get("key", letter).exists) yield finding("recipe-pattern", pattern, `"${letter}" is not in "key".`);
  }
  for (const entry of body.get("key").children) {
    if (!used.has(entry.key)) yield finding("recipe-pattern", entry, `"${entry.key}" is not in the pattern.`);
  }
}

/** One id for each item of these stacks. */
function itemsIn(stacks: readonly JsonNode[]): string[] {
  return stacks.flatMap((stack) => {
    const length = Math.min(stack.get("count").number ?? 1, MAX_STACK);
    return Array.from({ length }, () => withNamespace(stack.textOr("item").text ?? ""));
  });
}

function* checkContainers({ body }: Definition): Findings {
  const letters = body.get("pattern").children.flatMap(({ text = "" }) => Array.from(text));
  const used = itemsIn([...letters.map((letter) => body.get("key", letter)), ...body.get("ingredients").children]);
  const emptied = used.flatMap((item) => containerOf(item) ?? []);
  // A container that is filled again, as when one stew is made from another, is not lost.
  const kept = itemsIn(body.get("result").oneOrMany).map((item) => containerOf(item) ?? item);
  for (const container of new Set(emptied)) {
    const countIn = (items: readonly string[]): number => items.filter((item) => item === container).length;
    const lost = countIn(emptied) - countIn(kept);
    if (lost <= 0) continue;
    const message = `The recipe uses up ${lost} × ${container}: the game returns a container only if "result" lists it.`;
    yield finding("recipe-container", body.get("result"), message, container);
  }
}

export function* checkRecipes(index: PackIndex): Findings {
  const stacks = index.recipes.flatMap(({ body }) => [
    ...body.get("key").children,
    ...STACK_FIELDS.flatMap((field) => body.get(field).oneOrMany),
  ]);
  const items = mentionsIn(stacks.map((stack) => stack.textOr("item")));
  yield* checkItemIds(
    index,
    items.filter(({ name }) => !name.startsWith("minecraft:potion_type:")),
  );
  yield* unknownAmong(knownTags(index), mentionsIn(stacks.map((stack) => stack.get("tag"))));
  for (const recipe of index.recipes) {
    yield* checkUnlock(recipe);
    yield* checkPattern(recipe);
    yield* checkContainers(recipe);
  }
}
