import { MACHINES } from "../../../scripts/content/machines/rows.ts";
import { BLADE } from "../../../scripts/content/weapons.ts";
import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import { advance, CLEAN } from "../../../scripts/rules/condition.ts";
import { priceOf } from "../../../scripts/rules/field-projector.ts";
import { phaseOf } from "../../../scripts/rules/phases.ts";
import { BLADE_DAMAGE, raySource } from "../../../scripts/rules/weapons.ts";
import { MAX_DOSE, toTicks } from "../../../scripts/rules/units.ts";
import { gap, matters, stated, within, type Check } from "../check.ts";
import { economyOf } from "../economy/economy.ts";
import { secondsToDie, type Attack, type Loadout } from "../fight.ts";
import { loadoutTitle, suitTitle } from "../names.ts";
import { inSuit, TIERS } from "../situations.ts";
import { columnsIn, figureList, type Row, type Study, type StudyInput, type Table } from "../study.ts";
import { text, type Text } from "../text.ts";

const MK4: Loadout = { tier: 4, mods: [] };
const MK5: Loadout = { tier: 5, mods: [] };
const LINKED_MK4: Loadout = { ...MK4, isLinked: true };
const LINKED_MK5: Loadout = { ...MK5, isLinked: true };
const LOADOUTS: readonly Loadout[] = [
  MK4,
  { tier: 4, mods: ["battery"] },
  { tier: 4, mods: ["tweaker"] },
  LINKED_MK4,
  MK5,
  { tier: 5, mods: ["quantumCell"] },
  LINKED_MK5,
];

/** The game pauses damage for half a second after a hit, so a second holds two at most. */
const HITS_A_SECOND = 2;

function blade({ weapons }: Balance): Attack {
  return { hits: Array<number>(HITS_A_SECOND).fill(BLADE_DAMAGE + weapons.blade.piercing), kind: "other" };
}

function emitter({
  weapons: {
    emitter: { drain, damage },
  },
}: Balance): Attack {
  return { hits: [], kind: "other", drain, piercing: damage };
}

function fieldTable(input: StudyInput): Table {
  const { balance } = input;
  const { titleOf } = economyOf(input);
  const attacks: readonly (readonly [Text, Attack])[] = [
    [["Меч, 2 × 8", "A sword, 2 × 8"], { hits: [8, 8], kind: "other" }],
    [["Лук, 9", "A bow, 9"], { hits: [9], kind: "projectile" }],
    [["Лава, 2 × 4", "Lava, 2 × 4"], { hits: [4, 4], kind: "other" }],
    [["Взрыв, 40", "An explosion, 40"], { hits: [40], kind: "blast" }],
    [["Взрыв, 120", "An explosion, 120"], { hits: [120], kind: "blast" }],
    [["Турель", "A turret"], { hits: [balance.sites.turret.damage], kind: "other" }],
    [titleOf(BLADE), blade(balance)],
    [titleOf(MACHINES.emitter.id), emitter(balance)],
    [
      ["Класс 5 без теплоотвода", "Class 5 with no heatsink"],
      { hits: [], kind: "other", piercing: 1 / Math.ceil(balance.gear.overheat_seconds) },
    ],
  ];
  return {
    id: "field",
    title: ["Секунды до смерти в силовом поле", "Seconds to death behind a force field"],
    note: [
      "С полного заряда, без лечения и тотема. Числа в названиях — принятый урон за секунду. Сеть не иссякает. Прочерк значит «никогда».",
      "From a full charge, with no healing or totem. The numbers in the names are the damage assumed for each second. The network never runs out. A dash is never.",
    ],
    corner: ["Атака", "Attack"],
    columns: [
      [["HE/с", "HE/s"], "power"],
      ...columnsIn("seconds", ...LOADOUTS.map((loadout) => loadoutTitle(loadout, titleOf))),
    ],
    rows: attacks.map(([name, attack]) => [
      name,
      attack.hits.reduce((cost, damage) => cost + damage * priceOf(attack.kind, [], balance.gear), attack.drain ?? 0),
      ...LOADOUTS.map((loadout) => secondsToDie(attack, loadout, balance.gear)),
    ]),
  };
}

function shotsToComa(tier: number | undefined, input: StudyInput): number | undefined {
  const { dose: rules, weapons } = input.balance;
  const shot = inSuit(raySource(input.balance), tier, input);
  let condition = CLEAN;
  for (let shots = 1; shot && shots <= MAX_DOSE; shots++) {
    const before = condition.dose;
    condition = advance(condition, [shot], 0, rules);
    if (["coma", "lethal"].includes(phaseOf(condition.dose, rules))) return shots;
    condition = advance(condition, [], toTicks(weapons.ray_gun.rest), rules);
    if (condition.dose <= before) break;
  }
  return undefined;
}

