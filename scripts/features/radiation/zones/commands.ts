import type { Clock } from "../../../platform/clock.ts";
import {
  blockPosition,
  CommandError,
  CONSOLE,
  decimal,
  integer,
  optional,
} from "../../../platform/command-parameters.ts";
import { command, shortened } from "../../../platform/commands.ts";
import { say, type Line } from "../../../platform/messages.ts";
import { placeAt } from "../../../platform/store.ts";
import { ZONE_MINUTES_RANGE, ZONE_RADIUS_RANGE } from "../../../rules/balance/schema.ts";
import type { EfClass } from "../../../rules/source.ts";
import { formatTicks } from "../../../rules/units.ts";
import { zoneName } from "./zone.ts";
import type { TimedZone, Zones } from "./zones.ts";

interface Context {
  readonly zones: Zones;
  readonly clock: Clock;
}

function describe(zone: TimedZone, { now }: Clock): Line {
  return say(
    "energatives.command.zone.line",
    zoneName(zone, now),
    zone.timer.radius,
    formatTicks(zone.timer.endsAt - now),
  );
}

export const ZONE_COMMANDS = [
  command({
    name: "energatives:zone_add",
    about: ["Создать зону заражения", "Make a contaminated zone"],
    parameters: [
      blockPosition("pos"),
      integer("class", [1, 5]),
      optional(decimal("radius", ZONE_RADIUS_RANGE)),
      optional(decimal("minutes", ZONE_MINUTES_RANGE)),
    ],
    run({ zones, clock }: Context, [pos, efClass, radius, minutes], { dimension, player }) {
      const details = { radius, minutes, by: player?.name ?? CONSOLE };
      return [describe(zones.addTimed(placeAt(dimension.id, pos), efClass as EfClass, details), clock)];
    },
  }),
  command({
    name: "energatives:zone_list",
    about: ["Список зон заражения", "List the contaminated zones"],
    parameters: [],
    run({ zones, clock }: Context) {
      // Newest first, so that a long list still shows the zone that was just made.
      const newestFirst = zones.timed().reverse();
      const lines = shortened(newestFirst.map((zone) => describe(zone, clock)));
      const permanent = zones.permanent().length;
      return [
        ...(lines.length > 0 ? lines : [say("energatives.command.zone.none")]),
        ...(permanent > 0 ? [say("energatives.command.zone.blocks", permanent)] : []),
      ];
    },
  }),
  command({
    name: "energatives:zone_remove",
    about: ["Удалить зону заражения", "Remove a contaminated zone"],
    parameters: [integer("id", [-Infinity, Infinity])],
    run({ zones }: Context, [id]) {
      const zone = zones.timed().find(({ timer }) => timer.number === id);
      if (!zone) throw new CommandError(say("energatives.command.zone.unknown", String(id)));
      zones.end(zone);
      return [say("energatives.command.zone.removed", String(id))];
    },
  }),
];
