import { PARTICLES, SOUNDS } from "../../../content/media.ts";
import { say, toRaw, type Phrase } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { formatTicks, toTicks } from "../../../rules/units.ts";
import type { PlayerSubject } from "../../core/index.ts";
import { zoneName, type Reach, type Zones, type ZoneSurvey } from "../../radiation/index.ts";

/** Of the zones around the player that it can affect, it shortens the strongest. */
export class Sprayer {
  constructor(
    private readonly platform: Platform,
    private readonly zones: Zones,
    private readonly survey: ZoneSurvey,
  ) {}

  use(subject: PlayerSubject): void {
    const { clock, settings, hints } = this.platform;
    const { sprayer_class: strongest, sprayer_seconds: seconds } = settings.balance.equipment;
    const around = this.survey.reaching(subject).filter(({ live }) => this.zones.verify(live.zone));
    const zone = around.find(({ live, field }) => live.zone.timer && field.efClass <= strongest)?.live.zone;
    if (!zone?.timer) {
      hints.show(subject.player, this.whyNot(around, strongest));
      return;
    }
    const left = this.zones.shorten({ ...zone, timer: zone.timer }, toTicks(seconds));
    const name = zoneName(zone, clock.now);
    const outcome =
      left > 0 ? say("energatives.sprayer.cut", name, formatTicks(left)) : say("energatives.sprayer.cleared", name);
    subject.player.sendMessage(toRaw(["§7", outcome]));
    subject.player.playSound(SOUNDS.sprayer);
    if (subject.dimension.isLoaded(subject.chest))
      subject.dimension.native.spawnParticle(PARTICLES.steam, subject.chest);
  }

  private whyNot([first]: readonly Reach[], strongest: number): Phrase {
    if (!first) return say("energatives.sprayer.no_zone");
    if (first.live.zone.timer) return say("energatives.sprayer.too_strong", first.field.efClass, strongest);
    return say("energatives.sprayer.has_source", zoneName(first.live.zone, this.platform.clock.now));
  }
}
