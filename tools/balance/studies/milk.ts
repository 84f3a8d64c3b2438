import type { Design } from "../../../scripts/content/design.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { advance, afterMilk, CLEAN, milkHelps } from "../../../scripts/rules/condition.ts";
import { phaseOf, PHASES, type Phase } from "../../../scripts/rules/phases.ts";
import { CAPPED_CLASSES, EF_CLASSES, ELEMENT_OF_CLASS } from "../../../scripts/rules/source.ts";
import type { EfClass, Source } from "../../../scripts/rules/source.ts";
import { toTicks } from "../../../scripts/rules/units.ts";
import { expose, limitOf, recover, secondsUntil, type Exposure } from "../dose-simulation.ts";
import { gap, matters, stated, type Check } from "../check.ts";
import { elementTitle, phaseTitle } from "../names.ts";
import {
  CARRIED,
  carried,
  IN_CORE,
  IN_FRINGE,
  IN_LAYER,
  IN_ZONE,
  innerFringe,
  keyOf,
  layer,
  situationTitle,
  zoneCore,
} from "../situations.ts";
import { columnsIn, type Cell, type Row, type Study, type Table } from "../study.ts";
import { text, type Text } from "../text.ts";

const DRINKING = 1.6;
const IN_TIME: Text = ["успевает", "in time"];
const TOO_LATE: Text = ["поздно", "too late"];
const NO_EFFECT: Text = ["не действует", "no effect"];

interface Worth {
  readonly name: Text;
  readonly without: number;
  readonly withMilk: number;
  readonly nauseaSaved: number;
}

