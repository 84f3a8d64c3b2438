import type * as mc from "@minecraft/server";
import type { PlayerState } from "../world/entities.ts";
import { bounded, colour, only } from "./arguments.ts";
import type { EntityRef } from "./entity-ref.ts";
import { member } from "./enums.ts";
import { record } from "./guard.ts";

const MAX_FADE_SECONDS = 10;
const MAX_SHAKE = 4;
const BLACK: mc.RGB = { red: 0, green: 0, blue: 0 };
const DEFAULT_TIMES: mc.CameraFadeTimeOptions = { fadeInTime: 1, holdTime: 0.5, fadeOutTime: 1 };

export function cameraOf(link: EntityRef<PlayerState>): mc.Camera {
  return record("Camera", {
    fade(options = {}) {
      only(options, "CameraFadeOptions", ["fadeColor", "fadeTime"]);
      const { fadeInTime, holdTime, fadeOutTime } = options.fadeTime ?? DEFAULT_TIMES;
      const times = [fadeInTime, holdTime, fadeOutTime].map((time) =>
        bounded(time, "A fade's time", 0, MAX_FADE_SECONDS),
      );
      link.entity.camera.push(`fade ${times.join(" ")} rgb(${colour(options.fadeColor ?? BLACK).join(", ")})`);
    },
    addShake({ type, intensity, duration }) {
      bounded(intensity, "A shake's intensity", Number.MIN_VALUE, MAX_SHAKE);
      bounded(duration, "A shake's duration", Number.MIN_VALUE);
      link.entity.camera.push(`shake ${member("CameraShakeType", type)} ${intensity} ${duration}`);
    },
  });
}
