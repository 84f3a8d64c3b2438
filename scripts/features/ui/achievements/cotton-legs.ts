/** «Ватные ноги». The player's property `cotton_legs` is set from going blind at a high dose until the recovery. */
import { Saved } from "../../../platform/saved.ts";
import type { Settings } from "../../../platform/settings.ts";
import { isBoolean } from "../../../platform/validators.ts";
import { isPlayer, PerSubject, type Events } from "../../core/index.ts";
import { award } from "./awards.ts";

export function watchCottonLegs(events: Events, settings: Settings): void {
  const isInProgress = new PerSubject(({ entity }) => new Saved(entity, "cotton_legs", isBoolean, false));

  events.on("dose", (event) => {
    if (event.isBlind && event.dose >= settings.balance.achievements.cotton_legs_dose)
      isInProgress.of(event.subject).set(true);
  });
  events.on("relieved", ({ subject }) => {
    if (subject.player) isInProgress.of(subject).set(false);
  });
  events.on("recovered", ({ subject }) => {
    if (!isPlayer(subject) || !isInProgress.of(subject).value) return;
    isInProgress.of(subject).set(false);
    award(subject, "cotton_legs", events);
  });
}
