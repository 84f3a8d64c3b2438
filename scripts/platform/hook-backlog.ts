import type { Block, BlockEvent } from "@minecraft/server";
import { runOnBlock } from "./components.ts";
import { guard } from "./guard.ts";
import type { Platform } from "./platform.ts";
import { Quota } from "./quota.ts";

/** Two hooks for each block of the largest `/fill`. Beyond this, hooks run at once, or a repeating fill would use up the memory. */
const MAX_WAITING = 2 * 32_768;
/** A prime. Events come in the order of their blocks, so long strides soon reach every part of a burst. */
const STRIDE = 7919;

/**
 * Bounds the hooks of one kind of block in each tick. The rest of a burst is put aside unread, which costs no engine
 * call, and its blocks go to `catchUp` in later ticks, in no useful order. Nothing here is saved.
 */
export class HookBacklog {
  private readonly waiting: BlockEvent[] = [];
  private readonly quota: Quota;
  private cursor = 0;

  /** `catchUp` may get a block that has changed or unloaded since. */
  constructor(
    { clock, scheduler }: Platform,
    name: string,
    perTick: { readonly atOnce: number; readonly late: number },
    catchUp: (block: Block) => void,
  ) {
    this.quota = new Quota(clock, perTick.atOnce);
    scheduler.whileAny(this, "prepare", name, () => {
      for (let left = perTick.late; left > 0; left--) {
        const event = this.take();
        if (!event) return;
        guard(name, () => runOnBlock(event.block, catchUp));
      }
    });
  }

  get size(): number {
    return this.waiting.length;
  }

  /** Whether the hook that was last admitted is the last of this tick. */
  get isFull(): boolean {
    return this.quota.isSpent;
  }

  /** Returns whether the hook may run now. If not, the event is kept. */
  admits(event: BlockEvent): boolean {
    if (this.quota.take() || this.waiting.length >= MAX_WAITING) return true;
    this.waiting.push(event);
    return false;
  }

  private take(): BlockEvent | undefined {
    const last = this.waiting.pop();
    if (!last || this.waiting.length === 0) return last;
    this.cursor = (this.cursor + STRIDE) % this.waiting.length;
    const event = this.waiting[this.cursor];
    this.waiting[this.cursor] = last;
    return event;
  }
}
