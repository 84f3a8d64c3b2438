/** Single figures that say how much room the smaller rules leave a player. */
import { UNITS_IN_BLOCK } from "../../../scripts/content/elements.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { unitsIn, miningRisk } from "../../../scripts/rules/devices.ts";
import { secondsToFall } from "../../../scripts/rules/dose.ts";
import { heatOf, SMOKING_SECONDS, waterToQuench, type HotMatter } from "../../../scripts/rules/heat.ts";
import { CAPPED_CLASSES, capOf, COOLED_CLASS } from "../../../scripts/rules/source.ts";
import { Blast } from "../blast.ts";
import { economyOf } from "../economy/economy.ts";
import { WALKING_SPEED } from "../situations.ts";
import { columnsIn, figureList, yesOrNo, type Study, type StudyInput, type Table } from "../study.ts";
import type { Text } from "../text.ts";

const STACK = 64;
const HOUR = 3600;

/** `undefined` where the divisor makes the figure meaningless. */
function ratio(amount: number, divisor: number): number | undefined {
  return divisor > 0 ? amount / divisor : undefined;
}

function hazardTable({ dose, layers, zones, achievements, sites: { turret } }: Balance): Table {
  const jumps = ratio(dose.energite.cap, dose.energite.jump);
  const cottonLegs = achievements.cotton_legs_dose;
  const drops = 3 >= layers.fumble_class ? ratio(60, layers.fumble_cooldown) : 0;
  return figureList(
    "hazards",
    ["Пыль, зоны и турели", "Dust, zones and turrets"],
    [
      [
        [
          "Путь за время защиты после возрождения сверх радиуса маркера, бл.",
          "The walk in the grace after a respawn, beyond a marker's radius, blocks",
        ],
        dose.respawn_grace * WALKING_SPEED - zones.marker.radius,
        "blocks",
      ],
      [
        ["До потолка от одних скачков на пятнах Энергита, с", "To the cap by jumps alone on patches of Energite, s"],
        jumps && (Math.ceil(jumps) - 1) * layers.jump_cooldown,
        "seconds",
      ],
      [
        ["Выронено предметов за минуту в слое Фюрцита", "Items dropped in a minute in a layer of Viercite"],
        drops,
        "items",
      ],
      [["Урон турели за одну тревогу", "A turret's damage in one alarm"], turret.awake * turret.damage, "health"],
      [
        ["Урон турели, пока игрок уходит от неё", "A turret's damage while the player walks out of range"],
        Math.min(turret.awake, turret.range / WALKING_SPEED) * turret.damage,
        "health",
      ],
      [
        ["«Ватные ноги»: слабейший подходящий класс", "Cotton Legs: the weakest class that will do"],
        CAPPED_CLASSES.find((efClass) => capOf(efClass, dose) >= cottonLegs),
        "none",
      ],
      [
        ["«Ватные ноги»: до нулевой дозы, с", "Cotton Legs: to a dose of 0, s"],
        dose.decay.delay + secondsToFall(cottonLegs, 0, dose),
        "seconds",
      ],
    ],
  );
}

function bombTable(balance: Balance): Table {
  const {
    bes,
    sites: { mine },
    achievements,
  } = balance;
  const blast = new Blast(1, balance);
  const [sound, old] = [miningRisk("sound", "fine", bes) / 100, miningRisk("old", "fine", bes) / 100];
  const safeMine =
    (1 - sound) ** ((mine.fewest_devices + mine.most_devices) / 2) * (1 - (old * mine.old_device_chance) / 100);
  return figureList(
    "bomb",
    ["Вокруг БЭС", "Around a BES"],
    [
      [
        [
          "Путь за время запала сверх смертельного радиуса, бл.",
          "The walk during the fuse, beyond the lethal radius, blocks",
        ],
        bes.fuse * WALKING_SPEED - (blast.killsWithin(0) ?? 0),
        "blocks",
      ],
      [
        ["Дальность детонатора сверх импульса, бл.", "A detonator's range beyond the pulse, blocks"],
        bes.detonator_range - blast.pulse,
        "blocks",
      ],
      [
        ["Объём воронки, тыс. бл.", "The crater's volume, thousands of blocks"],
        bes.block_damage ? ((4 / 3) * Math.PI * blast.crater ** 3) / 1000 : 0,
        "none",
      ],
      [
        ["Шанс пройти 16 бл. осадков не глядя, %", "The chance to cross 16 blocks of fallout without looking, %"],
        100 * (1 - bes.fallout.share) ** Math.max(0, 16 - bes.fallout.clearance),
        "percent",
      ],
      [["Смесь после взрыва исправной", "Mixture from a sound device's blast"], unitsIn("sound", bes), "items"],
      [["Смесь после взрыва старой", "Mixture from an old device's blast"], unitsIn("old", bes), "items"],
      [
        ["Хлопок ошибочной сборки ранит в радиусе, бл.", "A misfire's pop hurts within, blocks"],
        2 * bes.misfire.power,
        "blocks",
      ],
      [
        [
          "Риск обобрать среднюю Шахту алмазной киркой, %",
          "The risk of stripping an average Mine with a diamond pickaxe, %",
        ],
        100 * (1 - safeMine),
        "percent",
      ],
      [
        ["«Сапёр»: устройств в среднем", "A Sapper Errs Only Once: devices to mine, on average"],
        ratio(1, Math.max(sound, achievements.sapper_counts_old ? old : 0)),
        "items",
      ],
    ],
  );
}

