/** One second of wearing a suit: its weight, wireless charging and class 5 heat. */
import { SOUNDS } from "../../../content/media.ts";
import { DESIGN } from "../../../platform/design.ts";
import type { Platform } from "../../../platform/platform.ts";
import { capacityOf, usableCharge, wirelessLimit, type Projector } from "../../../rules/field-projector.ts";
import { isPowered, NO_SUIT, slowsWearer, tierOf } from "../../../rules/suits.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { PerSubject, type Damage, type PlayerSubject, type Subject, type Subjects } from "../../core/index.ts";
import type { Dose } from "../../radiation/index.ts";
import type { Chestplate } from "./chestplate.ts";
import type { ForceFields } from "./force-fields.ts";
import type { Suits } from "./suits.ts";
import type { Link, Transmitters } from "./transmitters.ts";

export interface SuitReading {
  readonly charge: number;
  readonly capacity: number;
  readonly rebootTicks: number;
  readonly link: Link;
  readonly isOverheating: boolean;
}

interface Wearer {
  reading?: SuitReading;
  /** What the item's lore was last written for. */
  labelled?: string;
  hotSeconds: number;
}

interface Dependencies {
  readonly subjects: Subjects;
  readonly dose: Dose;
  readonly damage: Damage;
  readonly fields: ForceFields;
  readonly suits: Suits;
  readonly transmitters: Transmitters;
}

/** Outlasts the second between two renewals, and soon ends by itself, so another's Slowness is never removed. */
const WEIGHT_TICKS = 2 * TICKS_PER_SECOND;

export class Wearers {
  private readonly wearers = new PerSubject<Wearer>(() => ({ hotSeconds: 0 }));

  constructor(
    private readonly platform: Platform,
    private readonly deps: Dependencies,
  ) {
    deps.subjects.everyPlayer(TICKS_PER_SECOND, "work", "suits", (subject) => this.update(subject));
  }

  /** For a whole Mk. IV or V; up to a second old. */
  readingOf(subject: Subject): SuitReading | undefined {
    return this.wearers.of(subject).reading;
  }

  private update(subject: PlayerSubject): void {
    const { dose, fields } = this.deps;
    // The cached inventory costs no engine call. Code that moves charge or items reads the armour again.
    const outfit = dose.states.of(subject).exposure.inventory.outfit;
    const wearer = this.wearers.of(subject);
    const tier = outfit === NO_SUIT ? undefined : tierOf(outfit);
    if (tier !== undefined && slowsWearer(outfit, DESIGN.suits))
      subject.player.addEffect("slowness", WEIGHT_TICKS, { showParticles: false });
    const before = wearer.reading;
    wearer.reading = undefined;
    const plate = isPowered(tier) ? fields.plateOf(subject) : undefined;
    if (!plate || tier === undefined) {
      wearer.labelled = undefined;
      return;
    }

    const { clock, settings } = this.platform;
    const rules = settings.balance.gear;
    const link = this.deps.transmitters.linkOf(subject);
    const capacity = capacityOf(tier, plate.state.mods, rules);
    if (link === "linked" && plate.state.charge < capacity) this.recharge(subject, plate);
    const { state } = plate;
    const label = `${plate.tier} ${state.charge} ${state.mods.join()}`;
    if (label !== wearer.labelled) plate.label(rules);
    wearer.labelled = label;

    const rebootTicks = Math.max(0, state.upAt - clock.now);
    if (before?.rebootTicks && rebootTicks === 0) subject.player.playSound(SOUNDS.fieldUp);
    const isOverheating = this.overheat(subject, wearer, state);
    wearer.reading = { charge: usableCharge(state, tier, rules), capacity, rebootTicks, link, isOverheating };
  }

  private recharge(subject: Subject, plate: Chestplate): void {
    const tier = this.deps.suits.tierOf(subject);
    if (!isPowered(tier)) return;
    const [{ charge, mods }, rules] = [plate.state, this.platform.settings.balance.gear];
    const wanted = Math.min(capacityOf(tier, mods, rules) - charge, wirelessLimit(tier, rules));
    plate.patch({ charge: charge + this.deps.transmitters.draw(subject, wanted) });
  }

  private overheat(subject: Subject, wearer: Wearer, { mods }: Projector): boolean {
    const { dose, damage } = this.deps;
    const { exposure, deathState } = dose.states.of(subject);
    if (mods.includes("heatsink") || !exposure.sources.some(({ efClass }) => efClass === 5)) return false;
    if (deathState.value.grace || dose.permanentExemption(subject)) return false;
    if (++wearer.hotSeconds >= this.platform.settings.balance.gear.overheat_seconds) {
      wearer.hotSeconds = 0;
      damage.pierce(subject, 1);
    }
    return true;
  }
}
