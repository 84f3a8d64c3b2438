import type { Balance } from "./balance/schema.ts";

type Rules = Balance["machines"]["press"];

export const ROOM_TEMPERATURE = 20;

export function canStamp(temperature: number, { coolest, hottest }: Rules): boolean {
  return temperature >= coolest && temperature <= hottest;
}

/** The temperature after one second of power. The press heats or cools towards the middle of its range. */
export function temperatureWithPower(temperature: number, rules: Rules, timeFactor: number): number {
  const [aim, step] = [(rules.coolest + rules.hottest) / 2, rules.heating / timeFactor];
  return Math.min(Math.max(aim, temperature - step), temperature + step);
}

export function temperatureWithoutPower(temperature: number, { cooling }: Rules): number {
  return Math.max(ROOM_TEMPERATURE, temperature - cooling);
}

/** How brightly it glows: 0 is dark, and 4 is hot enough to stamp. */
export function pressGlow(temperature: number, { coolest }: Rules): number {
  if (temperature >= coolest) return 4;
  return [0.1, 0.4, 0.7].filter((share) => temperature - ROOM_TEMPERATURE > share * coolest).length;
}
