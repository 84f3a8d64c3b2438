/**
 * The test range, as its structure file and the script both know it. Cells count from its lowest north-west corner.
 * After a change here, redraw the file with `npm run art structures/range`.
 */
import type { Point } from "../rules/geometry.ts";
import type { Box } from "../rules/site-boxes.ts";
import { AIGERITE, ALLENITE, ENERGITE, RICENITE, TELTNITE, VIERCITE } from "./elements.ts";
import { DOSIMETER } from "./ids.ts";
import type { Translated } from "./languages.ts";
import { FACTORY_STATIONS } from "./range-factory.ts";
import { bin, milk, PATH_Z, rowOf, SOUTH_BAY, type Spot, type Stand, type Station } from "./range-station.ts";

/** A global that only the script inside `energatives-range.mcworld` sets. */
export const READY_WORLD_FLAG = "ENERGATIVES_READY_WORLD";

export const RANGE_SIZE = [77, 8, 39] as const;
/** On the porch, before the gates. */
export const ENTRANCE: Point = { x: 1, y: 1, z: PATH_Z };
/** From the player who builds the range to its steps. */
export const APPROACH = 3;
/** A blast in the gallery reaches nobody outside this box. */
export const GALLERY: Box = { from: { x: 3, y: 1, z: 25 }, to: { x: 75, y: 6, z: 37 } };
export const GALLERY_DEVICE: Point = { x: 10, y: 1, z: 31 };

/** The depth of each sample layer. */
export const SAMPLE_UNITS = 2;

export const RANGE_BLOCKS = {
  button: "minecraft:stone_button",
  gate: "minecraft:warped_fence_gate",
  emitter: "energatives:nozzle_emitter",
} as const;

const NORTH_BAY = { z: PATH_Z - 2, faces: "south" } as const;

/** Milk comes first, so that the tester has it before going blind. */
function sample(across: number, ingot: string, sign: Translated): Stand[] {
  return [
    milk([across - 2, 2]),
    { at: [across - 1, 2], sign: ["Сначала молоко,\nпотом слиток", "Take milk, then\none ingot"] },
    { at: [across, 2], sign, stock: rowOf(ingot) },
    { at: [across + 1, 2], sign: ["Слиток в урну,\nпотом пейте", "Bin the ingot,\nthen drink"] },
    bin([across + 2, 2]),
  ];
}

/** The gallery is measured from its device, towards the watcher. */
function post(distance: number, across: number): Spot {
  return [across, -distance];
}

