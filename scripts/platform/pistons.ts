import { world, type Block } from "@minecraft/server";
import { CHUNK } from "../rules/crater.ts";
import type { Point } from "../rules/geometry.ts";
import { CachedDimension } from "./cached-dimension.ts";
import type { Clock } from "./clock.ts";
import { guard } from "./guard.ts";
import type { Scheduler } from "./scheduler.ts";
import { placeOf } from "./store.ts";

/** A piston's blocks have stopped moving by then. */
export const PISTON_TICKS = 6;

/** `cells` are those of the pistons and of the blocks that they moved. */
type Listener = (dimension: CachedDimension, cells: readonly Point[]) => void;

interface Stroke {
  readonly piston: Block;
  readonly moved: readonly Point[];
}

/** The only subscriber to pistons. Those of one tick and one chunk are reported together, once they have stopped. */
export class Pistons {
  private readonly listeners: Listener[] = [];
  private readonly strokes = new Map<number, Stroke[]>();

  constructor(clock: Clock, scheduler: Scheduler) {
    world.afterEvents.pistonActivate.subscribe(({ block, piston }) => {
      const tick = clock.played;
      const strokes = this.strokes.get(tick) ?? [];
      if (strokes.length === 0) scheduler.after(PISTON_TICKS, "pistons", () => this.report(tick));
      strokes.push({ piston: block, moved: piston.isValid ? piston.getAttachedBlocksLocations() : [] });
      this.strokes.set(tick, strokes);
    });
  }

  onStopped(listener: Listener): void {
    this.listeners.push(listener);
  }

  private report(tick: number): void {
    const chunks = new Map<string, { readonly dimension: string; readonly cells: Point[] }>();
    for (const { piston, moved } of this.strokes.get(tick) ?? []) {
      const place = placeOf(piston);
      const key = `${place.dimension} ${Math.floor(place.x / CHUNK)} ${Math.floor(place.z / CHUNK)}`;
      const chunk = chunks.get(key) ?? { dimension: place.dimension, cells: [] };
      chunk.cells.push(place, ...moved);
      chunks.set(key, chunk);
    }
    this.strokes.delete(tick);
    for (const { dimension, cells } of chunks.values())
      for (const listener of this.listeners) guard("pistons", () => listener(CachedDimension.byId(dimension), cells));
  }
}
