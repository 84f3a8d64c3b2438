import { world, type Block, type ExplosionBeforeEvent } from "@minecraft/server";
import { offset, type Point } from "../rules/geometry.ts";
import { boxAround, type Box } from "../rules/site-boxes.ts";
import { CachedDimension } from "./cached-dimension.ts";
import { guard } from "./guard.ts";

/** No two blocks of a vanilla explosion are farther apart. The strongest is the wither's, whose rays fly 12 blocks. */
const VANILLA_SPAN = 25;
/** The blocks whose positions are read. Each one narrows the box that holds the rest. */
const SAMPLES = 4;

/** An explosion that is about to happen. */
export interface Explosion {
  readonly dimension: CachedDimension;
  /** Holds every block that it will break. It is absent if there are none. */
  readonly bounds: Box | undefined;
  /** Takes blocks out of the explosion. It asks about every block, so it is only for explosions near something. */
  spare(isSpared: (block: Block) => boolean): void;
}

/** One that will break some block. */
export type BreakingExplosion = Explosion & { readonly bounds: Box };

type Listener<Kind = Explosion> = (explosion: Kind) => void;

function breaksBlocks(explosion: Explosion): explosion is BreakingExplosion {
  return explosion.bounds !== undefined;
}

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
  return {
    dimension: CachedDimension.of(event),
    bounds: boundsOf(blocks),
    spare(isSpared) {
      const rest = blocks.filter((block) => !isSpared(block));
      if (rest.length === blocks.length) return;
      event.setImpactedBlocks(rest);
      blocks = rest;
    },
  };
}

/** The only subscriber to explosions. One search tells whether any listener's blocks are near; if not, none is read. */
export class Explosions {
  private readonly everywhere: Listener[] = [];
  private readonly near: { readonly types: string[]; readonly listener: Listener<BreakingExplosion> }[] = [];
  /** The types of all of those. */
  private readonly watched: string[] = [];

  constructor() {
    world.beforeEvents.explosion.subscribe((event) => this.beforeExplosion(explosionOf(event)));
  }

  /** For every explosion, in restricted execution. The listener must cost nothing when it has nothing there. */
  before(listener: Listener): void {
    this.everywhere.push(listener);
  }

  /** For an explosion whose bounds hold a block of these types, in restricted execution. */
  beforeNear(types: readonly string[], listener: Listener<BreakingExplosion>): void {
    this.near.push({ types: [...types], listener });
    this.watched.push(...types.filter((type) => !this.watched.includes(type)));
  }

  private beforeExplosion(explosion: Explosion): void {
    for (const listener of this.everywhere) guard("an explosion", () => listener(explosion));
    if (!breaksBlocks(explosion)) return;
    const { dimension, bounds } = explosion;
    const box = dimension.box(bounds.from, offset(bounds.to, 0, 1, 0));
    if (!box) return;
    const holds = (includeTypes: string[]): boolean => dimension.native.containsBlock(box, { includeTypes }, true);
    if (!holds(this.watched)) return;
    for (const { types, listener } of this.near) if (holds(types)) guard("an explosion", () => listener(explosion));
  }
}
