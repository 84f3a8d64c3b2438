import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { inputsOf } from "../../scripts/content/recipe.ts";
import { collisions } from "../../tools/shared/design/recipes.ts";
import { RECIPES } from "../support/design.ts";

const folder = path.join(process.env.BEDROCK_SAMPLES ?? "nowhere", "behavior_pack", "recipes");
const ours = RECIPES.filter((recipe) => inputsOf(recipe).every((item) => item.startsWith("minecraft:")));

/** The samples list no tag's members, and name dyes in two ways, so each family counts as one item. */
const FAMILIES = [/dye|lapis_lazuli/, /planks/, /coal/, /egg/, /log/, /nugget/, /slab/, /wool/, /cobble|_materials/];

const shaped = (result, pattern, key) => ({ type: "shaped", result, pattern, key });

function familyOf(ingredient) {
  const name = (ingredient.item ?? ingredient.tag ?? ingredient).replace("minecraft:", "");
  return String(FAMILIES.find((family) => family.test(name)) ?? name);
}

function loosened(result, { pattern, key, ingredients }) {
  if (pattern) {
    const legend = Object.entries(key).map(([letter, ingredient]) => [letter, familyOf(ingredient)]);
    return shaped(result, pattern, Object.fromEntries(legend));
  }
  const items = [ingredients].flat().flatMap((ingredient) => Array(ingredient.count ?? 1).fill(familyOf(ingredient)));
  return { type: "shapeless", result, ingredients: items };
}

test.skipIf(!existsSync(folder))("no recipe of ours is one of the game's own", () => {
  const vanilla = readdirSync(folder).flatMap((file) => {
    const json = parse(readFileSync(path.join(folder, file), "utf8"));
    const body = json["minecraft:recipe_shaped"] ?? json["minecraft:recipe_shapeless"];
    return body?.tags.includes("crafting_table") ? [loosened(file, body)] : [];
  });
  const clashes = (recipe) =>
    vanilla
      .flatMap((theirs) => collisions([loosened(recipe.result, recipe), theirs]))
      .map((pair) => pair.map(({ result }) => result));
  expect(clashes(shaped("pail", ["I I", " I "], { I: "minecraft:iron_ingot" }))).toEqual([["pail", "bucket.json"]]);
  expect(ours.length).toBeGreaterThan(10);
  expect(ours.flatMap(clashes)).toEqual([]);
});
