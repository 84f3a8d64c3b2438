/** What a player can do to a reactor, at its screen or at its vent and feed switch. Nobody owns one. */
import type { Player } from "@minecraft/server";
import { RICENITE, TELTNITE } from "../../../content/elements.ts";
import { GOODS } from "../../../content/goods.ts";
import { FEED_CUT, REACTOR_PARTS } from "../../../content/reactor/shape.ts";
import { setStates } from "../../../platform/cached-dimension.ts";
import { say, toRaw, type Line, type Phrase } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { addStock, hasRoomFor, subtractStock } from "../../../rules/production.ts";
import { FULL, isAtPeak, repairCore, ventCore, ventYield, type Hazard } from "../../../rules/reactor.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { movableStacks, takeFrom, type Events, type Subjects } from "../../core/index.ts";
import type { RiceniteStacks } from "../../radiation/index.ts";
import { deadlinesIn, setDeadlines } from "../machines/contents.ts";
import type { Machine } from "../machines/machine.ts";
import type { Machines } from "../machines/machines.ts";
import type { ReactorEffects } from "./effects.ts";
import { ONE_WASTE, whyNotFed } from "./fuel.ts";
import { accepting, hazardsIn, isAccepted, obstacleOf } from "./interlock.ts";
import type { ReactorSimulation } from "./simulation.ts";
import { patchReactorState, reactorState } from "./state.ts";
import { cellOfPart, type ReactorStructures } from "./structures.ts";

export interface ControlDependencies {
  readonly subjects: Subjects;
  readonly events: Events;
  readonly riceniteStacks: RiceniteStacks;
  readonly machines: Machines;
}

export const THROTTLE_STEP = 0.25;
/** Two players who reach for the switch together must not turn the feed on again. */
const CUT_DEBOUNCE_TICKS = TICKS_PER_SECOND;

export function percent(share: number): string {
  return `${Math.floor(share * 100 + 1e-9)} %`;
}

/** Makes the feed switch look as the record says. */
export function showFeedSwitch(reactor: Machine): void {
  const { feedSwitch } = REACTOR_PARTS;
  const block = reactor.dimension.blockAt(cellOfPart(reactor, feedSwitch));
  if (block?.typeId === feedSwitch) setStates(block, feedSwitch, { [FEED_CUT]: reactorState(reactor).isCut });
}

function hasPressedAllenite({ record }: Machine): boolean {
  return (record.inputs[GOODS.pressedAllenite] ?? 0) > 0;
}

function whyNoYield(reactor: Machine, wasAtPeak: boolean): Phrase {
  if (!wasAtPeak) return say("energatives.reactor.vented_early");
  return say(
    hasPressedAllenite(reactor) ? "energatives.reactor.vented_no_cryostat" : "energatives.reactor.vented_empty",
  );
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

  /** Returns what came of it, which the player is also told in the chat. */
  vent(reactor: Machine, player: Player): Line {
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
    const outcome = made > 0 ? say("energatives.reactor.made_ricenite", made) : whyNoYield(reactor, isAtPeak(state));
    player.sendMessage(toRaw(outcome));
    if (made > 0) events.emit({ kind: "vented_ricenite", subject: subjects.ofPlayer(player) });
    return outcome;
  }

  switchFeed(reactor: Machine, player: Player): void {
    const { played } = this.platform.clock;
    const isCut = !reactorState(reactor).isCut || played < (this.cutAt.get(reactor) ?? -Infinity) + CUT_DEBOUNCE_TICKS;
    if (isCut) this.cutAt.set(reactor, played);
    patchReactorState(reactor, isCut ? { isCut, overdrive: false, ...accepting([]) } : { isCut });
    showFeedSwitch(reactor);
    const obstacle = obstacleOf(this.simulation.statusOf(reactor));
    const outcome = isCut ? say("energatives.reactor.feed_cut") : [say("energatives.reactor.feed_open"), " ", obstacle];
    player.sendMessage(toRaw(["§7", outcome]));
  }

  /** The hazards that nobody has accepted, at the set feed or some steps above it, if nothing else stops the feed. */
  newHazards(reactor: Machine, steps = 0): Hazard[] {
    const [state, stats] = [reactorState(reactor), this.structures.statsOf(reactor)];
    const rules = this.platform.settings.balance.reactor;
    if (stats.fault ?? whyNotFed(reactor, state, rules)) return [];
    const throttle = state.throttle + steps * THROTTLE_STEP;
    return hazardsIn({ ...state, throttle }, stats, rules).filter((hazard) => !isAccepted(hazard, state));
  }

  /** Accepts only the hazards that are there now. */
  forceStart(reactor: Machine): void {
    const rules = this.platform.settings.balance.reactor;
    patchReactorState(reactor, accepting(hazardsIn(reactorState(reactor), this.structures.statsOf(reactor), rules)));
  }

  adjustThrottle(reactor: Machine, direction: 1 | -1): void {
    const wanted = reactorState(reactor).throttle + direction * THROTTLE_STEP;
    patchReactorState(reactor, { throttle: Math.min(1, Math.max(THROTTLE_STEP, wanted)) });
  }

  whyNoOverdrive(reactor: Machine): Phrase | undefined {
    const { least_feed: leastFeed } = this.platform.settings.balance.reactor.overdrive;
    if (!this.simulation.statusOf(reactor).isWorking || reactorState(reactor).throttle < leastFeed)
      return say("energatives.reactor.needs_feed", percent(leastFeed));
    if (!hasPressedAllenite(reactor)) return say("energatives.reactor.needs_pressed");
    return this.cryostatsOf(reactor).length > 0 ? undefined : say("energatives.reactor.needs_cryostat");
  }

  switchOverdrive(reactor: Machine): void {
    patchReactorState(reactor, { overdrive: !reactorState(reactor).overdrive && !this.whyNoOverdrive(reactor) });
  }

  /** Returns what came of it. */
  repair(reactor: Machine, player: Player): Line {
    const dust = movableStacks(player).find(({ stack }) => stack.typeId === TELTNITE.dust.id);
    if (!hasRoomFor(ONE_WASTE, reactor.record.outputs)) return ["§e", say("energatives.machine.output_full")];
    if (!dust) return ["§e", say("energatives.reactor.needs_dust")];
    takeFrom(dust, 1);
    const repaired = repairCore(reactorState(reactor), this.platform.settings.balance.reactor);
    patchReactorState(reactor, repaired);
    reactor.patch({ outputs: addStock(reactor.record.outputs, ONE_WASTE) });
    this.simulation.clearWaste(reactor);
    return say("energatives.reactor.integrity", percent(repaired.integrity / FULL));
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
