/**
 * Reports the blocks of some types that explosions break. The game raises an event for every block, so they are read
 * only if a search shows that a wanted one has gone, and then a few in each tick. Nothing here is saved.
 */
import { world, type BlockExplodeAfterEvent, type BlockPermutation, type ListBlockVolume } from "@minecraft/server";
import type { CachedDimension } from "./cached-dimension.ts";
import type { Clock } from "./clock.ts";
import type { BreakingExplosion, Explosions } from "./explosions.ts";
import { guard } from "./guard.ts";
import type { Scheduler } from "./scheduler.ts";
import { placeOf, type Place } from "./store.ts";
import { Throttle } from "./throttle.ts";

/** An event takes three calls to read. The explosions themselves and their drops need the rest of the tick. */
const EVENTS_PER_TICK = 100;
/** An item or a record that a listener makes costs as much as this many events. */
const MADE_SHARE = 9;
/** The after-events come in the same tick of the game, which may be the next one on our clock. */
const EVENT_TICKS = 2;

/** Returns how many items or records it made. */
type Listener = (place: Place, permutation: BlockPermutation) => number;

/** The wanted blocks that stood within an explosion's bounds before it. */
interface Sighting {
  readonly dimension: CachedDimension;
  readonly cells: ListBlockVolume;
  readonly tick: number;
}

export class ExplodedBlocks {
  private readonly listeners = new Map<string, Listener>();
  private readonly throttle: Throttle;
  private sightings: Sighting[] = [];
  private readsUntil = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly scheduler: Scheduler,
    private readonly explosions: Explosions,
  ) {
    this.throttle = new Throttle({ clock, scheduler }, "an exploded block", EVENTS_PER_TICK);
    world.afterEvents.blockExplode.subscribe((event) => {
      if (this.sightings.length > 0) guard("an exploded block", () => this.lookForLosses());
      if (clock.played <= this.readsUntil) this.throttle.run(() => this.read(event));
    });
  }

  /** A type has one listener. It may be called some ticks after the explosion. */
  on(types: readonly string[], listener: Listener): void {
    for (const type of types) this.listeners.set(type, listener);
    this.explosions.beforeNear(types, (explosion) => this.sight(explosion, [...types]));
  }

  /** For forgetting a broken block. Its hook comes first, and a listener may still need its records. */
  afterReports(name: string, task: () => void): void {
    this.scheduler.after(EVENT_TICKS, name, () => this.throttle.afterWaiting(task));
  }

  private sight({ dimension, bounds }: BreakingExplosion, includeTypes: string[]): void {
    const cells = dimension.search(bounds.from, bounds.to, { includeTypes });
    if (!cells) return;
    const tick = this.clock.played;
    // An explosion that another pack cancels raises no event that would clear its sighting.
    this.sightings = this.sightings.filter((earlier) => earlier.tick >= tick - EVENT_TICKS);
    this.sightings.push({ dimension, tick, cells });
  }

  private lookForLosses(): void {
    const filter = { excludeTypes: [...this.listeners.keys()] };
    const hasLoss = ({ dimension, cells }: Sighting): boolean =>
      cells.getCapacity() > 0 && dimension.native.getBlocks(cells, filter, true).getCapacity() > 0;
    if (this.sightings.splice(0).some(hasLoss)) this.readsUntil = this.clock.played + EVENT_TICKS;
  }

  private read(event: BlockExplodeAfterEvent): void {
    const permutation = event.explodedBlockPermutation;
    const listener = this.listeners.get(permutation.type.id);
    if (listener) this.throttle.charge(MADE_SHARE * listener(placeOf(event.block), permutation));
  }
}
