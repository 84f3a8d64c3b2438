/** What a player can do with a portable cryostat. Live Ricenite never passes through the hands: it would kill. */
import type { Block } from "@minecraft/server";
import { COOLED, RICENITE } from "../../../content/elements.ts";
import { CABLE } from "../../../content/machines/rows.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { say, type Line, type Phrase } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { containerSlots, type Slot } from "../../../platform/slots.ts";
import { placeOf } from "../../../platform/store.ts";
import { centerOf, distance } from "../../../rules/geometry.ts";
import { ticksOfCharge, type CryostatState } from "../../../rules/portable-cryostat.ts";
import { formatTicks } from "../../../rules/units.ts";
import { addToInventory, movableStacks, type Held, type PlayerSubject } from "../../core/index.ts";
import {
  containerOf,
  coolExpired,
  deadlinesIn,
  PLAYER_REACH,
  setDeadlines,
  type Machine,
  type Machines,
} from "../../industry/index.ts";
import { deadlineOf, type RiceniteStacks } from "../../radiation/index.ts";
import type { Choice, Page } from "./menu.ts";
import { PortableCryostat } from "./portable-cryostat.ts";

type Action = (cryostat: PortableCryostat) => Phrase | undefined;

function isInReach(subject: PlayerSubject, block: Block): boolean {
  subject.locate();
  return (
    block.isValid &&
    CachedDimension.of(block) === subject.dimension &&
    distance(subject.chest, centerOf(block.location)) <= PLAYER_REACH
  );
}

function slotsIn(block: Block): Slot[] {
  const container = containerOf(block);
  return container ? containerSlots(container) : [];
}

function whyCannotLoad(cryostat: PortableCryostat): Phrase | undefined {
  if (cryostat.state.charge <= 0) return say("energatives.portable_cryostat.flat");
  return cryostat.room === 0 ? say("energatives.portable_cryostat.full") : undefined;
}

export class CryostatPage {
  constructor(
    private readonly platform: Platform,
    private readonly machines: Machines,
    private readonly ricenite: RiceniteStacks,
  ) {}

  /** `block` is the one that it was used on. */
  of(subject: PlayerSubject, held: Held, block: Block | undefined): Page | undefined {
    const { player } = subject;
    const { state, isNewer } = new PortableCryostat(this.platform, held);
    if (isNewer) return undefined;
    const choices = block && isInReach(subject, block) ? this.choicesAt(subject, block, state) : [];
    const carriedSlots = (): Slot[] =>
      movableStacks(player).flatMap(({ slot, stack }) => (stack.typeId === RICENITE.dust.id ? [slot] : []));
    if (carriedSlots().length > 0)
      choices.push(
        this.choice(say("energatives.portable_cryostat.do_load"), (cryostat) => this.load(cryostat, carriedSlots())),
      );
    if (state.mixture > 0) {
      const empty: Action = (cryostat) => {
        const { mixture } = cryostat.state;
        const left = mixture - addToInventory(player, COOLED.dust.id, mixture);
        cryostat.update({ mixture: left });
        return left > 0 ? say("energatives.equipment.no_room") : undefined;
      };
      choices.push({
        ...this.choice(say("energatives.portable_cryostat.do_empty"), empty),
        takes: { [COOLED.dust.id]: state.mixture },
      });
    }
    return { lines: this.readings(state), choices };
  }

  private choice(label: Line, action: Action): Choice {
    return { label, run: (held) => action(new PortableCryostat(this.platform, held)) };
  }

  private choicesAt(subject: PlayerSubject, block: Block, state: CryostatState): Choice[] {
    const choices: Choice[] = [];
    const offer = (label: Line, action: Action): void => {
      const checked: Action = (cryostat) =>
        isInReach(subject, block) ? action(cryostat) : say("energatives.portable_cryostat.out_of_reach");
      choices.push(this.choice(label, checked));
    };
    const machine = this.machines.reconcile(block);
    if (machine || block.typeId === CABLE)
      offer(say("energatives.portable_cryostat.do_charge"), (cryostat) => this.charge(cryostat, block));
    if (machine ? machine.record.hot.length > 0 : slotsIn(block).length > 0) {
      offer(say("energatives.portable_cryostat.do_take"), (cryostat) => {
        const source = this.machines.reconcile(block);
        return source ? this.takeFrom(cryostat, source) : this.load(cryostat, slotsIn(block));
      });
    }
    if (machine && state.lives.length > 0 && machine.roomFor(RICENITE.dust.id) > 0)
      offer(say("energatives.portable_cryostat.do_give"), (cryostat) =>
        this.giveTo(cryostat, this.machines.reconcile(block)),
      );
    return choices;
  }

