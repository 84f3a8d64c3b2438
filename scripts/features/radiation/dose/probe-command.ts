import { playersOrSelf } from "../../../platform/command-parameters.ts";
import { command, shortened } from "../../../platform/commands.ts";
import { DESIGN } from "../../../platform/design.ts";
import { joined, say, type Line } from "../../../platform/messages.ts";
import { longestHold } from "../../../rules/hold.ts";
import { NO_COVER } from "../../../rules/shielding.ts";
import { contactSource, type Source } from "../../../rules/source.ts";
import { throughSuit, type Outfit } from "../../../rules/suits.ts";
import { formatTicks } from "../../../rules/units.ts";
import type { CoreServices, PlayerSubject } from "../../core/index.ts";
import type { Carried } from "../carried/carried.ts";
import type { Footsteps } from "../layers/footsteps.ts";
import type { Reach, ZoneSurvey } from "../zones/survey.ts";
import { elementName, zoneName } from "../zones/zone.ts";
import { doseLine, reason } from "./describe.ts";
import type { Dose } from "./dose.ts";
import { suitNote } from "./suit-notes.ts";

interface Context extends CoreServices {
  readonly carried: Carried;
  readonly footsteps: Footsteps;
  readonly survey: ZoneSurvey;
  readonly dose: Dose;
}

function strength(source: Source | undefined): Line {
  if (!source) return say("energatives.command.probe.stopped");
  if (source.direct) return say("energatives.command.probe.direct");
  if (source.cap === Infinity) return say("energatives.command.probe.uncapped", source.speed);
  return say("energatives.command.probe.capped", source.efClass, source.speed, Math.round(source.cap));
}

type Suit = (source: Source) => Source | undefined;

function entry(what: Line, source: Source | undefined, suit: Suit, notes: readonly (Line | false)[] = []): Line {
  const past = source && suit(source);
  const verdict = source && !past ? say("energatives.gear.suit.stops") : strength(past);
  const weakened = past !== undefined && past !== source && say("energatives.gear.suit.weakens");
  return ["- ", what, ": ", joined([verdict, ...[weakened, ...notes].filter((note) => note !== false)], "; ")];
}

function zoneEntry(reach: Reach, counts: boolean, now: number, suit: Suit): Line {
  const { live, field, range, cover = NO_COVER, source } = reach;
  return entry(
    say("energatives.command.probe.zone", zoneName(live.zone, now), Math.round(range * 10) / 10),
    source,
    suit,
    [
      range > field.core && say("energatives.command.probe.fringe"),
      field.strength < 1 && say("energatives.command.probe.fading", field.strength),
      cover.teltnite > 0 && say("energatives.command.probe.teltnite", cover.teltnite),
      cover.isUnknown === true && say("energatives.command.probe.unloaded"),
      cover.tIridium > 0 && say("energatives.command.probe.t_iridium"),
      source !== undefined && !counts && say("energatives.command.probe.outranked"),
    ],
  );
}

function sourceLines(context: Context, subject: PlayerSubject, outfit: Outfit): Line[] {
  const { carried, footsteps, survey, settings, clock } = context;
  const suit: Suit = (source) => throughSuit(source, outfit, settings.balance.gear, DESIGN.suits);
  const rules = settings.balance.dose;
  const lines = carried.of(subject).active.map(({ efClass, units }) => {
    const what = say("energatives.command.probe.carried", elementName(efClass), units);
    return entry(what, contactSource("carried", efClass, units, rules), suit);
  });
  const layer = footsteps.underfoot(subject);
  if (layer) {
    const what = say("energatives.command.probe.layer", elementName(layer.efClass), layer.units);
    lines.push(entry(what, contactSource("layer", layer.efClass, layer.units, rules), suit));
  }
  const counted = new Set(survey.of(subject).strongest.map(({ live }) => live));
  const countedFirst = survey
    .reaching(subject)
    .sort((a, b) => Number(counted.has(b.live)) - Number(counted.has(a.live)));
  for (const reach of countedFirst)
    if (survey.measure(subject, reach)) lines.push(zoneEntry(reach, counted.has(reach.live), clock.now, suit));
  return lines;
}

function probe(context: Context, subject: PlayerSubject): Line[] {
  subject.locate();
  const { condition, deathState, pendingDeath } = context.dose.states.of(subject);
  const { isDead, grace } = deathState.value;
  const why =
    (isDead && "dead") ?? (pendingDeath && "dying") ?? context.dose.permanentExemption(subject) ?? (grace && "grace");
  const hold = longestHold(condition.holds);
  const outfit = context.dose.outfits.of(subject);
  const [sources, suit] = [sourceLines(context, subject, outfit), suitNote(outfit)];
  return [
    doseLine(subject.player.name, condition.dose, context.settings.balance.dose),
    ...(why ? [reason(why)] : []),
    ...(suit ? [suit] : []),
    ...(hold > 0 ? [say("energatives.command.probe.hold", formatTicks(hold))] : []),
    ...(sources.length > 0 ? shortened(sources) : [say("energatives.command.probe.none")]),
  ];
}

export const PROBE_COMMAND = command({
  name: "energatives:probe",
  about: ["Источники EF здесь и что их ослабляет", "The EF sources here and what weakens them"],
  parameters: [playersOrSelf("player")],
  run: (context: Context, [named]) => named.flatMap((player) => probe(context, context.subjects.ofPlayer(player))),
});
