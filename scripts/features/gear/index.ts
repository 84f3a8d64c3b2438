/** What a player wears and holds: suits with their force fields, equipment and weapons. */
import type { Group } from "../../platform/groups.ts";
import type { IndustryServices } from "../industry/index.ts";
import { createEquipment, EQUIPMENT_HOOKS, type Equipment } from "./equipment/equipment.ts";
import { CLICKABLE_HOOKS } from "./sneak-clicks.ts";
import { ForceFields } from "./suits/force-fields.ts";
import { installSuits } from "./suits/install.ts";
import { Suits } from "./suits/suits.ts";
import type { Wearers } from "./suits/wearers.ts";
import { createWeapons, WEAPON_HOOKS, type Weapons } from "./weapons/weapons.ts";

export { DUST_BLOCKS } from "./equipment/vacuum.ts";
export { Chestplate } from "./suits/chestplate.ts";
export type { SuitReading, Wearers } from "./suits/wearers.ts";

export interface GearServices extends IndustryServices {
  readonly wearers: Wearers;
  readonly equipment: Equipment;
  readonly weapons: Weapons;
}

function install(below: IndustryServices): GearServices {
  const fields = new ForceFields(below, below.subjects, below.events, below.outfits, below.damage);
  const deps = { ...below, fields, suits: new Suits(below, below.outfits, fields) };
  const wearers = installSuits(below, deps);
  return { ...below, wearers, equipment: createEquipment(below, below), weapons: createWeapons(below, deps) };
}

export const GEAR: Group<IndustryServices, GearServices> = {
  install,
  blockHooks: [CLICKABLE_HOOKS],
  itemHooks: [...EQUIPMENT_HOOKS, ...WEAPON_HOOKS],
};
