/** What a player can choose at a machine: one process, or a chain in which each step uses the product of the last. */
import { addStock, needsOf, subtractStock, type Process, type Stock } from "./production.ts";

export interface MachineRecipe {
  /** That of the last step. */
  readonly id: string;
  readonly isChain: boolean;
  readonly steps: readonly { readonly process: Process; readonly runs: number }[];
  /** For one batch, without what the steps pass to each other. */
  readonly takes: Stock;
  readonly gives: Stock;
}

function times(stock: Stock, factor: number): Stock {
  return Object.fromEntries(Object.entries(stock).map(([id, count]) => [id, count * factor]));
}

/** The ingredients of `later` that `earlier` makes. */
function passedOn(earlier: Process, later: Process): string[] {
  return Object.keys(later.takes).filter((id) => id in earlier.gives);
}

function canBeStep({ variantOf, isManual }: Process): boolean {
  return variantOf === undefined && isManual !== true;
}

/** From the first step to the target. */
export function chainTo(processes: readonly Process[], target: Process): Process[] {
  const others = processes.filter((process) => process !== target && canBeStep(process));
  const earlier = others.find((process) => passedOn(process, target).length > 0);
  return earlier ? [...chainTo(others, earlier), target] : [target];
}

/** The latest step that has what the step before it makes, so that half-made goods never pile up. */
export function currentStep(chain: readonly Process[], inputs: Stock): Process | undefined {
  const isReached = (step: Process, index: number): boolean => {
    const earlier = chain[index - 1];
    return !earlier || passedOn(earlier, step).every((id) => (inputs[id] ?? 0) >= (step.takes[id] ?? 0));
  };
  return chain.filter(isReached).pop();
}

export function recipeOf(chain: readonly Process[]): MachineRecipe {
  const steps: MachineRecipe["steps"][number][] = [];
  for (const process of [...chain].reverse()) {
    const [next] = steps;
    const needed = next ? times(next.process.takes, next.runs) : {};
    const runs = Object.entries(process.gives).map(([id, count]) => Math.ceil((needed[id] ?? 0) / count));
    steps.unshift({ process, runs: Math.max(1, ...runs) });
  }
  let [takes, gives]: [Stock, Stock] = [{}, {}];
  for (const { process, runs } of steps) {
    const used = times(process.takes, runs);
    takes = addStock(takes, subtractStock(used, gives));
    gives = addStock(times(process.gives, runs), subtractStock(gives, used));
  }
  return { id: chain[chain.length - 1]?.id ?? "", isChain: chain.length > 1, steps, takes, gives };
}

/** In the order of the screen: the single processes, and then each chain at its full length. */
export function recipesOf(processes: readonly Process[]): MachineRecipe[] {
  const steps = processes.filter(canBeStep);
  const ends = steps.filter((step) => !steps.some((later) => later !== step && passedOn(step, later).length > 0));
  return [
    ...processes.filter(({ variantOf }) => variantOf === undefined).map((process) => [process]),
    ...ends.map((end) => chainTo(processes, end)).filter((chain) => chain.length > 1),
  ].map(recipeOf);
}

export function toolsOf({ steps }: MachineRecipe): Stock {
  return Object.fromEntries(steps.flatMap(({ process: { tool } }) => (tool ? [[tool, 1]] : [])));
}

/** What must be in the machine for that many batches. */
export function needsFor(recipe: MachineRecipe, batches: number): Stock {
  const enters = (id: string): boolean => recipe.steps.some(({ process }) => id in needsOf(process));
  const consumed = Object.fromEntries(Object.entries(recipe.takes).filter(([id]) => enters(id)));
  return addStock(times(consumed, batches), toolsOf(recipe));
}

export function batchesIn(recipe: MachineRecipe, stock: Stock): number {
  const tools = toolsOf(recipe);
  if (Object.keys(tools).some((id) => !stock[id])) return 0;
  const spare = subtractStock(stock, tools);
  const consumed = Object.entries(subtractStock(needsFor(recipe, 1), tools));
  return consumed.length === 0 ? 1 : Math.min(...consumed.map(([id, count]) => Math.floor((spare[id] ?? 0) / count)));
}

/** The recipe, and its forms that start from other ingredients. A variant with another product is a mishap. */
export function waysToMake(recipe: MachineRecipe, processes: readonly Process[]): MachineRecipe[] {
  const [first, ...rest] = recipe.steps.map(({ process }) => process);
  const variants = processes.filter(
    ({ variantOf, gives }) => variantOf === first?.id && JSON.stringify(gives) === JSON.stringify(first?.gives),
  );
  return [recipe, ...variants.map((variant) => recipeOf([variant, ...rest]))];
}
