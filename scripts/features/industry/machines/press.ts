/** The thermo-press stamps only when it is whole and hot. Its heat is the gauge `temperature`. */
import type { Look } from "../../../content/machines/formed.ts";
import { FORMED_PRESS, PRESS_LAYOUT } from "../../../content/machines/press.ts";
import { PARTICLES, SOUNDS } from "../../../content/media.ts";
import { say, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { gauge } from "../../../platform/screen-elements.ts";
import { centerOf, offset } from "../../../rules/geometry.ts";
import { localToWorld } from "../../../rules/multiblock.ts";
import {
  canStamp,
  pressGlow,
  ROOM_TEMPERATURE,
  temperatureWithoutPower,
  temperatureWithPower,
} from "../../../rules/press.ts";
import type { Events } from "../../core/index.ts";
import type { PowerGrid } from "../power/power-grid.ts";
import { multiblockSection } from "../screens/multiblock-section.ts";
import type { Behaviour } from "./behaviour.ts";
import { WORKING_STATUS, type Machine } from "./machine.ts";
import { MultiblockChecker } from "./multiblock-checker.ts";
import type { MultiblockModels } from "./multiblock-models.ts";
import { noPower } from "./processing.ts";

const THUD_SECONDS = 3;

function temperatureOf({ record }: Machine): number {
  return record.gauges.temperature ?? ROOM_TEMPERATURE;
}

function setTemperature(machine: Machine, temperature: number): void {
  if (temperature !== temperatureOf(machine)) machine.patchLazily({ gauges: { temperature } });
}

function isStriking(machine: Machine, { settings }: Platform): boolean {
  const isStamping = machine.status.isWorking && canStamp(temperatureOf(machine), settings.balance.machines.press);
  return isStamping && machine.updates % THUD_SECONDS === 0;
}

function strike({ dimension, place, record }: Machine): void {
  const anvilTop = offset(centerOf(localToWorld(place, record.facing, 0, 0, 1)), 0, 0.5, 0);
  dimension.native.playSound(SOUNDS.pressThud, centerOf(place), { volume: 2 });
  dimension.native.spawnParticle(PARTICLES.pressSparks, anvilTop);
}

export function pressBehaviours(
  platform: Platform & { readonly events: Events },
  grid: PowerGrid,
  models: MultiblockModels,
): Behaviour[] {
  const checker = new MultiblockChecker(PRESS_LAYOUT, platform.clock);
  const lookOf = (machine: Machine): Look => ({
    glow: pressGlow(temperatureOf(machine), platform.settings.balance.machines.press),
    isRunning: machine.status.isWorking,
    isLowered: isStriking(machine, platform),
  });
  return [stamping(platform, grid, checker), models.behaviour(FORMED_PRESS, checker, lookOf)];
}

function stamping(
  platform: Platform & { readonly events: Events },
  grid: PowerGrid,
  checker: MultiblockChecker,
): Behaviour {
  const { settings } = platform;
  return {
    status: (machine) => checker.of(machine).fault,
    prepare(machine) {
      const { press, time_factor: timeFactor, energy_factor: energyFactor } = settings.balance.machines;
      const { fault } = checker.of(machine);
      if (fault || canStamp(temperatureOf(machine), press)) return fault;
      if (!grid.networkAt(machine.place).take(press.heating_power * energyFactor, machine))
        return noPower(press.heating_power * energyFactor);
      setTemperature(machine, temperatureWithPower(temperatureOf(machine), press, timeFactor));
      return WORKING_STATUS;
    },
    afterUpdate(machine) {
      checker.renewMarkers(machine);
      const { press, time_factor: timeFactor } = settings.balance.machines;
      const temperature = temperatureOf(machine);
      if (!machine.status.isWorking) {
        setTemperature(machine, temperatureWithoutPower(temperature, press));
      } else if (canStamp(temperature, press)) {
        setTemperature(machine, temperatureWithPower(temperature, press, timeFactor));
        if (isStriking(machine, platform)) strike(machine);
      }
    },
    controls: multiblockSection(platform, checker),
    gauges(machine) {
      const isHeating = (): boolean =>
        machine.status.isWorking && !canStamp(temperatureOf(machine), settings.balance.machines.press);
      const reading = (): Line => [
        say("energatives.machine.temperature", Math.round(temperatureOf(machine))),
        isHeating() ? ["\n", say("energatives.machine.heating", settings.balance.machines.press.coolest)] : [],
      ];
      const share = (): number => temperatureOf(machine) / settings.balance.machines.press.coolest;
      return gauge("progress", reading, share, () => !checker.of(machine).fault);
    },
  };
}
