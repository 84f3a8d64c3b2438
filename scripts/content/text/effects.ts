/** The names of the vanilla effects. The game's own keys for them follow no rule. */
import type { EffectName } from "../../rules/phases.ts";
import type { Translated } from "../languages.ts";

export const EFFECT_TITLES: Readonly<Record<EffectName, Translated>> = {
  absorption: ["Поглощение", "Absorption"],
  bad_omen: ["Дурное знамение", "Bad Omen"],
  blindness: ["Слепота", "Blindness"],
  breath_of_the_nautilus: ["Дыхание наутилуса", "Breath of the Nautilus"],
  conduit_power: ["Морская сила", "Conduit Power"],
  darkness: ["Тьма", "Darkness"],
  fatal_poison: ["Смертельное отравление", "Fatal Poison"],
  fire_resistance: ["Огнестойкость", "Fire Resistance"],
  haste: ["Спешка", "Haste"],
  health_boost: ["Прилив здоровья", "Health Boost"],
  hunger: ["Голод", "Hunger"],
  infested: ["Заражение", "Infested"],
  instant_damage: ["Мгновенный урон", "Instant Damage"],
  instant_health: ["Мгновенное лечение", "Instant Health"],
  invisibility: ["Невидимость", "Invisibility"],
  jump_boost: ["Прыгучесть", "Jump Boost"],
  levitation: ["Левитация", "Levitation"],
  mining_fatigue: ["Утомление", "Mining Fatigue"],
  nausea: ["Тошнота", "Nausea"],
  night_vision: ["Ночное зрение", "Night Vision"],
  oozing: ["Слизистость", "Oozing"],
  poison: ["Отравление", "Poison"],
  raid_omen: ["Предвестие набега", "Raid Omen"],
  regeneration: ["Регенерация", "Regeneration"],
  resistance: ["Сопротивление", "Resistance"],
  saturation: ["Насыщение", "Saturation"],
  slow_falling: ["Плавное падение", "Slow Falling"],
  slowness: ["Замедление", "Slowness"],
  speed: ["Скорость", "Speed"],
  strength: ["Сила", "Strength"],
  trial_omen: ["Предвестие испытания", "Trial Omen"],
  village_hero: ["Герой деревни", "Hero of the Village"],
  water_breathing: ["Подводное дыхание", "Water Breathing"],
  weakness: ["Слабость", "Weakness"],
  weaving: ["Плетение", "Weaving"],
  wind_charged: ["Заряд ветра", "Wind Charged"],
  wither: ["Иссушение", "Wither"],
};

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];

export function levelNumeral(level: number): string {
  return NUMERALS[level - 1] ?? String(level);
}

export function effectKey(effect: EffectName): `energatives.effect.${string}` {
  return `energatives.effect.${effect}`;
}

export const EFFECT_TEXT: Readonly<Record<string, Translated>> = Object.fromEntries(
  Object.entries(EFFECT_TITLES).map(([effect, title]) => [effectKey(effect), title]),
);
