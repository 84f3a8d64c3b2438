/**
 * Game ticks since the add-on first ran in this world. They are saved in the world properties `clock` and
 * `clock_skipped`. Their sum is copied to `clock_spare` once a minute, because a clock that restarted from zero would
 * delay every deadline by the world's age.
 */
import { world } from "@minecraft/server";
import { toTicks } from "../rules/units.ts";
import { bareProperty } from "./saved.ts";
import { isTick, where } from "./validators.ts";

const TICKS = where(isTick, Number.isInteger);
const BACKUP_INTERVAL = toTicks(60);

export class Clock {
  private readonly savedPlayed = bareProperty("clock", TICKS)(world);
  private readonly savedSkipped = bareProperty("clock_skipped", TICKS)(world);
  private readonly backup = bareProperty("clock_spare", TICKS)(world);

  /** Ticks that really ran. Work is spread over these, and status effects run on them. */
  played: number = this.savedPlayed.value ?? 0;
  skipped: number = this.savedSkipped.value ?? 0;
  /** Their sum, which every deadline is measured against. */
  now: number = this.played + this.skipped;

  constructor() {
    const lost = (this.backup.value ?? 0) - this.now;
    if (lost > 0) this.skip(lost);
  }

  /** Saved on every tick, because nothing tells a script that the server is about to crash. */
  tick(): void {
    this.now++;
    this.savedPlayed.set(++this.played);
    if (this.played % BACKUP_INTERVAL === 0) this.backup.set(this.now);
  }

  skip(ticks: number): void {
    this.skipped += ticks;
    this.now += ticks;
    this.savedSkipped.set(this.skipped);
    this.backup.set(this.now);
  }
}
