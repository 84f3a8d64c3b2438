import { clock } from "../runtime/clock.ts";
import { switches } from "../runtime/host.ts";
import { DroppedItem, type EntityState } from "./entities.ts";
import { queueEvent } from "./events.ts";

export interface ActiveEffect {
  readonly amplifier: number;

  ticksLeft: number;
}

export const MAX_EFFECT_TICKS = 20_000_000;
export const MAX_AMPLIFIER = 255;

const ABSORPTION = "minecraft:absorption";
const ABSORPTION_PER_LEVEL = 4;
const REGENERATION_PERIOD = 50;

export function effectOn(entity: EntityState, id: string): ActiveEffect | undefined {
  return entity.effects.get(id)?.[0];
}

/** The stronger effect wins, and of two equally strong the longer. */
export function addEffect(entity: EntityState, id: string, ticksLeft: number, amplifier: number): void {
  if (!entity.alive || entity instanceof DroppedItem) return;
  const added = { amplifier, ticksLeft };
  const ranked = [added, ...(entity.effects.get(id) ?? [])].sort(
    (a, b) => b.amplifier - a.amplifier || b.ticksLeft - a.ticksLeft,
  );
  const oneOfEachLevel = ranked.filter((effect, rank) => effect.amplifier !== ranked[rank - 1]?.amplifier);
  entity.effects.set(id, switches.weakerEffectResumes ? oneOfEachLevel : ranked.slice(0, 1));
  if (id === ABSORPTION && ranked[0] === added) entity.absorption = ABSORPTION_PER_LEVEL * (amplifier + 1);
}

export function removeEffect(entity: EntityState, id: string): boolean {
  if (id === ABSORPTION) entity.absorption = 0;
  return entity.effects.delete(id);
}

export function clearEffects(entity: EntityState): void {
  for (const id of entity.effects.keys()) removeEffect(entity, id);
}

export function tickEffects(entity: EntityState): void {
  if (entity.effects.size === 0) return;
  const regeneration = effectOn(entity, "minecraft:regeneration");
  if (regeneration && clock.tick % Math.max(1, Math.floor(REGENERATION_PERIOD / 2 ** regeneration.amplifier)) === 0) {
    const before = entity.health;
    entity.health = Math.min(entity.typeInfo.health, before + 1);
    if (entity.health > before)
      queueEvent("entityHeal", { entity, amount: entity.health - before, cause: "Regeneration" });
  }
  for (const [id, ranked] of entity.effects) {
    let hasExpired = false;
    for (const effect of ranked) if (--effect.ticksLeft <= 0) hasExpired = true;
    if (!hasExpired) continue;
    const lasting = ranked.filter((effect) => effect.ticksLeft > 0);
    if (lasting.length === 0) removeEffect(entity, id);
    else entity.effects.set(id, lasting);
  }
}
