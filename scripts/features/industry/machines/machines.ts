/**
 * All machines: which exist, and when each is updated. A machine's block ticks only in a running chunk, and each tick
 * keeps it awake a little longer, so one that is far away costs nothing.
 */
import type { Block } from "@minecraft/server";
import { FACING, type MachineType } from "../../../content/machines/rows.ts";
import { stateOf } from "../../../platform/cached-dimension.ts";
import { machineTypeOf } from "../../../platform/design.ts";
import { report, warn } from "../../../platform/guard.ts";
import { HookBacklog } from "../../../platform/hook-backlog.ts";
import { unknownItems } from "../../../platform/item-data.ts";
import { PlaceMap } from "../../../platform/place-map.ts";
import type { Platform } from "../../../platform/platform.ts";
import { SpatialGrid } from "../../../platform/spatial-grid.ts";
import { placeKey, placeOf, Store, type Place } from "../../../platform/store.ts";
import { Throttle } from "../../../platform/throttle.ts";
import { centerOf, distance } from "../../../rules/geometry.ts";
import { FACINGS } from "../../../rules/multiblock.ts";
import { addStock, isEmpty } from "../../../rules/production.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { neighboursOf, type Events } from "../../core/index.ts";
import type { RiceniteStacks } from "../../radiation/index.ts";
import type { PowerGrid } from "../power/power-grid.ts";
import { Automation } from "./automation.ts";
import type { Behaviour } from "./behaviour.ts";
import { everythingIn } from "./contents.ts";
import {
  blankRecord,
  hasKnownType,
  Machine,
  MACHINE_RECORD,
  stalled,
  type MachineRecord,
  type StoredMachine,
} from "./machine.ts";
import { watchPorts } from "./port-changes.ts";
import { Processing } from "./processing.ts";
import { recoverMachines, withContentsOf } from "./recovery.ts";
import { reservoirOf } from "./reservoir.ts";
import { MachineSchedule } from "./schedule.ts";
import { Starting } from "./starting.ts";
import { Updates } from "./updates.ts";

/** Longer than the longest gap between two of a block's ticks. */
const AWAKE_TICKS = 5 * TICKS_PER_SECOND;
/** Machines change every second, so each column of them is saved by itself. */
const SHARD_BLOCKS = 1;
const SHARDS_AT_START = 150;
/** No machine waits for these, since a column is also read when it is first asked for. */
const SHARDS_PER_TICK = 4;
const TILE_BLOCKS = 16;
const HOOKS_PER_TICK = { atOnce: 24, late: 16 };
const SIGNALS_PER_TICK = 32;

export class Machines {
  readonly backlog: HookBacklog;
  /** For changes of redstone. One that a restart loses is read at the block's next tick. */
  readonly signals: Throttle;
  private readonly store: Store<StoredMachine>;
  private readonly all = new PlaceMap<Machine>();
  private readonly nearby = new SpatialGrid<Place>(TILE_BLOCKS);
  private readonly awake = new MachineSchedule();
  private readonly starting: Starting;
  private readonly watchers: ((place: Place) => void)[] = [];
  private readonly behaviours = new Map<MachineType, Behaviour[]>();
  private readonly automation: Automation;
  private readonly updates: Updates;

