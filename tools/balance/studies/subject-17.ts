import { FULL_HEALTH } from "../../../scripts/rules/units.ts";
import { absorbHit, isUp } from "../../../scripts/rules/field-projector.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { fieldSource } from "../../../scripts/rules/field.ts";
import { NO_COVER } from "../../../scripts/rules/shielding.ts";
import { Blast } from "../blast.ts";
import { matters, stated } from "../check.ts";
import { economyOf } from "../economy/economy.ts";
import { fullProjector, type Loadout } from "../fight.ts";
import { loadoutTitle, wallTitle } from "../names.ts";
import { reachOf, WALLS } from "../situations.ts";
import { columnsIn, type Cell, type Study, type Table } from "../study.ts";
import { plain, text, type Text } from "../text.ts";

const DISTANCES = [2, 4, 10, 20, 25, 30, 31, 32, 33];
const THICKEST = 3;
const BEST: Loadout = { tier: 5, mods: ["quantumCell"] };
const LOADOUTS: readonly Loadout[] = [
  { tier: 4, mods: [] },
  { tier: 4, mods: ["quantumCell"] },
  { tier: 5, mods: [] },
  { tier: 5, mods: ["battery"] },
  BEST,
];
const DIES: Text = ["смерть", "dies"];
const KEYS = [
  "bes.damage.peak",
  "bes.damage.per_wall",
  "bes.damage.least_through_walls",
  "gear.mk5.charge",
  "gear.mods.quantum_cell",
  "gear.field.price",
];

/** At the end of the achievement's wait. The crater takes the wall, so the epicentre then heats a suit in the open. */
function healthLeft(loadout: Loadout, range: number, walls: number, balance: Balance): number {
  const { gear, bes, achievements } = balance;
  const [damage, projector] = [new Blast(1, balance).hit(range, walls), fullProjector(loadout, gear)];
  const hit = { damage, owed: damage, price: gear.field.price };
  const passed = isUp(projector, 0) ? absorbHit(projector, loadout.tier, hit, 0, gear).passed : damage;
  const isHot = fieldSource({ ...bes.epicentre, efClass: 5, strength: 1 }, range, NO_COVER, balance)?.efClass === 5;
  const heat = isHot ? Math.floor(achievements.subject_17_seconds / Math.ceil(gear.overheat_seconds)) : 0;
  return Math.max(0, FULL_HEALTH - passed - heat);
}

export const SUBJECT_17: Study = {
  id: "subject_17",
  title: ["«Опыт номер 17»", "Entry Number 17"],
  run(input) {
    const { balance } = input;
    const { titleOf } = economyOf(input);
    const atLimit = (walls: number): number => healthLeft(BEST, balance.achievements.subject_17_range, walls, balance);
    const cellOf = (value: number): Cell => (value > 0 ? value : { value, text: DIES });
    const health: Table = {
      id: "subject_17",
      title: text(
        "Здоровье после взрыва одной БЭС: %s",
        "Health after one device's blast: %s",
        loadoutTitle(BEST, titleOf),
      ),
      note: [
        "С полным зарядом, без теплоотвода и тотема, к моменту выдачи достижения. Падение в воронку не учтено.",
        "With a full charge, and no heatsink or totem, when the achievement is due. A fall into the crater is left out.",
      ],
      corner: ["Блоков до центра", "Blocks away"],
      columns: columnsIn("health", ...WALLS.map(wallTitle)),
      rows: [
        ...DISTANCES.map(
          (range) => [plain(range), ...WALLS.map((walls) => cellOf(healthLeft(BEST, range, walls, balance)))] as const,
        ),
        [["предел достижения", "the achievement's limit"], ...WALLS.map((walls) => cellOf(atLimit(walls)))],
      ],
    };
    const nearest: Table = {
      id: "subject_17_reach",
      title: ["В каком радиусе взрыв убивает, в блоках", "How near the blast kills, in blocks"],
      note: [
        "Стена должна поместиться между игроком и устройством.",
        "The wall must fit between the player and the device.",
      ],
      corner: ["Костюм", "Suit"],
      columns: columnsIn("blocks", ...WALLS.map(wallTitle)),
      rows: LOADOUTS.map((loadout) => [
        loadoutTitle(loadout, titleOf),
        ...WALLS.map((walls) => reachOf((range) => healthLeft(loadout, range, walls, balance) === 0)),
      ]),
    };
    return {
      tables: [health, nearest],
      charts: [],
      checks: [
        matters(
          "subject_17.possible",
          [
            "«Опыт номер 17»: в лучшем костюме за тремя блоками остаётся",
            "Entry Number 17: the best suit behind three blocks is left with",
          ],
          atLimit(THICKEST),
          "health",
          KEYS,
        ),
        stated(
          "subject_17.needs_wall",
          ["«Опыт номер 17»: лучший костюм без укрытия", "Entry Number 17: the best suit in the open"],
          atLimit(0) > 0 ? ["выживает", "lives"] : DIES,
          DIES,
          KEYS,
        ),
      ],
    };
  },
};
