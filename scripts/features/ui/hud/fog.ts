/** Tints the air for each player. The game saves pushed fog with the player, so nothing is saved here. */
import { world } from "@minecraft/server";
import { FOGS } from "../../../content/media.ts";
import type { Settings } from "../../../platform/settings.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { falloutFog, worstFog, zoneFog, type Fog } from "../../../rules/fog.ts";
import { distance } from "../../../rules/geometry.ts";
import { PerSubject, type PlayerSubject, type Subjects } from "../../core/index.ts";
import type { Dose, Fallout } from "../../radiation/index.ts";
import type { Hud } from "./hud.ts";

/** Removing fog without a tag would clear other packs' fog too. */
const TAG = "energatives";
const STACK_LIMIT = 16;

interface Dependencies {
  readonly settings: Settings;
  readonly subjects: Subjects;
  readonly dose: Dose;
  readonly fallout: Fallout;
}

function fogAround(subject: PlayerSubject, { settings, dose, fallout }: Dependencies): Fog | undefined {
  const { exposure, deathState } = dose.states.of(subject);
  if (deathState.value.isDead) return undefined;
  const fogs: Fog[] = [];
  for (const source of exposure.sources) {
    if (source.kind !== "zone") continue;
    const fog = zoneFog(source.origin.efClass, source, settings.balance.dose);
    // One placed block must not blind everyone who walks past it.
    fogs.push(source.origin.kind === "block" ? { ...fog, step: 0 } : fog);
  }
  for (const area of fallout.hotOver(subject.place)) {
    const fog = falloutFog(distance(subject.position, area), area.reach);
    if (fog) fogs.push(fog);
  }
  return worstFog(fogs);
}

export function showFog(dependencies: Dependencies, hud: Hud): void {
  const { subjects } = dependencies;
  /** After a join, a respawn or a restart, it is not known which fog of ours the player has. */
  const states = new PerSubject<{ isKnown: boolean; shown?: string }>(() => ({ isKnown: false }));

  world.afterEvents.playerSpawn.subscribe(({ player }) => {
    const subject = isSimulated(player) ? undefined : subjects.find(player.id);
    if (subject) states.of(subject).isKnown = false;
  });

  subjects.onPlayerUpdate("display", "the fog", (subject) => {
    const state = states.of(subject);
    if (state.isKnown && !subject.isPolled) return;
    const fog = hud.states.of(subject).mode.value === "on" ? fogAround(subject, dependencies) : undefined;
    const wanted = fog && FOGS[fog.efClass][fog.step];
    if (state.isKnown && wanted === state.shown) return;
    state.isKnown = true;
    state.shown = wanted;
    const { fogSettings } = subject.player;
    fogSettings.remove(TAG);
    if (wanted && fogSettings.getStack().length < STACK_LIMIT) fogSettings.push(wanted, TAG);
  });
}
