/** Shows particles. There can be thousands of layers, so they do not tick for this: each player sees the nearest few. */
import { FALLOUT_FILM } from "../../../content/devices.ts";
import { RICENITE, VIERCITE } from "../../../content/elements.ts";
import { COMPONENTS } from "../../../content/ids.ts";
import { PARTICLES } from "../../../content/media.ts";
import type { BlockHooks } from "../../../platform/components.ts";
import { bottomCenterOf, cellOf, offset } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { PlayerSubject, Subjects } from "../../core/index.ts";
import type { Carried } from "../carried/carried.ts";
import type { Fallout } from "../fallout/fallout.ts";
import type { Footsteps } from "../layers/footsteps.ts";
import type { RicenitePiles } from "../ricenite/piles.ts";
import { sourceQueue, type SourceHooks } from "../source-hooks.ts";

const SIGHT = 12;
const HAZE_TICKS = 3 * TICKS_PER_SECOND;

/** Each is sent again as its emitter runs out. */
const BOILING = {
  layers: [RICENITE.layer.id, FALLOUT_FILM],
  particle: PARTICLES.riceniteBoil,
  nearest: 12,
  height: SIGHT,
};
const HAZE = { layers: [VIERCITE.layer.id], particle: PARTICLES.vierciteHaze, nearest: 6, height: 3 };

interface Dependencies {
  readonly subjects: Subjects;
  readonly carried: Carried;
  readonly footsteps: Footsteps;
  readonly ricenitePiles: RicenitePiles;
  readonly fallout: Fallout;
}

function showLayers(subject: PlayerSubject, { layers, particle, nearest, height }: typeof BOILING | typeof HAZE): void {
  const feet = cellOf(subject.position);
  const [from, to] = [offset(feet, -SIGHT, -height, -SIGHT), offset(feet, SIGHT, height, SIGHT)];
  for (const cell of subject.dimension.find(from, to, { includeTypes: layers, closest: nearest, location: feet }))
    subject.player.spawnParticle(particle, bottomCenterOf(cell));
}

export function showAmbience({ subjects, carried, footsteps, ricenitePiles, fallout }: Dependencies): void {
  subjects.everyPlayer(TICKS_PER_SECOND, "display", "ambience", (subject) => {
    const isNearDust = footsteps.isNearDust(subject);
    if (isNearDust && (!ricenitePiles.isEmpty || fallout.isHotOver(subject.place, SIGHT))) showLayers(subject, BOILING);
    if (!subject.isDueEvery(HAZE_TICKS)) return;
    if (isNearDust) showLayers(subject, HAZE);
    const isHazy = carried.of(subject).active.some(({ efClass }) => efClass === VIERCITE.efClass);
    if (isHazy && subject.dimension.isLoaded(subject.position)) {
      subject.dimension.native.spawnParticle(PARTICLES.vierciteHaze, subject.position);
    }
  });
}

export const AURA_HOOKS: BlockHooks<{ sourceHooks: SourceHooks }> = {
  name: COMPONENTS.aura,
  queue: sourceQueue,
  onTick(_context, block) {
    const particle = block.typeId === VIERCITE.block.id ? PARTICLES.vierciteHaze : PARTICLES.alleniteGlow;
    block.dimension.spawnParticle(particle, bottomCenterOf(block.location));
  },
};
