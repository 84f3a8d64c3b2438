/** The reactor's part of its controller's screen. */
import type { Player } from "@minecraft/server";
import { textBar } from "../../../platform/live-screens.ts";
import { say, type Line, type Phrase } from "../../../platform/messages.ts";
import type { Element } from "../../../platform/screen-elements.ts";
import type { Settings } from "../../../platform/settings.ts";
import { FULL, isAtPeak } from "../../../rules/reactor.ts";
import type { Machine } from "../machines/machine.ts";
import { percent, type Controls } from "./controls.ts";
import type { ReactorSimulation } from "./simulation.ts";
import { reactorState } from "./state.ts";
import type { ReactorStructures } from "./structures.ts";

/** Shares of each limit. By default normal running is green even on water, and overdrive is red. */
const RED = { temperature: 2 / 3, pressure: 0.4, integrity: 0.5 };

/** A word repeats the colour's meaning, for colour-blind players and for forms that ignore colour. */
function gauge(reading: Phrase, share: number, isRed: boolean): Line {
  const verdict = say(isRed ? "energatives.reactor.danger" : "energatives.reactor.safe");
  return [isRed ? "§c" : "§a", `${textBar(share)} `, reading, " - ", verdict];
}

export class Panel {
  constructor(
    private readonly settings: Settings,
    private readonly structures: ReactorStructures,
    private readonly simulation: ReactorSimulation,
    private readonly controls: Controls,
  ) {}

  readings(reactor: Machine): Line[] {
    return [...this.gauges(reactor), this.mode(reactor), ...this.stats(reactor)];
  }

  buttons(reactor: Machine, player: Player): Element[] {
    const { controls } = this;
    return [
      { button: say("energatives.reactor.vent"), press: () => controls.vent(reactor, player) },
      { button: say("energatives.reactor.switch_feed"), press: () => controls.switchFeed(reactor, player) },
      { button: say("energatives.reactor.more_feed"), press: () => controls.adjustThrottle(reactor, 1) },
      { button: say("energatives.reactor.less_feed"), press: () => controls.adjustThrottle(reactor, -1) },
      { button: say("energatives.reactor.switch_overdrive"), press: () => controls.switchOverdrive(reactor) },
      { button: say("energatives.reactor.repair"), press: () => controls.repair(reactor, player) },
      "divider",
    ];
  }

  private gauges(reactor: Machine): Line[] {
    const { overheat, rupture_pressure: limit } = this.settings.balance.reactor;
    const { temperature, pressure, singularity, integrity, throttle, overdrive } = reactorState(reactor);
    const feed = reactor.status.isWorking ? throttle : 0;
    const [heat, strain, left, nearness] = [
      temperature / overheat,
      pressure / limit,
      integrity / FULL,
      singularity / FULL,
    ];
    return [
      gauge(say("energatives.reactor.temperature", Math.round(temperature)), heat, heat > RED.temperature),
      gauge(say("energatives.reactor.pressure", Math.floor(pressure), limit), strain, strain > RED.pressure),
      gauge(say("energatives.reactor.feed", percent(feed), percent(throttle)), feed, overdrive),
      gauge(say("energatives.reactor.integrity", percent(left)), left, left < RED.integrity),
      gauge(say("energatives.reactor.singularity", percent(nearness)), nearness, overdrive || nearness > 0),
    ];
  }

  /** Always one line, so that the vent's button does not move from under the pointer at the peak. */
  private mode(reactor: Machine): Line {
    const state = reactorState(reactor);
    if (isAtPeak(state)) return ["§c§l", say("energatives.reactor.peak")];
    if (reactor.status.isWorking && state.temperature > this.settings.balance.reactor.overheat)
      return ["§c§l", say("energatives.reactor.overheating")];
    if (state.overdrive) return ["§c", say("energatives.reactor.overdrive_on")];
    return this.controls.whyNoOverdrive(reactor) ?? say("energatives.reactor.overdrive_ready");
  }

  private stats(reactor: Machine): Line[] {
    const { fault, cooling, turbines, isSealed } = this.structures.statsOf(reactor);
    if (fault && !fault.isWorking) {
      const isInHeadline = JSON.stringify(fault) === JSON.stringify(reactor.status);
      return fault.reason && !isInHeadline ? [["§c", fault.reason]] : [];
    }
    const { made = 0, lost = 0 } = this.simulation.outputOf(reactor) ?? {};
    return [
      say("energatives.reactor.output", Math.round(made), percent(cooling), percent(turbines)),
      ...(lost > 0 ? [["§7", say("energatives.reactor.spilling_power")]] : []),
      ...(isSealed ? [] : [["§c", say("energatives.reactor.leaking")]]),
    ];
  }
}
