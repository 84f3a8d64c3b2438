/** Every machine is a row here. What it makes is in `processes.ts`. */
import type { Translated } from "../languages.ts";

export interface MachineRow {
  readonly id: string;
  readonly title: Translated;
  /** Played again and again while it works. */
  readonly sound?: string;
  /** How it holds HE: a `buffer` for what it makes itself, a `battery` for others, or `endless`. */
  readonly store?: "buffer" | "battery" | "endless";
  /** Items that it holds without a process that names them, and how many of each. */
  readonly holds?: Readonly<Record<string, number>>;
}

export const MACHINE_COMPONENT = "energatives:machine";
/** The game may report an empty hand's click only on a block that has a hook for it. */
export const CLICKABLE_COMPONENT = "energatives:clickable";
export const CABLE_COMPONENT = "energatives:conductor";
export const CABLE = "energatives:cable";
export const WORKING = "energatives:working";
/** The direction of its front. Its back and bottom are outlets; its top and sides are inlets. */
export const FACING = "minecraft:cardinal_direction";

export const MACHINES = {
  disassembler: {
    id: "energatives:disassembly_table",
    title: ["Разборочный стол", "Disassembly Table"],
    sound: "energatives.sound.machine_tinker",
  },
  generator: {
    id: "energatives:generator",
    title: ["Генератор", "Generator"],
    sound: "energatives.sound.machine_engine",
    store: "buffer",
  },
  battery: { id: "energatives:battery", title: ["Аккумулятор", "Battery"], store: "battery" },
  endlessBattery: {
    id: "energatives:creative_battery",
    title: ["Бесконечный аккумулятор", "Endless Battery"],
    store: "endless",
  },
  separator: {
    id: "energatives:gas_separator",
    title: ["Газоразделитель", "Gas Separator"],
    sound: "energatives.sound.machine_pump",
  },
  sputterer: {
    id: "energatives:sputtering_chamber",
    title: ["Вакуумная камера напыления", "Sputtering Chamber"],
    sound: "energatives.sound.machine_plasma",
  },
  sewing: {
    id: "energatives:sewing_machine",
    title: ["Швейный станок", "Sewing Machine"],
    sound: "energatives.sound.machine_stitch",
  },
  accelerator: {
    id: "energatives:accelerator",
    title: ["Ускоритель частиц", "Particle Accelerator"],
    sound: "energatives.sound.machine_whine",
  },
  extractor: {
    id: "energatives:chemical_extractor",
    title: ["Химический экстрактор", "Chemical Extractor"],
    sound: "energatives.sound.machine_bubble",
  },
  foundry: {
    id: "energatives:foundry",
    title: ["Плавильная печь", "Foundry"],
    sound: "energatives.sound.machine_roar",
  },
  bath: {
    id: "energatives:extraction_bath",
    title: ["Экстракционная ванна", "Extraction Bath"],
    sound: "energatives.sound.machine_slosh",
  },
  centrifuge: {
    id: "energatives:centrifuge",
    title: ["Центрифуга", "Centrifuge"],
    sound: "energatives.sound.machine_spin",
  },
  press: {
    id: "energatives:thermo_press",
    title: ["Индукционный термо-пресс", "Induction Thermo-Press"],
    sound: "energatives.sound.machine_transformer",
  },
  arcFurnace: {
    id: "energatives:arc_furnace",
    title: ["Электродуговая печь", "Arc Furnace"],
    sound: "energatives.sound.machine_arc",
  },
  mill: {
    id: "energatives:rolling_mill",
    title: ["Прокатный стан", "Rolling Mill"],
    sound: "energatives.sound.machine_roll",
  },
  chargeTable: {
    id: "energatives:charge_table",
    title: ["Стол сборки зарядов", "Charge Table"],
    sound: "energatives.sound.machine_ratchet",
  },
  disperser: {
    id: "energatives:laser_disperser",
    title: ["Лазерный диспергатор", "Laser Disperser"],
    sound: "energatives.sound.machine_laser",
  },
  cryostat: {
    id: "energatives:cryostat",
    title: ["Криостат", "Cryostat"],
    sound: "energatives.sound.machine_chill",
    holds: { "energatives:ricenite_dust": 64 },
  },
  emitter: {
    id: "energatives:ricenite_emitter",
    title: ["Риценитовый излучатель", "Ricenite Emitter"],
    sound: "energatives.sound.machine_emitter",
  },
  settlingBin: {
    id: "energatives:settling_bin",
    title: ["Бункер-отстойник", "Settling Bin"],
    sound: "energatives.sound.machine_sift",
  },
  modificationTable: {
    id: "energatives:modification_table",
    title: ["Стол модификации брони", "Armour Modification Table"],
    sound: "energatives.sound.machine_ratchet",
    store: "buffer",
  },
  transmitter: {
    id: "energatives:transmitter",
    title: ["Передатчик энергии", "Power Transmitter"],
    sound: "energatives.sound.machine_transformer",
  },
  reactor: {
    id: "energatives:reactor",
    title: ["Пульт РЭС", "RES Controller"],
    sound: "energatives.sound.machine_reactor",
    store: "buffer",
    holds: { "energatives:viercite_dust": 16, "energatives:metal_dust": 16, "energatives:pressed_allenite": 16 },
  },
} as const satisfies Record<string, MachineRow>;

export type MachineType = keyof typeof MACHINES;
export const MACHINE_TYPES = Object.keys(MACHINES) as MachineType[];
export const MACHINE_IDS: string[] = MACHINE_TYPES.map((type) => MACHINES[type].id);

export function machineTypeOf(blockId: string): MachineType | undefined {
  return MACHINE_TYPES.find((type) => MACHINES[type].id === blockId);
}