/** In the order of the path, which numbers them. */
export const STATIONS: readonly Station[] = [
  {
    name: "start",
    title: ["Старт", "Start"],
    ...NORTH_BAY,
    x: 5,
    width: 5,
    stands: [
      { at: [-2, 2], sign: ["Возьмите\nдозиметр", "Take a\ndosimeter"], stock: rowOf(DOSIMETER) },
      { at: [-1, 2], sign: ["Нужен режим\nвыживания", "Play in\nsurvival mode"] },
      { at: [0, 2], sign: ["Тельтнит\nбезвреден", "Teltnite is\nharmless"], stock: rowOf(TELTNITE.ingot.id) },
      { at: [1, 2], sign: ["Идите по\nномерам на полу", "Follow the\nfloor numbers"] },
      { at: [2, 2], sign: ["Паёк", "Rations"], stock: rowOf("minecraft:bread", 8) },
    ],
  },
  {
    name: "elements",
    title: ["Элементы", "Elements"],
    ...NORTH_BAY,
    x: 20,
    width: 23,
    stands: [
      ...sample(-9, ENERGITE.ingot.id, ["Энергит\nсамый слабый", "Energite\nthe weakest"]),
      ...sample(-3, AIGERITE.ingot.id, ["Айгерит\nтошнота", "Aigerite\nnausea"]),
      ...sample(3, VIERCITE.ingot.id, ["Фюрцит\nслепота", "Viercite\nblindness"]),
      ...sample(9, ALLENITE.ingot.id, ["Алленит\nкома", "Allenite\ncoma"]),
    ],
  },
  {
    name: "layers",
    title: ["Слои пыли", "Dust layers"],
    ...NORTH_BAY,
    x: 38,
    width: 11,
    stands: [
      { at: [-5, 2], sign: ["Лопата\nснимает слой", "A shovel\nlifts a layer"], stock: rowOf("minecraft:iron_shovel") },
      { at: [-4, 2], sign: ["Встаньте рядом:\nдозы нет", "Stand beside:\nno dose"] },
      {
        at: [-3, 2],
        sign: ["Бросьте пыль:\nбудет слой", "Throw dust to\nlay a layer"],
        stock: rowOf(ENERGITE.dust.id, 2),
      },
      milk([3, 2]),
      { at: [4, 2], sign: ["Пробегите:\nскачок дозы", "Run across:\nthe dose jumps"] },
      bin([5, 2]),
      milk([0, 12]),
    ],
    strips: [
      { depth: 5, length: 5, layer: ENERGITE.layer.id },
      { depth: 7, length: 5, layer: AIGERITE.layer.id },
      { depth: 9, length: 5, layer: VIERCITE.layer.id },
    ],
  },
  {
    name: "milk",
    title: ["Молоко", "Milk"],
    ...SOUTH_BAY,
    x: 44,
    width: 7,
    stands: [
      milk([2, 4]),
      { at: [1, 4], sign: ["Без молока доза\nспадает долго", "Without it the\ndose lingers"] },
      bin([0, 4]),
      { at: [-1, 4], sign: ["Возьмите\nпро запас", "Take some\nfor the road"] },
      milk([-2, 4]),
    ],
  },
  {
    name: "walls",
    title: ["Две стены", "Two walls"],
    ...NORTH_BAY,
    x: 50,
    width: 11,
    stands: [
      milk([-5, 2]),
      { at: [-2, 2], sign: ["Слева бетон:\nне спасает", "Left: concrete\ndoes not help"] },
      { at: [2, 2], sign: ["Справа Тельтнит\nзащищает", "Right: Teltnite\nshields you"] },
      milk([5, 2]),
      { at: [-3, 8], sign: ["Встаньте на\nжёлтую клетку", "Stand on the\nyellow tile"] },
      { at: [3, 8], sign: ["Встаньте на\nжёлтую клетку", "Stand on the\nyellow tile"] },
    ],
  },
  {
    name: "zone",
    title: ["Зона", "A zone"],
    ...NORTH_BAY,
    x: 63,
    width: 13,
    stands: [
      milk([-6, 2]),
      { at: [-5, 2], sign: ["Идите к центру:\nдоза растёт", "Walk inwards:\nthe dose grows"] },
      { at: [5, 2], sign: ["Выйдите: зрение\nвернётся само", "Walk out: sight\ncomes back"] },
      milk([6, 2]),
    ],
    zone: { at: [0, 7], efClass: 3, core: 3, radius: 6 },
  },
  {
    name: "ricenite",
    title: ["Риценит", "Ricenite"],
    ...NORTH_BAY,
    x: 73,
    width: 5,
    stands: [
      { at: [-2, 2], sign: ["Можно пройти\nмимо", "You may\nskip this one"] },
      { at: [-1, 2], sign: ["СМЕРТЕЛЬНО!\nНе наступать", "LETHAL!\nDo not step in"] },
      { at: [1, 2], sign: ["СМЕРТЕЛЬНО!\nНе подбирать", "LETHAL!\nDo not pick up"] },
      { at: [2, 2], sign: ["Молоко\nне поможет", "Milk will\nnot help"] },
    ],
    strips: [{ depth: 9, length: 3, layer: RICENITE.layer.id }],
  },
  {
    name: "gallery",
    title: ["Взрыв БЭС", "BES blast"],
    x: GALLERY_DEVICE.x,
    z: GALLERY_DEVICE.z,
    faces: "east",
    width: 13,
    stands: [
      { at: post(61, -3), sign: ["Удар и импульс\nнастоящие", "The hit and the\npulse are real"] },
      { at: post(61, -2), sign: ["Без воронки,\nтолько в зале", "No crater; this\nhall only"] },
      { at: post(61, 0), sign: ["ПУСК\nдальний пост", "FIRE\nthe far post"], is: "button" },
      { at: post(61, 2), sign: ["Осадки быстро\nисчезают", "The fallout\nsoon clears"] },
      milk(post(61, 3)),
      { at: post(61, -5), sign: ["Машины: по пути\nназад, слева", "Machines: on\nthe way back"] },
      milk(post(44, -5)),
      { at: post(44, -3), sign: ["ПУСК\nза Тельтнитом", "FIRE\nbehind Teltnite"], is: "button" },
      { at: post(44, 0), sign: ["ПУСК\nбез укрытия", "FIRE\nin the open"], is: "button" },
      { at: post(44, 3), sign: ["ПУСК\nза бетоном", "FIRE\nbehind concrete"], is: "button" },
      milk(post(44, 5)),
      { at: post(38, -2), sign: ["На красном\nвзрыв УБИВАЕТ", "On red the\nblast KILLS"] },
      { at: post(38, 2), sign: ["На красном\nвзрыв УБИВАЕТ", "On red the\nblast KILLS"] },
      { at: post(27, 0), sign: ["ПУСК\nверная СМЕРТЬ", "FIRE\ncertain DEATH"], is: "button" },
      {
        at: post(7, 3),
        sign: ["Добудьте БЭС:\nможет рвануть", "Mine the BES:\nit may go off"],
        stock: rowOf("minecraft:iron_pickaxe"),
      },
    ],
  },
  ...FACTORY_STATIONS,
];

export function cellIn({ x, z, faces }: Station, [across, depth]: Spot, y = 1): Point {
  if (faces === "east") return { x: x - depth, y, z: z + across };
  return { x: x + across, y, z: faces === "south" ? z - depth : z + depth };
}

export function samplesOf(station: Station): { readonly cell: Point; readonly layer: string }[] {
  return (station.strips ?? []).flatMap(({ depth, length, layer }) =>
    Array.from({ length }, (_, step) => ({ cell: cellIn(station, [step - (length - 1) / 2, depth]), layer })),
  );
}
