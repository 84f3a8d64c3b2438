import { LEAK_CLASS } from "../../../scripts/content/devices.ts";
import { ALLENITE } from "../../../scripts/content/elements.ts";
import { TIER_NAMES } from "../../../scripts/content/suits.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { pulseSource } from "../../../scripts/rules/blast.ts";
import { fieldSource } from "../../../scripts/rules/field.ts";
import { NO_COVER } from "../../../scripts/rules/shielding.ts";
import { COOLED_CLASS, EF_CLASSES, isEfClass, type Source } from "../../../scripts/rules/source.ts";
import { FIRST_POWERED_TIER } from "../../../scripts/rules/suits.ts";
import { matters, type Check } from "../check.ts";
import { expose, outcomeOf, secondsUntil } from "../dose-simulation.ts";
import { suitTitle } from "../names.ts";
import { CARRIED, carried, IN_CORE, IN_LAYER, inSuit, layer, situationTitle, TIERS, zoneCore } from "../situations.ts";
import { columnsIn, type Study, type StudyInput, type Table } from "../study.ts";
import { text, type Text } from "../text.ts";

type Situation = readonly [name: Text, source: Source | undefined];

function situations(balance: Balance): Situation[] {
  const { bes, reactor, zones } = balance;
  const at = (
    efClass: number,
    { core, radius }: { core: number; radius: number },
    range: number,
  ): Source | undefined =>
    isEfClass(efClass) ? fieldSource({ efClass, core, radius, strength: 1 }, range, NO_COVER, balance) : undefined;
  return [
    ...EF_CLASSES.flatMap((efClass): Situation[] => [
      [situationTitle(efClass, CARRIED), carried(efClass, balance)],
      [situationTitle(efClass, IN_LAYER), layer(efClass, balance)],
      [situationTitle(efClass, IN_CORE), zoneCore(efClass, balance)],
    ]),
    [["Блок Алленита, 2 бл.", "Block of Allenite, 2 blocks"], at(ALLENITE.efClass, zones.block, 2)],
    [["Бункер, у старой БЭС", "Bunker, at the old BES"], at(LEAK_CLASS, bes.leak, 1)],
    [["Бункер, 28 бл. от неё", "Bunker, 28 blocks from it"], at(LEAK_CLASS, bes.leak, 28)],
    [["РЭС без трубы, 8 бл.", "RES without a pipe, 8 blocks"], at(reactor.leak.class, reactor.leak, 8)],
    [["Шахта, импульс катастрофы", "Mine, the catastrophe's pulse"], pulseSource(NO_COVER, balance)],
    [["Свежий эпицентр, 20 бл.", "Fresh epicentre, 20 blocks"], at(5, bes.epicentre, 20)],
    [["Остывший эпицентр, 20 бл.", "Cooled epicentre, 20 blocks"], at(COOLED_CLASS, bes.epicentre, 20)],
    [["Ошибочная сборка, 108 бл.", "Misfire, 108 blocks"], at(5, bes.misfire, 108)],
  ];
}

function tables(input: StudyInput): Table[] {
  const { balance } = input;
  const rows = situations(balance).map(([name, source]) => ({
    name,
    exposures: TIERS.map((tier) => expose(inSuit(source, tier, input), balance.dose)),
  }));
  const corner: Text = ["Источник", "Source"];
  return [
    {
      id: "suit_dose",
      title: ["Где устанавливается доза в каждом костюме", "Where the dose settles in each suit"],
      note: [
        "Осадки и пыль после катастрофы в Шахте действуют как слой Риценита.",
        "Fallout, and the dust of the Mine's catastrophe, act as a layer of Ricenite.",
      ],
      corner,
      columns: columnsIn("dose", ...TIERS.map(suitTitle)),
      rows: rows.map(({ name, exposures }) => [name, ...exposures.map(outcomeOf)]),
    },
    {
      id: "suit_seconds",
      title: ["Секунды, за которые она туда доходит", "Seconds until it gets there"],
      note: ["Прочерк значит, что дозы нет.", "A dash is no dose."],
      corner,
      columns: columnsIn("seconds", ...TIERS.map(suitTitle)),
      rows: rows.map(({ name, exposures }) => [
        name,
        ...exposures.map((each) =>
          each.limit.dose > 0 ? secondsUntil(each, (dose) => dose >= each.limit.dose) : undefined,
        ),
      ]),
    },
  ];
}

/** Only the sewn suits, since no key changes what a powered one stops. */
function checks(input: StudyInput): Check[] {
  const stopped = (tier: number | undefined): number =>
    EF_CLASSES.filter((efClass) => !inSuit(carried(efClass, input.balance), tier, input)).length;
  return TIER_NAMES.slice(0, FIRST_POWERED_TIER).map((name, tier) => {
    const figure = text(
      "%s: задерживает больше классов, чем прежняя одежда, на",
      "%s: it stops more classes than what came before, by",
      name,
    );
    const keys = [tier, tier - 1].filter((each) => each >= 0).map((each) => `gear.mk${each}.stops`);
    return matters(`suits.mk${tier}`, figure, stopped(tier) - stopped(tier === 0 ? undefined : tier - 1), "none", keys);
  });
}

export const SUIT_STUDY: Study = {
  id: "suits",
  title: ["Костюмы", "Suits"],
  run: (input) => ({ tables: tables(input), charts: [], checks: checks(input) }),
};
