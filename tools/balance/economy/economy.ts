import { blocksOf } from "../../../scripts/content/blocks/index.ts";
import { GOODS } from "../../../scripts/content/goods.ts";
import { addStock, type Stock } from "../../../scripts/rules/production.ts";
import { allSteps } from "../../shared/economy/index.ts";
import { reach } from "../../shared/economy/reach.ts";
import { POWER, times, type Step } from "../../shared/economy/step.ts";
import { dropsOf } from "../../shared/economy/world.ts";
import { titlesOf, type Titles } from "../names.ts";
import type { StudyInput } from "../study.ts";
import { findBurning, findCasting } from "./find-step.ts";
import { MINED, type Routes } from "./workshop.ts";

export interface Economy {
  readonly steps: Step[];
  readonly routes: Routes;
  /** One item of the generators' fuel. `undefined` if no process makes power. */
  readonly burning: Step | undefined;
  /** What one meteorite gives. */
  readonly meteorite: Stock;
  readonly titleOf: Titles;
}

/** Each item uses the first recipe that becomes available. Parts are cast, as the design intends before the reactor. */
export function routesOf(steps: readonly Step[]): Routes {
  const routes = reach([...MINED, POWER], steps);
  return routes.set(GOODS.part, findCasting(steps) ?? routes.get(GOODS.part));
}

/** Several studies need it, and an input never changes. */
const known = new WeakMap<StudyInput, Economy>();

export function economyOf(input: StudyInput): Economy {
  let economy = known.get(input);
  if (!economy) {
    const steps = allSteps(input);
    const meteorite = blocksOf(input)
      .filter(({ id }) => id in input.meteorite)
      .reduce<Stock>((all, block) => addStock(all, times(dropsOf(block, input), input.meteorite[block.id] ?? 0)), {});
    economy = {
      steps,
      routes: routesOf(steps),
      burning: findBurning(steps, input),
      meteorite,
      titleOf: titlesOf(input),
    };
    known.set(input, economy);
  }
  return economy;
}
