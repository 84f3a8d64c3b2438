/** Ricenite as a layer. A block state cannot hold a deadline, so each cell has a record in the store `ricenite`. */
import type { Block } from "@minecraft/server";
import { COOLED, RICENITE } from "../../../content/elements.ts";
import { COMPONENTS } from "../../../content/ids.ts";
import { SOUNDS } from "../../../content/media.ts";
import { CachedDimension, permutationOf } from "../../../platform/cached-dimension.ts";
import type { BlockHooks } from "../../../platform/components.ts";
import type { Platform } from "../../../platform/platform.ts";
import { PLACE_FIELDS, placeKey, placeOf, Store, type Place } from "../../../platform/store.ts";
import { isTick, objectOf } from "../../../platform/validators.ts";
import { sourceQueue, type SourceHooks } from "../source-hooks.ts";
import type { RiceniteStacks } from "./stacks.ts";

interface Pile extends Place {
  readonly coolsAt: number;
}

const CHECK_TICKS = 5;
/** Layers that came together cool together. The rest wait for the next check, or for their own ticks. */
const COOLED_PER_CHECK = 32;

export class RicenitePiles {
  private readonly store: Store<Pile>;
  /** The piles to check at their deadlines. A pile in an unloaded chunk is cooled by its own next tick. */
  private readonly waiting: Set<Pile>;

  constructor(
    private readonly platform: Platform,
    private readonly stacks: RiceniteStacks,
  ) {
    this.store = new Store("ricenite", objectOf<Pile>({ ...PLACE_FIELDS, coolsAt: isTick }), platform.scheduler);
    this.waiting = new Set(this.store.all());
    platform.scheduler.every(CHECK_TICKS, "work", "cooling Ricenite layers", () => this.coolDue());
  }

  get isEmpty(): boolean {
    return this.store.size === 0;
  }

  /** A layer with no record was placed by a command or a structure, and is stamped at first sight. */
  deadlineAt(place: Place): number {
    return this.store.get(placeKey(place))?.coolsAt ?? this.stamp(place, this.stacks.freshDeadline());
  }

  stamp(place: Place, coolsAt: number): number {
    const pile = { ...place, coolsAt };
    this.store.put(pile);
    this.waiting.add(pile);
    return coolsAt;
  }

  /** Brings the block and its record into line, and cools the block if its time is up. */
  reconcile(block: Block): void {
    const place = placeOf(block);
    if (block.typeId === RICENITE.layer.id) {
      if (this.deadlineAt(place) > this.platform.clock.now) return;
      block.setPermutation(permutationOf(COOLED.layer.id, block.permutation.getAllStates()));
      block.dimension.playSound(SOUNDS.riceniteCool, block.location);
    }
    this.store.delete(placeKey(place));
  }

  recorded(): Iterable<Place> {
    return this.store.all();
  }

  pruneIfGone(place: Place): void {
    const block = CachedDimension.byId(place.dimension).blockAt(place);
    if (block && block.typeId !== RICENITE.layer.id) this.reconcileSoon(block);
  }

  reconcileSoon(block: Block): void {
    this.platform.explodedBlocks.afterReports("forgetting a Ricenite layer", () => {
      if (block.isValid) this.reconcile(block);
    });
  }

  private coolDue(): void {
    let cooled = 0;
    for (const pile of this.waiting) {
      if (pile.coolsAt > this.platform.clock.now) continue;
      this.waiting.delete(pile);
      const block = CachedDimension.byId(pile.dimension).blockAt(pile);
      if (block) this.reconcile(block);
      if (++cooled === COOLED_PER_CHECK) return;
    }
  }
}

function reconcile({ ricenitePiles }: { ricenitePiles: RicenitePiles }, block: Block): void {
  ricenitePiles.reconcile(block);
}

export const COOLING_HOOKS: BlockHooks<{ ricenitePiles: RicenitePiles; sourceHooks: SourceHooks }> = {
  name: COMPONENTS.cooling,
  queue: sourceQueue,
  onPlace: reconcile,
  onBreak: ({ ricenitePiles }, block) => ricenitePiles.reconcileSoon(block),
  onTick: reconcile,
};
