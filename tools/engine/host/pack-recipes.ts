import { z } from "zod";
import type { PackRecipe } from "../setup.ts";
import type { PackReader } from "./pack-reader.ts";

const STACK = z.union([
  z.string().transform((item) => ({ item, count: 1 })),
  z.object({ item: z.string(), count: z.int().min(1).max(64).default(1) }),
]);
type Stack = z.infer<typeof STACK>;

const RESULTS = z.union([z.tuple([STACK], STACK), STACK.transform((stack): [Stack] => [stack])]);

function recipe(
  inputs: readonly Stack[],
  [{ item: result, count }, ...returned]: readonly [Stack, ...Stack[]],
): PackRecipe {
  return { inputs: inputs.flatMap((input) => Array<string>(input.count).fill(input.item)), result, count, returned };
}

const KINDS: Readonly<Record<string, z.ZodType<PackRecipe>>> = {
  "minecraft:recipe_shaped": z
    .object({ pattern: z.array(z.string()), key: z.record(z.string(), STACK), result: RESULTS })
    .transform(({ pattern, key, result }) =>
      recipe(
        Array.from(pattern.join("")).flatMap((letter) => key[letter] ?? []),
        result,
      ),
    ),
  "minecraft:recipe_shapeless": z
    .object({ ingredients: z.array(STACK), result: RESULTS })
    .transform(({ ingredients, result }) => recipe(ingredients, result)),
  "minecraft:recipe_furnace": z
    .object({ input: STACK, output: STACK })
    .transform(({ input, output }) => recipe([input], [output])),
};

/** Crafting and furnace recipes that name their items. Any other is left out, so a scenario cannot craft by it. */
export function readRecipes(behavior: PackReader): PackRecipe[] {
  return behavior.paths(/^recipes\/.*\.json$/).flatMap((path) => {
    const file = behavior.json(path) as Record<string, unknown> | null | undefined;
    return Object.entries(KINDS).flatMap(([kind, shape]) => shape.safeParse(file?.[kind]).data ?? []);
  });
}
