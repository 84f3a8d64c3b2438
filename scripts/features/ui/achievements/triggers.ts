import type { Settings } from "../../../platform/settings.ts";
import { isPlayer, type Events } from "../../core/index.ts";
import { award } from "./awards.ts";

/** The achievements that a single event earns. */
export function watchTriggers(events: Events, settings: Settings): void {
  events.on("saw_rocket", ({ subject }) => {
    if (isPlayer(subject)) award(subject, "find_n1_silo", events);
  });
  events.on("forged_alloy", ({ subject }) => {
    if (isPlayer(subject)) award(subject, "quantum_forge", events);
  });
  events.on("vented_ricenite", ({ subject }) => {
    if (isPlayer(subject)) award(subject, "ricen_lord", events);
  });
  events.on("roll", ({ subject, device, tool, failed }) => {
    if (!failed) return;
    const isOldCounted = device === "old" && tool !== "other" && settings.balance.achievements.sapper_counts_old;
    if (isPlayer(subject) && (isOldCounted || (device === "sound" && tool === "fine")))
      award(subject, "sapper", events);
  });
}
