import type * as mc from "@minecraft/server";
import { clock } from "../runtime/clock.ts";
import { addTimer, clearTimer } from "../runtime/timers.ts";
import { callable, number, whole } from "./arguments.ts";
import { record } from "./guard.ts";
import { signal } from "./signals.ts";

export interface System extends mc.System {}
export class System {
  readonly #beforeEvents = record("SystemBeforeEvents", { startup: signal("StartupBeforeEventSignal") });

  get beforeEvents(): mc.SystemBeforeEvents {
    return this.#beforeEvents;
  }

  get currentTick(): number {
    return clock.tick - clock.scriptEpoch;
  }

  run(callback: () => void): number {
    return addTimer(callable(callback, "A timer's callback"), 0);
  }

  runTimeout(callback: () => void, tickDelay = 1): number {
    return addTimer(callable(callback, "A timer's callback"), whole(tickDelay, "A timer's delay", 0));
  }

  runInterval(callback: () => void, tickInterval = 0): number {
    const interval = whole(tickInterval, "A timer's interval", 0);
    return addTimer(callable(callback, "A timer's callback"), interval, Math.max(1, interval));
  }

  clearRun(id: number): void {
    clearTimer(number(id, "A timer's id"));
  }
}
