import type { Look } from "../../../content/machines/formed.ts";
import { FORMED_REACTOR } from "../../../content/reactor/shape.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { reactorGlow } from "../../../rules/reactor.ts";
import { stalled, type Machine } from "../machines/machine.ts";
import type { MultiblockModels } from "../machines/multiblock-models.ts";
import { multiblockSection } from "../screens/multiblock-section.ts";
import { Controls, showFeedSwitch, type ControlDependencies } from "./controls.ts";
import { ReactorEffects } from "./effects.ts";
import { Panel } from "./panel.ts";
import { Ruptures, type RuptureDependencies } from "./rupture.ts";
import { ReactorSimulation } from "./simulation.ts";
import { reactorState } from "./state.ts";
import { ReactorStructures } from "./structures.ts";
import { watchSwitches } from "./switches.ts";

export function installReactors(
  platform: Platform,
  below: ControlDependencies & RuptureDependencies,
  models: MultiblockModels,
): void {
  const { machines, subjects } = below;
  const structures = new ReactorStructures(platform, machines);
  const effects = new ReactorEffects(subjects);
  const ruptures = new Ruptures(platform, below, effects);
  const simulation = new ReactorSimulation(platform, below, structures, effects, ruptures);
  const controls = new Controls(platform, below, structures, effects, simulation);
  const panel = new Panel(platform, structures, simulation, controls);
  const building = multiblockSection(
    { screens: platform.screens, events: below.events },
    structures.checker,
    showFeedSwitch,
  );
  watchSwitches(platform, structures, controls);

  machines.define("reactor", {
    run: (reactor) => simulation.run(reactor),
    afterUpdate(reactor) {
      simulation.clearWaste(reactor);
      structures.checker.renewMarkers(reactor);
      if (reactor.status.isWorking) effects.wisp(reactor);
      // A new controller may find the switch as the old one left it.
      if (reactor.updates === 1) showFeedSwitch(reactor);
    },
    onRemoved: (reactor) => simulation.forget(reactor),
    status: (reactor) => simulation.statusOf(reactor),
    header: (reactor, player) => panel.header(reactor, player),
    gauges: (reactor) => panel.gauges(reactor),
    readings: (reactor) => panel.readings(reactor),
    controls: (reactor, player) => [...building(reactor, player), ...panel.buttons(reactor, player)],
  });
  const lookOf = (reactor: Machine): Look => {
    const [state, isFed] = [reactorState(reactor), reactor.status.isWorking];
    const glow = reactorGlow(state, { isFed, overdrive: state.overdrive }, platform.settings.balance.reactor);
    return { glow, isRunning: isFed, isLowered: state.isCut };
  };
  machines.define("reactor", models.behaviour(FORMED_REACTOR, structures.checker, lookOf));
  machines.define("disperser", {
    prepare: (disperser) =>
      simulation.isRunningBeside(disperser) ? undefined : stalled(say("energatives.reactor.needs_reactor")),
  });
}
