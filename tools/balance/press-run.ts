import type { Balance } from "../../scripts/rules/balance/schema.ts";
import {
  canStamp,
  ROOM_TEMPERATURE,
  temperatureWithoutPower,
  temperatureWithPower,
} from "../../scripts/rules/press.ts";
import type { Step } from "../shared/economy/step.ts";

const HORIZON = 60 * 60;

/** One batch of a cold press, second by second, on a network that starts empty and gets `power` HE a second. */
export function secondsToStamp({ seconds, energy }: Step, power: number, { machines }: Balance): number {
  const { press, time_factor: timeFactor, energy_factor: energyFactor } = machines;
  let [temperature, stored, progress] = [ROOM_TEMPERATURE, 0, 0];
  for (let second = 1; second <= HORIZON; second++) {
    stored += power;
    const isHot = canStamp(temperature, press);
    const cost = isHot ? energy / seconds : press.heating_power * energyFactor;
    if (stored < cost) {
      temperature = temperatureWithoutPower(temperature, press);
      continue;
    }
    stored -= cost;
    temperature = temperatureWithPower(temperature, press, timeFactor);
    if (isHot && ++progress >= seconds) return second;
  }
  return Infinity;
}
