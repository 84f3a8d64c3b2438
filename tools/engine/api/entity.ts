import type * as mc from "@minecraft/server";
import { EFFECT_IDS } from "../content/ids.ts";
import type { DynamicValue } from "../protocol.ts";
import { gameError } from "../runtime/errors.ts";
import { faultAs, unimplemented } from "../runtime/problems.ts";
import { despawn, DroppedItem, PlayerState, type EntityState } from "../world/entities.ts";
import { ignite } from "../world/burning.ts";
import { surfaceUnder } from "../world/dropped-items.ts";
import {
  addEffect,
  effectOn,
  MAX_AMPLIFIER,
  MAX_EFFECT_TICKS,
  removeEffect,
  type ActiveEffect,
} from "../world/effects.ts";
import { add, FACES, ZERO } from "../world/geometry.ts";
import { hurt, kill } from "../world/health.ts";
import { teleportEntity } from "../world/presence.ts";
import { bounded, number, only, text, vector, whole } from "./arguments.ts";
import { EntityRef } from "./entity-ref.ts";
import { entityComponent } from "./entity-components.ts";
import { entityQuery } from "./entity-query.ts";
import { member } from "./enums.ts";
import { INNER, record } from "./guard.ts";
import { dimensionHandle, dimensionStateOf } from "./handles.ts";

const MAX_NAME_LENGTH = 255;
const GROUND_MARGIN = 0.01;

function effectId(type: mc.EffectType | string): string {
  return EFFECT_IDS.check(text(type, "An effect id"), faultAs("InvalidArgumentError"));
}

function effectHandle(link: EntityRef, id: string): mc.Effect | undefined {
  if (!effectOn(link.entity, id)) return undefined;
  const inForce = (): ActiveEffect => {
    const effect = effectOn(link.entity, id);
    if (effect) return effect;
    throw gameError("Error", `The effect ${id} has ended.`);
  };
  return record("Effect", {
    get amplifier() {
      return inForce().amplifier;
    },
    get duration() {
      return inForce().ticksLeft;
    },
  });
}

export interface Entity extends mc.Entity {}
export class Entity {
  readonly [INNER]: EntityRef;

  constructor(entity: EntityState) {
    this[INNER] = new EntityRef(entity);
  }

  get id(): string {
    return this[INNER].unchecked.id;
  }

  get typeId(): string {
    return this[INNER].unchecked.typeId;
  }

  get isValid(): boolean {
    return this[INNER].isValid;
  }

  get nameTag(): string {
    return this[INNER].entity.nameTag;
  }

  set nameTag(name: string) {
    bounded(text(name, "A name").length, "A name's length", 0, MAX_NAME_LENGTH);
    this[INNER].entity.nameTag = name;
  }

  get location(): mc.Vector3 {
    return { ...this[INNER].entity.position };
  }

  get dimension(): mc.Dimension {
    return dimensionHandle(this[INNER].entity.dimension);
  }

  get isOnGround(): boolean {
    const { entity } = this[INNER];
    if (entity instanceof DroppedItem) return entity.onGround;
    const lowest = entity.position.y - GROUND_MARGIN;
    return surfaceUnder(entity.dimension, entity.position, lowest) >= lowest;
  }

  get isSneaking(): boolean {
    return this[INNER].entity.isSneaking;
  }

  set isSneaking(isSneaking: boolean) {
    this[INNER].entity.isSneaking = isSneaking;
  }

  getAABB(): mc.AABB {
    const { position, typeInfo } = this[INNER].entity;
    const extent = { x: typeInfo.width / 2, y: typeInfo.height / 2, z: typeInfo.width / 2 };
    return { center: add(position, FACES.up, extent.y), extent };
  }

  getHeadLocation(): mc.Vector3 {
    return this[INNER].entity.head;
  }

  teleport(location: mc.Vector3, options: mc.TeleportOptions = {}): void {
    const { entity } = this[INNER];
    const { dimension, keepVelocity } = only(options, "TeleportOptions", ["dimension", "keepVelocity"]);
    teleportEntity(entity, vector(location), dimension && dimensionStateOf(dimension));
    if (!keepVelocity) entity.velocity = ZERO;
  }

  getVelocity(): mc.Vector3 {
    return { ...this[INNER].entity.velocity };
  }

  getViewDirection(): mc.Vector3 {
    return { ...this[INNER].entity.facing };
  }

  applyImpulse(impulse: mc.Vector3): void {
    const { entity } = this[INNER];
    if (!(entity instanceof DroppedItem)) unimplemented("Entity.applyImpulse on anything but an item");
    entity.velocity = add(entity.velocity, vector(impulse));
  }

  clearVelocity(): void {
    this[INNER].entity.velocity = ZERO;
  }

  remove(): void {
    const { entity } = this[INNER];
    if (entity instanceof PlayerState) throw gameError("UnsupportedFunctionalityError", "A player cannot be removed.");
    despawn(entity);
  }

  applyDamage(
    amount: number,
    options?: mc.EntityApplyDamageByProjectileOptions | mc.EntityApplyDamageOptions,
  ): boolean {
    const given = options && only(options as mc.EntityApplyDamageOptions, "EntityApplyDamageOptions", ["cause"]);
    if (given?.cause === member("EntityDamageCause", "projectile"))
      throw gameError("UnsupportedFunctionalityError", "The cause 'projectile' needs a projectile.");
    return hurt(
      this[INNER].entity,
      number(amount, "The damage"),
      member("EntityDamageCause", given ? given.cause : "none"),
    );
  }

  setOnFire(seconds: number, useEffects = true): boolean {
    return ignite(this[INNER].entity, number(seconds, "The time on fire"), useEffects);
  }

  kill(): boolean {
    kill(this[INNER].entity);
    return true;
  }

  hasTag(tag: string): boolean {
    return this[INNER].entity.tags.has(text(tag, "A tag"));
  }

  matches(options: mc.EntityQueryOptions): boolean {
    const { entity } = this[INNER];
    return entityQuery(options, entity.position)(entity);
  }

  getEffect(type: mc.EffectType | string): mc.Effect | undefined {
    return effectHandle(this[INNER], effectId(type));
  }

  addEffect(
    type: mc.EffectType | string,
    duration: number,
    options: mc.EntityEffectOptions = {},
  ): mc.Effect | undefined {
    const id = effectId(type);
    const { amplifier = 0 } = only(options, "EntityEffectOptions", ["amplifier", "showParticles"]);
    const ticks = whole(duration, "An effect's duration", 1, MAX_EFFECT_TICKS);
    addEffect(this[INNER].entity, id, ticks, whole(amplifier, "An effect's amplifier", 0, MAX_AMPLIFIER));
    return effectHandle(this[INNER], id);
  }

  removeEffect(type: mc.EffectType | string): boolean {
    return removeEffect(this[INNER].entity, effectId(type));
  }

  getDynamicProperty(key: string): DynamicValue | undefined {
    return this[INNER].entity.properties.get(key);
  }

  setDynamicProperty(key: string, value?: DynamicValue): void {
    this[INNER].entity.properties.set(key, value);
  }

  setDynamicProperties(values: Record<string, DynamicValue | undefined>): void {
    const { properties } = this[INNER].entity;
    for (const [key, value] of Object.entries(values)) properties.set(key, value);
  }

  getComponent<Id extends string>(id: Id): mc.EntityComponentReturnType<Id> | undefined {
    return entityComponent(this[INNER], id) as mc.EntityComponentReturnType<Id> | undefined;
  }
}
