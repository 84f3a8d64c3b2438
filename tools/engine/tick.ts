/** One tick: the world moves, then the script runs. */
import { deliverEvent } from "./api/after-events.ts";
import { deliverHook, isHook } from "./api/custom-components.ts";
import { clock } from "./runtime/clock.ts";
import { closeTick } from "./runtime/meter.ts";
import { report } from "./runtime/problems.ts";
import { runPromiseJobs } from "./runtime/promises.ts";
import { closeTickTime } from "./runtime/script-time.ts";
import { runDueTimers } from "./runtime/timers.ts";
import { takeSamples } from "./view.ts";
import { runBlockTicks } from "./world/block-ticks.ts";
import { popUnsupportedBlocks } from "./world/blocks.ts";
import { entities, DroppedItem } from "./world/entities.ts";
import { tickBurning } from "./world/burning.ts";
import { tickDroppedItem } from "./world/dropped-items.ts";
import { tickEffects } from "./world/effects.ts";
import { deliverFormAnswers } from "./world/forms.ts";
import { tickCorpse } from "./world/health.ts";
import { runHoppers } from "./world/hoppers.ts";
import { drainEvents, type Events } from "./world/events.ts";
import { extendPistons } from "./world/pistons.ts";
import { loadTickingAreas } from "./world/presence.ts";

const MAX_ROUNDS = 100;

function deliver(name: keyof Events, event: Events[keyof Events]): void {
  if (isHook(name)) deliverHook(name, event as never);
  else deliverEvent(name, event);
}

/** Runs timers and then after-events, and repeats until no event is queued. */
export function runScriptPhase(): void {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    runPromiseJobs();
    runDueTimers();
    if (!drainEvents(deliver)) return;
  }
  report(`Event handlers kept raising events for ${MAX_ROUNDS} rounds of one tick.`);
}

export function tick(): void {
  clock.tick++;
  loadTickingAreas();
  for (const entity of entities.values()) {
    if (!entity.presence) continue;
    tickBurning(entity);
    if (entity instanceof DroppedItem) tickDroppedItem(entity);
    else if (entity.alive) tickEffects(entity);
    else tickCorpse(entity);
  }
  extendPistons();
  runHoppers();
  popUnsupportedBlocks();
  runBlockTicks();
  deliverFormAnswers();
  runScriptPhase();
  closeTick();
  closeTickTime();
  takeSamples();
}
