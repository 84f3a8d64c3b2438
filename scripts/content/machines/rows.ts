/** Every machine is defined in `data/design/machines.jsonc`. */
import type { Translated } from "../languages.ts";
import { nameOf } from "../piece.ts";

export interface MachineRow {
  readonly id: string;
  readonly title: Translated;
  /** Played again and again while it works. */
  readonly sound?: string;
  /** How it holds HE: a `buffer` for what it makes itself, a `battery` for others, or `endless`. */
  readonly store?: "buffer" | "battery" | "endless";
  /** Items that it holds without a process that names them, and how many of each. */
  readonly holds?: Readonly<Record<string, number>>;
  readonly isCreativeOnly?: boolean;
}

export const MACHINE_COMPONENT = "energatives:machine";
/** The game may report an empty hand's click only on a block that has a hook for it. */
export const CLICKABLE_COMPONENT = "energatives:clickable";
export const CABLE_COMPONENT = "energatives:conductor";
export const CABLE = "energatives:cable";
export const WORKING = "energatives:working";
/** The direction of its front. Its back and bottom are outlets; its top and sides are inlets. */
export const FACING = "minecraft:cardinal_direction";

/** The machines that the code names, by type. */
export const MACHINES = {
  disassembler: { id: "energatives:disassembly_table" },
  generator: { id: "energatives:generator" },
  battery: { id: "energatives:battery" },
  endlessBattery: { id: "energatives:creative_battery" },
  separator: { id: "energatives:gas_separator" },
  sputterer: { id: "energatives:sputtering_chamber" },
  sewing: { id: "energatives:sewing_machine" },
  accelerator: { id: "energatives:accelerator" },
  extractor: { id: "energatives:chemical_extractor" },
  foundry: { id: "energatives:foundry" },
  bath: { id: "energatives:extraction_bath" },
  centrifuge: { id: "energatives:centrifuge" },
  press: { id: "energatives:thermo_press" },
  arcFurnace: { id: "energatives:arc_furnace" },
  mill: { id: "energatives:rolling_mill" },
  chargeTable: { id: "energatives:charge_table" },
  disperser: { id: "energatives:laser_disperser" },
  cryostat: { id: "energatives:cryostat" },
  emitter: { id: "energatives:ricenite_emitter" },
  settlingBin: { id: "energatives:settling_bin" },
  modificationTable: { id: "energatives:modification_table" },
  transmitter: { id: "energatives:transmitter" },
  reactor: { id: "energatives:reactor" },
} as const;

/** Worlds store it. It is a key of `MACHINES`, or the name of a machine that only the design has. */
export type MachineType = string;

export function machineTypeFor(blockId: string): MachineType {
  return Object.entries(MACHINES).find(([, { id }]) => id === blockId)?.[0] ?? nameOf(blockId);
}
