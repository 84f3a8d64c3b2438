/** The client checklist. The game's form, `docs/checklist.md` and the report of `logs` all follow this table. */
import { LOOK_STEPS } from "./looks.ts";
import { PLAY_STEPS } from "./play.ts";
import type { ChecklistStep } from "./step.ts";

export const CHECKLIST: readonly ChecklistStep[] = [...LOOK_STEPS, ...PLAY_STEPS];
