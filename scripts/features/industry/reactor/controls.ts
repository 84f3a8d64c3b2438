/** What a player can do to a reactor, at its screen or at its vent and feed switch. Nobody owns one. */
import type { Player } from "@minecraft/server";
import { RICENITE, TELTNITE } from "../../../content/elements.ts";
import { GOODS } from "../../../content/goods.ts";
import { FEED_CUT, REACTOR_PARTS } from "../../../content/reactor/shape.ts";
import { permutationOf } from "../../../platform/cached-dimension.ts";
import { say, toRaw, type Phrase } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { playerSlots } from "../../../platform/slots.ts";
import { addStock, hasRoomFor, subtractStock } from "../../../rules/production.ts";
import { FULL, repairCore, ventCore, ventYield } from "../../../rules/reactor.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Events, Subjects } from "../../core/index.ts";
import type { RiceniteStacks } from "../../radiation/index.ts";
import { deadlinesIn, setDeadlines } from "../machines/contents.ts";
import type { Machine } from "../machines/machine.ts";
import type { Machines } from "../machines/machines.ts";
import type { ReactorEffects } from "./effects.ts";
import { ONE_WASTE } from "./fuel.ts";
import type { ReactorSimulation } from "./simulation.ts";
import { patchReactorState, reactorState } from "./state.ts";
import { cellOfPart, type ReactorStructures } from "./structures.ts";

export interface ControlDependencies {
  readonly subjects: Subjects;
  readonly events: Events;
  readonly riceniteStacks: RiceniteStacks;
  readonly machines: Machines;
}

const THROTTLE_STEP = 0.25;
/** Two players who reach for the switch together must not turn the feed on again. */
const CUT_DEBOUNCE_TICKS = TICKS_PER_SECOND;

export function percent(share: number): string {
  return `${Math.floor(share * 100 + 1e-9)} %`;
}

/** Makes the feed switch look as the record says. */
export function showFeedSwitch(reactor: Machine): void {
  const { feedSwitch } = REACTOR_PARTS;
  const block = reactor.dimension.blockAt(cellOfPart(reactor, feedSwitch));
  if (block?.typeId === feedSwitch)
    block.setPermutation(permutationOf(feedSwitch, { [FEED_CUT]: reactorState(reactor).isCut }));
}

export class Controls {
  private readonly cutAt = new WeakMap<Machine, number>();

  constructor(
    private readonly platform: Platform,
    private readonly deps: ControlDependencies,
    private readonly structures: ReactorStructures,
    private readonly effects: ReactorEffects,
    private readonly simulation: ReactorSimulation,
  ) {}

  vent(reactor: Machine, player: Player): void {
    const [{ clock, settings }, { riceniteStacks, events, subjects }] = [this.platform, this.deps];
    const [rules, state] = [settings.balance.reactor, reactorState(reactor)];
    let made = 0;
    for (const cryostat of this.cryostatsOf(reactor)) {
      const pressed = reactor.record.inputs[GOODS.pressedAllenite] ?? 0;
      const room = Math.min(cryostat.roomFor(RICENITE.dust.id), rules.vent_yield - made);
      const units = ventYield(state, pressed, room, rules);
      if (units === 0) break;
      reactor.patch({ inputs: subtractStock(reactor.record.inputs, { [GOODS.pressedAllenite]: units }) });
      const fresh = Array<number>(units).fill(riceniteStacks.freshDeadline());
      setDeadlines(cryostat, [...deadlinesIn(cryostat, clock.now), ...fresh], clock.now, true);
      made += units;
    }
    patchReactorState(reactor, ventCore(state, rules));
    this.effects.steam(reactor);
    if (made === 0) return;
    player.sendMessage(toRaw(say("energatives.reactor.made_ricenite", made)));
    events.emit({ kind: "vented_ricenite", subject: subjects.ofPlayer(player) });
  }

  switchFeed(reactor: Machine, player: Player): void {
    const { played } = this.platform.clock;
    const isCut = !reactorState(reactor).isCut || played < (this.cutAt.get(reactor) ?? -Infinity) + CUT_DEBOUNCE_TICKS;
    if (isCut) this.cutAt.set(reactor, played);
    patchReactorState(reactor, isCut ? { isCut, overdrive: false } : { isCut });
    showFeedSwitch(reactor);
    player.sendMessage(toRaw(["§7", say(isCut ? "energatives.reactor.feed_cut" : "energatives.reactor.feed_open")]));
  }

  adjustThrottle(reactor: Machine, direction: 1 | -1): void {
    const wanted = reactorState(reactor).throttle + direction * THROTTLE_STEP;
    patchReactorState(reactor, { throttle: Math.min(1, Math.max(THROTTLE_STEP, wanted)) });
  }

  whyNoOverdrive(reactor: Machine): Phrase | undefined {
    const { least_feed: leastFeed } = this.platform.settings.balance.reactor.overdrive;
    const { throttle, isCut } = reactorState(reactor);
    if (!reactor.status.isWorking || isCut || throttle < leastFeed)
      return say("energatives.reactor.needs_feed", percent(leastFeed));
    return this.cryostatsOf(reactor).length > 0 ? undefined : say("energatives.reactor.needs_cryostat");
  }

  /** The gauges always say why it would not start. */
  switchOverdrive(reactor: Machine): void {
    patchReactorState(reactor, { overdrive: !reactorState(reactor).overdrive && !this.whyNoOverdrive(reactor) });
  }

  repair(reactor: Machine, player: Player): void {
    const { hints, settings } = this.platform;
    const state = reactorState(reactor);
    const slot = playerSlots(player).inventory.find((each) => each.read()?.typeId === TELTNITE.dust.id);
    const stack = slot?.read();
    if (state.integrity >= FULL) hints.show(player, say("energatives.reactor.intact"));
    else if (!hasRoomFor(ONE_WASTE, reactor.record.outputs)) hints.show(player, say("energatives.machine.output_full"));
    else if (!slot || !stack) hints.show(player, say("energatives.reactor.needs_dust"));
    else {
      const left = stack.amount - 1;
      if (left > 0) stack.amount = left;
      slot.write(left > 0 ? stack : undefined);
      patchReactorState(reactor, repairCore(state, settings.balance.reactor));
      reactor.patch({ outputs: addStock(reactor.record.outputs, ONE_WASTE) });
      this.simulation.clearWaste(reactor);
    }
  }

  /** The cryostats that could freeze Ricenite now. An empty one draws no power, so its network's charge is checked. */
  private cryostatsOf(reactor: Machine): Machine[] {
    const draw = this.platform.settings.balance.machines.cryostat;
    const isPowered = ({ record, place }: Machine): boolean =>
      !record.isHalted && this.deps.machines.grid.networkAt(place).charge() >= draw;
    return this.structures
      .attached(reactor, "cryostat")
      .filter((cryostat) => isPowered(cryostat) && cryostat.roomFor(RICENITE.dust.id) > 0);
  }
}
