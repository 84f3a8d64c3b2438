/** One portable cryostat. Its charge and its Ricenite are in the item's own property `cryostat`, and nowhere else. */
import { say, toRaw } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { isAmount, isItemCount, isNumber, isTick, listOf, objectOf } from "../../../platform/validators.ts";
import { cryostatStateAt, EMPTY_CRYOSTAT, type CryostatState } from "../../../rules/portable-cryostat.ts";
import type { Held } from "../../core/index.ts";

const CRYOSTAT_STATE = objectOf<CryostatState>({
  at: isTick,
  charge: isAmount,
  lives: listOf(isNumber),
  mixture: isItemCount,
});

export class PortableCryostat {
  private readonly saved: Saved<CryostatState>;

  constructor(
    private readonly platform: Platform,
    private readonly held: Held,
  ) {
    this.saved = new Saved(held.stack, "cryostat", CRYOSTAT_STATE, EMPTY_CRYOSTAT);
  }

  /** Such a cryostat reads as having no charge, so it takes nothing. */
  get isNewer(): boolean {
    return this.saved.isNewer;
  }

  get state(): CryostatState {
    const { clock, settings } = this.platform;
    return cryostatStateAt(this.saved.value, clock.now, settings.balance.machines.cryostat);
  }

  /** An uncharged cryostat accepts nothing, or it would be a shield that costs no power. */
  get room(): number {
    const { charge, lives, mixture } = this.state;
    const { cryostat_units: units } = this.platform.settings.balance.equipment;
    return charge > 0 ? Math.max(0, units - lives.length - mixture) : 0;
  }

  /** Takes Ricenite that would have cooled at these ticks. The caller has checked the room. */
  freeze(deadlines: readonly number[]): void {
    const lives = [...this.state.lives, ...deadlines.map((deadline) => deadline - this.platform.clock.now)];
    this.update({ lives: lives.sort((a, b) => a - b) });
  }

  /** Gives up its oldest units, as the ticks at which they will now cool. */
  thaw(count: number): number[] {
    const { lives } = this.state;
    this.update({ lives: lives.slice(count) });
    return lives.slice(0, count).map((life) => this.platform.clock.now + life);
  }

  update(changes: Partial<CryostatState>): void {
    const { slot, stack } = this.held;
    this.saved.set({ ...this.state, ...changes });
    const units = this.saved.value.lives.length;
    stack.setLore(units > 0 ? [toRaw(["§r§7", say("energatives.flask.lore", units)])] : []);
    slot.write(stack);
  }
}