  constructor(
    private readonly platform: Platform,
    readonly grid: PowerGrid,
    events: Events,
    ricenite: RiceniteStacks,
  ) {
    this.automation = new Automation(platform.clock, events, ricenite);
    const processing = new Processing(platform, grid, ricenite);
    this.updates = new Updates(platform, this.awake, this.automation, processing, (machine) => this.isPresent(machine));
    this.store = new Store("machines", MACHINE_RECORD, platform.scheduler, {
      regionBlocks: SHARD_BLOCKS,
      onRead: (record) => {
        if (hasKnownType(record)) this.register(record);
      },
    });
    this.starting = new Starting(grid, (machine) => {
      if (machine.awakeUntil > 0) this.awake.add(machine);
    });
    // One that has unloaded is left to its next tick, or to the sweep for orphans if it is gone.
    this.backlog = new HookBacklog(platform, "catching up with machines", HOOKS_PER_TICK, (block) =>
      this.reconcile(block),
    );
    this.signals = new Throttle(platform, "signals to machines", SIGNALS_PER_TICK);
    grid.conductThrough({
      has: (place) => this.at(place) !== undefined,
      reservoirAt: (place) => {
        const machine = this.at(place);
        return machine && reservoirOf(machine, platform);
      },
    });
    recoverMachines((record) => this.restore(record));
    this.store.readSome(SHARDS_AT_START);
    // A small world's machines lose no time in a restart. In a large one, most are far away, so each waits for its tick.
    for (const record of this.store.isFullyRead ? this.store.all() : []) {
      const machine = this.all.get(record);
      if (machine) this.wake(machine);
    }
    watchPorts(events, this.automation, (place) => this.adjacentTo(place));
    platform.scheduler.every(1, "work", "machines", () => {
      if (!this.starting.advance()) this.store.readSome(SHARDS_PER_TICK);
      for (const machine of this.awake.dueAt(platform.clock.played)) {
        try {
          this.update(machine);
        } catch (error) {
          report(`a machine (${machine.record.type})`, error);
        }
      }
    });
  }

  /** The records that have been read. */
  get count(): number {
    return this.store.size;
  }

  /** The watcher gets each place where a machine has been built or removed. */
  watch(watcher: (place: Place) => void): void {
    this.watchers.push(watcher);
  }

  define(type: MachineType, behaviour: Behaviour): void {
    this.behaviours.set(type, [...this.behavioursOf(type), behaviour]);
  }

  behavioursOf(type: MachineType): readonly Behaviour[] {
    return this.behaviours.get(type) ?? [];
  }

  at(place: Place): Machine | undefined {
    this.store.readAround(place);
    return this.all.get(place);
  }

  /** Creates or removes the record so that it matches the block, and wakes the machine. */
  reconcile(block: Block): Machine | undefined {
    const [place, typeId] = [placeOf(block), block.typeId];
    let machine = this.at(place);
    if (machine && machine.row.id !== typeId) this.remove(machine);
    const type = machineTypeOf(typeId);
    // A second record would hide or double the one that the newer release keeps for this block.
    if (!type || (!machine && this.isNewer(place))) return undefined;
    if (!machine || machine.isRemoved) machine = this.create(block, place, type);
    machine.block = block;
    this.readSignal(machine, block);
    this.wake(machine);
    return machine;
  }

  /** Whether the machines in this column were saved by a newer release. They do nothing until it is back. */
  isNewer(place: Place): boolean {
    return this.store.hasNewerAround(place);
  }

  recorded(): Iterable<Place> {
    return this.store.all();
  }

  /** Skips an awake machine, whose removal is noticed when its block stops ticking. */
  pruneIfGone(place: Place): void {
    const machine = this.at(place);
    if (machine && machine.awakeUntil < this.platform.clock.played) this.isPresent(machine);
  }

  /** Saved at once, because the game does not repeat a signal after a restart. */
  setHalted(machine: Machine, isHalted: boolean): void {
    if (Boolean(machine.record.isHalted) === isHalted) return;
    machine.patch({ isHalted: isHalted || undefined });
    this.store.flush();
  }

  /** Whether its block exists and is loaded. If the block is gone, the record is removed. */
  isPresent(machine: Machine): boolean {
    if (machine.isRemoved) return false;
    const typeId = machine.currentTypeId();
    if (typeId === undefined) this.sleep(machine);
    else if (typeId !== machine.row.id) this.remove(machine);
    else return true;
    return false;
  }

