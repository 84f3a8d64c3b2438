/** Crafting in 1.12.2's JSON. It has no such format for furnaces or machines, so those are data for the port to register. */
import type { Design } from "../../scripts/content/design.ts";
import { PRESS_LAYOUT } from "../../scripts/content/machines/press.ts";
import { REACTOR_SHAPE } from "../../scripts/content/reactor/shape.ts";
import { inputsOf, type Recipe } from "../../scripts/content/recipe.ts";
import type { Balance } from "../../scripts/rules/balance/schema.ts";
import { energyOf, secondsOf, type Process, type Stock } from "../../scripts/rules/production.ts";
import { toTicks } from "../../scripts/rules/units.ts";
import { jsonFile, type PackFile } from "../build/files.ts";
import { recipeNamer } from "../build/recipes.ts";
import { hbmEnergy, hbmPower, tidy } from "./energy.ts";
import { itemOf } from "./items.ts";
import { ASSETS } from "./layout.ts";
import { standInsFor } from "./missing.ts";
import { code, pageFile, table } from "./page.ts";
import { isReplaced, STAND_INS_IN_RECIPE, type Item, type StandIn } from "./stand-ins.ts";

function craftingFile(recipe: Exclude<Recipe, { type: "furnace" }>, nameFor: ReturnType<typeof recipeNamer>): PackFile {
  const taken = (id: string): Item => STAND_INS_IN_RECIPE[recipe.result]?.[id] ?? itemOf(id);
  const body =
    recipe.type === "shapeless"
      ? { ingredients: recipe.ingredients.map(taken) }
      : {
          pattern: recipe.pattern,
          key: Object.fromEntries(Object.entries(recipe.key).map(([letter, id]) => [letter, taken(id)])),
        };
  const [first = ""] = inputsOf(recipe);
  return jsonFile(`${ASSETS}/recipes/${nameFor(recipe, taken(first).item)}.json`, {
    type: `minecraft:crafting_${recipe.type}`,
    ...body,
    result: { ...itemOf(recipe.result), count: recipe.count },
  });
}

function stacksOf(stock: Stock): object[] {
  return Object.entries(stock).map(([id, count]) => ({ ...itemOf(id), count }));
}

function processOf(process: Process, balance: Balance): object {
  const { id, cost, takes, gives, tool, fromCryostat, makesPower, isManual, variantOf } = process;
  const [seconds, energy] = [secondsOf(process, balance), energyOf(process, balance)];
  return {
    id,
    takes: stacksOf(takes),
    gives: stacksOf(gives),
    tool: tool && itemOf(tool),
    from_cryostat: fromCryostat && itemOf(fromCryostat),
    makes_power: makesPower,
    manual: isManual,
    variant_of: variantOf,
    balance_key: `processes.${cost}`,
    ticks: toTicks(seconds),
    energy: tidy(energy),
    hbm_energy: hbmEnergy(energy),
    hbm_energy_per_tick: hbmPower(energy / seconds),
  };
}

function machinesFile({ machines: rows, processes, balance }: Design): PackFile {
  const shapes: Partial<Record<string, object>> = { press: PRESS_LAYOUT, reactor: REACTOR_SHAPE };
  const machines = Object.entries(rows).map(([type, { id }]) => [
    itemOf(id).item,
    { shape: shapes[type], processes: (processes[type] ?? []).map((process) => processOf(process, balance)) },
  ]);
  return jsonFile("data/machines.json", Object.fromEntries(machines));
}

function standInPage(recipes: readonly Recipe[], standIns: ReadonlyMap<string, StandIn>): PackFile {
  const rows = { replaced: [] as string[][], similar: [] as string[][], missing: [] as string[][] };
  const replacement = ({ item, data }: Item): string[] => [code(item), String(data)];
  for (const [id, standIn] of standIns) {
    if (standIn.status === "replaced") rows.replaced.push([code(id), ...replacement(standIn.by), standIn.fluid ?? ""]);
    else rows[standIn.status].push([code(id), standIn.status === "similar" ? code(standIn.to) : standIn.note]);
  }
  for (const [result, swaps] of Object.entries(STAND_INS_IN_RECIPE)) {
    for (const [id, by] of Object.entries(swaps))
      rows.replaced.push([`${code(id)}, in ${code(result)} alone`, ...replacement(by), ""]);
  }
  return pageFile("recipes.md", {
    missing: table(["Missing", "What to do"], rows.missing),
    replaced: table(["On Bedrock", "In the bundle", "Data", "Fluid"], rows.replaced),
    similar: table(["Ours", "HBM's"], rows.similar),
    dropped: recipes.flatMap(({ result }) => (isReplaced(result) ? code(result) : [])).join(", "),
  });
}

export function recipeFiles(design: Design): PackFile[] {
  const [nameFor, standIns] = [recipeNamer(), standInsFor(design)];
  // HBM makes its own items, and a second, cheaper recipe would undercut it.
  const kept = design.recipes.filter(({ result }) => !isReplaced(result));
  const smelting = kept.flatMap((recipe) =>
    recipe.type === "furnace"
      ? { input: itemOf(recipe.input), result: { ...itemOf(recipe.result), count: recipe.count } }
      : [],
  );
  return [
    ...kept.flatMap((recipe) => (recipe.type === "furnace" ? [] : [craftingFile(recipe, nameFor)])),
    jsonFile("data/smelting.json", smelting),
    machinesFile(design),
    jsonFile("data/stand_ins.json", Object.fromEntries(standIns)),
    standInPage(design.recipes, standIns),
  ];
}
