import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { damagePerSecond, phaseOf, PHASES } from "../../../scripts/rules/phases.ts";
import { CAPPED_CLASSES, EF_CLASSES, ELEMENT_OF_CLASS } from "../../../scripts/rules/source.ts";
import type { EfClass, Source } from "../../../scripts/rules/source.ts";
import { MAX_DOSE, PLAYER_PERIOD, toSeconds } from "../../../scripts/rules/units.ts";
import { expose, limitOf, secondsUntil } from "../dose-simulation.ts";
import { gap, matters, stated, within, type Check, type Corridor } from "../check.ts";
import { doseChart, elementSeries, SECONDS } from "../dose-chart.ts";
import { elementTitle, phaseTitle } from "../names.ts";
import {
  CARRIED,
  carried,
  IN_CORE,
  IN_FRINGE,
  IN_LAYER,
  innerFringe,
  keyOf,
  layer,
  situationTitle,
  zoneCore,
} from "../situations.ts";
import { columnsIn, type Chart, type Row, type Study, type Table } from "../study.ts";
import { text, type Text } from "../text.ts";

const STACK = 64;
const HEALTH_IN_HEART = 2;
const HEARTS: Corridor = [1, 2, "none"];
const RICENITE_DEATH: Corridor = [0.5, 1, "seconds"];
const AT_CAP = {
  1: { cap: 300, phase: "mild", keys: ["dose.phases.mild", "dose.phases.moderate"] },
  2: { cap: 550, phase: "moderate", keys: ["dose.phases.moderate", "dose.phases.severe"] },
  3: { cap: 800, phase: "severe", keys: ["dose.phases.severe", "dose.phases.coma"] },
  4: { cap: 950, phase: "coma", keys: ["dose.phases.coma", "dose.phases.lethal"] },
} as const;

function secondsToCap(source: Source | undefined, { dose: rules }: Balance): number {
  const exposure = expose(source, rules);
  return secondsUntil(exposure, (dose) => dose >= exposure.limit.dose) ?? Infinity;
}

function phaseTable(balance: Balance): Table {
  const phases = PHASES.slice(1);
  const row = (efClass: EfClass, how: Text, source: Source | undefined): Row => {
    const exposure = expose(source, balance.dose);
    const times = phases.map((phase) =>
      secondsUntil(exposure, (dose) => PHASES.indexOf(phaseOf(dose, balance.dose)) >= PHASES.indexOf(phase)),
    );
    return [
      situationTitle(efClass, how),
      ...times,
      source?.cap === Infinity ? undefined : secondsToCap(source, balance),
      exposure.death,
    ];
  };
  return {
    id: "phases",
    title: ["Секунды до каждой фазы", "Seconds to each phase"],
    note: [
      "От дозы 0, без костюма. Прочерк значит «никогда». Для прямого контакта с Риценитом учтены 5 тактов, за которые игра его замечает.",
      "From a dose of 0, with no suit. A dash is never. Direct Ricenite includes the 5 ticks that it may take to notice.",
    ],
    corner: ["Источник", "Source"],
    columns: columnsIn("seconds", ...phases.map(phaseTitle), ["потолок", "its cap"], ["смерть", "death"]),
    rows: [
      ...CAPPED_CLASSES.flatMap((efClass) => [
        row(efClass, ["1 шт. в инвентаре", "one carried"], carried(efClass, balance)),
        row(efClass, text("стопка из %s", "a stack of %s", STACK), carried(efClass, balance, STACK)),
        row(efClass, IN_LAYER, layer(efClass, balance)),
        row(efClass, IN_CORE, zoneCore(efClass, balance)),
      ]),
      row(5, CARRIED, carried(5, balance)),
      row(5, IN_LAYER, layer(5, balance)),
      row(5, IN_CORE, zoneCore(5, balance)),
      row(5, IN_FRINGE, innerFringe(5, balance)),
    ],
  };
}