function worthAfter(name: Text, source: Source | undefined, { balance: { dose: rules }, effects }: Design): Worth {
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

function outcome(source: Source | undefined, { dose: rules }: Balance): Text {
  if ((expose(source, rules).death ?? Infinity) <= DRINKING) return TOO_LATE;
  return milkHelps(source ? [source] : []) ? IN_TIME : NO_EFFECT;
}

function raceRow(efClass: EfClass, balance: Balance): Row {
  const cells = [carried(efClass, balance), layer(efClass, balance), zoneCore(efClass, balance)].map((source): Cell => {
    const found = outcome(source, balance);
    if (!source || found !== IN_TIME) return { value: undefined, text: found };
    const value = Math.round(advance(CLEAN, [source], toTicks(DRINKING), balance.dose).dose);
    return { value, text: text("успевает, доза %s", "in time, at %s", value) };
  });
  return [elementTitle(efClass), ...cells];
}

function layerCheck(efClass: EfClass, wanted: Text, keys: readonly string[], balance: Balance): Check {
  const figure = text("Молоко в слое: %s", "Milk in a layer of %s", elementTitle(efClass));
  return stated(
    `milk.layer.${ELEMENT_OF_CLASS[efClass]}`,
    figure,
    outcome(layer(efClass, balance), balance),
    wanted,
    keys,
  );
}

/** The dose from the last gulp on, for a player who stays in the source. `undefined` if milk does nothing there. */
function afterDrinking(source: Source | undefined, { dose: rules }: Balance): Exposure | undefined {
  return source && milkHelps([source]) ? expose(source, rules, afterMilk(limitOf(source, rules), rules)) : undefined;
}

function secondsToPhase(phase: Phase, source: Source | undefined, balance: Balance): number | undefined {
  const exposure = afterDrinking(source, balance);
  return (
    exposure && secondsUntil(exposure, (dose) => PHASES.indexOf(phaseOf(dose, balance.dose)) >= PHASES.indexOf(phase))
  );
}

function zoneTable(balance: Balance): Table {
  const phases = PHASES.slice(1, -1);
  const row = (name: Text, source: Source | undefined): Row => {
    const dose = afterDrinking(source, balance)?.curve[0]?.[1];
    return [
      name,
      dose ?? { value: undefined, text: NO_EFFECT },
      ...phases.map((phase) => secondsToPhase(phase, source, balance)),
    ];
  };
  return {
    id: "milk_in_zone",
    title: [
      "Молоко внутри зоны: секунды до возврата каждой фазы",
      "Milk inside a zone: seconds until each phase is back",
    ],
    note: [
      "Игрок без костюма пьёт на потолке дозы и остаётся на месте.",
      "A player with no suit drinks at the cap, and stays there.",
    ],
    corner: ["Место", "Place"],
    columns: [[["доза после молока", "dose after milk"], "dose"], ...columnsIn("seconds", ...phases.map(phaseTitle))],
    rows: EF_CLASSES.flatMap((efClass) => [
      row(situationTitle(efClass, IN_CORE), zoneCore(efClass, balance)),
      row(situationTitle(efClass, IN_FRINGE), innerFringe(efClass, balance)),
    ]),
  };
}

export const MILK: Study = {
  id: "milk",
  title: ["Молоко", "Milk"],
  run(design) {
    const { balance } = design;
    const cases = CAPPED_CLASSES.map((efClass) => ({
      zone: worthAfter(situationTitle(efClass, IN_ZONE), zoneCore(efClass, balance), design),
      item: worthAfter(situationTitle(efClass, CARRIED), carried(efClass, balance), design),
    }));
    const worth: Table = {
      id: "milk",
      title: ["Секунды до конца всех эффектов", "Seconds until every effect is gone"],
      note: text(
        "От потолка элемента. Игрок начинает пить, когда источника уже нет, и пьёт %s с.",
        "From the element's cap. Drinking starts once the source is gone, and takes %s s.",
        DRINKING,
      ),
      corner: ["После", "After"],
      columns: columnsIn("seconds", ["без молока", "no milk"], ["с молоком", "milk"], ["выигрыш", "saved"]),
      rows: cases
        .flatMap(({ zone, item }) => [zone, item])
        .map(({ name, without, withMilk }) => [name, without, withMilk, gap(without, withMilk)]),
    };
    const race: Table = {
      id: "milk_in_time",
      title: text("Успевает ли игрок выпить молоко за %s с", "Whether %s s of drinking is in time", DRINKING),
      note: [
        "Игрок начинает пить при первом контакте. Число — доза на последнем глотке.",
        "Drinking starts at first contact. The number is the dose at the last gulp.",
      ],
      corner: ["Элемент", "Element"],
      columns: columnsIn("dose", CARRIED, IN_LAYER, IN_CORE),
      rows: EF_CLASSES.map((efClass) => raceRow(efClass, balance)),
    };
    // Milk also ends a hold, which would hide that it had stopped lowering the dose. A zone holds no nausea.
    const saved = Math.max(...cases.map(({ zone }) => zone.nauseaSaved));
    const lethalKeys = ["dose.phases.lethal", "dose.damage.lethal", "dose.damage.full_scale"];
    return {
      tables: [worth, race, zoneTable(balance)],
      charts: [],
      checks: [
        ...([3, 4] as const).map((efClass) =>
          layerCheck(efClass, IN_TIME, [keyOf(efClass, "cap"), keyOf(efClass, "jump"), ...lethalKeys], balance),
        ),
        matters(
          "milk.in_zone",
          ["Молоко в зоне класса 3: паралич возвращается через", "Milk in a class 3 zone: paralysis is back after"],
          secondsToPhase("severe", zoneCore(3, balance), balance) ?? Infinity,
          "seconds",
          ["dose.milk_limit", "zones.edge_cap"],
        ),
        layerCheck(5, TOO_LATE, [keyOf(5, "death_delay")], balance),
        matters(
          "milk.nausea",
          [
            "Молоко: тошнота после зоны проходит раньше, самое большее на",
            "Milk: nausea after a zone ends sooner by up to",
          ],
          saved,
          "seconds",
          ["dose.milk_limit"],
        ),
      ],
    };
  },
};
