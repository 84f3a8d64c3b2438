/** What the blade adds to the game's own hit. */
import type { Entity } from "@minecraft/server";
import type { Platform } from "../../../platform/platform.ts";
import { toTicks } from "../../../rules/units.ts";
import { GRACE_TICKS, PerSubject, type Damage } from "../../core/index.ts";
import type { ForceFields } from "../suits/force-fields.ts";
import type { Suits } from "../suits/suits.ts";
import type { Targets } from "./targets.ts";

const LEVEL_IV = 3;

export class Blade {
  /** Piercing ignores the game's grace window after a hit, so fast clicking would multiply the damage. */
  private readonly lastCuts = new PerSubject(() => ({ tick: -Infinity }));

  constructor(
    private readonly platform: Platform,
    private readonly targets: Targets,
    private readonly suits: Suits,
    private readonly fields: ForceFields,
    private readonly damage: Damage,
  ) {}

  cut(entity: Entity, hadEffect: boolean): void {
    const { clock, settings } = this.platform;
    const victim = this.targets.victim(entity);
    // A hit that a field took may be reported as having had no effect.
    if (!victim || !(hadEffect || this.suits.chargeOf(victim) > 0)) return;
    const last = this.lastCuts.of(victim);
    if (clock.played - last.tick < GRACE_TICKS) return;
    last.tick = clock.played;

    const { piercing, seconds } = settings.balance.weapons.blade;
    for (const effect of ["weakness", "slowness"]) entity.addEffect(effect, toTicks(seconds), { amplifier: LEVEL_IV });
    // It passes armour, but a field is not armour, and pays for it as for any hit.
    this.damage.pierceAfterHit(victim, this.fields.absorb(victim, piercing));
  }
}
