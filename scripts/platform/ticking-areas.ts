import { world } from "@minecraft/server";
import { offset } from "../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../rules/units.ts";
import { CachedDimension } from "./cached-dimension.ts";
import type { Clock } from "./clock.ts";
import { warn } from "./guard.ts";
import type { Scheduler } from "./scheduler.ts";
import { placeKey, type Place } from "./store.ts";

const LEASE_TICKS = 3 * TICKS_PER_SECOND;

function nameOf(key: string): string {
  return key.replace(/\W/g, (character) => (character === "-" ? "m" : "_"));
}

/**
 * Keeps chunks loaded where no player is, for as long as someone keeps asking. The game may refuse, so whoever asks
 * must still be able to wait for a player.
 */
export class TickingAreas {
  private readonly leases = new Map<string, number>();

  constructor(
    private readonly clock: Clock,
    scheduler: Scheduler,
  ) {
    scheduler.every(TICKS_PER_SECOND, "prepare", "releasing chunks", () => {
      for (const [key, until] of this.leases) {
        if (until > clock.played) continue;
        this.leases.delete(key);
        const name = nameOf(key);
        if (world.tickingAreaManager.hasTickingArea(name)) world.tickingAreaManager.removeTickingArea(name);
      }
    });
  }

  /** Returns whether the game agreed. */
  keepLoaded(centre: Place, reach: number): boolean {
    const key = `${placeKey(centre)} ${reach}`;
    if (!this.leases.has(key)) {
      const manager = world.tickingAreaManager;
      const dimension = CachedDimension.byId(centre.dimension).native;
      const area = { dimension, from: offset(centre, -reach, 0, -reach), to: offset(centre, reach, 0, reach) };
      // Ticking areas end with the server, but may outlive a `/reload`.
      if (this.leases.size === 0) manager.removeAllTickingAreas();
      if (!manager.hasCapacity(area)) return false;
      const warnOf = (error: unknown): void => {
        warn(`could not keep the chunks at ${placeKey(centre)} loaded: ${String(error)}`);
      };
      // The game may throw at once, or reject later. The lease is taken either way, so that it warns only once.
      try {
        manager.createTickingArea(nameOf(key), area).catch(warnOf);
      } catch (error) {
        warnOf(error);
      }
    }
    this.leases.set(key, this.clock.played + LEASE_TICKS);
    return true;
  }
}
