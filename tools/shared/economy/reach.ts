import { isVanilla, POWER, type Step } from "./step.ts";

/** Vanilla items that survival never yields. */
const CREATIVE_ONLY =
  /^minecraft:(bedrock|barrier|allow|deny|border_block|jigsaw|end_portal_frame|budding_amethyst|reinforced_deepslate|vault|structure_\w+|light_block\w*|\w*command_block\w*|\w+_spawner|\w*spawn_egg)$/;

export function isVanillaSurvival(id: string): boolean {
  return isVanilla(id) && !CREATIVE_ONLY.test(id);
}

/** Everything that can be had from vanilla survival and the finds, each with the first step that gives it. */
export function reach(finds: readonly string[], steps: readonly Step[]): Map<string, Step | undefined> {
  const reached = new Map<string, Step | undefined>(finds.map((id) => [id, undefined]));
  const isHad = (id: string): boolean => reached.has(id) || isVanillaSurvival(id);

  let waiting = steps.map((step) => ({
    step,
    missing: [...Object.keys(step.takes), ...step.needs].filter((id) => !isHad(id)),
  }));
  for (;;) {
    const ready = new Set(waiting.filter(({ missing }) => missing.every((id) => reached.has(id))));
    if (ready.size === 0) break;
    for (const { step } of ready) {
      const gained = [...Object.keys(step.gives), ...(step.energy < 0 ? [POWER] : [])];
      for (const id of gained) if (!isHad(id)) reached.set(id, step);
    }
    waiting = waiting.filter((each) => !ready.has(each));
  }
  return reached;
}
