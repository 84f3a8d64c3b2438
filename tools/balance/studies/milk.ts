import type { Design } from "../../../scripts/content/design.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { advance, afterMilk, CLEAN, milkHelps } from "../../../scripts/rules/condition.ts";
import { CAPPED_CLASSES, EF_CLASSES } from "../../../scripts/rules/source.ts";
import type { EfClass, Source } from "../../../scripts/rules/source.ts";
import { toTicks } from "../../../scripts/rules/units.ts";
import { elementName } from "../../shared/report/element-name.ts";
import { expose, limitOf, recover } from "../dose-simulation.ts";
import { gap, matters, stated } from "../check.ts";
import { carried, keyOf, layer, zoneCore } from "../situations.ts";
import type { Figures, Study } from "../study.ts";

const DRINKING = 1.6;

interface Worth {
  readonly name: string;
  readonly without: number;
  readonly withMilk: number;
  readonly nauseaSaved: number;
}

function worthAfter(name: string, source: Source | undefined, { balance: { dose: rules }, effects }: Design): Worth {
  const start = limitOf(source, rules);
  const plain = recover(start, rules, effects);
  const drunk = recover(afterMilk(advance(start, [], toTicks(DRINKING), rules), rules), rules, effects);
  const nausea = plain.effects.nausea ?? 0;
  return {
    name,
    without: plain.lastEffect,
    withMilk: Math.min(plain.lastEffect, DRINKING + drunk.lastEffect),
    nauseaSaved: gap(nausea, Math.min(nausea, DRINKING + (drunk.effects.nausea ?? 0))),
  };
}

function outcome(source: Source | undefined, { dose: rules }: Balance): string {
  if ((expose(source, rules).death ?? Infinity) <= DRINKING) return "too late";
  return milkHelps(source ? [source] : []) ? "in time" : "no effect";
}

function raceRow(efClass: EfClass, balance: Balance): Figures["rows"][number] {
  const cells = [carried(efClass, balance), layer(efClass, balance), zoneCore(efClass, balance)].map((source) => {
    if (!source || outcome(source, balance) !== "in time") return outcome(source, balance);
    return `in time, at ${Math.round(advance(CLEAN, [source], toTicks(DRINKING), balance.dose).dose)}`;
  });
  return [elementName(efClass), ...cells];
}

export const MILK: Study = {
  title: "Milk",
  run(design) {
    const { balance } = design;
    const cases = CAPPED_CLASSES.map((efClass) => ({
      zone: worthAfter(`${elementName(efClass)}, a zone`, zoneCore(efClass, balance), design),
      item: worthAfter(`${elementName(efClass)}, carried`, carried(efClass, balance), design),
    }));
    const worth: Figures = {
      id: "milk",
      title: "Seconds until every effect is gone",
      note: `From the element's cap. Drinking starts once the source is gone, and takes ${DRINKING} s.`,
      headings: ["After", "no milk", "milk", "saved"],
      rows: cases
        .flatMap(({ zone, item }) => [zone, item])
        .map(({ name, without, withMilk }) => [name, without, withMilk, gap(without, withMilk)]),
    };
    const race: Figures = {
      id: "milk_in_time",
      title: `Whether ${DRINKING} s of drinking is in time`,
      note: "Drinking starts at first contact. The number is the dose at the last gulp.",
      headings: ["Element", "carried", "a layer", "a zone's core"],
      rows: EF_CLASSES.map((efClass) => raceRow(efClass, balance)),
    };
    // Milk also ends a hold, which would hide that it had stopped lowering the dose. A zone holds no nausea.
    const saved = Math.max(...cases.map(({ zone }) => zone.nauseaSaved));
    const lethalKeys = ["dose.phases.lethal", "dose.damage.lethal", "dose.damage.full_scale"];
    return {
      tables: [worth, race],
      charts: [],
      checks: [
        ...([3, 4] as const).map((efClass) => {
          const keys = [keyOf(efClass, "cap"), keyOf(efClass, "jump"), ...lethalKeys];
          const found = outcome(layer(efClass, balance), balance);
          return stated(`Milk in a layer of ${elementName(efClass)}`, found, "in time", keys);
        }),
        stated("Milk in a layer of Ricenite", outcome(layer(5, balance), balance), "too late", [
          keyOf(5, "death_delay"),
        ]),
        matters("Milk: nausea after a zone ends sooner by up to", saved, "s", ["dose.milk_limit"]),
      ],
    };
  },
};
