import { CommandError, phrase } from "../../../platform/command-parameters.ts";
import { command } from "../../../platform/commands.ts";
import { joined, quoted, say, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { nearest } from "../../../rules/nearest.ts";
import { formatTicks, toSeconds } from "../../../rules/units.ts";
import { outfitOf, placeName, type Origin } from "../../core/index.ts";
import { elementName, suitNote } from "../../radiation/index.ts";
import { lastDeathOf, namesOnRecord, type DeathRecord, type Moment } from "./death-record.ts";

const SOURCES = {
  carried: "energatives.why.carried",
  layer: "energatives.why.layer",
  film: "energatives.why.film",
  zone: "energatives.why.zone",
  block: "energatives.why.block",
  ray: "energatives.why.ray",
} as const;

const EF_CAUSES: Readonly<Partial<Record<string, Line>>> = {
  ricenite: say("energatives.why.ricenite"),
  relaxation: say("energatives.why.relaxation"),
  blast: say("energatives.why.blast"),
};

function sourceName(origin: Origin): Line {
  const { kind, efClass } = origin;
  const where = [" ", say("energatives.why.at", placeName(origin))];
  if (kind === "blast") return [say("energatives.why.epicentre"), where];
  return [kind === "old_device" ? say("energatives.why.old_device") : say(SOURCES[kind], elementName(efClass)), where];
}

function failedProtection({ kind, range, walls }: Origin): Line {
  if (kind === "carried") return say("energatives.why.unshielded_pocket");
  if (range === undefined) return say("energatives.why.no_boots");
  return walls ? say("energatives.why.thin_cover", range, walls) : say("energatives.why.no_cover", range);
}

function describeSource(origin: Origin): Line {
  const author =
    origin.by === undefined ? say("energatives.why.by_unknown") : say("energatives.why.by", quoted(origin.by));
  const suit = suitNote(outfitOf(origin));
  return joined(
    [
      sourceName(origin),
      ...(origin.kind === "carried" ? [] : [author]),
      failedProtection(origin),
      ...(suit ? [suit] : []),
    ],
    "; ",
  );
}

function summaryLine({ name, cause, dose, culprit }: DeathRecord): Line {
  const efCause = EF_CAUSES[cause];
  const lead = [`§e${quoted(name)}: `, efCause ?? say("energatives.why.other", cause)];
  if (!culprit) return [lead, "."];
  return [lead, efCause ? ": " : [", ", say("energatives.why.under", dose), " "], describeSource(culprit), "."];
}

function momentLine({ tick, dose, health, origin, drankMilk }: Moment, diedAt: number): Line {
  const reading = say("energatives.why.moment", Math.round(toSeconds(tick - diedAt) * 10) / 10, dose, health);
  return [
    "§7",
    joined(
      [reading, ...(origin ? [sourceName(origin)] : []), ...(drankMilk ? [say("energatives.why.milk")] : [])],
      "; ",
    ),
  ];
}

export const WHY_COMMAND = command({
  name: "energatives:why",
  about: ["Отчего игрок погиб в последний раз", "What killed a player last"],
  // Plain words, not a selector, which cannot name someone offline.
  parameters: phrase("name", 4),
  run({ clock }: Platform, words) {
    const name = words.filter((part) => part !== undefined).join(" ");
    const names = namesOnRecord();
    const death = names.includes(name.toLowerCase()) ? lastDeathOf(name).value : undefined;
    if (!death) {
      const guess = nearest(name.toLowerCase(), names);
      throw new CommandError([
        say("energatives.why.unknown", quoted(name)),
        guess ? [" ", say("energatives.why.nearest", quoted(guess))] : [],
      ]);
    }
    const when = say(
      "energatives.why.when",
      placeName(death),
      formatTicks(clock.played - death.tick),
      quoted(death.preset),
    );
    return [
      summaryLine(death),
      [when, death.breaksCanon ? [" §c", say("energatives.why.off_canon")] : []],
      ...(death.moments.length > 0
        ? death.moments.map((moment) => momentLine(moment, death.tick))
        : [say("energatives.why.quiet")]),
    ];
  },
});
