/** One cycle of the closed loop: how often each step runs for all the fuel that it burns to come back. */
import { AIGERITE, ALLENITE, COOLED, ENERGITE, RICENITE, TELTNITE } from "../../../scripts/content/elements.ts";
import { GOODS } from "../../../scripts/content/goods.ts";
import { stepNamed, times, type Step } from "../../shared/economy/step.ts";
import type { Text } from "../text.ts";

/** Two batches of fuel, since the centrifuge takes mixture in pairs. */
const BATCHES = 2;

/** Each step runs until it has used up its item. */
const STAGES = [
  [["Диспергатор: AL → RC", "Disperser: AL → RC"], "ricenite", ALLENITE.ingot.id],
  [["RC остывает в смесь", "RC cools to mixture"], "cool_ricenite_dust", RICENITE.dust.id],
  [["Центрифуга: смесь → TT + VR", "Centrifuge: mixture → TT + VR"], "separate", COOLED.dust.id],
  [["Отстойник: отходы → слиток TT", "Settling bin: waste → TT ingot"], "settle", GOODS.waste],
  [["Ускоритель: слиток TT → EG", "Accelerator: TT ingot → EG"], "energite_from_ingot", TELTNITE.ingot.id],
  [["Ускоритель: пыль TT → EG", "Accelerator: TT dust → EG"], "energite", TELTNITE.dust.id],
  [["Газоразделитель: гелий", "Separator: helium"], "helium", GOODS.canister],
  [["Ускоритель: EG → ER", "Accelerator: EG → ER"], "aigerite", ENERGITE.dust.id],
  [["Ускоритель: ER → VR", "Accelerator: ER → VR"], "viercite", AIGERITE.dust.id],
] as const;

/** A step with all its figures multiplied by its runs. */
export interface Stage extends Step {
  readonly name: Text;
  readonly runs: number;
}

function repeated(name: Text, step: Step, runs: number): Stage {
  const { takes, gives, seconds, energy } = step;
  return {
    ...step,
    name,
    runs,
    takes: times(takes, runs),
    gives: times(gives, runs),
    seconds: seconds * runs,
    energy: energy * runs,
  };
}

/** What the stages leave of an item; below 0 when they use it up. */
export function surplusOf(id: string, stages: readonly Step[]): number {
  return stages.reduce((sum, { takes, gives }) => sum + (gives[id] ?? 0) - (takes[id] ?? 0), 0);
}

export function turnOfLoop(steps: readonly Step[]): Stage[] {
  const stages = [
    repeated(
      ["РЭС: VR → AL + отходы", "RES: VR → AL + waste", "РЭС: VR → AL + waste"],
      stepNamed(steps, "burn_viercite"),
      BATCHES,
    ),
  ];
  for (const [name, id, item] of STAGES) {
    const step = stepNamed(steps, id);
    stages.push(repeated(name, step, surplusOf(item, stages) / (step.takes[item] ?? 1)));
  }
  return stages;
}
