import { ListBlockVolume } from "@minecraft/server";
import { DEVICES } from "../../../content/devices.ts";
import { SOUNDS } from "../../../content/media.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { placeAt, placeKey } from "../../../platform/store.ts";
import { pulseRadius } from "../../../rules/blast.ts";
import { CHUNK } from "../../../rules/crater.ts";
import { DEVICE_KINDS } from "../../../rules/devices.ts";
import { centerOf } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { chunkStart } from "../../core/index.ts";
import {
  DEVICE_TYPES,
  deviceIn,
  deviceOf,
  removeDevice,
  type Device,
  type Fuse,
  type SiteServices,
} from "../../sites/index.ts";
import type { Blasts } from "../blast/blasts.ts";
import { clusterOf } from "./cluster.ts";

const BEEP_TICKS = TICKS_PER_SECOND / 2;
/** Once the device's own chunk has loaded, the others get this long to follow. */
const LOADING_TICKS = TICKS_PER_SECOND;
const LAST_TICKS = 3 * TICKS_PER_SECOND;
/** More beeps than this at once sound no different. */
const BEEPS_PER_TICK = 32;
/** Fuses whose device has gone are cleared this many at a time. */
const DUDS_PER_TICK = 16;
/** About what it costs to start a blast, to show it to one player, and to take one device away with its hooks. */
const CALLS = { blast: 120, player: 8, device: 10 };

/** Two calls for each kind, however many there are. */
function clearCells(dimension: CachedDimension, devices: readonly Device[]): void {
  for (const kind of DEVICE_KINDS) {
    const cells = devices
      .filter((device) => device.kind === kind)
      .flatMap(({ x, y, z }) =>
        y < dimension.top
          ? [
              { x, y, z },
              { x, y: y + 1, z },
            ]
          : [{ x, y, z }],
      );
    const blockFilter = { includeTypes: [DEVICES[kind]] };
    if (cells.length > 0) dimension.native.fillBlocks(new ListBlockVolume(cells), "minecraft:air", { blockFilter });
  }
}

/** Burns the fuses down, and turns a device into a blast. */
export class Ignition {
  private readonly unloadedAt = new Map<string, number>();

  constructor(
    private readonly services: SiteServices,
    private readonly blasts: Blasts,
  ) {
    services.scheduler.whileAny(services.fuses, "work", "fuses", () => this.burn());
    services.explodedBlocks.on(DEVICE_TYPES, (place, permutation) => {
      const device = deviceOf(permutation, place);
      if (device) services.fuses.light(placeAt(place.dimension, device), 0, { charge: device.kind });
      return 1;
    });
  }

  fire(dimension: CachedDimension, first: Device, by: string | undefined): void {
    const isLive = (device: Device): boolean => !this.services.sites.isInert(placeAt(dimension.id, device));
    const loose: Device[] = [];
    for (const fuse of this.services.fuses.all())
      if (fuse.charge && fuse.dimension === dimension.id)
        loose.push({ x: fuse.x, y: fuse.y, z: fuse.z, kind: fuse.charge });
    const cluster = clusterOf(dimension, first, loose, this.services.settings.balance.bes.cluster_range).filter(isLive);
    const standing: Device[] = [];
    for (const device of cluster) {
      this.services.fuses.putOut(placeAt(dimension.id, device));
      // A charge may have lost its blocks, and another device may stand there by now.
      if (device === first || loose.includes(device)) removeDevice(dimension, device);
      else standing.push(device);
    }
    clearCells(dimension, standing);
    const { budget, subjects } = this.services;
    budget.spend(0, CALLS.blast + CALLS.player * subjects.players().length + CALLS.device * cluster.length);
    this.blasts.detonate(dimension, cluster, by);
  }

  /** At most one blast a tick, however many are due. */
  private burn(): void {
    const now = this.services.clock.now;
    const keptLoaded = new Set<string>();
    let [duds, beeps] = [0, 0];
    for (const fuse of this.services.fuses.all()) {
      const left = fuse.firesAt - now;
      const outcome = left <= 0 ? this.ignite(fuse) : "waiting";
      if (outcome === "fired" || (outcome === "dud" && ++duds === DUDS_PER_TICK)) return;
      if (left % BEEP_TICKS !== 0) continue;
      // Neighbouring fuses share one area.
      const chunk = `${fuse.dimension} ${chunkStart(fuse.x)} ${chunkStart(fuse.z)}`;
      if (!keptLoaded.has(chunk)) this.keepLoaded(fuse);
      keptLoaded.add(chunk);
      const isBeepDue = left > 0 && (left <= LAST_TICKS || left % TICKS_PER_SECOND === 0);
      if (isBeepDue && beeps++ < BEEPS_PER_TICK) this.beep(fuse, left);
    }
  }

  /** A detonator reaches past the simulation distance, and a blast can find only the devices and mobs that are loaded. */
  private keepLoaded(fuse: Fuse): void {
    const { chunks, settings } = this.services;
    const rules = settings.balance.bes;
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

  private ignite(fuse: Fuse): "fired" | "dud" | "waiting" {
    const dimension = CachedDimension.byId(fuse.dimension);
    const block = dimension.blockAt(fuse);
    const [key, tick] = [placeKey(fuse), this.services.clock.played];
    if (!block) this.unloadedAt.set(key, tick);
    if (!block || tick - (this.unloadedAt.get(key) ?? -Infinity) < LOADING_TICKS) return "waiting";
    this.unloadedAt.delete(key);
    const { x, y, z, charge } = fuse;
    const present = deviceIn(block);
    this.services.fuses.putOut(fuse);
    const device = charge ? { x, y: present?.y ?? y, z, kind: charge } : present;
    if (!device || this.services.sites.isInert(fuse)) return "dud";
    this.fire(dimension, device, fuse.by);
    return "fired";
  }
}
