/** What other features may ask of a suit, or do to one. Each call reads the armour afresh. */
import type { Platform } from "../../../platform/platform.ts";
import { usableCharge } from "../../../rules/field-projector.ts";
import { tierOf } from "../../../rules/suits.ts";
import type { Subject } from "../../core/index.ts";
import type { Outfits } from "../../radiation/index.ts";
import type { ForceFields } from "./force-fields.ts";

export class Suits {
  constructor(
    private readonly platform: Platform,
    private readonly outfits: Outfits,
    private readonly fields: ForceFields,
  ) {}

  /** 0 to 5 for a whole suit; `undefined` with a piece missing, and for a mob. */
  tierOf(subject: Subject): number | undefined {
    return tierOf(this.outfits.of(subject));
  }

  /** The HE that a whole Mk. IV or V can spend; otherwise 0. */
  chargeOf(subject: Subject): number {
    const suit = this.fields.suitOf(subject);
    return suit ? usableCharge(suit.plate.state, suit.tier, this.platform.settings.balance.gear) : 0;
  }

  /** Takes up to that many HE, and returns how many it got. It is no hit, so it starts no reboot. */
  drain(subject: Subject, energy: number): number {
    const plate = this.fields.suitOf(subject)?.plate;
    const taken = Math.min(energy, plate?.state.charge ?? 0);
    if (!plate || taken <= 0) return 0;
    plate.patch({ charge: plate.state.charge - taken });
    plate.label(this.platform.settings.balance.gear);
    return taken;
  }
}
