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
