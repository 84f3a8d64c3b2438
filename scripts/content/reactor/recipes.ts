/** A whole reactor takes 16 Teltnite parts: 4 in the core, and 2 in each of two injectors and four pipes. */
import { GOODS } from "../goods.ts";
import { CABLE, MACHINES } from "../machines/rows.ts";
import { inputsOf, shaped, shapeless, type Recipe } from "../recipe.ts";
import { REACTOR_PARTS } from "./shape.ts";

const KEY = {
  I: "minecraft:iron_ingot",
  C: "minecraft:copper_ingot",
  K: "minecraft:copper_block",
  G: "minecraft:gold_ingot",
  D: "minecraft:diamond",
  E: "minecraft:redstone_block",
  L: "minecraft:glass",
  P: "minecraft:piston",
  H: "minecraft:hopper",
  O: "minecraft:obsidian",
  W: "minecraft:water_bucket",
  c: CABLE,
  t: GOODS.part,
  o: GOODS.coolant,
  b: GOODS.reactorBlueprint,
};

const make = (result: string, pattern: string, count = 1): Recipe => shaped(result, count, pattern.split("/"), KEY);

export const REACTOR_RECIPES: readonly Recipe[] = [
  make(REACTOR_PARTS.casing, "ICI/COC/ICI", 4),
  shapeless(REACTOR_PARTS.stencil, 1, [REACTOR_PARTS.casing, "minecraft:red_dye"]),
  make(REACTOR_PARTS.core, "OtO/tDt/OtO"),
  make(REACTOR_PARTS.injector, "IHI/tPt/III"),
  make(REACTOR_PARTS.pipe, "ItI/C C/ItI"),
  make(REACTOR_PARTS.waterLoop, "CIC/CWC/CIC", 2),
  make(REACTOR_PARTS.coolantLoop, "CoC/oKo/CoC", 2),
  make(REACTOR_PARTS.turbine, "I I/CKC/IcI"),
  shapeless(REACTOR_PARTS.vent, 1, [REACTOR_PARTS.casing, "minecraft:iron_trapdoor"]),
  shapeless(REACTOR_PARTS.feedSwitch, 1, [REACTOR_PARTS.casing, "minecraft:lever"]),
  make(MACHINES.reactor.id, "LbL/GEG/IcI"),
];

/** What a rupture leaves of the core. */
export const PARTS_IN_CORE = REACTOR_RECIPES.filter(({ result }) => result === REACTOR_PARTS.core)
  .flatMap(inputsOf)
  .filter((id) => id === GOODS.part).length;
