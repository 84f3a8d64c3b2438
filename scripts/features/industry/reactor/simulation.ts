/** One second of a reactor. */
import { ALLENITE } from "../../../content/elements.ts";
import { GOODS } from "../../../content/goods.ts";
import type { MachineType } from "../../../content/machines/rows.ts";
import type { Platform } from "../../../platform/platform.ts";
import {
  burnOf,
  isAtPeak,
  isCold,
  isOverdriven,
  powerOf,
  ruptureOf,
  STEP_SECONDS,
  stepCore,
  type Rupture,
} from "../../../rules/reactor.ts";
import { isEfClass } from "../../../rules/source.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Zones } from "../../radiation/index.ts";
import { stalled, WORKING_STATUS, type Machine, type Status } from "../machines/machine.ts";
import type { Machines } from "../machines/machines.ts";
import { reservoirOf } from "../machines/reservoir.ts";
import type { ReactorEffects } from "./effects.ts";
import { burn, transferOutput, whyNotFed } from "./fuel.ts";
import { accepting, hazardsIn, isAccepted, lockOf, obstacleOf } from "./interlock.ts";
import type { Ruptures } from "./rupture.ts";
import { patchReactorState, reactorState, type ReactorState } from "./state.ts";
import type { ReactorStructures, StructureStats } from "./structures.ts";

/** The HE of a reactor's last second. */
interface PowerOutput {
  readonly made: number;
  readonly lost: number;
}

interface StepResult {
  readonly state: ReactorState;
  readonly energy: number;
  readonly wasFed: boolean;
  readonly rupture: Rupture | undefined;
}

export class ReactorSimulation {
  private readonly running = new Map<Machine, PowerOutput>();

  constructor(
    private readonly platform: Platform,
    private readonly deps: { readonly machines: Machines; readonly zones: Zones },
    private readonly structures: ReactorStructures,
    private readonly effects: ReactorEffects,
    private readonly ruptures: Ruptures,
  ) {}

  /** Absent while it is not running. */
  outputOf(reactor: Machine): PowerOutput | undefined {
    return reactor.status.isWorking ? this.running.get(reactor) : undefined;
  }

  isRunningBeside(machine: Machine): boolean {
    return [...this.running.keys()].some(
      (reactor) => reactor.status.isWorking && this.structures.touches(reactor, machine),
    );
  }

  forget(reactor: Machine): void {
    this.running.delete(reactor);
  }

  /** As it is now, while `reactor.status` is as the last update left it. */
  statusOf(reactor: Machine): Status {
    const [state, stats] = [reactorState(reactor), this.structures.statsOf(reactor)];
    const rules = this.platform.settings.balance.reactor;
    const reason = whyNotFed(reactor, state, rules);
    return stats.fault ?? (reason ? stalled(reason) : lockOf(state, stats, rules)) ?? WORKING_STATUS;
  }

  run(reactor: Machine): Status {
    const status = this.runSecond(reactor);
    if (!status.isWorking && reactorState(reactor).acceptsHeat) patchReactorState(reactor, { acceptsHeat: false });
    return status;
  }

  private runSecond(reactor: Machine): Status {
    // Chests were served first. Hoppers cannot lift, so this transfer is what closes a loop that has no ducts.
    this.supply(reactor, ALLENITE.ingot.id, "disperser");
    const rules = this.platform.settings.balance.reactor;
    const before = reactorState(reactor);
    const reason = whyNotFed(reactor, before, rules);
    this.forget(reactor);
    // Nothing can change, so an idle reactor does not pay for reading its blocks.
    if (reason && isCold(before)) return stalled(reason);
    const stats = this.structures.statsOf(reactor);
    const lock = (stats.fault ?? reason) ? undefined : lockOf(before, stats, rules);
    if (lock && reactor.status.isWorking) this.effects.shutdown(reactor, obstacleOf(lock));
    const stop = stats.fault ?? lock;
    if (stop && (stats.isUnloaded || isCold(before))) return stop;

    const { state, energy, wasFed, rupture } = this.advance(reactor, before, stats, stop !== undefined);
    // A risk that has passed is no longer accepted, so the interlock acts if it comes back.
    const accepted = hazardsIn(state, stats, rules).filter((hazard) => isAccepted(hazard, state));
    patchReactorState(reactor, { ...state, ...accepting(accepted) });
    const network = this.deps.machines.grid.networkAt(reactor.place);
    const lost = network.give(energy, reservoirOf(reactor, this.platform));
    if (rupture) {
      this.ruptures.burst(reactor, rupture, state.overdrive);
      return stalled();
    }
    if (!wasFed) return stop ?? stalled(reason);

    this.running.set(reactor, { made: energy, lost });
    if (!stats.isSealed) renewLeak(reactor, this.deps.zones, this.platform);
    if (state.overdrive || state.temperature > rules.overheat) this.effects.alarm(reactor, isAtPeak(state));
    if (state.overdrive) this.effects.tremor(reactor, isAtPeak(state));
    return WORKING_STATUS;
  }

  /** Waste that fits in no settling bin stays in the output, and leaves with the Allenite. */
  clearWaste(reactor: Machine): void {
    this.supply(reactor, GOODS.waste, "settlingBin");
  }

  private supply(reactor: Machine, itemId: string, type: MachineType): void {
    if (reactor.record.outputs[itemId]) transferOutput(reactor, itemId, this.structures.attached(reactor, type));
  }

  private advance(
    reactor: Machine,
    before: ReactorState,
    { cooling, turbines }: StructureStats,
    isShut: boolean,
  ): StepResult {
    const rules = this.platform.settings.balance.reactor;
    let [state, energy, wasFed] = [before, 0, false];
    for (let time = 0; time < 1 && !ruptureOf(state, rules); time += STEP_SECONDS) {
      const feed = isShut || whyNotFed(reactor, state, rules) ? 0 : state.throttle;
      const drive = { feed, cooling, overdrive: state.overdrive };
      energy += powerOf(state, drive, rules) * turbines * STEP_SECONDS;
      // Overdrive stops with the feed and never restarts by itself, since nobody may be there to vent.
      state = { ...state, ...stepCore(state, drive, rules), overdrive: isOverdriven(drive, rules) };
      if (feed > 0) state = burn(reactor, state, burnOf(drive, rules), rules);
      wasFed ||= feed > 0;
    }
    return { state, energy, wasFed, rupture: ruptureOf(state, rules) };
  }
}

/** The zone of a reactor without its pipes. It is renewed each second, so however the reactor stops, it soon ends. */
function renewLeak({ place, row }: Machine, zones: Zones, { clock, settings }: Platform): void {
  const { class: efClass, core, radius } = settings.balance.reactor.leak;
  if (!isEfClass(efClass)) return;
  const timer = zones.ofBlock(place)?.timer ?? zones.addTimed(place, efClass, { core, radius, block: row.id }).timer;
  const fadesAt = clock.now + 2 * TICKS_PER_SECOND;
  const endsAt = fadesAt + TICKS_PER_SECOND;
  zones.add({ ...place, efClass, block: row.id, timer: { ...timer, core, radius, fadesAt, endsAt } });
}