function rayTable(input: StudyInput): Table {
  const { rest, shot } = input.balance.weapons.ray_gun;
  return {
    id: "ray_gun",
    title: ["Лучемёт: до комы", "The ray gun, until a coma"],
    corner: ["Цель", "Target"],
    columns: [
      [["выстрелы", "shots"], "hits"],
      [["секунды", "seconds"], "seconds"],
      [["HE", "HE"], "energy"],
    ],
    rows: TIERS.map((tier): Row => {
      const shots = shotsToComa(tier, input);
      return [suitTitle(tier), shots, shots && (shots - 1) * rest, shots && shots * shot];
    }),
  };
}

function shotsInCharge({ weapons: { ray_gun: gun } }: Balance): number | undefined {
  return gun.shot > 0 ? Math.floor(gun.charge / gun.shot) : undefined;
}

function reachTable(balance: Balance): Table {
  const {
    emitter: rules,
    ray_gun: gun,
    blade: { seconds },
  } = balance.weapons;
  const toKill = secondsToDie(emitter(balance), LINKED_MK5, balance.gear);
  return figureList(
    "weapons",
    ["Дальность и запас оружия", "The weapons' reach and supplies"],
    [
      [["Выстрелов лучемёта на заряд", "The ray gun's shots in a charge"], shotsInCharge(balance), "hits"],
      [
        ["Лучемёт бьёт дальше излучателя на, бл.", "The ray gun outranges the emitter by, blocks"],
        gun.range - rules.range,
        "blocks",
      ],
      [
        ["Площадь перед излучателем, бл.", "The ground that an emitter covers, blocks"],
        (Math.PI * rules.range ** 2 * rules.angle) / 180,
        "blocks",
      ],
      [["Риценит, чтобы убить Mk. V", "The Ricenite to kill a Mk. V"], toKill && toKill / rules.fuel_seconds, "items"],
      [
        ["Ударов клинка за время замедления", "The blade's hits while its target is slowed"],
        Math.floor(seconds * HITS_A_SECOND),
        "hits",
      ],
      [
        ["Чанков в радиусе передатчика", "The chunks that a transmitter covers"],
        Math.round(Math.PI * (balance.gear.transmitter_range / 16) ** 2),
        "none",
      ],
    ],
  );
}

function checks(input: StudyInput): Check[] {
  const { balance } = input;
  const underBlade = (loadout: Loadout): number => secondsToDie(blade(balance), loadout, balance.gear) ?? Infinity;
  const [lives, dies]: [Text, Text] = [
    ["выживает", "lives"],
    ["погибает", "dies"],
  ];
  const fate = (id: string, loadout: Loadout, wanted: Text, keys: readonly string[]): Check => {
    const figure = text("%s в сети против клинка", "%s on a network against the blade", suitTitle(loadout.tier));
    return stated(id, figure, underBlade(loadout) === Infinity ? lives : dies, wanted, [...keys, "gear.field.price"]);
  };
  const shots = shotsToComa(undefined, input);
  return [
    matters(
      "field.mk4",
      [
        "Поле: Mk. IV держится против клинка дольше, чем без заряда, на",
        "The field: a Mk. IV outlasts an empty one against the blade by",
      ],
      gap(
        underBlade(MK4),
        secondsToDie(blade(balance), MK4, { ...balance.gear, mk4: { charge: 0, wireless: 0 } }) ?? Infinity,
      ),
      "seconds",
      ["gear.mk4.charge"],
    ),
    matters(
      "field.mk5",
      ["Mk. V держится против клинка дольше Mk. IV на", "A Mk. V outlasts a Mk. IV against the blade by"],
      gap(underBlade(MK5), underBlade(MK4)),
      "seconds",
      ["gear.mk5.charge", "gear.mk4.charge"],
    ),
    fate("field.linked_mk4", LINKED_MK4, dies, ["gear.mk4.wireless"]),
    fate("field.linked_mk5", LINKED_MK5, lives, ["gear.mk5.charge"]),
    within(
      "field.emitter",
      ["Излучатель убивает Mk. V в сети за", "The emitter kills a Mk. V on a network in"],
      secondsToDie(emitter(balance), LINKED_MK5, balance.gear),
      [3, 30, "seconds"],
      ["weapons.emitter.damage"],
    ),
    within(
      "field.ray_gun",
      ["Выстрелов лучемёта до комы без костюма", "The ray gun's shots to a coma with no suit"],
      shots,
      [1, shotsInCharge(balance) ?? Infinity, "none"],
      ["weapons.ray_gun.dose", "weapons.ray_gun.shot", "weapons.ray_gun.charge"],
    ),
  ];
}

export const WEAPONS: Study = {
  id: "weapons",
  title: ["Силовое поле и оружие", "The force field and the weapons"],
  run: (input) => ({
    tables: [fieldTable(input), rayTable(input), reachTable(input.balance)],
    charts: [],
    checks: checks(input),
  }),
};
