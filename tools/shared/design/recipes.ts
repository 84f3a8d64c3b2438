/** Recipes that a crafting table can hold, and can tell apart. */
import { inputsOf, type Recipe } from "../../../scripts/content/recipe.ts";
import type { Entry } from "./entries.ts";
import type { ItemNames } from "./names.ts";
import { SHAPES } from "./shapes.ts";

type Shaped = Extract<Recipe, { type: "shaped" }>;

function readRecipe(entry: Entry, names: ItemNames): Recipe {
  const { result, count = 1, pattern, key = {}, ingredients, smelt } = entry.parse(SHAPES.recipes);
  const output = { name: entry.name, result: names.id(entry, ["result"], result), count };
  if ([pattern, ingredients, smelt].filter((way) => way !== undefined).length !== 1) {
    entry.refuse([], 'a recipe has exactly one of "pattern", "ingredients" and "smelt".');
  }
  const letters = new Set(pattern?.join("").replaceAll(" ", ""));
  const unnamed = [...letters].find((letter) => !(letter in key));
  if (unnamed) entry.refuse(["pattern"], `"${unnamed}" is not in "key".`);
  const unused = Object.keys(key).find((letter) => !letters.has(letter));
  if (unused !== undefined) entry.refuse(["key", unused], `"${unused}" is not in the pattern.`);

  if (smelt !== undefined) {
    if (count > 1) entry.refuse(["count"], "a furnace makes one item at a time.");
    return { ...output, type: "furnace", input: names.id(entry, ["smelt"], smelt) };
  }
  if (!pattern) {
    const ids = (ingredients ?? []).map((item, index) => names.id(entry, ["ingredients", index], item));
    return { ...output, type: "shapeless", ingredients: ids };
  }
  if (letters.size === 0) entry.refuse(["pattern"], "the pattern is empty.");
  const foreign = [...letters].find((letter) => !/[!-~]/.test(letter));
  if (foreign) entry.refuse(["pattern"], `"${foreign}" is not a Latin letter.`);
  const width = Math.max(...pattern.map((row) => row.length));
  const ids = Object.entries(key).map(([letter, item]) => [letter, names.id(entry, ["key", letter], item)] as const);
  return { ...output, type: "shaped", pattern: pattern.map((row) => row.padEnd(width)), key: Object.fromEntries(ids) };
}

/** Taken from its top left item, since a pattern may lie anywhere in the grid. */
function shapeOf({ pattern, key }: Shaped, direction: 1 | -1): string {
  const cells = pattern.flatMap((row, y) =>
    Array.from(row).flatMap((letter, x) => (letter in key ? [{ x: direction * x, y, id: key[letter] }] : [])),
  );
  const [left, top] = [Math.min(...cells.map(({ x }) => x)), Math.min(...cells.map(({ y }) => y))];
  return String(cells.map(({ x, y, id }) => `${x - left} ${y - top} ${id}`).sort());
}

/** Each two recipes that one arrangement of items would match. */
export function collisions(recipes: readonly Recipe[]): [earlier: Recipe, later: Recipe][] {
  const byInputs = new Map<string, Recipe[]>();
  return recipes.flatMap((recipe) => {
    const inputs = String([recipe.type === "furnace", ...inputsOf(recipe).toSorted()]);
    const alike = byInputs.get(inputs) ?? [];
    byInputs.set(inputs, [...alike, recipe]);
    const collides = (other: Recipe): boolean =>
      recipe.type !== "shaped" ||
      other.type !== "shaped" ||
      [shapeOf(recipe, 1), shapeOf(recipe, -1)].includes(shapeOf(other, 1));
    return alike.filter(collides).map((other): [Recipe, Recipe] => [other, recipe]);
  });
}

export function readRecipes(entries: readonly Entry[], names: ItemNames): Recipe[] {
  const recipes = entries.map((entry) => readRecipe(entry, names));
  for (const [earlier, later] of collisions(recipes)) {
    const [first, second] = [earlier, later].map((recipe) => entries[recipes.indexOf(recipe)]);
    second?.refuse([], `the game cannot tell it from the recipe "${earlier.name}" (${first?.place ?? ""}).`);
  }
  return recipes;
}
