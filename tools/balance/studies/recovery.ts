import type { Design } from "../../../scripts/content/design.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { longestHold, withHoldsFrom } from "../../../scripts/rules/hold.ts";
import { effectNames } from "../../../scripts/rules/phases.ts";
import { CAPPED_CLASSES, EF_CLASSES } from "../../../scripts/rules/source.ts";
import type { EfClass } from "../../../scripts/rules/source.ts";
import { toSeconds } from "../../../scripts/rules/units.ts";
import { elementName } from "../../shared/report/element-name.ts";
import { limitOf, recover } from "../dose-simulation.ts";
import type { Recovery } from "../dose-simulation.ts";
import { gap, matters, within } from "../check.ts";
import type { Check, Corridor } from "../check.ts";
import { doseChart, elementSeries } from "../dose-chart.ts";
import { carried, keyOf, zoneCore } from "../situations.ts";
import type { Figures, Study } from "../study.ts";

interface Case {
  readonly efClass: EfClass;
  readonly afterZone: Recovery;
  readonly afterCarrying: Recovery;
}

const SENSES_RETURN: Corridor = [20, 40, "s"];
const HOLD: Corridor = [30, 480, "s"];
const VIERCITE_HOLD: Corridor = [120, 180, "s"];
const DECAY_KEYS = ["dose.decay.delay", "dose.decay.fast", "dose.decay.knee", "dose.decay.slow"];
const SENSES = [
  { effect: "nausea", fromClass: 2, key: "dose.phases.moderate" },
  { effect: "blindness", fromClass: 3, key: "dose.phases.severe" },
] as const;

function row(name: string, { effects, doseGone }: Recovery, names: readonly string[]): Figures["rows"][number] {
  return [name, ...names.map((effect) => effects[effect]), doseGone];
}

function senseChecks({ efClass, afterZone }: Case): Check[] {
  return SENSES.filter(({ fromClass }) => efClass >= fromClass).map(({ effect, key }) => {
    const figure = `End of ${effect} after a class ${efClass} zone`;
    return within(figure, afterZone.effects[effect], SENSES_RETURN, [...DECAY_KEYS, keyOf(efClass, "cap"), key]);
  });
}

function holdCheck(efClass: EfClass, balance: Balance): Check {
  // Class 5 at full strength kills, so its hold is measured on a weakened source.
  const { exposures } = limitOf({ ...carried(efClass, balance), direct: false }, balance.dose);
  const seconds = toSeconds(longestHold(withHoldsFrom({}, exposures, balance.dose)));
  const keys = [keyOf(efClass, "hold"), "dose.hold.minimum"];
  return within(`${elementName(efClass)}'s hold`, seconds, efClass === 3 ? VIERCITE_HOLD : HOLD, keys);
}

function addedByHold({ efClass, afterCarrying }: Case, { balance, effects }: Design): number {
  const without = recover(
    { ...limitOf(carried(efClass, balance), balance.dose), exposures: [] },
    balance.dose,
    effects,
  );
  return Math.max(
    0,
    ...effectNames(effects).map((effect) => gap(afterCarrying.effects[effect] ?? 0, without.effects[effect] ?? 0)),
  );
}

export const RECOVERY: Study = {
  title: "Recovery",
  run(design) {
    const { balance, effects } = design;
    const names = effectNames(effects).toReversed();
    const rules = balance.dose;
    const cases = CAPPED_CLASSES.map((efClass): Case => ({
      efClass,
      afterZone: recover(limitOf(zoneCore(efClass, balance), rules), rules, effects),
      afterCarrying: recover(limitOf(carried(efClass, balance), rules), rules, effects),
    }));
    const table: Figures = {
      id: "recovery",
      title: "Seconds until each effect is gone",
      note: "From the element's cap, once the player has left the zone or dropped the item. A dash is never felt.",
      headings: ["After", ...names.map((effect) => effect.replace("_", " ")), "dose 0"],
      rows: cases.flatMap(({ efClass, afterZone, afterCarrying }) => [
        row(`${elementName(efClass)}, a zone`, afterZone, names),
        row(`${elementName(efClass)}, carried`, afterCarrying, names),
      ]),
    };
    const series = cases.map(({ efClass, afterZone }) => elementSeries(efClass, afterZone.curve));
    const added = Math.max(...cases.map((each) => addedByHold(each, design)));
    const holdKeys = [...CAPPED_CLASSES.map((efClass) => keyOf(efClass, "hold")), "dose.hold.minimum"];
    return {
      tables: [table],
      charts: [doseChart("Dose after leaving the source", "seconds", series, rules)],
      checks: [
        ...cases.flatMap(senseChecks),
        ...EF_CLASSES.map((efClass) => holdCheck(efClass, balance)),
        matters("The hold: an effect lasts longer by up to", added, "s", holdKeys),
      ],
    };
  },
};
