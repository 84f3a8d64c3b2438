import type * as mc from "@minecraft/server";
import { checkMedia, checkParticleInputs } from "../content/media.ts";
import { clock } from "../runtime/clock.ts";
import type { PlayerState } from "../world/entities.ts";
import type { DimensionState } from "../world/dimensions.ts";
import { particlesSpawned } from "../world/screens.ts";
import { boundedProperty, text, vector } from "./arguments.ts";
import { record } from "./guard.ts";
import { namesIn } from "./molang-variables.ts";
import { requireLoaded } from "./location-checks.ts";

const LOWEST_PITCH = 0.01;

export function playSound(sound: unknown, listeners: PlayerState[], options: mc.WorldSoundOptions): mc.SoundInstance {
  const id = text(sound, "A sound id");
  const pitch = boundedProperty(options.pitch ?? 1, "A sound's pitch", LOWEST_PITCH);
  boundedProperty(options.volume ?? 1, "A sound's volume", 0);
  checkMedia("sound", id);
  for (const listener of listeners) listener.sounds.push({ id, pitch, tick: clock.tick });
  return record("SoundInstance", { soundEventId: id });
}

export function spawnParticle(
  dimension: DimensionState,
  id: string,
  location: mc.Vector3,
  variables?: mc.MolangVariableMap,
): void {
  checkMedia("particle", text(id, "A particle id"));
  checkParticleInputs(id, variables ? namesIn(variables) : []);
  requireLoaded(dimension, vector(location));
  particlesSpawned[id] = (particlesSpawned[id] ?? 0) + 1;
}