  /** Every removal ends here: the record is deleted, and the contents drop exactly once. */
  remove(machine: Machine): void {
    if (machine.isRemoved) return;
    const { place, dimension, record } = machine;
    for (const { onRemoved } of this.behavioursOf(record.type)) onRemoved?.(machine);
    const stacks = everythingIn(machine, this.platform.clock.now);
    const lost = unknownItems(addStock(record.inputs, record.outputs));
    if (!isEmpty(lost)) warn(`the machine removed at ${placeKey(place)} held unknown items: ${JSON.stringify(lost)}`);
    machine.isRemoved = true;
    this.sleep(machine);
    this.automation.forget(machine);
    this.all.delete(place);
    this.nearby.delete(place);
    this.store.delete(placeKey(place));
    // Saved before anything drops: a hook runs after the tick's saving, and a restart just then would spill it twice.
    this.store.flush();
    this.announce(place);
    for (const stack of stacks) this.platform.itemEntities.drop(dimension, stack, centerOf(place));
  }

  /** An unloaded chunk raises no redstone event. A circuit may load after its chunk, so "off" must be read twice. */
  private readSignal(machine: Machine, block: Block): void {
    if (machine.signalReads === 2) return;
    const power = block.getRedstonePower();
    if (power !== undefined && (power > 0 || machine.signalReads > 0)) this.setHalted(machine, power > 0);
    machine.signalReads++;
  }

  isAnyNear(place: Place, reach: number): boolean {
    if (this.nearby.isEmpty) return false;
    for (const corner of this.nearby.occupiedAround([place], reach))
      if (this.nearby.at(corner).some((at) => distance(at, place) <= reach)) return true;
    return false;
  }

  /** The machines that share a face with this place. */
  adjacentTo(place: Place): Machine[] {
    const found: Machine[] = [];
    for (const cell of neighboursOf(place)) {
      const machine = this.at(cell);
      if (machine) found.push(machine);
    }
    return found;
  }

  private create(block: Block, place: Place, type: MachineType): Machine {
    const facing = FACINGS.find((side) => side === stateOf(block.permutation, FACING)) ?? "south";
    // A record that is still here has an unknown type, such as this machine's former name.
    const [blank, former] = [blankRecord(place, type, facing), this.store.get(placeKey(place))];
    const record = former ? withContentsOf(blank, former, this.platform.clock.now) : blank;
    this.store.put(record);
    const machine = this.register(record);
    this.announce(place);
    return machine;
  }

  /** If its block is gone, the restored record spills its contents like any other. */
  private restore(record: StoredMachine): boolean {
    if (this.isNewer(record)) return false;
    const [machine, { now }] = [this.at(record), this.platform.clock];
    if (machine) machine.patch(withContentsOf(machine.record, record, now));
    else if (this.store.get(placeKey(record))) return false;
    else {
      this.store.put(record);
      if (hasKnownType(record)) this.register(record);
    }
    this.store.flush();
    return true;
  }

  private register(record: MachineRecord): Machine {
    const machine: Machine = new Machine(record, this.store, (stack, typeId) =>
      this.behavioursOf(record.type).every(({ receive }) => receive?.(machine, stack, typeId) ?? true),
    );
    this.all.set(record, machine);
    this.nearby.add(machine.place, 0);
    return machine;
  }

  private announce(place: Place): void {
    this.grid.noticeChange(place);
    for (const watcher of this.watchers) watcher(place);
  }

  private wake(machine: Machine): void {
    machine.awakeUntil = this.platform.clock.played + AWAKE_TICKS;
    if (this.store.isFullyRead || this.grid.knownAt(machine.place)) this.awake.add(machine);
    else this.starting.add(machine);
  }

  private sleep(machine: Machine): void {
    machine.awakeUntil = 0;
    machine.signalReads = 0;
    machine.status = stalled();
    machine.save();
    this.awake.delete(machine);
  }

  private update(machine: Machine): void {
    if (machine.awakeUntil < this.platform.clock.played) {
      // Its block has stopped ticking: either the chunk has stopped, or the block went with no event.
      if (this.isPresent(machine)) this.sleep(machine);
      return;
    }
    // A change of state may restart the block's timer, so one that stops and starts would never tick.
    if (this.updates.run(machine, this.behavioursOf(machine.record.type))) this.wake(machine);
  }
}
