import { GLYPHS } from "../../../content/glyphs.ts";
import { say, type Line } from "../../../platform/messages.ts";
import { formatTicks } from "../../../rules/units.ts";
import type { SuitReading } from "../../gear/index.ts";

const LINKS = {
  linked: ["§a", say("energatives.gear.linked")],
  blackout: ["§c", say("energatives.gear.blackout")],
  unlinked: ["§7", say("energatives.gear.unlinked")],
} as const;

export function suitLine({ charge, capacity, rebootTicks, link, isOverheating }: SuitReading): Line {
  return [
    `§f${GLYPHS.shield} ${charge > 0 && rebootTicks === 0 ? "§b" : "§c"}`,
    say("energatives.gear.hud", Math.floor(charge), capacity),
    rebootTicks > 0 ? [" §8| §c", say("energatives.gear.rebooting", formatTicks(rebootTicks))] : [],
    " §8| ",
    LINKS[link],
    isOverheating ? [" §8| §6", say("energatives.gear.overheating")] : [],
  ];
}
