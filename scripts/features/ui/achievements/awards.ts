/** What each player has earned: a JSON list of ids in their property `energative_achievements`. */
import { world, type Player } from "@minecraft/server";
import { ACHIEVEMENTS, styleOf, type Achievement, type AchievementId } from "../../../content/achievements.ts";
import { quoted, say, toRaw } from "../../../platform/messages.ts";
import { bareProperty } from "../../../platform/saved.ts";
import { isString, listOf } from "../../../platform/validators.ts";
import type { Events, PlayerSubject } from "../../core/index.ts";

const savedAwards = bareProperty("energative_achievements", listOf(isString));
const CARD_TICKS = { fadeInDuration: 10, stayDuration: 80, fadeOutDuration: 20 };

/** Ids that this version does not know are kept. */
export function earnedBy(player: Player): readonly string[] {
  return savedAwards(player).value ?? [];
}

/** The game has no toast for add-ons, so an award is a title card, a sound and a line to everyone. */
export function award(subject: PlayerSubject, id: AchievementId, events: Events): void {
  const { player } = subject;
  const earned = earnedBy(player);
  // An award that cannot be saved would be announced again and again.
  if (earned.includes(id) || subject.isCreativeOrSpectator() || savedAwards(player).isNewer) return;
  savedAwards(player).set([...earned, id]);

  const { glyph, title, description }: Achievement = ACHIEVEMENTS[id];
  const style = styleOf(ACHIEVEMENTS[id]);
  // A title is too large for a name and a subtitle too narrow for a description, so the icon is the title.
  player.onScreenDisplay.setTitle(glyph, { ...CARD_TICKS, subtitle: toRaw([style.title, say(title)]) });
  player.playSound(style.sound);
  world.sendMessage(
    toRaw([say("energatives.achievement.earned", quoted(player.name)), ` ${glyph} ${style.title}[`, say(title), "]"]),
  );
  player.sendMessage(toRaw([style.description, say(description)]));
  events.emit({ kind: "awarded", subject, id });
}

export function forgetAwards(subject: PlayerSubject, events: Events): void {
  savedAwards(subject.player).set(undefined);
  events.emit({ kind: "relieved", subject, by: "reset" });
}