function supplyTable(input: StudyInput): Table {
  const { machines, reactor, equipment, zones, bes } = input.balance;
  const coal = economyOf(input).burning;
  const sprays =
    equipment.sprayer_class >= COOLED_CLASS
      ? Math.ceil((zones.marker.minutes * 60) / equipment.sprayer_seconds)
      : undefined;
  return figureList(
    "supplies",
    ["Запасы и снаряжение", "Stores and equipment"],
    [
      [
        ["РЭС заполняет аккумулятор за, с", "The RES fills a battery in, s"],
        ratio(machines.battery, reactor.power),
        "seconds",
      ],
      [
        ["Генератор заполняет свой буфер за, с", "A generator fills its buffer in, s"],
        coal && ratio(machines.buffer * coal.seconds, -coal.energy),
        "seconds",
      ],
      [
        ["Уголь на час работы криостата", "Coal for an hour of a cryostat"],
        coal && ratio(machines.cryostat * HOUR, -coal.energy),
        "items",
      ],
      [
        ["Предметов в секунду по одной сети труб", "Items a second through one duct network"],
        machines.duct.moves * machines.duct.items,
        "items",
      ],
      [
        ["Заряда переносного криостата хватает на, мин", "A portable cryostat's charge lasts, min"],
        ratio(equipment.cryostat_charge / 60, machines.cryostat),
        "minutes",
      ],
      [
        ["Переносных криостатов на одну БЭС", "Portable cryostats for one device"],
        Math.ceil(bes.units / equipment.cryostat_units),
        "items",
      ],
      [
        ["Площадь одного захода пылесоса, бл.", "The ground that the vacuum clears at once, blocks"],
        Math.round(Math.PI * equipment.vacuum_radius ** 2),
        "blocks",
      ],
      [["Распылений на остывший эпицентр", "Sprayings to clear a cooled epicentre"], sprays, "none"],
      [
        ["Единиц в сейфе, в виде блоков", "Units in a safe, as blocks"],
        equipment.safe_stacks * STACK * UNITS_IN_BLOCK,
        "items",
      ],
    ],
  );
}

function heatTable({ heat: rules }: Balance): Table {
  const stores: readonly (readonly [Text, HotMatter])[] = [
    [["Стопка Фюрцита", "A stack of Viercite"], { viercite: STACK, allenite: 0 }],
    [["Блок Алленита", "A block of Allenite"], { viercite: 0, allenite: UNITS_IN_BLOCK }],
    [["Стопка Алленита", "A stack of Allenite"], { viercite: 0, allenite: STACK }],
    [["Две стопки Алленита", "Two stacks of Allenite"], { viercite: 0, allenite: 2 * STACK }],
  ];
  return {
    id: "heat",
    title: ["Тепло при хранении", "Storage heat"],
    corner: ["Запас", "Store"],
    columns: [
      ...columnsIn("none", ["тепло", "heat"], ["топит лёд", "melts ice"]),
      [["сундук сгорает в среднем за, с", "a chest burns in, mean s"], "seconds"],
      ...columnsIn(
        "blocks",
        ["воды, чтобы не сгорел", "water to save it"],
        ["поджигает игрока в радиусе", "burns a player within"],
      ),
    ],
    rows: stores.map(([name, matter]) => {
      const heat = heatOf(matter, rules);
      const water = waterToQuench(heat, rules.ignites, rules);
      const burnsIn = heat >= rules.ignites ? ratio(100 * SMOKING_SECONDS, rules.ignite_chance) : undefined;
      return [
        name,
        heat,
        yesOrNo(heat >= rules.melts),
        burnsIn,
        Number.isFinite(water) ? water : undefined,
        heat >= rules.burns ? rules.radius : undefined,
      ];
    }),
  };
}

export const MARGINS: Study = {
  id: "margins",
  title: ["Малые правила", "The smaller rules"],
  run: (input) => ({
    tables: [hazardTable(input.balance), bombTable(input.balance), supplyTable(input), heatTable(input.balance)],
    charts: [],
    checks: [],
  }),
};
