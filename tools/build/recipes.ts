import type { Tables } from "../../scripts/content/design.ts";
import { nameOf } from "../../scripts/content/piece.ts";
import { containerOf, inputsOf, type Recipe } from "../../scripts/content/recipe.ts";
import { jsonFile, type PackFile } from "./files.ts";

/** The game returns a container only if the result lists it. */
function resultOf(recipe: Recipe): object {
  const made = { item: recipe.result, count: recipe.count };
  const containers = inputsOf(recipe).flatMap((item) => containerOf(item) ?? []);
  const returned = [...new Set(containers)].map((item) => ({
    item,
    count: containers.filter((other) => other === item).length,
  }));
  return returned.length > 0 ? [made, ...returned] : made;
}

function bodyOf(recipe: Recipe): object {
  if (recipe.type === "furnace")
    return { tags: ["furnace", "blast_furnace"], input: recipe.input, output: recipe.result };
  const crafted = { tags: ["crafting_table"], result: resultOf(recipe) };
  if (recipe.type === "shapeless") return { ...crafted, ingredients: recipe.ingredients.map((item) => ({ item })) };
  const key = Object.fromEntries(Object.entries(recipe.key).map(([letter, item]) => [letter, { item }]));
  return { ...crafted, pattern: recipe.pattern, key };
}

/** Gives each recipe a file name of its own. The game stores unlocked recipes by it, so only a clash changes it. */
export function recipeNamer(): (recipe: Recipe, firstInput: string) => string {
  const taken = new Set<string>();
  return ({ name, result }, firstInput) => {
    const usual = `${nameOf(result)}_from_${nameOf(firstInput)}`;
    const isTaken = taken.has(usual);
    taken.add(usual);
    return isTaken ? `${usual}_${name}` : usual;
  };
}

export function recipeFiles({ recipes }: Tables): PackFile[] {
  const nameFor = recipeNamer();
  return recipes.map((recipe) => {
    const [first = ""] = inputsOf(recipe);
    const name = nameFor(recipe, first);
    return jsonFile(`recipes/energatives/${name}.json`, {
      format_version: "1.20.10",
      [`minecraft:recipe_${recipe.type}`]: {
        description: { identifier: `energatives:${name}` },
        unlock: [{ item: first }],
        ...bodyOf(recipe),
      },
    });
  });
}
