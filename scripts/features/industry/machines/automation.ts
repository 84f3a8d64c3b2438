/** Takes from a machine's inlets and gives to its outlets. Each move changes the container and the record in one tick. */
import { ItemStack } from "@minecraft/server";
import { RICENITE } from "../../../content/elements.ts";
import { isRefreshDue } from "../../../platform/cache.ts";
import type { Clock } from "../../../platform/clock.ts";
import { knownItems } from "../../../platform/item-data.ts";
import { stackSize } from "../../../platform/item-entities.ts";
import { containerSlot } from "../../../platform/slots.ts";
import type { Place } from "../../../platform/store.ts";
import { isSamePoint } from "../../../rules/geometry.ts";
import { isEmpty, isSameStock, subtractStock } from "../../../rules/production.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Events } from "../../core/index.ts";
import { riceniteUntil, type RiceniteStacks } from "../../radiation/index.ts";
import { deadlinesIn, loadFrom, setDeadlines } from "./contents.ts";
import { isLocked } from "./hoppers.ts";
import type { Machine, MachineRecord } from "./machine.ts";
import { Ports, type Port } from "./ports.ts";

function hasRoom(machine: Machine): boolean {
  for (const id in machine.limits()) if (machine.roomFor(id) > 0) return true;
  return false;
}

function wantsTheSame(a: MachineRecord, b: MachineRecord): boolean {
  return a.chosen === b.chosen && a.hot.length === b.hot.length && isSameStock(a.inputs, b.inputs);
}

export class Automation {
  private readonly ports = new Map<Machine, Ports>();

  constructor(
    private readonly clock: Clock,
    private readonly events: Events,
    private readonly ricenite: RiceniteStacks,
  ) {}

  /** `isPresent` costs a call, so it is asked only when something is about to move. */
  transferItems(machine: Machine, isPresent: () => boolean): void {
    const limits = machine.limits();
    if (isEmpty(limits) && isEmpty(machine.record.outputs)) return;
    const ports = this.ports.get(machine) ?? new Ports(machine);
    this.ports.set(machine, ports);
    ports.refresh();
    try {
      this.pushOutputs(machine, ports.outlets, isPresent);
      this.pullInputs(machine, ports, isPresent);
    } catch (error) {
      // A chest that was broken or unloaded since it was found.
      if ([...ports.inlets, ...ports.outlets].every(({ container }) => container.isValid)) throw error;
      ports.forget();
    }
  }

  forget(machine: Machine): void {
    this.ports.delete(machine);
  }

  invalidatePorts(machine: Machine): void {
    this.ports.get(machine)?.forget();
  }

  invalidateInlet(machine: Machine, container: Place): void {
    const port = this.ports.get(machine)?.inlets.find(({ place }) => isSamePoint(place, container));
    if (port) port.emptySlots = undefined;
  }

  private pullInputs(machine: Machine, ports: Ports, isPresent: () => boolean): void {
    if (!hasRoom(machine)) return;
    const hasChanged = !ports.readFor || !wantsTheSame(ports.readFor, machine.record);

    for (const port of ports.inlets) {
      const isUnchanged = port.wasLocked === true || (port.emptySlots !== undefined && !hasChanged);
      if (isUnchanged && !isRefreshDue("inletCount", machine.updates, TICKS_PER_SECOND)) continue;
      if (port.wasLocked && isLocked(port.hopper)) continue;
      // A new kind of item needs a new slot, so while the count and the machine stay the same there is nothing to find.
      const emptySlots = port.container.emptySlotsCount;
      if (emptySlots === port.emptySlots && !hasChanged) continue;
      if (!isPresent()) return;
      port.wasLocked = isLocked(port.hopper);
      port.emptySlots = port.wasLocked ? undefined : emptySlots;
      if (!port.wasLocked) this.pullFrom(machine, port, emptySlots);
    }
    ports.readFor = machine.record;
  }

  private pullFrom(machine: Machine, port: Port, emptySlots: number): void {
    const { size } = port.container;
    let unseen = size - emptySlots;
    let hasTaken = false;
    for (let index = 0; index < size && unseen > 0 && hasRoom(machine); index++) {
      const found = loadFrom(
        machine,
        containerSlot(port.container, index),
        machine.limits(),
        this.ricenite,
        this.clock.now,
      );
      if (found) unseen--;
      hasTaken ||= Boolean(found?.taken);
      // Ricenite expires in place, and an emptied slot may be refilled before the next poll.
      if (found?.id === RICENITE.dust.id || hasTaken) port.emptySlots = undefined;
    }
    if (hasTaken) this.events.emit({ kind: "container_used", place: port.place });
  }

  private pushOutputs(machine: Machine, outlets: readonly Port[], isPresent: () => boolean): void {
    // A machine that stores Ricenite keeps it.
    const givesHot = machine.row.holds?.[RICENITE.dust.id] === undefined;
    for (const { container, place, hopper } of outlets) {
      const { outputs, hot } = machine.record;
      if (isEmpty(outputs) && !(givesHot && hot.length > 0)) return;
      if (isLocked(hopper)) continue;
      // An outlet with no empty slot may still have room in a stack.
      if (container.emptySlotsCount === 0 && !isRefreshDue("fullOutlet", machine.updates, TICKS_PER_SECOND)) continue;
      if (!isPresent()) return;

      for (const [id, count] of Object.entries(knownItems(outputs))) {
        const offered = Math.min(count, stackSize(id));
        const given = offered - (container.addItem(new ItemStack(id, offered))?.amount ?? 0);
        if (given > 0) machine.patch({ outputs: subtractStock(machine.record.outputs, { [id]: given }) });
      }
      const [oldest, ...rest] = givesHot ? deadlinesIn(machine, this.clock.now) : [];
      if (oldest !== undefined && !container.addItem(riceniteUntil(oldest)))
        setDeadlines(machine, rest, this.clock.now);
      if (machine.record.outputs !== outputs) this.events.emit({ kind: "container_used", place });
    }
  }
}
