/** Scheduled and random ticks of the pack's blocks. Each is scheduled in advance, so an idle block costs nothing. */
import { behaviourOf } from "../content/block-behaviour.ts";
import type { Permutation } from "../content/block-types.ts";
import { clock } from "../runtime/clock.ts";
import { randomInteger, worldRandom } from "../runtime/random.ts";
import { label } from "./geometry.ts";
import { queueEvent } from "./events.ts";
import type { Place } from "./dimensions.ts";

type Hook = "onTick" | "onRandomTick";

interface ScheduledTick extends Place {
  hook: Hook;
  key: string;
}

/** About 68 s. */
const MEAN_RANDOM_TICKS = 4096 / 3;
const UNLOADED_RETRY_TICKS = 20;

const latestByKey = new Map<string, ScheduledTick>();
const queueByTick = new Map<number, ScheduledTick[]>();

function nextDelay(hook: Hook, block: Permutation): number | undefined {
  const { tick, scripted } = behaviourOf(block);
  if (scripted.length === 0) return undefined;
  if (hook === "onTick") return tick && randomInteger(...tick.interval_range);
  return Math.ceil(-Math.log(1 - worldRandom()) * MEAN_RANDOM_TICKS);
}

function schedule(scheduled: ScheduledTick, delay: number | undefined): void {
  if (delay === undefined) {
    latestByKey.delete(scheduled.key);
    return;
  }
  const due = clock.tick + Math.max(1, delay);
  const queue = queueByTick.get(due) ?? [];
  queue.push(scheduled);
  queueByTick.set(due, queue);
  latestByKey.set(scheduled.key, scheduled);
}

export function rescheduleTicks({ dimension, cell }: Place, block: Permutation): void {
  for (const hook of ["onTick", "onRandomTick"] as const) {
    schedule({ dimension, cell, hook, key: hook + dimension.id + label(cell) }, nextDelay(hook, block));
  }
}

export function runBlockTicks(): void {
  for (const scheduled of queueByTick.get(clock.tick) ?? []) {
    const { dimension, cell, hook, key } = scheduled;
    if (latestByKey.get(key) !== scheduled) continue;
    const block = dimension.blockAt(cell);
    const once = hook === "onTick" && behaviourOf(block).tick?.looping === false;
    const loaded = dimension.isLoaded(cell);
    if (loaded) queueEvent(hook, { dimension, cell, block });
    if (loaded || hook === "onRandomTick") schedule(scheduled, once ? undefined : nextDelay(hook, block));
    else schedule(scheduled, UNLOADED_RETRY_TICKS);
  }
  queueByTick.delete(clock.tick);
}
