import { DETONATOR } from "./devices.ts";
import { MATERIALS, UNITS_IN_BLOCK, type Material } from "./elements.ts";
import { EQUIPMENT_RECIPES } from "./equipment.ts";
import { DOSIMETER, HAZARD_SIGN } from "./ids.ts";
import { PRODUCTION_RECIPES } from "./machines/crafting.ts";
import { REACTOR_RECIPES } from "./reactor/index.ts";
import type { Recipe } from "./recipe.ts";
import { WEAPON_RECIPES } from "./weapons.ts";

/** Every change of form keeps its units. */
function formChanges({ dust, ingot, block }: Material): Recipe[] {
  const recipes: Recipe[] = [];
  if (dust && ingot) {
    recipes.push(
      { type: "furnace", input: dust.id, result: ingot.id, count: 1 },
      { type: "shapeless", ingredients: [ingot.id], result: dust.id, count: 1 },
    );
  }
  if (ingot && block) {
    recipes.push(
      { type: "shaped", pattern: ["III", "III", "III"], key: { I: ingot.id }, result: block.id, count: 1 },
      { type: "shapeless", ingredients: [block.id], result: ingot.id, count: UNITS_IN_BLOCK },
    );
  }
  return recipes;
}

export const RECIPES: readonly Recipe[] = [
  ...MATERIALS.flatMap(formChanges),
  { type: "shapeless", ingredients: ["minecraft:iron_ingot", "minecraft:red_dye"], result: HAZARD_SIGN, count: 4 },
  {
    type: "shaped",
    pattern: [" C ", "IGI", "IRI"],
    key: { C: "minecraft:copper_ingot", I: "minecraft:iron_ingot", G: "minecraft:glass_pane", R: "minecraft:redstone" },
    result: DOSIMETER,
    count: 1,
  },
  {
    type: "shaped",
    pattern: ["C", "B", "R"],
    key: { C: "minecraft:copper_ingot", B: "minecraft:stone_button", R: "minecraft:redstone" },
    result: DETONATOR,
    count: 1,
  },
  ...PRODUCTION_RECIPES,
  ...REACTOR_RECIPES,
  ...EQUIPMENT_RECIPES,
  ...WEAPON_RECIPES,
];
