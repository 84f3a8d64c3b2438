/** The pack's recipes and processes, as steps. */
import type { Design } from "../../../scripts/content/design.ts";
import { VIERCITE } from "../../../scripts/content/elements.ts";
import { GOODS } from "../../../scripts/content/goods.ts";
import { PRESS_LAYOUT } from "../../../scripts/content/machines/press.ts";
import { CABLE, MACHINES, type MachineRow, type MachineType } from "../../../scripts/content/machines/rows.ts";
import { nameOf } from "../../../scripts/content/piece.ts";
import { inputsOf, type Recipe } from "../../../scripts/content/recipe.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { energyOf, secondsOf, type Process } from "../../../scripts/rules/production.ts";
import { blocksOf, WHOLE_REACTOR } from "./reactor-steps.ts";
import { POWER, stockOf, type Step } from "./step.ts";

const FURNACE_SECONDS = 10;

/** What a machine needs round it. The disperser works only on a reactor that is burning fuel. */
const SURROUNDINGS: Readonly<Partial<Record<MachineType, readonly string[]>>> = {
  press: Object.keys(blocksOf(PRESS_LAYOUT)),
  disperser: [...Object.keys(WHOLE_REACTOR), VIERCITE.dust.id, GOODS.metalDust],
};

function recipeStep(recipe: Recipe): Step {
  const inputs = inputsOf(recipe);
  const isSmelted = recipe.type === "furnace";
  return {
    id: `${nameOf(recipe.result)}_from_${nameOf(inputs[0] ?? "")}`,
    entry: `recipes.${recipe.name}`,
    kind: isSmelted ? "furnace" : "crafting",
    takes: stockOf(inputs),
    gives: { [recipe.result]: recipe.count },
    needs: [],
    seconds: isSmelted ? FURNACE_SECONDS : 0,
    energy: 0,
  };
}

function processStep(type: MachineType, machine: MachineRow, process: Process, balance: Balance): Step {
  const { id, takes, gives, tool, makesPower, fromCryostat } = process;
  const energy = energyOf(process, balance) * (makesPower ? -1 : 1);
  const needs = [machine.id, ...(tool ? [tool] : []), ...(energy > 0 ? [POWER, CABLE] : [])];
  return {
    id,
    entry: `processes.${id}`,
    kind: "machine",
    takes,
    gives,
    needs: [...needs, ...(fromCryostat ? [MACHINES.cryostat.id] : []), ...(SURROUNDINGS[type] ?? [])],
    seconds: secondsOf(process, balance),
    energy,
  };
}

export function makingSteps({ recipes, machines, processes, balance }: Design): Step[] {
  return [
    ...recipes.map(recipeStep),
    ...Object.entries(machines).flatMap(([type, row]) =>
      (processes[type] ?? []).map((process) => processStep(type, row, process, balance)),
    ),
  ];
}
