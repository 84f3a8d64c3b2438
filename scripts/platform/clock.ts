/**
 * Game ticks since the add-on first ran in this world. Saved in the world properties `clock` and `clock_skipped`, and
 * their sum once a minute in `clock_spare`: a clock that began again would put every deadline off by the world's age.
 */
import { world } from "@minecraft/server";
import { toTicks } from "../rules/units.ts";
import { readProperty } from "./saved.ts";
import { isTick, where } from "./validators.ts";

const PLAYED = "clock";
const SKIPPED = "clock_skipped";
const SPARE = "clock_spare";
const SPARE_TICKS = toTicks(60);

function savedTicks(key: string): number {
  return readProperty(world, key, where(isTick, Number.isInteger)) ?? 0;
}

export class Clock {
  /** Ticks that really ran. Work is spread over these, and status effects run on them. */
  played: number = savedTicks(PLAYED);
  skipped: number = savedTicks(SKIPPED);

  constructor() {
    const lost = savedTicks(SPARE) - this.now;
    if (lost > 0) this.skip(lost);
  }

  /** What every deadline is measured against. */
  get now(): number {
    return this.played + this.skipped;
  }

  /** Saved on every tick, because nothing tells a script that the server is about to crash. */
  tick(): void {
    world.setDynamicProperty(PLAYED, ++this.played);
    if (this.played % SPARE_TICKS === 0) world.setDynamicProperty(SPARE, this.now);
  }

  skip(ticks: number): void {
    this.skipped += ticks;
    world.setDynamicProperty(SKIPPED, this.skipped);
    world.setDynamicProperty(SPARE, this.now);
  }
}
