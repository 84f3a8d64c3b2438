import type { Design } from "../../../scripts/content/design.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { longestHold, withHoldsFrom } from "../../../scripts/rules/hold.ts";
import { effectNames } from "../../../scripts/rules/phases.ts";
import { CAPPED_CLASSES, EF_CLASSES, ELEMENT_OF_CLASS, type EfClass } from "../../../scripts/rules/source.ts";
import { toSeconds } from "../../../scripts/rules/units.ts";
import { limitOf, recover, type Recovery } from "../dose-simulation.ts";
import { gap, matters, within, type Check, type Corridor } from "../check.ts";
import { doseChart, elementSeries, SECONDS } from "../dose-chart.ts";
import { elementTitle, vanillaTitle } from "../names.ts";
import { CARRIED, carried, IN_ZONE, keyOf, situationTitle, zoneCore } from "../situations.ts";
import { columnsIn, figureList, type Chart, type Row, type Study, type Table } from "../study.ts";
import { text, type Text } from "../text.ts";

interface Case {
  readonly efClass: EfClass;
  readonly afterZone: Recovery;
  readonly afterCarrying: Recovery;
}

const SENSES_RETURN: Corridor = [20, 40, "seconds"];
const HOLD: Corridor = [30, 480, "seconds"];
const VIERCITE_HOLD: Corridor = [120, 180, "seconds"];
const DECAY_KEYS = ["dose.decay.delay", "dose.decay.fast", "dose.decay.knee", "dose.decay.slow"];
const SENSES = [
  { effect: "nausea", fromClass: 2, key: "dose.phases.moderate" },
  { effect: "blindness", fromClass: 3, key: "dose.phases.severe" },
] as const;

function row(name: Text, { effects, doseGone }: Recovery, names: readonly string[]): Row {
  return [name, ...names.map((effect) => effects[effect]), doseGone];
}

function senseChecks({ efClass, afterZone }: Case): Check[] {
  return SENSES.filter(({ fromClass }) => efClass >= fromClass).map(({ effect, key }) => {
    const figure = text(
      "Когда проходит %s после зоны класса %s",
      "End of %s after a class %s zone",
      vanillaTitle(effect),
      efClass,
    );
    return within(`recovery.${effect}.${ELEMENT_OF_CLASS[efClass]}`, figure, afterZone.effects[effect], SENSES_RETURN, [
      ...DECAY_KEYS,
      keyOf(efClass, "cap"),
      key,
    ]);
  });
}

function holdSeconds(efClass: EfClass, balance: Balance): number {
  // Class 5 at full strength kills, so its hold is measured on a weakened source.
  const { exposures } = limitOf({ ...carried(efClass, balance), direct: false }, balance.dose);
  return toSeconds(longestHold(withHoldsFrom({}, exposures, balance.dose)));
}

function holdCheck(efClass: EfClass, balance: Balance): Check {
  const seconds = holdSeconds(efClass, balance);
  const keys = [keyOf(efClass, "hold"), "dose.hold.minimum"];
  return within(
    `recovery.hold.${ELEMENT_OF_CLASS[efClass]}`,
    text("%s: оцепенение", "%s's hold", elementTitle(efClass)),
    seconds,
    efClass === 3 ? VIERCITE_HOLD : HOLD,
    keys,
  );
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
  id: "recovery",
  title: ["Восстановление", "Recovery"],
  run(design) {
    const { balance, effects } = design;
    const names = effectNames(effects).toReversed();
    const rules = balance.dose;
    const cases = CAPPED_CLASSES.map((efClass): Case => ({
      efClass,
      afterZone: recover(limitOf(zoneCore(efClass, balance), rules), rules, effects),
      afterCarrying: recover(limitOf(carried(efClass, balance), rules), rules, effects),
    }));
    const table: Table = {
      id: "recovery",
      title: ["Секунды до конца каждого эффекта", "Seconds until each effect is gone"],
      note: [
        "От потолка элемента, после выхода из зоны или выброса предмета. Прочерк значит, что эффекта не было.",
        "From the element's cap, once the player has left the zone or dropped the item. A dash is never felt.",
      ],
      corner: ["После", "After"],
      columns: columnsIn("seconds", ...names.map(vanillaTitle), ["доза 0", "dose 0"]),
      rows: cases.flatMap(({ efClass, afterZone, afterCarrying }) => [
        row(situationTitle(efClass, IN_ZONE), afterZone, names),
        row(situationTitle(efClass, CARRIED), afterCarrying, names),
      ]),
    };
    const chart: Chart = (say) => {
      const series = cases.map(({ efClass, afterZone }) => elementSeries(say, efClass, afterZone.curve));
      return doseChart(say, ["Доза после ухода от источника", "Dose after leaving the source"], SECONDS, series, rules);
    };
    const added = Math.max(...cases.map((each) => addedByHold(each, design)));
    const holdKeys = [...CAPPED_CLASSES.map((efClass) => keyOf(efClass, "hold")), "dose.hold.minimum"];
    return {
      tables: [
        table,
        figureList(
          "holds",
          ["Самое долгое оцепенение, в секундах", "The longest hold, in seconds"],
          EF_CLASSES.map((efClass) => [elementTitle(efClass), holdSeconds(efClass, balance), "seconds"]),
        ),
      ],
      charts: [chart],
      checks: [
        ...cases.flatMap(senseChecks),
        ...EF_CLASSES.map((efClass) => holdCheck(efClass, balance)),
        matters(
          "recovery.hold_matters",
          ["Оцепенение: эффект длится дольше, самое большее на", "The hold: an effect lasts longer by up to"],
          added,
          "seconds",
          holdKeys,
        ),
      ],
    };
  },
};