function chart(title: Text, sourceOf: (efClass: EfClass, balance: Balance) => Source, balance: Balance): Chart {
  return (say) => {
    const series = EF_CLASSES.map((efClass) => {
      const { curve, death } = expose(sourceOf(efClass, balance), balance.dose);
      return elementSeries(say, efClass, curve, Number.isFinite(death));
    });
    return doseChart(say, title, SECONDS, series, balance.dose);
  };
}

function corridors(balance: Balance): Check[] {
  const rules = balance.dose;
  const latest = expose(carried(5, balance), rules).death ?? Infinity;
  const hearts = (dose: number): number => damagePerSecond(dose, rules) / HEALTH_IN_HEART;
  const [delay, lethal] = ["dose.ricenite.death_delay", "dose.phases.lethal"];
  return [
    ...CAPPED_CLASSES.flatMap((efClass) => {
      const { cap, phase, keys } = AT_CAP[efClass];
      const [element, name, key] = [ELEMENT_OF_CLASS[efClass], elementTitle(efClass), keyOf(efClass, "cap")];
      const { dose } = limitOf(carried(efClass, balance), rules);
      return [
        within(`exposure.cap.${element}`, text("%s: потолок", "%s's cap", name), dose, [cap, cap, "none"], [key]),
        stated(
          `exposure.phase.${element}`,
          text("%s: фаза на потолке", "%s's phase at its cap", name),
          phaseTitle(phaseOf(dose, rules)),
          phaseTitle(phase),
          [key, ...keys],
        ),
      ];
    }),
    within(
      "exposure.death_soonest",
      ["Смерть от Риценита, замеченного сразу", "Death from Ricenite, noticed at once"],
      latest - toSeconds(PLAYER_PERIOD),
      RICENITE_DEATH,
      [delay],
    ),
    within(
      "exposure.death_latest",
      ["Смерть от Риценита, замеченного через 5 тактов", "Death from Ricenite, noticed 5 ticks late"],
      latest,
      RICENITE_DEATH,
      [delay],
    ),
    within(
      "exposure.lethal_damage",
      ["Потеря сердец в секунду в смертельной фазе", "Hearts lost a second in the lethal phase"],
      hearts((rules.phases.lethal + MAX_DOSE) / 2),
      HEARTS,
      ["dose.damage.lethal", lethal],
    ),
    within(
      "exposure.full_scale_damage",
      ["Потеря сердец в секунду при дозе 1000", "Hearts lost a second at a dose of 1000"],
      hearts(MAX_DOSE),
      HEARTS,
      ["dose.damage.full_scale", lethal],
    ),
  ];
}

function mechanics(balance: Balance): Check[] {
  const sooner = (efClass: EfClass, source: Source): number =>
    gap(secondsToCap(carried(efClass, balance), balance), secondsToCap(source, balance));
  const byStack = Math.max(...CAPPED_CLASSES.map((efClass) => sooner(efClass, carried(efClass, balance, STACK))));
  return [
    matters(
      "exposure.stacking",
      ["Стопка: потолок наступает раньше, самое большее на", "Stacking: the cap comes sooner by up to"],
      byStack,
      "seconds",
      ["dose.stacking.per_doubling", "dose.stacking.limit"],
    ),
    ...CAPPED_CLASSES.map((efClass) => {
      const figure = text(
        "%s, скачок в слое: потолок наступает раньше на",
        "%s layer's jump: the cap comes sooner by",
        elementTitle(efClass),
      );
      return matters(
        `exposure.jump.${ELEMENT_OF_CLASS[efClass]}`,
        figure,
        sooner(efClass, layer(efClass, balance)),
        "seconds",
        [keyOf(efClass, "jump")],
      );
    }),
  ];
}

export const EXPOSURE: Study = {
  id: "exposure",
  title: ["Воздействие", "Exposure"],
  run: ({ balance }) => ({
    tables: [phaseTable(balance)],
    charts: [
      chart(["Доза с одной единицей в инвентаре", "Dose while carrying one unit"], carried, balance),
      chart(["Доза в слое пыли", "Dose while standing in a layer"], layer, balance),
    ],
    checks: [...corridors(balance), ...mechanics(balance)],
  }),
};
