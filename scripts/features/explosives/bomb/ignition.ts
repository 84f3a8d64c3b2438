import { world } from "@minecraft/server";
import { SOUNDS } from "../../../content/media.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { placeAt, placeKey } from "../../../platform/store.ts";
import { pulseRadius } from "../../../rules/blast.ts";
import { CHUNK } from "../../../rules/crater.ts";
import { centerOf } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { chunkStart } from "../../core/index.ts";
import { deviceIn, deviceOf, removeDevice, type Device, type Fuse, type SiteServices } from "../../sites/index.ts";
import type { Blasts } from "../blast/blasts.ts";
import { clusterOf } from "./cluster.ts";

const BEEP_TICKS = TICKS_PER_SECOND / 2;
/** Once the device's own chunk has loaded, the others get this long to follow. */
const LOADING_TICKS = TICKS_PER_SECOND;
const LAST_TICKS = 3 * TICKS_PER_SECOND;

/** Burns the fuses down, and turns a device into a blast. */
export class Ignition {
  private readonly unloadedAt = new Map<string, number>();

  constructor(
    private readonly services: SiteServices,
    private readonly blasts: Blasts,
  ) {
    services.scheduler.every(1, "work", "fuses", () => this.burn());
    world.afterEvents.blockExplode.subscribe(({ block, explodedBlockPermutation }) => {
      const device = deviceOf(explodedBlockPermutation, block.location);
      if (device) services.fuses.light(placeAt(CachedDimension.of(block).id, device), 0, { charge: device.kind });
    });
  }

  fire(dimension: CachedDimension, first: Device, by: string | undefined): void {
    const isLive = (device: Device): boolean => !this.services.sites.isInert(placeAt(dimension.id, device));
    const loose = [...this.services.fuses.all()].flatMap(({ dimension: id, x, y, z, charge }) =>
      charge && id === dimension.id ? [{ x, y, z, kind: charge }] : [],
    );
    const cluster = clusterOf(dimension, first, loose, this.services.settings.balance.bes.cluster_range).filter(isLive);
    for (const device of cluster) {
      this.services.fuses.putOut(placeAt(dimension.id, device));
      removeDevice(dimension, device);
    }
    this.blasts.detonate(dimension, cluster, by);
  }

  /** At most one blast a tick, however many are due. */
  private burn(): void {
    const { clock } = this.services;
    for (const fuse of this.services.fuses.all()) {
      const left = fuse.firesAt - clock.now;
      if (left <= 0 && this.ignite(fuse)) return;
      if (left % BEEP_TICKS !== 0) continue;
      this.keepLoaded(fuse);
      if (left > 0 && (left <= LAST_TICKS || left % TICKS_PER_SECOND === 0)) this.beep(fuse, left);
    }
  }

  /** A detonator reaches past the simulation distance, and a blast can find only the devices and mobs that are loaded. */
  private keepLoaded(fuse: Fuse): void {
    const { chunks, settings } = this.services;
    const rules = settings.balance.bes;
    // Neighbouring fuses share one area.
    const middle = {
      dimension: fuse.dimension,
      x: chunkStart(fuse.x) + CHUNK / 2,
      y: 0,
      z: chunkStart(fuse.z) + CHUNK / 2,
    };
    if (!chunks.keepLoaded(middle, Math.ceil(pulseRadius(rules.crater.max_radius, rules))))
      chunks.keepLoaded(middle, CHUNK);
  }

  private beep(fuse: Fuse, left: number): void {
    const dimension = CachedDimension.byId(fuse.dimension);
    if (dimension.isLoaded(fuse))
      dimension.native.playSound(SOUNDS.deviceBeep, centerOf(fuse), { volume: 3, pitch: left <= LAST_TICKS ? 1.6 : 1 });
  }

  private ignite(fuse: Fuse): boolean {
    const dimension = CachedDimension.byId(fuse.dimension);
    const block = dimension.blockAt(fuse);
    const [key, tick] = [placeKey(fuse), this.services.clock.played];
    if (!block) this.unloadedAt.set(key, tick);
    if (!block || tick - (this.unloadedAt.get(key) ?? -Infinity) < LOADING_TICKS) return false;
    this.unloadedAt.delete(key);
    const { x, y, z, charge } = fuse;
    const present = deviceIn(block);
    this.services.fuses.putOut(fuse);
    const device = charge ? { x, y: present?.y ?? y, z, kind: charge } : present;
    if (!device || this.services.sites.isInert(fuse)) return false;
    this.fire(dimension, device, fuse.by);
    return true;
  }
}
