import type * as mc from "@minecraft/server";
import { render, type Message } from "../content/text.ts";
import type { Mode } from "../protocol.ts";
import { clock } from "../runtime/clock.ts";
import { notify } from "../runtime/transcript.ts";
import { HOTBAR_SIZE, type PlayerState } from "../world/entities.ts";
import { boundedProperty, only, vector, whole } from "./arguments.ts";
import type { EntityRef } from "./entity-ref.ts";
import { cameraOf } from "./camera.ts";
import { permissionOf } from "./command-registry.ts";
import { Entity } from "./entity.ts";
import { member } from "./enums.ts";
import { fogSettingsOf } from "./fog-settings.ts";
import { INNER, record } from "./guard.ts";
import { locatorBarOf } from "./locator-bar.ts";
import { playSound, spawnParticle } from "./media.ts";

export function gameMode(mode: Mode): mc.GameMode {
  return member("GameMode", mode.charAt(0).toUpperCase() + mode.slice(1));
}

function showTitle({ who }: PlayerState, title: Message, options?: mc.TitleDisplayOptions): void {
  for (const time of options ? (["fadeInDuration", "stayDuration", "fadeOutDuration"] as const) : []) {
    whole(options?.[time], `A title's ${time}`, 0);
  }
  const lines = [render(title), render(options?.subtitle ?? "")];
  if (lines[0]) notify("title", lines.filter(Boolean).join("\n"), who);
}

export interface Player extends mc.Player {}
export class Player extends Entity {
  declare readonly [INNER]: EntityRef<PlayerState>;
  #display: mc.ScreenDisplay | undefined;

  get name(): string {
    return this[INNER].entityOrPlainError.who;
  }

  get selectedSlotIndex(): number {
    return this[INNER].entity.selectedSlot;
  }

  set selectedSlotIndex(slot: number) {
    this[INNER].entity.selectedSlot = Math.trunc(boundedProperty(slot, "The selected slot", 0, HOTBAR_SIZE - 1));
  }

  get commandPermissionLevel(): mc.CommandPermissionLevel {
    return permissionOf(this[INNER].entity);
  }

  get onScreenDisplay(): mc.ScreenDisplay {
    const link = this[INNER];
    return (this.#display ??= record("ScreenDisplay", {
      setActionBar(message) {
        link.entity.actionBar = { text: render(message), tick: clock.tick };
      },
      setTitle: (title, options) => showTitle(link.entity, title, options),
    }));
  }

  get camera(): mc.Camera {
    return cameraOf(this[INNER]);
  }

  get fogSettings(): mc.FogSettings {
    return fogSettingsOf(this[INNER]);
  }

  get locatorBar(): mc.LocatorBar {
    return locatorBarOf(this[INNER]);
  }

  getGameMode(): mc.GameMode {
    return gameMode(this[INNER].entity.mode);
  }

  sendMessage(message: Message): void {
    notify("chat", render(message), this[INNER].entity.who);
  }

  playSound(sound: mc.SoundDefinition | string, options: mc.PlayerSoundOptions = {}): mc.SoundInstance {
    if (options.location) vector(options.location);
    return playSound(sound, [this[INNER].entity], only(options, "PlayerSoundOptions", ["location", "pitch", "volume"]));
  }

  spawnParticle(id: string, location: mc.Vector3, variables?: mc.MolangVariableMap): void {
    spawnParticle(this[INNER].entity.dimension, id, location, variables);
  }
}
