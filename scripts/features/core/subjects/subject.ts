import { GameMode, Player, type Entity } from "@minecraft/server";
import { isRefreshDue } from "../../../platform/cache.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import { distance, isSamePoint, offset, type Point } from "../../../rules/geometry.ts";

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

  locate(dimension?: CachedDimension): void {
    const position = this.entity.location;
    if (!dimension && isSamePoint(position, this.position)) return;
    this.dimension =
      dimension ??
      (distance(this.position, position) > PORTAL_DISTANCE ? CachedDimension.of(this.entity) : this.dimension);
    this.position = position;
    this.place = placeAt(this.dimension.id, position);
  }

  /** Changes that raise no event are polled on every update of a player, but seldom for a mob that stands still. */
  get isDueForPoll(): boolean {
    return this.player !== undefined || isRefreshDue("stillMob", this.updates, this.period);
  }

  isDueEvery(ticks: number): boolean {
    return this.updates % Math.ceil(ticks / this.period) === 0;
  }

  isAlive(): boolean {
    return this.entity.isValid && (this.entity.getComponent("minecraft:health")?.currentValue ?? 0) > 0;
  }

  /** Creative and spectator take no dose and earn nothing. */
  isCreativeOrSpectator(): boolean {
    const mode = this.player?.getGameMode();
    return mode === GameMode.Creative || mode === GameMode.Spectator;
  }
}

export type PlayerSubject = Subject & { readonly player: Player };

export function isPlayer(subject: Subject): subject is PlayerSubject {
  return subject.player !== undefined;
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
