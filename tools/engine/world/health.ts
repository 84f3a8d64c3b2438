import { deathLine } from "../content/text.ts";
import { clock, TICKS_PER_SECOND } from "../runtime/clock.ts";
import { switches } from "../runtime/host.ts";
import { shareThroughArmour } from "./armour.ts";
import { despawn, DroppedItem, PlayerState, type EntityState } from "./entities.ts";
import { dropItems } from "./dropped-items.ts";
import { addEffect, clearEffects, effectOn } from "./effects.ts";
import { gameRules } from "./game-rules.ts";
import { queueEvent, type Events } from "./events.ts";
import { broadcast } from "./screens.ts";

const HURT_COOLDOWN_TICKS = 10;
const CORPSE_TICKS = 20;
const RESISTANCE_PER_LEVEL = 0.2;
/** Causes against which a game mode, Resistance and a totem are no help. */
const ABSOLUTE = new Set(["selfDestruct", "void"]);

function announce(player: PlayerState): void {
  if (gameRules.showDeathMessages) broadcast(deathLine(player.who));
}

function savedByTotem(entity: EntityState): boolean {
  if (!(entity instanceof PlayerState)) return false;
  const slot = (["offhand", "hand"] as const).find((hand) => entity.itemIn(hand)?.id === "minecraft:totem_of_undying");
  if (!slot) return false;
  entity.putIn(slot, undefined);
  entity.health = 1;
  queueEvent("entityHeal", { entity, amount: entity.health, cause: "TotemOfUndying" });
  clearEffects(entity);
  addEffect(entity, "minecraft:regeneration", 40 * TICKS_PER_SECOND, 1);
  addEffect(entity, "minecraft:fire_resistance", 40 * TICKS_PER_SECOND, 0);
  addEffect(entity, "minecraft:absorption", 5 * TICKS_PER_SECOND, 1);
  return true;
}

function leavesNoCorpse(entity: EntityState): boolean {
  return entity instanceof DroppedItem || entity.typeId === "minecraft:armor_stand";
}

function die(entity: EntityState, cause: string): void {
  entity.health = 0;
  entity.diedAt = clock.tick;
  if (leavesNoCorpse(entity)) despawn(entity);
  else queueEvent("entityDie", { entity, cause });
  if (!(entity instanceof PlayerState)) return;
  clearEffects(entity);
  const items = gameRules.keepInventory ? [] : dropItems(entity.takeAll(), entity.dimension, entity.position);
  if (items.length > 0 && switches.deathDropsRaiseDropEvent) queueEvent("entityItemDrop", { entity, items });
  if (!switches.deathMessageRuleReadLate) announce(entity);
}

export function kill(entity: EntityState): void {
  if (!entity.alive || (switches.totemStopsKill && savedByTotem(entity))) return;
  if (!leavesNoCorpse(entity)) queueEvent("entityHurt", { entity, amount: entity.health, cause: "selfDestruct" });
  die(entity, "selfDestruct");
}

export function writeHealth(entity: EntityState, value: number): void {
  if (!entity.alive) return;
  if (value > 0) {
    entity.health = value;
    return;
  }
  // A real server spends the totem, and kills all the same.
  savedByTotem(entity);
  die(entity, "override");
}

/** Just after a hit, only the part of a new one that exceeds it counts, and that part starts the cooldown again. */
function damageAfterCooldown(entity: EntityState, amount: number): number {
  const { tick, amount: last } = entity.lastHit;
  const inGrace = clock.tick - tick < HURT_COOLDOWN_TICKS;
  if (!inGrace || amount > last) entity.lastHit = { tick: clock.tick, amount };
  return inGrace ? Math.max(0, amount - last) : amount;
}

/** Returns the damage after the before-event, or nothing if it is cancelled. The API layer sets this function. */
export const beforeHurt: { edit: (event: Events["entityHurt"]) => number | undefined } = {
  edit: ({ amount }) => amount,
};

/** The damage left after armour, Resistance, the script and the hurt cooldown. */
function finalDamage(entity: EntityState, amount: number, cause: string): { damage: number; isRewritten: boolean } {
  const nothing = { damage: 0, isRewritten: false };
  const hasCooldown = cause !== "override";
  if (hasCooldown && clock.tick - entity.lastHit.tick < HURT_COOLDOWN_TICKS && amount <= entity.lastHit.amount)
    return nothing;
  const resistance = ABSOLUTE.has(cause) ? 0 : (effectOn(entity, "minecraft:resistance")?.amplifier ?? -1) + 1;
  const share = shareThroughArmour(entity, cause) * Math.max(0, 1 - resistance * RESISTANCE_PER_LEVEL);
  const reported = amount * share;
  const edited = beforeHurt.edit({ entity, amount: reported, cause });
  if (edited === undefined) {
    if (hasCooldown && switches.cancelledHitStartsGrace) damageAfterCooldown(entity, amount);
    return nothing;
  }
  const isRewritten = edited !== reported;
  const raw = isRewritten && reported > 0 ? (Math.max(0, edited) * amount) / reported : amount;
  return { damage: (hasCooldown ? damageAfterCooldown(entity, raw) : raw) * share, isRewritten };
}

/** False if the entity cannot be hurt. A hit that the hurt cooldown absorbs still counts, as in the game. */
export function hurt(entity: EntityState, amount: number, cause: string): boolean {
  const absolute = ABSOLUTE.has(cause);
  const immune = entity instanceof PlayerState && (entity.mode === "creative" || entity.mode === "spectator");
  if (!entity.alive || entity.typeInfo.health === 0 || (immune && !absolute) || amount <= 0) return false;
  const { damage, isRewritten } = finalDamage(entity, amount, cause);
  const absorbed = Math.min(entity.absorption, damage);
  entity.absorption -= absorbed;
  entity.health -= damage - absorbed;
  if (damage > 0 && !(entity instanceof DroppedItem)) queueEvent("entityHurt", { entity, amount: damage, cause });
  // On a real server, a lethal hit that a script has rewritten spends the totem and kills all the same.
  if (entity.health <= 0 && (absolute || !savedByTotem(entity) || isRewritten)) die(entity, cause);
  return true;
}

export function revive(player: PlayerState): void {
  player.diedAt = undefined;
  player.health = player.typeInfo.health;
  player.lastHit = { tick: -Infinity, amount: 0 };
}

export function tickCorpse(entity: EntityState): void {
  clearEffects(entity);
  const ticksDead = clock.tick - (entity.diedAt ?? clock.tick);
  if (entity instanceof PlayerState) {
    if (ticksDead === 1 && switches.deathMessageRuleReadLate) announce(entity);
  } else if (ticksDead >= CORPSE_TICKS) despawn(entity);
}