  private readings({ charge, lives, mixture }: CryostatState): Line[] {
    const { equipment, machines } = this.platform.settings.balance;
    const [oldest] = lives;
    const lasts = ticksOfCharge(charge, machines.cryostat);
    const lines: Line[] = [
      say("energatives.portable_cryostat.charge", Math.floor(charge), equipment.cryostat_charge),
      say("energatives.portable_cryostat.holds", lives.length, equipment.cryostat_units),
    ];
    if (mixture > 0) lines.push(say("energatives.portable_cryostat.mixture", mixture));
    if (oldest !== undefined && lasts === 0)
      lines.push(["§c", say("energatives.portable_cryostat.warming", formatTicks(oldest)), "§r"]);
    else if (oldest !== undefined && lasts < Infinity)
      lines.push(say("energatives.portable_cryostat.lasts", formatTicks(lasts)));
    return [...lines, ["§7", say("energatives.portable_cryostat.help")]];
  }

  private charge(cryostat: PortableCryostat, block: Block): Phrase | undefined {
    const network = this.machines.grid.networkAt(placeOf(block));
    const { charge } = cryostat.state;
    if (network.charge() <= 0) return say("energatives.portable_cryostat.no_power");
    const amount = Math.min(this.platform.settings.balance.equipment.cryostat_charge - charge, network.charge());
    if (amount <= 0) return say("energatives.portable_cryostat.charged");
    if (network.take(amount)) cryostat.update({ charge: charge + amount });
    return undefined;
  }

  private load(cryostat: PortableCryostat, slots: readonly Slot[]): Phrase | undefined {
    const refusal = whyCannotLoad(cryostat);
    if (refusal) return refusal;
    const [room, deadlines]: [number, number[]] = [cryostat.room, []];
    for (const slot of slots) {
      const found = deadlines.length < room ? slot.read() : undefined;
      if (found?.typeId !== RICENITE.dust.id) continue;
      // Expiry is applied first, so that freezing cannot restore expired Ricenite.
      const stack = this.ricenite.applyExpiry(found, found.typeId) ?? found;
      const deadline = stack.typeId === RICENITE.dust.id ? deadlineOf(stack) : undefined;
      slot.write(deadline === undefined ? stack : undefined);
      if (deadline !== undefined) deadlines.push(deadline);
    }
    cryostat.freeze(deadlines);
    return deadlines.length === 0 ? say("energatives.portable_cryostat.no_ricenite") : undefined;
  }

  private takeFrom(cryostat: PortableCryostat, machine: Machine): Phrase | undefined {
    const refusal = whyCannotLoad(cryostat);
    if (refusal) return refusal;
    const { now } = this.platform.clock;
    coolExpired(machine, now);
    const [deadlines, room] = [deadlinesIn(machine, now), cryostat.room];
    setDeadlines(machine, deadlines.slice(room), now);
    cryostat.freeze(deadlines.slice(0, room));
    return deadlines.length === 0 ? say("energatives.portable_cryostat.no_ricenite") : undefined;
  }

  private giveTo(cryostat: PortableCryostat, machine: Machine | undefined): Phrase | undefined {
    if (!machine) return say("energatives.portable_cryostat.out_of_reach");
    if (machine.roomFor(RICENITE.dust.id) === 0 || cryostat.state.lives.length === 0)
      return say("energatives.screen.outdated");
    const { now } = this.platform.clock;
    setDeadlines(machine, [...deadlinesIn(machine, now), ...cryostat.thaw(machine.roomFor(RICENITE.dust.id))], now);
    return undefined;
  }
}
