/** The layer that one subject stands in. The entity property `footing` keeps its cell and the cooldowns over a restart. */
import type { Entity } from "@minecraft/server";
import { Saved } from "../../../platform/saved.ts";
import { isString, isTick, maybe, objectOf, recordOf } from "../../../platform/validators.ts";
import type { Balance } from "../../../rules/balance/schema.ts";
import { cellKey } from "../../../rules/geometry.ts";
import { capOf, contactSource, layerJump } from "../../../rules/source.ts";
import { toTicks } from "../../../rules/units.ts";
import { traced, type TracedSource } from "../../core/index.ts";
import type { Footfall } from "./footfalls.ts";

interface SavedFooting {
  /** The layer that it stands in, as its cell and class. */
  readonly standingIn?: string;
  /** By class, the tick from which a layer gives its jump again. */
  readonly jumpsAt: Readonly<Record<string, number>>;
}

const FOOTING = objectOf<SavedFooting>({ standingIn: maybe(isString), jumpsAt: recordOf(isTick) });
const NO_SOURCES: readonly TracedSource[] = [];

export class Footing {
  underfoot: Footfall | undefined = undefined;
  /** The layers entered since the last call of `takeSources`. */
  entered: Footfall[] | undefined = undefined;
  private readonly saved: Saved<SavedFooting>;
  /** The source of the layer underfoot, and the balance that it was worked out from. */
  private standing = NO_SOURCES;
  private balance: Balance | undefined = undefined;

  constructor(entity: Entity) {
    this.saved = new Saved(entity, "footing", FOOTING, { jumpsAt: {} });
  }

  standIn(footfall: Footfall | undefined): void {
    if (footfall === this.underfoot && (footfall || this.saved.value.standingIn === undefined)) return;
    this.underfoot = footfall;
    this.balance = undefined;
    const standingIn = footfall && `${cellKey(footfall.origin)} ${footfall.efClass}`;
    if (standingIn === this.saved.value.standingIn) return;
    if (footfall) (this.entered ??= []).push(footfall);
    this.saved.set({ jumpsAt: this.saved.value.jumpsAt, standingIn });
  }

  /** The layer underfoot, and a jump for each kind entered since the last call. The same list while nothing changes. */
  takeSources(balance: Balance, now: number): readonly TracedSource[] {
    if (balance !== this.balance) {
      const layer = this.underfoot;
      this.balance = balance;
      this.standing = layer
        ? [traced(contactSource("layer", layer.efClass, layer.units, balance.dose), layer.origin)]
        : NO_SOURCES;
    }
    if (!this.entered) return this.standing;
    const jumps = this.entered.map((footfall) => this.jumpOf(footfall, balance, now));
    this.entered = undefined;
    return this.standing.concat(jumps);
  }

  private jumpOf({ efClass, origin }: Footfall, balance: Balance, now: number): TracedSource {
    const jumpsAt = this.saved.value.jumpsAt;
    const isReady = (jumpsAt[efClass] ?? 0) <= now;
    if (isReady) this.saved.patch({ jumpsAt: { ...jumpsAt, [efClass]: now + toTicks(balance.layers.jump_cooldown) } });
    const jump = isReady ? layerJump(efClass, balance.dose) : 0;
    return { kind: "layer", efClass, speed: 0, cap: capOf(efClass, balance.dose), direct: efClass === 5, jump, origin };
  }
}
