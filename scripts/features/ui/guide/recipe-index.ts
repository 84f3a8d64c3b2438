/** Looks up how an item is made and what it is for, in the recipe data. */
import type { MachineType } from "../../../content/machines/rows.ts";
import { MULTIBLOCKS } from "../../../content/multiblocks.ts";
import { inputsOf, type Recipe } from "../../../content/recipe.ts";
import { MACHINE_TYPES, machineRow, PROCESSES, RECIPES } from "../../../platform/design.ts";
import { addStock, type Stock } from "../../../rules/production.ts";
import { recipesOf, toolsOf, waysToMake, type MachineRecipe } from "../../../rules/recipes.ts";

/** A recipe of any station. `takes` includes tools. */
export type Entry = { readonly takes: Stock; readonly gives: Stock } & (
  | { readonly machine: MachineType; readonly recipe: MachineRecipe }
  | { readonly machine?: undefined; readonly recipe: Recipe }
);

export function countItems(ids: readonly (string | undefined)[]): Stock {
  return ids.reduce<Stock>((stock, id) => (id ? addStock(stock, { [id]: 1 }) : stock), {});
}

function machineEntries(machine: MachineType): Entry[] {
  const processes = PROCESSES[machine] ?? [];
  return recipesOf(processes)
    .filter(({ isChain }) => !isChain)
    .flatMap((recipe) => waysToMake(recipe, processes))
    .map((recipe) => ({ machine, recipe, takes: addStock(recipe.takes, toolsOf(recipe)), gives: recipe.gives }));
}

let entries: readonly Entry[] | undefined;

/** Built at first use, so that it adds nothing to the server's start. */
export function allEntries(): readonly Entry[] {
  return (entries ??= [
    ...RECIPES.map((recipe) => ({
      recipe,
      takes: countItems(inputsOf(recipe)),
      gives: { [recipe.result]: recipe.count },
    })),
    ...MACHINE_TYPES.flatMap(machineEntries),
  ]);
}

/** A machine's main product comes before a change of form at a crafting table. By-products and salvage come last. */
export function sourcesOf(id: string): Entry[] {
  const rank = ({ machine, gives }: Entry): number =>
    machine ? (machine !== "disassembler" && Object.keys(gives)[0] === id ? 0 : 2) : 1;
  return allEntries()
    .filter(({ gives }) => id in gives)
    .sort((a, b) => rank(a) - rank(b));
}

/** Every block that the multiblock with this controller can contain. */
function blocksOf(controller: string): string[] {
  const blocks = Object.values(MULTIBLOCKS.get(controller)?.legend ?? {}).flat();
  return blocks.filter((id) => id !== controller && id !== "minecraft:air");
}

/** The ingredients, tools, machines and blocks that go into the item. */
export function ingredientsOf(id: string): string[] {
  const direct = sourcesOf(id).flatMap(({ takes, machine }) => [
    ...Object.keys(takes),
    ...(machine ? [machineRow(machine).id] : []),
  ]);
  return [...new Set([...direct, ...blocksOf(id)])];
}

/** What is made of the item, and the machines that burn it, hold it or are built of it. */
export function usesOf(id: string): string[] {
  const products = allEntries()
    .filter(({ takes }) => id in takes)
    .flatMap(({ gives, machine }) =>
      machine && Object.keys(gives).length === 0 ? machineRow(machine).id : Object.keys(gives),
    );
  const machines = MACHINE_TYPES.map(machineRow).filter(
    (row) => id in (row.holds ?? {}) || blocksOf(row.id).includes(id),
  );
  return [...new Set([...products, ...machines.map((row) => row.id)])];
}

export function itemsInRecipes(): Set<string> {
  return new Set(allEntries().flatMap(({ takes, gives }) => Object.keys({ ...takes, ...gives })));
}
