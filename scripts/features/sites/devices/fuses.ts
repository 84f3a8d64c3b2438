/** Blasts that are coming, in the store `fuses`, by the device's lower cell. */
import type { Platform } from "../../../platform/platform.ts";
import { PLACE_FIELDS, placeAt, placeKey, Store, type Place } from "../../../platform/store.ts";
import { isString, isTick, maybe, objectOf, oneOf } from "../../../platform/validators.ts";
import { DEVICE_KINDS, type DeviceKind } from "../../../rules/devices.ts";

export interface Fuse extends Place {
  readonly firesAt: number;
  /** Set when there is no block left to check: an explosion has broken it, or a command asked for the blast. */
  readonly charge?: DeviceKind;
  readonly by?: string;
}

const FUSE = objectOf<Fuse>({
  ...PLACE_FIELDS,
  firesAt: isTick,
  by: maybe(isString),
  charge: maybe(oneOf(DEVICE_KINDS)),
});

export class Fuses {
  private readonly store: Store<Fuse>;

  constructor(private readonly platform: Platform) {
    this.store = new Store("fuses", FUSE, platform.scheduler);
  }

  get size(): number {
    return this.store.size;
  }

  all(): Iterable<Fuse> {
    return this.store.all();
  }

  /** A fuse that is already burning is never made longer. Returns the ticks that it has left. */
  light(place: Place, ticks: number, { charge, by }: Pick<Fuse, "charge" | "by">): number {
    const now = this.platform.clock.now;
    const burning = this.store.get(placeKey(place));
    const firesAt = Math.min(now + ticks, burning?.firesAt ?? Infinity);
    const fuse = { firesAt, charge: charge ?? burning?.charge, by: burning?.by ?? by };
    // Each blast of a chain lights hundreds of fuses that are due already.
    if (burning?.firesAt !== fuse.firesAt || burning.charge !== fuse.charge || burning.by !== fuse.by)
      this.store.put({ ...placeAt(place.dimension, place), ...fuse });
    return Math.max(0, firesAt - now);
  }

  putOut(place: Place): void {
    this.store.delete(placeKey(place));
  }

  /** For a device that has been taken away. A charge has no device to lose. */
  disarm(place: Place): void {
    if (!this.store.get(placeKey(place))?.charge) this.putOut(place);
  }
}
