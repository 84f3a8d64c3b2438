/** A design may rename, replace or remove any process, so the studies find a step by what it does. */
import { sum } from "d3-array";
import type { Design } from "../../../scripts/content/design.ts";
import { RICENITE, TELTNITE } from "../../../scripts/content/elements.ts";
import { GOODS } from "../../../scripts/content/goods.ts";
import { MACHINES } from "../../../scripts/content/machines/rows.ts";
import { times, type Step } from "../../shared/economy/step.ts";

export type StepFinder = (steps: readonly Step[]) => Step | undefined;

const COAL = "minecraft:coal";

/** A machine's step is preferred to one by hand. */
export function findConversion(steps: readonly Step[], from: string, to: string): Step | undefined {
  const found = steps.filter(({ takes, gives }) => from in takes && to in gives);
  return found.find(({ kind }) => kind === "machine") ?? found[0];
}

function stepsOf(steps: readonly Step[], machine: string, product: string): Step[] {
  return steps.filter(({ needs, gives }) => needs[0] === machine && product in gives);
}

export const findCasting: StepFinder = (steps) => findConversion(steps, GOODS.casting, GOODS.part);

export const findStamping: StepFinder = (steps) => {
  const found = stepsOf(steps, MACHINES.press.id, GOODS.part);
  return found.find(({ takes }) => TELTNITE.dust.id in takes) ?? found[0];
};

export const findDispersing: StepFinder = (steps) => stepsOf(steps, MACHINES.disperser.id, RICENITE.dust.id)[0];

/** The burning of one item of fuel: coal, or else the design's first fuel. */
export function findBurning(steps: readonly Step[], { processes }: Design): Step | undefined {
  const entries = Object.values(processes).flatMap((rows = []) =>
    rows.flatMap(({ id, makesPower }) => (makesPower ? `processes.${id}` : [])),
  );
  const found = steps.filter(({ entry = "" }) => entries.includes(entry));
  const step = found.find(({ takes }) => COAL in takes) ?? found[0];
  if (!step) return undefined;
  const items = sum(Object.values(step.takes));
  return { ...step, takes: times(step.takes, 1 / items), seconds: step.seconds / items, energy: step.energy / items };
}
