/** One cycle of the closed loop: how often each step runs for all the fuel that it burns to come back. */
import {
  AIGERITE,
  ALLENITE,
  COOLED,
  ENERGITE,
  RICENITE,
  TELTNITE,
  VIERCITE,
} from "../../../scripts/content/elements.ts";
import { GOODS } from "../../../scripts/content/goods.ts";
import { stepNamed, times, worldStep, type Step } from "../../shared/economy/step.ts";
import type { Text } from "../text.ts";
import { findConversion } from "./find-step.ts";

/** Two batches of fuel, since the centrifuge takes mixture in pairs. */
const BATCHES = 2;

/** Each step runs until it has turned all of the first item into the second. */
const STAGES = [
  [["Диспергатор: AL → RC", "Disperser: AL → RC"], ALLENITE.ingot.id, RICENITE.dust.id],
  [["RC остывает в смесь", "RC cools to mixture"], RICENITE.dust.id, COOLED.dust.id],
  [["Центрифуга: смесь → TT + VR", "Centrifuge: mixture → TT + VR"], COOLED.dust.id, VIERCITE.dust.id],
  [["Отстойник: отходы → слиток TT", "Settling bin: waste → TT ingot"], GOODS.waste, TELTNITE.ingot.id],
  [["Ускоритель: слиток TT → EG", "Accelerator: TT ingot → EG"], TELTNITE.ingot.id, ENERGITE.dust.id],
  [["Ускоритель: пыль TT → EG", "Accelerator: TT dust → EG"], TELTNITE.dust.id, ENERGITE.dust.id],
  [["Газоразделитель: гелий", "Separator: helium"], GOODS.canister, GOODS.helium],
  [["Ускоритель: EG → ER", "Accelerator: EG → ER"], ENERGITE.dust.id, AIGERITE.dust.id],
  [["Ускоритель: ER → VR", "Accelerator: ER → VR"], AIGERITE.dust.id, VIERCITE.dust.id],
] as const;

/** A step with all its figures multiplied by its runs. */
export interface Stage extends Step {
  /** `undefined` for a step that stands in for the usual one. */
  readonly name: Text | undefined;
  /** `undefined` if the loop breaks here, because no step takes the item further. */
  readonly runs: number | undefined;
}

function repeated(name: Text | undefined, step: Step, runs: number): Stage {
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

/** A step that turns the item into that of a later stage, or straight into fuel. */
function findShortcut(steps: readonly Step[], item: string): Step | undefined {
  const matter = STAGES.map(([, each]): string => each).filter((each) => each !== GOODS.canister);
  if (!matter.includes(item)) return undefined;
  const later = [...matter.slice(matter.indexOf(item) + 1), VIERCITE.dust.id];
  const made = steps.filter(({ kind }) => kind !== "world");
  return later.map((product) => findConversion(made, item, product)).find(Boolean);
}

export function turnOfLoop(steps: readonly Step[]): Stage[] {
  const stages = [
    repeated(
      ["РЭС: VR → AL + отходы", "RES: VR → AL + waste", "РЭС: VR → AL + waste"],
      stepNamed(steps, "burn_viercite"),
      BATCHES,
    ),
  ];
  for (const [name, item, product] of STAGES) {
    const [usual, surplus] = [findConversion(steps, item, product), surplusOf(item, stages)];
    const step = usual ?? findShortcut(steps, item);
    if (step) stages.push(repeated(usual && name, step, surplus / (step.takes[item] ?? 1)));
    else if (surplus > 0) stages.push({ ...worldStep("missing", {}, {}), name, runs: undefined });
  }
  return stages;
}
