/** The ids of the hand weapons, and the recipes of all three weapons. The emitter's block is a row in `machines/rows.ts`. */
import { ALLENITE, T_IRIDIUM } from "./elements.ts";
import { CABLE, MACHINES } from "./machines/rows.ts";
import { shaped, type Recipe } from "./recipe.ts";

export const RAY_GUN = "energatives:ray_gun";
export const BLADE = "energatives:t_iridium_blade";

export const RAY_GUN_COMPONENT = "energatives:ray";
export const BLADE_COMPONENT = "energatives:blade";

const KEY = {
  I: "minecraft:iron_ingot",
  D: "minecraft:diamond",
  N: "minecraft:nether_star",
  T: T_IRIDIUM.ingot.id,
  A: ALLENITE.ingot.id,
  c: CABLE,
};

const make = (result: string, pattern: string): Recipe => shaped(result, 1, pattern.split("/"), KEY);

export const WEAPON_RECIPES: readonly Recipe[] = [
  make(BLADE, "T/T/I"),
  make(RAY_GUN, "TTT/AAD/Ic "),
  make(MACHINES.emitter.id, "TDT/ANA/TcT"),
];
