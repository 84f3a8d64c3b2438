/** «Опыт номер 17». The player's property `subject_17` counts the ticks that they must still live; it freezes offline. */
import { EntityHealCause, world } from "@minecraft/server";
import { Saved } from "../../../platform/saved.ts";
import type { Settings } from "../../../platform/settings.ts";
import { isSimulated } from "../../../platform/simulated-players.ts";
import { isDuration } from "../../../platform/validators.ts";
import { toTicks } from "../../../rules/units.ts";
import { PerSubject, type Events, type Subjects } from "../../core/index.ts";
import type { Dose } from "../../radiation/index.ts";
import { award } from "./awards.ts";

export function watchSubject17(events: Events, settings: Settings, subjects: Subjects, dose: Dose): void {
  const ticksToLive = new PerSubject(({ entity }) => new Saved(entity, "subject_17", isDuration, 0));

  events.on("withstood_blast", ({ subject, range }) => {
    const { subject_17_range: maxRange, subject_17_seconds: seconds } = settings.balance.achievements;
    // One extra update is added, since the first may come at once.
    if (subject.player && range <= maxRange) ticksToLive.of(subject).set(toTicks(seconds) + subject.period);
  });
  events.on("relieved", ({ subject, by }) => {
    if (subject.player && by !== "milk") ticksToLive.of(subject).set(0);
  });
  world.afterEvents.entityHeal.subscribe(({ healedEntity, healSource }) => {
    if (isSimulated(healedEntity)) return;
    const subject = healSource.cause === EntityHealCause.TotemOfUndying ? subjects.find(healedEntity.id) : undefined;
    if (subject?.player) ticksToLive.of(subject).set(0);
  });
  subjects.onPlayerUpdate("work", "«Опыт номер 17»", (subject) => {
    const left = ticksToLive.of(subject);
    if (left.value === 0) return;
    left.set(Math.max(0, left.value - subject.period));
    if (left.isBlank && subject.isAlive() && !dose.states.of(subject).pendingDeath)
      award(subject, "subject_17", events);
  });
}
