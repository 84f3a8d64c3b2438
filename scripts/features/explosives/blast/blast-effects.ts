import { CameraShakeType, MolangVariableMap, type Player } from "@minecraft/server";
import { PARTICLES, SOUNDS } from "../../../content/media.ts";
import type { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Throttle } from "../../../platform/throttle.ts";
import { distance, type Point } from "../../../rules/geometry.ts";
import type { Subjects } from "../../core/index.ts";

/** In crater radii. */
const FLASH_REACH = 6;
/** In blocks. */
const SOUND_RANGE = 1000;
const FLASH_COLOUR = { red: 0.55, green: 1, blue: 0.9 };
const MAX_SHAKE = 2.5;
/** Each takes about four calls. */
const PLAYERS_PER_TICK = 20;

function showTo(player: Player, range: number, crater: number): void {
  const nearness = 1 - range / (crater * FLASH_REACH);
  player.playSound(nearness > 0 ? SOUNDS.blast : SOUNDS.blastFar, { volume: Math.max(0.2, 1 - range / SOUND_RANGE) });
  if (nearness <= 0) return;
  const { camera } = player;
  const fadeTime = { fadeInTime: 0.05, holdTime: 0.1 + 0.6 * nearness, fadeOutTime: 0.5 + 2 * nearness };
  camera.fade({ fadeColor: FLASH_COLOUR, fadeTime });
  camera.addShake({
    type: CameraShakeType.Positional,
    intensity: 0.1 + MAX_SHAKE * nearness ** 2,
    duration: 1 + 3 * nearness,
  });
}

export class BlastEffects {
  private readonly throttle: Throttle;

  constructor(
    platform: Platform,
    private readonly subjects: Subjects,
  ) {
    this.throttle = new Throttle(platform, "the blast's flash", PLAYERS_PER_TICK);
  }

  /** A positional sound dies out within a few chunks, so each player is played their own. */
  show(dimension: CachedDimension, centre: Point, crater: number): void {
    const variables = new MolangVariableMap();
    variables.setFloat("variable.radius", crater);
    for (const particle of [PARTICLES.blastFlash, PARTICLES.shockRing, PARTICLES.plasmaCloud]) {
      if (dimension.isLoaded(centre)) dimension.native.spawnParticle(particle, centre, variables);
    }

    for (const subject of this.subjects.players()) {
      const range = distance(subject.position, centre);
      if (subject.dimension !== dimension || range > SOUND_RANGE) continue;
      this.throttle.run(() => {
        this.subjects.runIfValid(subject, "the blast's flash", ({ player }) => showTo(player, range, crater));
      });
    }
  }
}
