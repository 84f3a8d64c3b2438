/** The reactor's part of its controller's screen. */
import type { Player } from "@minecraft/server";
import { joined, say, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Element } from "../../../platform/screen-elements.ts";
import { FULL, isAtPeak, isCold, isTooHot, steadyState, type Hazard } from "../../../rules/reactor.ts";
import type { Machine } from "../machines/machine.ts";
import { percent, THROTTLE_STEP, type Controls } from "./controls.ts";
import { reactorGauges } from "./gauges.ts";
import { HAZARD_TEXT, hazardsIn } from "./interlock.ts";
import type { ReactorSimulation } from "./simulation.ts";
import { reactorState, type ReactorState } from "./state.ts";
import type { ReactorStructures } from "./structures.ts";

function warningOf(hazards: readonly Hazard[]): Line | undefined {
  if (hazards.length === 0) return undefined;
  const risks = hazards.map((hazard) =>
    say(hazard === "leak" ? "energatives.reactor.risk_leak" : "energatives.reactor.risk_heat"),
  );
  return ["§c", joined(risks, " ")];
}

export class Panel {
  constructor(
    private readonly platform: Platform,
    private readonly structures: ReactorStructures,
    private readonly simulation: ReactorSimulation,
    private readonly controls: Controls,
  ) {}

  /** The vent is the first thing on the screen, so that no line can move it from under the pointer. */
  header(reactor: Machine, player: Player): Element[] {
    const vent = (): void => this.platform.screens.notify(player, this.controls.vent(reactor, player));
    return [
      { button: say("energatives.reactor.vent"), press: vent, visible: () => this.isLive(reactor) },
      { text: () => this.mode(reactor), visible: () => this.isRunning(reactor) || isAtPeak(reactorState(reactor)) },
    ];
  }

  gauges(reactor: Machine): Element[] {
    return reactorGauges(
      reactor,
      this.platform,
      () => this.isRunning(reactor),
      () => this.isLive(reactor),
    );
  }

  readings(reactor: Machine): Line[] {
    const [state, stats] = [reactorState(reactor), this.structures.statsOf(reactor)];
    if (stats.fault) return [];
    const { made = 0, lost = 0 } = this.simulation.outputOf(reactor) ?? {};
    // The status names the hazards that hold the feed. These are the rest: accepted, or waiting for fuel.
    const named = this.controls.newHazards(reactor);
    const hazards = hazardsIn(state, stats, this.platform.settings.balance.reactor).filter(
      (hazard) => !named.includes(hazard),
    );
    return [
      ...hazards.map((hazard) => ["§c", joined(HAZARD_TEXT[hazard], " ")]),
      say("energatives.reactor.output", Math.round(made), percent(stats.cooling), percent(stats.turbines)),
      ...(lost > 0 ? [["§7", say("energatives.reactor.spilling_power")]] : []),
    ];
  }

  buttons(reactor: Machine, player: Player): Element[] {
    const { controls, platform } = this;
    const state = (): ReactorState => reactorState(reactor);
    const isLive = (): boolean => this.isLive(reactor);
    const isLocked = (): boolean => controls.newHazards(reactor).length > 0;
    const riskOfMoreFeed = (): Line | undefined =>
      isLocked() ? undefined : warningOf(controls.newHazards(reactor, 1));
    const raiseFeed = (): void => {
      const isRisky = riskOfMoreFeed() !== undefined;
      controls.adjustThrottle(reactor, 1);
      if (isRisky) controls.forceStart(reactor);
    };
    // A button that goes lets the next one slide under the pointer, so overdrive never follows those of the feed.
    return [
      {
        button: say("energatives.reactor.switch_overdrive"),
        press: () => controls.switchOverdrive(reactor),
        visible: () => state().overdrive || !controls.whyNoOverdrive(reactor),
      },
      {
        button: say("energatives.reactor.force_start"),
        press: () => controls.forceStart(reactor),
        confirm: () => warningOf(controls.newHazards(reactor)),
        visible: isLocked,
      },
      {
        button: say("energatives.reactor.repair"),
        press: () => platform.screens.notify(player, controls.repair(reactor, player)),
        visible: () => state().integrity < FULL,
      },
      {
        button: say("energatives.reactor.switch_feed"),
        press: () => controls.switchFeed(reactor, player),
        visible: isLive,
      },
      {
        button: say("energatives.reactor.less_feed"),
        press: () => controls.adjustThrottle(reactor, -1),
        visible: () => isLive() && state().throttle > THROTTLE_STEP,
      },
      {
        button: say("energatives.reactor.more_feed"),
        press: raiseFeed,
        confirm: riskOfMoreFeed,
        visible: () => isLive() && state().throttle < 1,
      },
    ];
  }

  private isRunning(reactor: Machine): boolean {
    return this.simulation.statusOf(reactor).isWorking;
  }

  /** A reactor that loses a block keeps its panel until it is cold. */
  private isLive(reactor: Machine): boolean {
    return !isCold(reactorState(reactor)) || !this.structures.statsOf(reactor).fault;
  }

  private mode(reactor: Machine): Line {
    const [state, rules] = [reactorState(reactor), this.platform.settings.balance.reactor];
    if (isAtPeak(state)) return ["§c§l", say("energatives.reactor.peak")];
    if (reactor.status.isWorking && isTooHot(state.temperature, rules))
      return ["§c§l", say("energatives.reactor.overheating")];
    if (state.overdrive) return ["§c", say("energatives.reactor.overdrive_on")];
    const drive = { feed: state.throttle, cooling: this.structures.statsOf(reactor).cooling, overdrive: true };
    const wouldOverheat = isTooHot(steadyState(drive, rules).temperature, rules);
    return (
      this.controls.whyNoOverdrive(reactor) ?? [
        say("energatives.reactor.overdrive_ready"),
        wouldOverheat ? [" §c", say("energatives.reactor.overdrive_overheats")] : [],
      ]
    );
  }
}
