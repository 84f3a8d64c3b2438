/** The shape of a crafting-table or furnace recipe. */
interface Output {
  readonly result: string;
  readonly count: number;
}

export type Recipe = Output &
  (
    | { readonly type: "shaped"; readonly pattern: readonly string[]; readonly key: Readonly<Record<string, string>> }
    | { readonly type: "shapeless"; readonly ingredients: readonly string[] }
    | { readonly type: "furnace"; readonly input: string }
  );

/** `legend` may name more letters than the pattern uses; the game would refuse those. */
export function shaped(
  result: string,
  count: number,
  pattern: readonly string[],
  legend: Readonly<Record<string, string>>,
): Recipe {
  const key = Object.fromEntries(Object.entries(legend).filter(([letter]) => pattern.join("").includes(letter)));
  return { type: "shaped", result, count, pattern, key };
}

export function shapeless(result: string, count: number, ingredients: readonly string[]): Recipe {
  return { type: "shapeless", result, count, ingredients };
}

/** One id for each item used up. */
export function inputsOf(recipe: Recipe): readonly string[] {
  if (recipe.type === "furnace") return [recipe.input];
  if (recipe.type === "shapeless") return recipe.ingredients;
  return Array.from(recipe.pattern.join("")).flatMap((letter) => recipe.key[letter] ?? []);
}

/** The empty container that is left when an item is used up, if there is one. */
export function containerOf(item: string): string | undefined {
  if (/^minecraft:\w+_bucket$/.test(item)) return "minecraft:bucket";
  if (/^minecraft:(honey_bottle|dragon_breath)$/.test(item)) return "minecraft:glass_bottle";
  return /^minecraft:\w+_(stew|soup)$/.test(item) ? "minecraft:bowl" : undefined;
}
