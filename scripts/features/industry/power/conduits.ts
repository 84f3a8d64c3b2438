/**
 * The blocks of one kind that join their neighbours: cables or ducts. It records where they are, and shows the arms that
 * join. Arms are updated a few at a time: after a change next to them, and once after each start, when a player is near.
 */
import type { Block } from "@minecraft/server";
import { ARM_STATES } from "../../../content/machines/conduits.ts";
import { CachedDimension, permutationOf, typeIdOf, type BlockStates } from "../../../platform/cached-dimension.ts";
import type { BlockHooks } from "../../../platform/components.ts";
import { HookBacklog } from "../../../platform/hook-backlog.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeKey, placeOf, type Place } from "../../../platform/store.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { neighboursOf, type Subject, type Subjects } from "../../core/index.ts";
import { CellSet, cellsIn, type Cube } from "./cell-set.ts";
import { CellStore } from "./cell-store.ts";
import { CubeScans } from "./cube-scans.ts";

/** The shortest simulation distance, so these chunks are nearly always loaded. */
const SEEN_CHUNKS = 4;
const LOOK_TICKS = 2 * TICKS_PER_SECOND;
/** A command raises these for each of its blocks. */
const BURST_HOOKS = new Set(["onPlace", "onBreak", "onTick"]);
const HOOKS_PER_TICK = { atOnce: 48, late: 16 };

interface ConduitKind {
  readonly id: string;
  readonly store: string;
  readonly updatesPerTick: number;
  /** Whether it joins that cell, as far as records tell. */
  joins(neighbour: Place): boolean;
  /** Reads the world for its states, if records are not enough. `undefined` means that a neighbour is unloaded. */
  inspect?(place: Place): BlockStates | undefined;
  onChange(place: Place, isPresent: boolean): void;
}

export function armStates(joined: readonly boolean[]): BlockStates {
  return Object.fromEntries(ARM_STATES.map((state, side) => [state, !joined[side]]));
}

export class Conduits {
  readonly cells: CellStore;
  readonly backlog: HookBacklog;
  private readonly scans: CubeScans;
  private readonly queue = new Map<string, Place>();
  /** Those that wait for a player to come near. */
  private readonly unseen = new CellSet();
  /** The cubes that the sweep for orphans has yet to get in this round. */
  private unswept: Cube[] = [];

  constructor(
    platform: Platform,
    subjects: Subjects,
    private readonly kind: ConduitKind,
  ) {
    const { scheduler } = platform;
    this.cells = new CellStore(kind.store, scheduler, {
      onRead: (cube) => this.unseen.addCube(cube),
      onMigrated: (place) => {
        this.unseen.set(place, true);
        kind.onChange(place, true);
        this.updateAround(place);
      },
    });
    this.scans = new CubeScans(scheduler, kind.id, this.cells, (place, isPresent) => this.record(place, isPresent));
    this.backlog = new HookBacklog(platform, `catching up with ${kind.store}`, HOOKS_PER_TICK, (block) =>
      this.catchUp(block),
    );
    scheduler.whileAny(this.queue, "jobs", `joining ${kind.store}`, () => this.updateSome());
    subjects.everyPlayer(LOOK_TICKS, "work", `seeing ${kind.store}`, (subject) => this.seeAround(subject));
  }

  /** One cube at a time. */
  recorded(): Iterable<Place> {
    if (this.unswept.length === 0) this.unswept = [...this.cells.cubes];
    const cube = this.unswept.pop();
    return cube ? cellsIn(cube.corner, cube.rows) : [];
  }

  pruneIfGone(place: Place): void {
    const block = CachedDimension.byId(place.dimension).blockAt(place);
    if (block) this.record(place, block.typeId === this.kind.id);
  }

  /** Makes the record match the block, and returns its place. */
  reconcile(block: Block): Place {
    const place = placeOf(block);
    this.record(place, block.typeId === this.kind.id);
    return place;
  }

  onBlockChanged(block: Block): void {
    const place = this.reconcile(block);
    this.update(place);
    // The rest of a burst is most likely next to its start.
    if (this.backlog.isFull) this.scans.addAround(place);
  }

  record(place: Place, isPresent: boolean): void {
    if (!this.cells.set(place, isPresent)) return;
    this.kind.onChange(place, isPresent);
    this.update(place);
    this.updateAround(place);
  }

  /** Queues the one at this place, if there is one. */
  update(place: Place): void {
    if (this.cells.has(place)) this.queue.set(placeKey(place), place);
  }

  updateAround(place: Place): void {
    if (this.cells.isEmpty) return;
    for (const neighbour of neighboursOf(place))
      if (this.cells.has(neighbour) && !this.isUnseen(neighbour)) this.update(neighbour);
  }

  isUnseen(place: Place): boolean {
    return this.unseen.has(place);
  }

  armsAt(place: Place): BlockStates {
    return armStates(neighboursOf(place).map((neighbour) => this.kind.joins(neighbour)));
  }

  private catchUp(block: Block): void {
    const place = placeOf(block);
    const typeId = typeIdOf(block);
    if (typeId === undefined || (typeId === this.kind.id) !== this.cells.has(place)) this.scans.add(place);
    this.update(place);
  }

  private seeAround(subject: Subject): void {
    if (this.cells.isEmpty && !this.scans.isWaiting) return;
    const viewer = subject.place;
    this.scans.retryAround(viewer, SEEN_CHUNKS);
    for (const cube of this.unseen.cubesWithin(viewer, SEEN_CHUNKS)) {
      if (!CachedDimension.byId(viewer.dimension).isLoaded(cube.corner)) continue;
      this.unseen.deleteCube(cube);
      for (const place of cellsIn(cube.corner, cube.rows)) this.update(place);
    }
  }

  private updateSome(): void {
    let left = this.kind.updatesPerTick;
    for (const [key, place] of this.queue) {
      if (left-- === 0) return;
      this.queue.delete(key);
      this.unseen.set(place, false);
      if (!this.showArms(place)) this.unseen.set(place, true);
    }
  }

  /** Returns false if it must wait for a chunk to load. */
  private showArms(place: Place): boolean {
    const { id } = this.kind;
    const block = CachedDimension.byId(place.dimension).blockAt(place);
    if (!block) return false;
    if (block.typeId !== id) {
      this.record(place, false);
      return true;
    }
    const states = this.kind.inspect ? this.kind.inspect(place) : this.armsAt(place);
    // A change of state may raise `onPlace`, which queues it again. That ends here, when nothing differs.
    if (states && !block.matches(id, states)) block.setPermutation(permutationOf(id, states));
    return states !== undefined;
  }
}

export function conduitHooks<Context>(
  name: string,
  id: string,
  conduitsOf: (context: Context) => Conduits,
): BlockHooks<Context> {
  const update = (context: Context, block: Block): void => conduitsOf(context).onBlockChanged(block);
  return {
    name,
    admits: (context, event, hookName) => !BURST_HOOKS.has(hookName) || conduitsOf(context).backlog.admits(event),
    // Otherwise it would show all six arms for a moment.
    beforeOnPlayerPlace(context, block, event) {
      event.permutationToPlace = permutationOf(id, conduitsOf(context).armsAt(placeOf(block)));
    },
    onPlace: update,
    onBreak: update,
    onTick: update,
  };
}
