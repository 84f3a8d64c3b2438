import { deathLine } from "../content/text.ts";
import { clock, TICKS_PER_SECOND } from "../runtime/clock.ts";
import { switches } from "../runtime/host.ts";
import { shareThroughArmour } from "./armour.ts";
import { despawn, DroppedItem, PlayerBody, type Body } from "./bodies.ts";
import { dropItems } from "./dropped-items.ts";
import { addEffect, clearEffects, effectOn } from "./effects.ts";
import { gameRules } from "./game-rules.ts";
import { raise, type News } from "./news.ts";
import { broadcast } from "./screens.ts";

const GRACE_TICKS = 10;
const CORPSE_TICKS = 20;
const RESISTANCE_PER_LEVEL = 0.2;
/** Causes against which a game mode, Resistance and a totem are no help. */
const ABSOLUTE = new Set(["selfDestruct", "void"]);

function announce(player: PlayerBody): void {
  if (gameRules.showDeathMessages) broadcast(deathLine(player.who));
}

function savedByTotem(body: Body): boolean {
  if (!(body instanceof PlayerBody)) return false;
  const slot = (["offhand", "hand"] as const).find((hand) => body.itemIn(hand)?.id === "minecraft:totem_of_undying");
  if (!slot) return false;
  body.putIn(slot, undefined);
  body.health = 1;
  raise("entityHeal", { body, amount: body.health, cause: "TotemOfUndying" });
  clearEffects(body);
  addEffect(body, "minecraft:regeneration", 40 * TICKS_PER_SECOND, 1);
  addEffect(body, "minecraft:fire_resistance", 40 * TICKS_PER_SECOND, 0);
  addEffect(body, "minecraft:absorption", 5 * TICKS_PER_SECOND, 1);
  return true;
}

function die(body: Body, cause: string): void {
  body.health = 0;
  body.diedAt = clock.tick;
  clearEffects(body);
  if (body instanceof DroppedItem) despawn(body);
  else raise("entityDie", { body, cause });
  if (!(body instanceof PlayerBody)) return;
  const items = gameRules.keepInventory ? [] : dropItems(body.takeAll(), body.realm, body.position);
  if (items.length > 0 && switches.deathDropsRaiseDropEvent) raise("entityItemDrop", { body, items });
  if (!switches.deathMessageRuleReadLate) announce(body);
}

export function kill(body: Body): void {
  if (body.alive && !(switches.totemStopsKill && savedByTotem(body))) die(body, "selfDestruct");
}

export function writeHealth(body: Body, value: number): void {
  if (!body.alive) return;
  if (value > 0) {
    body.health = switches.healthRoundsUp ? Math.ceil(value) : value;
    return;
  }
  // A real server spends the totem, and kills all the same.
  savedByTotem(body);
  die(body, "override");
}

/** Just after a hit, only the part of a new one that exceeds it counts. */
function pastGrace(body: Body, amount: number): number {
  const { tick, amount: last } = body.lastHit;
  const inGrace = clock.tick - tick < GRACE_TICKS;
  body.lastHit = inGrace ? { tick, amount: Math.max(last, amount) } : { tick: clock.tick, amount };
  return inGrace ? Math.max(0, amount - last) : amount;
}

/** The damage that the script leaves to a hit, or nothing if it cancels. The API layer, which is above this one, sets it. */
export const hurtReview: { edit: (news: News["entityHurt"]) => number | undefined } = { edit: ({ amount }) => amount };

/** What lands of a hit, after armour, Resistance, the script and the grace window. */
function landing(body: Body, amount: number, cause: string): { damage: number; isRewritten: boolean } {
  const nothing = { damage: 0, isRewritten: false };
  const hasGrace = cause !== "override";
  if (hasGrace && clock.tick - body.lastHit.tick < GRACE_TICKS && amount <= body.lastHit.amount) return nothing;
  const resistance = ABSOLUTE.has(cause) ? 0 : (effectOn(body, "minecraft:resistance")?.amplifier ?? -1) + 1;
  const share = shareThroughArmour(body, cause) * Math.max(0, 1 - resistance * RESISTANCE_PER_LEVEL);
  const reported = amount * (switches.hurtDamageIsBeforeArmour ? 1 : share);
  const edited = hurtReview.edit({ body, amount: reported, cause });
  if (edited === undefined) {
    if (hasGrace && switches.cancelledHitStartsGrace) pastGrace(body, amount);
    return nothing;
  }
  const isRewritten = edited !== reported;
  const raw = isRewritten && reported > 0 ? (Math.max(0, edited) * amount) / reported : amount;
  return { damage: (hasGrace ? pastGrace(body, raw) : raw) * share, isRewritten };
}

/** False if the body cannot be hurt. A hit that the grace window swallows still counts, as in the game. */
export function hurt(body: Body, amount: number, cause: string): boolean {
  const absolute = ABSOLUTE.has(cause);
  const immune = body instanceof PlayerBody && (body.mode === "creative" || body.mode === "spectator");
  if (!body.alive || body.species.health === 0 || (immune && !absolute) || amount <= 0) return false;
  const { damage, isRewritten } = landing(body, amount, cause);
  const absorbed = Math.min(body.absorption, damage);
  body.absorption -= absorbed;
  body.health -= damage - absorbed;
  if (damage > 0 && !(body instanceof DroppedItem)) raise("entityHurt", { body, amount: damage, cause });
  // On a real server, a lethal hit that a script has rewritten spends the totem and kills all the same.
  if (body.health <= 0 && (absolute || !savedByTotem(body) || isRewritten)) die(body, cause);
  return true;
}

export function revive(player: PlayerBody): void {
  player.diedAt = undefined;
  player.health = player.species.health;
  player.lastHit = { tick: -Infinity, amount: 0 };
}

export function tickCorpse(body: Body): void {
  const ticksDead = clock.tick - (body.diedAt ?? clock.tick);
  if (body instanceof PlayerBody) {
    if (ticksDead === 1 && switches.deathMessageRuleReadLate) announce(body);
  } else if (ticksDead >= CORPSE_TICKS) despawn(body);
}
