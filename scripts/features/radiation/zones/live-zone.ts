import { DEVICES } from "../../../content/devices.ts";
import type { Place } from "../../../platform/store.ts";
import type { Balance } from "../../../rules/balance/schema.ts";
import type { Field } from "../../../rules/field.ts";
import { centerOf, type Point } from "../../../rules/geometry.ts";
import type { Origin } from "../../core/index.ts";
import { fieldOf, type Zone } from "./zone.ts";

/** A zone, with what every survey needs of it worked out beforehand. A change of balance replaces it. */
export class LiveZone implements Place {
  readonly dimension: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly centre: Point;
  readonly kind: Origin["kind"];
  /** It acts on nobody beyond this. */
  readonly reach: number;
  /** The tick at which its block was last read, and whether it was there. */
  verifiedAt: number | undefined;
  isPresent = true;
  private field: Field;
  private fieldChangesAt = -Infinity;

  constructor(
    readonly zone: Zone,
    now: number,
    private readonly balance: Balance,
  ) {
    ({ dimension: this.dimension, x: this.x, y: this.y, z: this.z } = zone);
    this.centre = centerOf(zone);
    this.kind = zone.timer ? "zone" : zone.block === DEVICES.old ? "old_device" : "block";
    this.field = fieldOf(zone, now, balance);
    this.reach = zone.timer?.radius ?? Math.max(this.field.core, this.field.radius);
  }

  /** The same object until the zone cools or fades. */
  fieldAt(now: number): Field {
    if (now < this.fieldChangesAt) return this.field;
    const { fadesAt = Infinity, endsAt = Infinity, hotUntil = 0 } = this.zone.timer ?? {};
    this.fieldChangesAt = Math.max(now + 1, Math.min(fadesAt, endsAt, hotUntil > now ? hotUntil : Infinity));
    return (this.field = fieldOf(this.zone, now, this.balance));
  }
}
