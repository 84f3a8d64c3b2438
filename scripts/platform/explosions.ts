import { world, type Block, type BlockPermutation, type ExplosionBeforeEvent } from "@minecraft/server";
import { offset, type Point } from "../rules/geometry.ts";
import { boxAround, type Box } from "../rules/site-boxes.ts";
import { CachedDimension } from "./cached-dimension.ts";
import type { Clock } from "./clock.ts";
import { guard } from "./guard.ts";
import { placeOf, type Place } from "./store.ts";

/** No two blocks of a vanilla explosion are farther apart. The strongest is the wither's, whose rays fly 12 blocks. */
const VANILLA_SPAN = 25;
/** The blocks whose positions are read. Each one narrows the box that holds the rest. */
const SAMPLES = 4;

/** An explosion that is about to happen. */
export interface Explosion {
  readonly dimension: CachedDimension;
  /** Holds every block that it will break. It is absent if there are none. */
  readonly bounds: Box | undefined;
  /** Reads each block's position once, for all listeners. */
  cells(): Point[];
  /** Takes blocks out of the explosion. */
  spare(isSpared: (block: Block) => boolean): void;
}

interface Watcher<Listener> {
  readonly types: readonly string[];
  readonly listener: Listener;
}

type BeforeListener = (explosion: Explosion) => void;
type BrokenListener = (place: Place, permutation: BlockPermutation) => void;

/** The event does not say where the explosion is, or how strong. One with many blocks is taken to be a half ball. */
function boundsOf(blocks: readonly Block[]): Box | undefined {
  const step = (blocks.length - 1) / (SAMPLES - 1);
  const samples: Point[] = [];
  for (let index = 0; index < SAMPLES; index++) {
    const block = blocks[Math.round(index * step)];
    if (block) samples.push(block.location);
  }
  if (samples.length === 0) return undefined;
  const span = Math.max(VANILLA_SPAN, Math.ceil(2 * Math.cbrt(blocks.length)));
  const { from, to } = boxAround(samples);
  return { from: offset(to, -span, -span, -span), to: offset(from, span, span, span) };
}

function explosionOf(event: ExplosionBeforeEvent): Explosion {
  let blocks = event.getImpactedBlocks();
  let cells: Point[] | undefined;
  return {
    dimension: CachedDimension.of(event),
    bounds: boundsOf(blocks),
    cells: () => (cells ??= blocks.map(({ location }) => location)),
    spare(isSpared) {
      const rest = blocks.filter((block) => !isSpared(block));
      if (rest.length === blocks.length) return;
      event.setImpactedBlocks(rest);
      [blocks, cells] = [rest, undefined];
    },
  };
}

/** The only subscriber to explosions. One search tells whether any listener's blocks are near; if not, none is read. */
export class Explosions {
  private readonly everywhere: BeforeListener[] = [];
  private readonly near: Watcher<BeforeListener>[] = [];
  private readonly broken: Watcher<BrokenListener>[] = [];
  /** The types of all watchers. */
  private readonly watched: string[] = [];
  /** Until this tick, a block that an explosion breaks may be one that is watched. */
  private watchedUntil = -Infinity;

  constructor(private readonly clock: Clock) {
    world.beforeEvents.explosion.subscribe((event) => this.beforeExplosion(explosionOf(event)));
    world.afterEvents.blockExplode.subscribe((event) => {
      if (clock.played > this.watchedUntil) return;
      const permutation = event.explodedBlockPermutation;
      const typeId = permutation.type.id;
      for (const { types, listener } of this.broken)
        if (types.includes(typeId)) guard("an exploded block", () => listener(placeOf(event.block), permutation));
    });
  }

  /** For every explosion, in restricted execution. The listener must cost nothing when it has nothing there. */
  before(listener: BeforeListener): void {
    this.everywhere.push(listener);
  }

  /** For an explosion whose bounds hold a block of these types, in restricted execution. */
  beforeNear(types: readonly string[], listener: BeforeListener): void {
    this.near.push({ types, listener });
    this.watched.push(...types);
  }

  onBroken(types: readonly string[], listener: BrokenListener): void {
    this.broken.push({ types, listener });
    this.watched.push(...types);
  }

  private beforeExplosion(explosion: Explosion): void {
    const { dimension, bounds } = explosion;
    for (const listener of this.everywhere) guard("an explosion", () => listener(explosion));
    if (!bounds) return;
    const above = offset(bounds.to, 0, 1, 0);
    const holds = (types: readonly string[]): boolean => dimension.contains(bounds.from, above, types);
    if (!holds(this.watched)) return;
    // The after-events come in the same tick of the game, which may be the next one on our clock.
    if (holds(this.broken.flatMap(({ types }) => types))) this.watchedUntil = this.clock.played + 2;
    for (const { types, listener } of this.near) if (holds(types)) guard("an explosion", () => listener(explosion));
  }
}
