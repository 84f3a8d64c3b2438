/** Steps that add, remove and change players and mobs. */
import { enumValues } from "../api-table.ts";
import { EFFECT_IDS, ENTITY_IDS } from "../content/ids.ts";
import { withoutFormatting } from "../content/text.ts";
import type { Actions, Position, FormAnswer } from "../protocol.ts";
import { TICKS_PER_SECOND } from "../runtime/clock.ts";
import { refuse, unknown } from "../runtime/errors.ts";
import { entities, EntityState, namedEntities, PlayerState, spawn as enter } from "../world/entities.ts";
import { addEffect, clearEffects, MAX_AMPLIFIER, MAX_EFFECT_TICKS } from "../world/effects.ts";
import { closeForm, openForms, pressButton } from "../world/forms.ts";
import { hurt as injure, revive } from "../world/health.ts";
import { queueEvent } from "../world/events.ts";
import { connect, disconnect, teleportEntity, setMode } from "../world/presence.ts";
import { OVERWORLD } from "../world/dimensions.ts";
import { amount, anyEntity, count, entityPosition, loadedEntity, onlinePlayer } from "./resolve.ts";

const WORLD_SPAWN: Position = [0, 64, 0];

export function join({ who, at, mode, op, simulated }: Actions["join"]): void {
  if (!who) refuse("A player needs a name.");
  const position = entityPosition(at ?? WORLD_SPAWN);
  const player = namedEntities.get(who) ?? new PlayerState(who, OVERWORLD, position);
  if (!(player instanceof PlayerState)) refuse(`${who} is already the name of a mob.`);
  if (player.presence) refuse(`${who} has already joined.`);
  if (at) player.position = position;
  player.mode = mode ?? player.mode;
  player.op = op ?? player.op;
  player.isSimulated = simulated ?? player.isSimulated;
  connect(player);
}

export function leave({ who }: Actions["leave"]): void {
  const player = onlinePlayer(who);
  closeForm(player, "PlayerQuit");
  disconnect(player);
}

export function respawn({ who, at = WORLD_SPAWN }: Actions["respawn"]): void {
  const player = onlinePlayer(who);
  if (player.alive) refuse(`${who} is alive, and so cannot respawn.`);
  teleportEntity(player, entityPosition(at), OVERWORLD);
  revive(player);
  queueEvent("playerSpawn", { player, initial: false });
}

export function spawn({ who, type, at }: Actions["spawn"]): void {
  const id = ENTITY_IDS.check(type, refuse);
  if (id === "minecraft:player" || id === "minecraft:item") refuse(`${id} cannot be spawned; use join or drop.`);
  if (entities.has(namedEntities.get(who)?.id ?? "")) refuse(`The name ${who} is taken.`);
  enter(new EntityState(id, OVERWORLD, entityPosition(at), who));
}

export function hurt({ who, amount: damage, cause = "none" }: Actions["hurt"]): void {
  const causes = enumValues("EntityDamageCause");
  if (!causes.includes(cause)) refuse(unknown("damage cause", cause, causes));
  injure(loadedEntity(who), amount(damage, "The damage", 0), cause);
}

export function mode({ who, mode: to }: Actions["mode"]): void {
  setMode(onlinePlayer(who), to);
}

export function tag({ who, tag: name }: Actions["tag"]): void {
  anyEntity(who).tags.add(name);
}

export function effect({ who, effect: name, level = 1, seconds = 30 }: Actions["effect"]): void {
  const entity = loadedEntity(who);
  if (name === undefined) {
    clearEffects(entity);
    return;
  }
  amount(seconds, "An effect's seconds", 1 / TICKS_PER_SECOND, MAX_EFFECT_TICKS / TICKS_PER_SECOND);
  count(level, "An effect's level", 1, MAX_AMPLIFIER + 1);
  addEffect(entity, EFFECT_IDS.check(name, refuse), Math.round(seconds * TICKS_PER_SECOND), level - 1);
}

/** A button or a field is named by its whole text, its first line, or a part that no other has. */
function indexNamed(labels: string[], name: string, what: string): number {
  const texts = labels.map(withoutFormatting);
  const wanted = withoutFormatting(name);
  const exact = texts.findIndex((text) => text === wanted || text.startsWith(`${wanted}\n`));
  if (exact >= 0) return exact;
  const [match, ...others] = texts.filter((text) => text.includes(wanted));
  if (match !== undefined && others.length === 0) return texts.indexOf(match);
  return refuse(`No single ${what} reads "${name}". The form has: ${JSON.stringify(texts)}.`);
}

/** Setting fields also submits the form. */
export function formAnswer({ who, press, set, close }: Actions["form"]): FormAnswer {
  const { buttons, fields } = openForms.get(onlinePlayer(who)) ?? refuse(`${who} has no form open.`);
  if (set && fields.length === 0) refuse("The open form has only buttons, and nothing to set.");
  if (press === undefined && !set && !close) refuse("A form step needs press, set or close.");

  const values = fields.map(({ value }) => value);
  for (const [name, value] of Object.entries(set ?? {})) {
    const index = indexNamed(
      fields.map(({ label }) => label),
      name,
      "field",
    );
    const isToggle = typeof values[index] === "boolean";
    if (isToggle && typeof value !== "boolean") refuse(`"${name}" is a toggle: set it to true or false.`);
    values[index] = isToggle ? value === true : String(value);
  }
  return { selection: press === undefined ? 0 : indexNamed(buttons, press, "button"), values };
}

export function form(step: Actions["form"]): void {
  const { who, press, close } = step;
  const player = onlinePlayer(who);
  const { selection, values } = step.answer ?? formAnswer(step);
  if (press !== undefined || !close) pressButton(player, selection, values);
  if (close) closeForm(player, "UserClosed");
}
