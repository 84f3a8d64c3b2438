import { GameMode, Player, type Entity } from "@minecraft/server";
import { refreshCycle } from "../../../platform/cache.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { report } from "../../../platform/guard.ts";
import { tickSlot } from "../../../platform/scheduler.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import { offset, type Point } from "../../../rules/geometry.ts";

const PLAYER_HEIGHT = 1.8;
const CHEST_SHARE = 0.65;
/** Nothing walks this far between two updates, so a longer move may have been through a portal. */
const PORTAL_DISTANCE = 16;

/** A living thing that the add-on is watching. Lives in memory only; what must last is saved on the entity. */
export class Subject {
  readonly player: Player | undefined;
  readonly typeId: string;
  readonly height: number;
  dimension: CachedDimension;
  /** The last known position of its feet. `position` and `place` stay the same objects while it stands still. */
  position: Point;
  place: Place;
  /** How many updates it has had. */
  updates = 0;
  /** The tick until which a mob is worth watching. */
  watchedUntil = 0;
  /** Changes that raise no event are looked for on one update in this many, which is called a poll. */
  readonly pollCycle: number;
  /** Ticks, fewer than lie between two polls. They keep its slow work out of step with that of others. */
  readonly stagger: number;
  /** The number of its next poll's update. */
  pollsAt: number;
  /** These two are true only during an update. `isUnchanged` says that it has not moved, and nothing else has changed. */
  isPolled = false;
  isUnchanged = false;
  /** Its position, and the world's revision, at its last update. */
  updatedAt: Point | undefined = undefined;
  revision = 0;
  /** While a mob is unchanged, it skips its updates until it has had this many. */
  sleepsUntil = 0;
  /** The values that `PerSubject` stores. */
  attachments: unknown[] = [];

  constructor(
    readonly id: string,
    readonly entity: Entity,
    /** Ticks from one of its updates to the next. */
    readonly period: number,
  ) {
    this.player = entity instanceof Player ? entity : undefined;
    this.typeId = entity.typeId;
    this.pollCycle = refreshCycle(this.player ? "playerPoll" : "mobPoll", period);
    this.stagger = tickSlot(id, this.pollCycle * period);
    // Mobs that were found together must not be polled together.
    this.pollsAt = this.player ? 0 : Math.floor(this.stagger / period);
    this.height = this.player ? PLAYER_HEIGHT : entity.getAABB().extent.y * 2;
    this.dimension = CachedDimension.of(entity);
    this.position = entity.location;
    this.place = placeAt(this.dimension.id, this.position);
  }

  get chest(): Point {
    return this.chestAt(this.position);
  }

  chestAt(feet: Point): Point {
    return offset(feet, 0, this.height * CHEST_SHARE, 0);
  }

  /** Reads its position. */
  locate(): void {
    const position = this.entity.location;
    if (position.x === this.position.x && position.z === this.position.z && position.y === this.position.y) return;
    const stride = Math.abs(position.x - this.position.x) + Math.abs(position.z - this.position.z);
    if (stride + Math.abs(position.y - this.position.y) > PORTAL_DISTANCE)
      this.dimension = CachedDimension.of(this.entity);
    this.position = position;
    this.place = { dimension: this.dimension.id, x: position.x, y: position.y, z: position.z };
  }

  /** Reads its dimension too. */
  relocate(): void {
    const dimension = CachedDimension.of(this.entity);
    if (dimension !== this.dimension) {
      this.dimension = dimension;
      this.position = this.entity.location;
      this.place = placeAt(dimension.id, this.position);
    } else this.locate();
  }

  isDueEvery(ticks: number): boolean {
    return this.updates % Math.ceil(ticks / this.period) === 0;
  }

  isAlive(): boolean {
    return this.entity.isValid && (this.entity.getComponent("minecraft:health")?.currentValue ?? 0) > 0;
  }

  /** Creative and spectator take no dose and earn nothing. */
  isCreativeOrSpectator(): boolean {
    if (!this.player) return false;
    const mode = this.player.getGameMode();
    return mode === GameMode.Creative || mode === GameMode.Spectator;
  }
}

export type PlayerSubject = Subject & { readonly player: Player };

export function isPlayer(subject: Subject): subject is PlayerSubject {
  return subject.player !== undefined;
}

/** An error from a subject that has gone is no fault. Returns whether it is still there. */
export function reportIfValid(subject: Subject, where: string, error: unknown): boolean {
  const isValid = subject.entity.isValid;
  if (isValid) report(where, error);
  return isValid;
}

/**
 * What one feature keeps about each subject, made at first use. The subject holds it, because in QuickJS a `WeakMap`
 * never frees a value that refers to its own key.
 */
export class PerSubject<Value, Key extends Subject = Subject> {
  private static count = 0;
  private readonly index = PerSubject.count++;

  constructor(private readonly create: (subject: Key) => Value) {}

  of(subject: Key): Value {
    return (subject.attachments[this.index] ??= this.create(subject)) as Value;
  }
}
