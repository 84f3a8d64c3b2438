import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { damagePerSecond, phaseOf, PHASES } from "../../../scripts/rules/phases.ts";
import { CAPPED_CLASSES, EF_CLASSES } from "../../../scripts/rules/source.ts";
import type { EfClass, Source } from "../../../scripts/rules/source.ts";
import { MAX_DOSE, PLAYER_PERIOD, toSeconds } from "../../../scripts/rules/units.ts";
import { elementName } from "../../shared/report/element-name.ts";
import type { LineChart } from "../../shared/report/line-chart.ts";
import { expose, limitOf, secondsUntil } from "../dose-simulation.ts";
import { gap, matters, stated, within } from "../check.ts";
import type { Check, Corridor } from "../check.ts";
import { doseChart, elementSeries } from "../dose-chart.ts";
import { carried, innerFringe, keyOf, layer, zoneCore } from "../situations.ts";
import type { Figures, Study } from "../study.ts";

const STACK = 64;
const HEALTH_IN_HEART = 2;
const HEARTS: Corridor = [1, 2, ""];
const RICENITE_DEATH: Corridor = [0.5, 1, "s"];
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

function phaseTable(balance: Balance): Figures {
  const phases = PHASES.slice(1);
  const row = (name: string, source: Source | undefined): Figures["rows"][number] => {
    const exposure = expose(source, balance.dose);
    const times = phases.map((phase) =>
      secondsUntil(exposure, (dose) => PHASES.indexOf(phaseOf(dose, balance.dose)) >= PHASES.indexOf(phase)),
    );
    return [name, ...times, source?.cap === Infinity ? undefined : secondsToCap(source, balance), exposure.death];
  };
  return {
    id: "phases",
    title: "Seconds to each phase",
    note: "From a dose of 0, with no suit. A dash is never. Direct Ricenite includes the 5 ticks that it may take to notice.",
    headings: ["Source", ...phases, "its cap", "death"],
    rows: [
      ...CAPPED_CLASSES.flatMap((efClass) => [
        row(`${elementName(efClass)}, one carried`, carried(efClass, balance)),
        row(`${elementName(efClass)}, a stack of ${STACK}`, carried(efClass, balance, STACK)),
        row(`${elementName(efClass)}, a layer`, layer(efClass, balance)),
        row(`${elementName(efClass)}, a zone's core`, zoneCore(efClass, balance)),
      ]),
      row("Ricenite, carried", carried(5, balance)),
      row("Ricenite, a layer", layer(5, balance)),
      row("Ricenite, a zone's core", zoneCore(5, balance)),
      row("Ricenite, a zone's inner fringe", innerFringe(5, balance)),
    ],
  };
}

function chart(title: string, sourceOf: (efClass: EfClass, balance: Balance) => Source, balance: Balance): LineChart {
  const series = EF_CLASSES.map((efClass) => {
    const { curve, death } = expose(sourceOf(efClass, balance), balance.dose);
    return elementSeries(efClass, curve, Number.isFinite(death));
  });
  return doseChart(title, "seconds", series, balance.dose);
}

function corridors(balance: Balance): Check[] {
  const rules = balance.dose;
  const latest = expose(carried(5, balance), rules).death ?? Infinity;
  const hearts = (dose: number): number => damagePerSecond(dose, rules) / HEALTH_IN_HEART;
  const [delay, lethal] = ["dose.ricenite.death_delay", "dose.phases.lethal"];
  return [
    ...CAPPED_CLASSES.flatMap((efClass) => {
      const { cap, phase, keys } = AT_CAP[efClass];
      const [name, key] = [elementName(efClass), keyOf(efClass, "cap")];
      const { dose } = limitOf(carried(efClass, balance), rules);
      return [
        within(`${name}'s cap`, dose, [cap, cap, ""], [key]),
        stated(`${name}'s phase at its cap`, phaseOf(dose, rules), phase, [key, ...keys]),
      ];
    }),
    within("Death from Ricenite, noticed at once", latest - toSeconds(PLAYER_PERIOD), RICENITE_DEATH, [delay]),
    within("Death from Ricenite, noticed 5 ticks late", latest, RICENITE_DEATH, [delay]),
    within("Hearts lost a second in the lethal phase", hearts((rules.phases.lethal + MAX_DOSE) / 2), HEARTS, [
      "dose.damage.lethal",
      lethal,
    ]),
    within("Hearts lost a second at a dose of 1000", hearts(MAX_DOSE), HEARTS, ["dose.damage.full_scale", lethal]),
  ];
}

function mechanics(balance: Balance): Check[] {
  const sooner = (efClass: EfClass, source: Source): number =>
    gap(secondsToCap(carried(efClass, balance), balance), secondsToCap(source, balance));
  const byStack = Math.max(...CAPPED_CLASSES.map((efClass) => sooner(efClass, carried(efClass, balance, STACK))));
  return [
    matters("Stacking: the cap comes sooner by up to", byStack, "s", [
      "dose.stacking.per_doubling",
      "dose.stacking.limit",
    ]),
    ...CAPPED_CLASSES.map((efClass) => {
      const figure = `${elementName(efClass)} layer's jump: the cap comes sooner by`;
      return matters(figure, sooner(efClass, layer(efClass, balance)), "s", [keyOf(efClass, "jump")]);
    }),
  ];
}

export const EXPOSURE: Study = {
  title: "Exposure",
  run: ({ balance }) => ({
    tables: [phaseTable(balance)],
    charts: [
      chart("Dose while carrying one unit", carried, balance),
      chart("Dose while standing in a layer", layer, balance),
    ],
    checks: [...corridors(balance), ...mechanics(balance)],
  }),
};
