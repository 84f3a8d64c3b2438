/** A player is immune to EF after a respawn, so that a bed inside a zone does not cause a death loop. */
import { say, toRaw } from "../../../platform/messages.ts";
import type { Settings } from "../../../platform/settings.ts";
import { toTicks } from "../../../rules/units.ts";
import type { Subject } from "../../core/index.ts";
import type { Fallout } from "../fallout/fallout.ts";
import type { ZoneSurvey } from "../zones/survey.ts";
import type { DoseState } from "./dose-state.ts";

export class Grace {
  constructor(
    private readonly settings: Settings,
    private readonly survey: ZoneSurvey,
    private readonly fallout: Fallout,
  ) {}

  /** Called at the spawn event, when the player is where they will stand. */
  begin({ subject, deathState }: DoseState): void {
    const seconds = this.settings.balance.dose.respawn_grace;
    const zones = this.deadlyZonesAround(subject);
    deathState.set({ grace: { ticks: toTicks(seconds), zones } });
    if (!subject.player || subject.isCreativeOrSpectator()) return;
    if (seconds > 0) subject.player.sendMessage(toRaw(["§e", say("energatives.dose.grace", seconds)]));
    if (zones.length > 0) subject.player.sendMessage(toRaw(["§c", say("energatives.dose.grace_in_zone")]));
  }

  /** Returns whether the grace period is still active. */
  countDown({ subject, deathState }: DoseState, ticks: number): boolean {
    const { grace } = deathState.value;
    if (!grace) return false;
    const around = this.deadlyZonesAround(subject);
    const left = {
      ticks: Math.max(0, grace.ticks - ticks),
      zones: grace.zones.filter((zone) => around.includes(zone)),
    };
    const isActive = left.ticks > 0 || left.zones.length > 0;
    deathState.patch({ grace: isActive ? left : undefined });
    return isActive;
  }

  /** Fallout is identified by the number of the zone at its epicentre. */
  private deadlyZonesAround(subject: Subject): number[] {
    const zones = this.survey.reaching(subject).filter(({ field }) => field.efClass === 5);
    const numbered = [...zones.flatMap(({ live }) => live.zone.timer ?? []), ...this.fallout.hotOver(subject.place)];
    return [...new Set(numbered.map(({ number }) => number))];
  }
}
