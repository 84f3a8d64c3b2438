/** Hand-held equipment. */
import { GOODS } from "./goods.ts";
import { CABLE } from "./machines/rows.ts";
import { shaped, type Recipe } from "./recipe.ts";

export const EQUIPMENT = {
  vacuum: "energatives:vacuum",
  sprayer: "energatives:sprayer",
  navigator: "energatives:navigator",
  cryostat: "energatives:portable_cryostat",
  safe: "energatives:transport_safe",
} as const;

export type Tool = keyof typeof EQUIPMENT;

export const EQUIPMENT_COMPONENT = "energatives:equipment";

export const TOOLS = Object.keys(EQUIPMENT) as readonly Tool[];

const KEY = {
  I: "minecraft:iron_ingot",
  B: "minecraft:iron_block",
  C: "minecraft:copper_ingot",
  R: "minecraft:redstone",
  L: "minecraft:glass",
  P: "minecraft:piston",
  H: "minecraft:hopper",
  M: "minecraft:compass",
  c: CABLE,
  e: GOODS.canister,
  g: GOODS.gel,
  o: GOODS.coolant,
  t: GOODS.part,
};

const make = (result: string, pattern: string): Recipe => shaped(result, 1, pattern.split("/"), KEY);

export const EQUIPMENT_RECIPES: readonly Recipe[] = [
  make(EQUIPMENT.navigator, " C /RMR/ I "),
  make(EQUIPMENT.vacuum, " Ic/HPe/ II"),
  make(EQUIPMENT.sprayer, "CP /geg/ I "),
  make(EQUIPMENT.cryostat, "oLo/oeo/IcI"),
  make(EQUIPMENT.safe, "ItI/tBt/ItI"),
];
