/** What a player is asked before an action that would give a dose. */
import { ACTIVE_ITEMS, DESIGN } from "../../../platform/design.ts";
import { itemName } from "../../../platform/item-names.ts";
import { joined, say, type Line } from "../../../platform/messages.ts";
import type { Settings } from "../../../platform/settings.ts";
import { phaseOf } from "../../../rules/phases.ts";
import type { Stock } from "../../../rules/production.ts";
import { contactSource, highestCap, type Source } from "../../../rules/source.ts";
import { throughSuit, tierOf } from "../../../rules/suits.ts";
import type { Subject } from "../../core/index.ts";
import { phaseName } from "./describe.ts";
import type { Dose } from "./dose.ts";
import type { Outfits } from "./outfits.ts";

export interface WarningDependencies {
  readonly settings: Settings;
  readonly dose: Dose;
  readonly outfits: Outfits;
}

function carriedSource(id: string, { balance }: Settings): Source[] {
  const activity = ACTIVE_ITEMS.get(id);
  return activity ? [contactSource("carried", activity.efClass, activity.units, balance.dose)] : [];
}

function outcome(sources: readonly Source[], { balance }: Settings): Line {
  const cap = highestCap(sources);
  if (cap === Infinity) return say("energatives.warning.lethal");
  return say("energatives.warning.dose", cap, phaseName(phaseOf(cap, balance.dose)));
}

/** `undefined` if the player can carry all of it safely. */
export function takingWarning(deps: WarningDependencies, subject: Subject, stock: Stock): Line | undefined {
  const { settings, dose, outfits } = deps;
  const active = Object.keys(stock).filter((id) => ACTIVE_ITEMS.has(id));
  if (active.length === 0 || dose.permanentExemption(subject)) return undefined;
  const outfit = outfits.of(subject);
  const harmful = active.filter((id) =>
    carriedSource(id, settings).some((source) => throughSuit(source, outfit, settings.balance.gear, DESIGN.suits)),
  );
  if (harmful.length === 0) return undefined;
  const sources = harmful.flatMap((id) => carriedSource(id, settings));
  const heading = say(tierOf(outfit) === undefined ? "energatives.warning.no_suit" : "energatives.warning.weak_suit");
  return ["§c", heading, " §r", joined(harmful.map(itemName), "§r, "), "\n§c", outcome(sources, settings)];
}

/** `kept` is what the player will still carry when the suit is off. */
export function undressingWarning(deps: WarningDependencies, subject: Subject, kept: Stock): Line | undefined {
  const { settings, dose } = deps;
  const sources = [
    ...Object.keys(kept).flatMap((id) => carriedSource(id, settings)),
    ...dose.states.of(subject).exposure.sources.filter(({ kind }) => kind !== "carried"),
  ];
  if (sources.length === 0 || dose.permanentExemption(subject)) return undefined;
  return ["§c", say("energatives.warning.undressing"), "\n", outcome(sources, settings)];
}
