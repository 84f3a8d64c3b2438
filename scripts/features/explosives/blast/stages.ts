/** How far the work in one chunk of a blast has got, and what is due there next. */
import { chunksWithin, touchesChunk, type Column } from "../../../rules/crater.ts";
import type { Fallout } from "../../radiation/index.ts";
import type { Blast } from "./blast-records.ts";

/** Saved as digits. */
export const STAGE = { untouched: 0, carved: 1, dusted: 2, greyed: 3, cleared: 4 } as const;
export type Stage = (typeof STAGE)[keyof typeof STAGE];

export interface ChunkTask {
  readonly number: number;
  readonly index: number;
  readonly chunk: Column;
  readonly to: Stage;
}

export function firstStages(centre: Column, carvedRadius: number, reach: number): string {
  const isCarved = (chunk: Column): boolean => carvedRadius > 0 && touchesChunk(centre, carvedRadius, chunk);
  return chunksWithin(centre, reach)
    .map((chunk) => (isCarved(chunk) ? STAGE.untouched : STAGE.carved))
    .join("");
}

export function isCarving(blast: Blast): boolean {
  return blast.stages.includes(String(STAGE.untouched));
}

export function isCleared(stages: string): boolean {
  return Array.from(stages, Number).every((stage) => stage === STAGE.cleared);
}

/** Once the zone is over, a chunk that never got its film needs no visit. */
export function skipDusting(stages: string): string {
  return stages.replaceAll(String(STAGE.carved), String(STAGE.cleared));
}

export function withStage(stages: string, index: number, stage: Stage): string {
  return `${stages.slice(0, index)}${stage}${stages.slice(index + 1)}`;
}

function dueStage(blast: Blast, fallout: Fallout): Stage {
  if (blast.isOver) return STAGE.cleared;
  return fallout.isHot(blast) ? STAGE.dusted : STAGE.greyed;
}

export function dueTasks(blast: Blast, fallout: Fallout): ChunkTask[] {
  const due = dueStage(blast, fallout);
  const stages = Array.from(blast.stages, Number) as Stage[];
  if (stages.every((stage) => stage >= due)) return [];

  return chunksWithin(blast, blast.reach).flatMap((chunk, index): ChunkTask[] => {
    const from = stages[index] ?? STAGE.cleared;
    const task = { number: blast.number, index, chunk };
    if (from >= due) return [];
    if (from === STAGE.untouched) return [{ ...task, to: STAGE.carved }];
    if (from === STAGE.carved) return blast.isOver ? [] : [{ ...task, to: STAGE.dusted }];
    return [{ ...task, to: due }];
  });
}
