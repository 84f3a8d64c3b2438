/** The range's stations for the production chain, south of the path. */
import { ALLENITE, TELTNITE, VIERCITE } from "./elements.ts";
import { EQUIPMENT } from "./equipment.ts";
import { GOODS } from "./goods.ts";
import type { Translated } from "./languages.ts";
import { MACHINES } from "./machines/rows.ts";
import { bin, milk, SOUTH_BAY, type Stack, type Stand, type Station } from "./range-station.ts";
import { MOD_IDS, SUITS } from "./suits.ts";
import { BLADE, RAY_GUN } from "./weapons.ts";

const WAY_BACK = { ...SOUTH_BAY, isOnWayBack: true } as const;

function oneOfEach(items: readonly string[]): Stack[] {
  return items.map((item) => [item, 1]);
}

/** Chests and machines in turn, from the east. */
function row(from: number, signs: Partial<Record<keyof typeof MACHINES, Translated>>): Stand[] {
  return Object.entries(signs).map(([machine, sign], index) => ({
    at: [from - 2 * index, 3],
    sign,
    machine,
    stock: { inputOf: machine },
  }));
}

export const FACTORY_STATIONS: readonly Station[] = [
  {
    name: "power",
    title: ["Энергия", "Power"],
    ...WAY_BACK,
    x: 66,
    width: 5,
    stands: [
      ...row(2, { generator: ["Уголь несите\nв генератор", "Take coal to\nthe generator"] }),
      { at: [-2, 3], sign: ["Нажмите на\nлюбую машину", "Click any\nmachine"] },
    ],
  },
  {
    name: "chain",
    title: ["Цепочка", "The chain"],
    ...WAY_BACK,
    x: 56,
    width: 13,
    stands: [
      ...row(6, {
        separator: ["Разделитель:\nгелий, аргон", "Separator:\nhelium, argon"],
        accelerator: ["Ускоритель:\nдо Фюрцита", "Accelerator:\nup to Viercite"],
        extractor: ["Экстрактор:\nвновь Тельтнит", "Extractor: back\nto Teltnite"],
        foundry: ["Плавильня:\nотливка", "Foundry:\na casting"],
        bath: ["Ванна:\nдетали", "Bath:\nparts"],
        centrifuge: ["Центрифуга\nделит смесь", "Centrifuge\nsplits mixture"],
      }),
      milk([-6, 3]),
    ],
  },
  {
    name: "workshop",
    title: ["Цех", "Workshop"],
    ...WAY_BACK,
    x: 33,
    width: 13,
    stands: [
      ...row(6, {
        sputterer: ["Напыление:\nткань", "Sputtering:\ncloth"],
        sewing: ["Швейный станок:\nкостюмы", "Sewing machine:\nsuits"],
        arcFurnace: ["Дуговая печь:\nТ-Иридий", "Arc furnace:\nT-Iridium"],
        mill: ["Прокатный стан:\nфольга", "Rolling mill:\nfoil"],
        chargeTable: ["Стол сборки:\nБЭС", "Charge table:\na BES"],
        disassembler: ["Разборка\nи чертежи", "Disassembly\nand blueprints"],
      }),
      milk([-6, 3]),
    ],
  },
  {
    name: "press",
    title: ["Термо-пресс", "The press"],
    ...WAY_BACK,
    x: 23,
    width: 5,
    stands: [{ at: [2, 2], sign: ["Сначала он\nразогреется", "It heats up\nfirst"], stock: { inputOf: "press" } }],
  },
  {
    name: "reactor",
    title: ["РЭС", "The RES"],
    ...WAY_BACK,
    x: 14,
    width: 11,
    stands: [
      {
        at: [5, 2],
        sign: ["Топливо: несите\nв пульт", "Fuel: take it\nto the panel"],
        stock: [
          [VIERCITE.dust.id, 16],
          [GOODS.metalDust, 16],
          [GOODS.pressedAllenite, 4],
          [TELTNITE.dust.id, 4],
          [ALLENITE.ingot.id, 1],
        ],
      },
      { at: [4, 2], sign: ["Форсаж без\nсброса УБИВАЕТ", "Vent overdrive\nor it KILLS"] },
      milk([-5, 2]),
    ],
  },
  {
    name: "equipment",
    title: ["Снаряжение", "Equipment"],
    ...WAY_BACK,
    x: 5,
    width: 5,
    stands: [
      {
        at: [2, 4],
        sign: ["Пылесос, сейф\nи прочее", "Vacuum, safe\nand the rest"],
        stock: oneOfEach(Object.values(EQUIPMENT)),
      },
      { at: [1, 4], sign: ["Испытайте на\nслоях и зоне", "Try them on the\nlayers and zone"] },
      bin([0, 4]),
      { at: [-2, 4], sign: ["Снег у Алленита\nрастаял", "The snow by the\nAllenite melted"] },
      {
        at: [2, 1],
        sign: ["Костюмы: нужны\nвсе части", "Suits: wear\nall four pieces"],
        stock: oneOfEach(SUITS.flat()),
      },
      {
        at: [-2, 1],
        sign: ["Оружие\nи модификации", "Weapons and\nmodifications"],
        // The emitter is for setting up outside: in here it would fire on the path.
        stock: oneOfEach([BLADE, RAY_GUN, ...Object.values(MOD_IDS), MACHINES.emitter.id, MACHINES.cryostat.id]),
      },
    ],
  },
];
