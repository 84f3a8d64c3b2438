/** The shape of a crafting-table or furnace recipe. */
interface Output {
  /** Of its entry in the design. */
  readonly name: string;
  readonly result: string;
  readonly count: number;
}

export type Recipe = Output &
  (
    | { readonly type: "shaped"; readonly pattern: readonly string[]; readonly key: Readonly<Record<string, string>> }
    | { readonly type: "shapeless"; readonly ingredients: readonly string[] }
    | { readonly type: "furnace"; readonly input: string }
  );

/** One id for each item used up. */
export function inputsOf(recipe: Recipe): readonly string[] {
  if (recipe.type === "furnace") return [recipe.input];
  if (recipe.type === "shapeless") return recipe.ingredients;
  return Array.from(recipe.pattern.join("")).flatMap((letter) => recipe.key[letter] ?? []);
}

/** How many of an item go into one `result`, by its cheapest recipe. */
export function countIn(recipes: readonly Recipe[], result: string, item: string): number {
  const made = recipes.filter((recipe) => recipe.result === result);
  const counts = made.map((recipe) => inputsOf(recipe).filter((id) => id === item).length / recipe.count);
  return counts.length > 0 ? Math.floor(Math.min(...counts)) : 0;
}

/** The empty container that is left when an item is used up, if there is one. */
export function containerOf(item: string): string | undefined {
  if (/^minecraft:\w+_bucket$/.test(item)) return "minecraft:bucket";
  if (/^minecraft:(honey_bottle|dragon_breath)$/.test(item)) return "minecraft:glass_bottle";
  return /^minecraft:\w+_(stew|soup)$/.test(item) ? "minecraft:bowl" : undefined;
}

/** Rows of item ids, from the top. An empty cell is `undefined`. */
export type Grid = readonly (readonly (string | undefined)[])[];

const GRID_LINES = [0, 1, 2];

/** The whole crafting table, or the furnace's one slot. */
export function gridOf(recipe: Recipe): Grid {
  if (recipe.type === "furnace") return [[recipe.input]];
  return GRID_LINES.map((row) =>
    GRID_LINES.map((column) =>
      recipe.type === "shaped"
        ? recipe.key[recipe.pattern[row]?.[column] ?? ""]
        : recipe.ingredients[row * GRID_LINES.length + column],
    ),
  );
}
