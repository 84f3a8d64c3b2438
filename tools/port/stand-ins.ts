/** What stands in for HBM's things on Bedrock. Each `hbm:` name and data value is that of HBM's Nuclear Tech CE 2.5. */
import { DETONATOR } from "../../scripts/content/devices.ts";
import { GOODS } from "../../scripts/content/goods.ts";
import { DUCT } from "../../scripts/content/machines/conduits.ts";
import { MACHINES } from "../../scripts/content/machines/rows.ts";
import { REACTOR_PARTS } from "../../scripts/content/reactor/shape.ts";
import { MOD_IDS } from "../../scripts/content/suits.ts";
import { HBM_ITEMS } from "../structures/convert/registry-names.ts";

export interface Item {
  readonly item: string;
  readonly data: number;
}

export type StandIn =
  /** The bundle's files name HBM's item. A container's data value is the id of its `fluid`. */
  | { readonly status: "replaced"; readonly by: Item; readonly fluid?: string }
  /** Ours is kept, since HBM's differs in size or behaviour, but the port may build on HBM's. */
  | { readonly status: "similar"; readonly to: string }
  /** HBM has nothing of the kind. */
  | { readonly status: "missing"; readonly note: string };

const replaced = (item: string, data = 0, fluid?: string): StandIn => ({
  status: "replaced",
  by: { item, data },
  fluid,
});
const similar = (to: string): StandIn => ({ status: "similar", to });
export const missing = (note: string): StandIn => ({ status: "missing", note });

export const STAND_INS: ReadonlyMap<string, StandIn> = new Map([
  ["minecraft:copper_ingot", replaced("hbm:ingot_copper")],
  ["minecraft:copper_block", replaced("hbm:block_copper")],
  ["minecraft:blast_furnace", replaced("hbm:machine_blast_furnace")],
  ...[...HBM_ITEMS].map(([id, { name, damage, fluid }]) => [id, replaced(name, damage, fluid)] as const),

  [MACHINES.accelerator.id, similar("hbm:machine_cyclotron")],
  [MACHINES.centrifuge.id, similar("hbm:machine_centrifuge")],
  [MACHINES.arcFurnace.id, similar("hbm:machine_arc_furnace")],
  [MACHINES.foundry.id, similar("hbm:machine_crucible")],
  [MACHINES.modificationTable.id, similar("hbm:machine_armor_table")],
  [MACHINES.generator.id, similar("hbm:machine_wood_burner")],
  [MACHINES.battery.id, similar("hbm:machine_battery_socket")],
  [MACHINES.endlessBattery.id, similar("hbm:battery_creative")],
  [REACTOR_PARTS.turbine, similar("hbm:machine_industrial_turbine")],
  [MOD_IDS.battery, similar("hbm:armor_battery")],
  [DUCT, similar("hbm:pneumatic_tube")],
  [DETONATOR, similar("hbm:detonator")],

  [GOODS.argon, missing("HBM has no argon. The port must register ours")],
  [GOODS.iridium, missing("HBM has no iridium. The port must register ours; the nearest is `hbm:ingot_osmiridium`")],
  [GOODS.iridiumPowder, missing("The port must register ours; the nearest is `hbm:powder_osmiridium`")],
  [MACHINES.separator.id, missing("The only source of argon. The port must register ours")],
  [MACHINES.transmitter.id, missing("The specification leaves wireless charging to Flux Networks")],
  // The specification names these, and the prototype does without them.
  ["nickel", missing("The specification's Fe/Ni step takes iron alone")],
  ["zinc", missing("The Cu/Zn step takes copper alone")],
  ["silver", missing("The Ag/Cd step takes metal dust. HBM does have `hbm:powder_cadmium`")],
  ["hbm:cyber_zombie", missing("Left out of `ef_radiation_whitelist`. HBM's robot is `hbm:entity_cyber_crab`")],
]);

/** Vanilla items that stand in for something in one recipe alone, by that recipe's result. */
export const STAND_INS_IN_RECIPE: Readonly<Record<string, Readonly<Record<string, Item>>>> = {
  [GOODS.mould]: { "minecraft:obsidian": { item: "hbm:ingot_tungsten", data: 0 } },
};

export function isReplaced(id: string): boolean {
  return STAND_INS.get(id)?.status === "replaced";
}
