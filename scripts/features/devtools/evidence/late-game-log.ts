/** Logs suit upgrades, ruptures and field reboots. */
import { tierOfPiece } from "../../../content/suits.ts";
import { MACHINE_TYPES } from "../../../platform/design.ts";
import type { Stock } from "../../../rules/production.ts";
import { CHEST } from "../../../rules/suits.ts";
import type { Events, Subjects } from "../../core/index.ts";
import type { Machines } from "../../industry/index.ts";
import { spotOf, type PlaytestLog } from "./playtest-log.ts";

interface Dependencies {
  readonly subjects: Subjects;
  readonly events: Events;
  readonly machines: Machines;
}

function tierIn(stock: Stock): number | undefined {
  return Object.keys(stock).flatMap((id) => tierOfPiece(id, CHEST) ?? [])[0];
}

export function logLateGame({ subjects, events, machines }: Dependencies, log: PlaytestLog): void {
  const nameOf = (id: string | undefined): string | undefined => {
    const player = id === undefined ? undefined : subjects.find(id)?.player;
    return player?.isValid ? player.name : undefined;
  };
  for (const type of MACHINE_TYPES) {
    machines.define(type, {
      onFinished({ place, record }, { takes, gives }) {
        const tier = tierIn(gives);
        if (tier === undefined) return;
        const player = nameOf(record.starter);
        log.writeLimited({ event: "upgrade", player, fromTier: tierIn(takes), tier, at: spotOf(place) });
      },
    });
  }
  events.on("rupture", ({ place, starter, cause, isOverdriven }) =>
    log.writeLimited({ event: "rupture", player: nameOf(starter), cause, overdrive: isOverdriven, at: spotOf(place) }),
  );
  events.on("field_reboot", ({ subject: { player, place }, tier, cause, damage }) => {
    if (!player) return;
    const rounded = Math.round(damage * 10) / 10;
    log.writeLimited({ event: "reboot", player: player.name, tier, cause, damage: rounded, at: spotOf(place) });
  });
}
