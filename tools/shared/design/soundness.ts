import type { Design } from "../../../scripts/content/design.ts";
import { loadBalance } from "../balance/load-balance.ts";
import { allSteps } from "../economy/index.ts";
import { massProblems, reachProblems, type Problem } from "../economy/problems.ts";

/**
 * What is wrong with the tables themselves. They are judged by the default numbers, since a number may be tuned to any
 * value in its range. `balance` judges the tuned ones.
 */
export function tableProblems(tuned: Design): Problem[] {
  const { reactor, bes } = loadBalance({});
  const design = { ...tuned, balance: { ...tuned.balance, reactor, bes } };
  const steps = allSteps(design);
  return [...massProblems(design, steps), ...reachProblems(design, steps)];
}
