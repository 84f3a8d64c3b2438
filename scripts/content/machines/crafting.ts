/** The crafting table's part of the chain. Each recipe needs only vanilla items and what comes before it. */
import { BOMB_CORE } from "../devices.ts";
import { T_IRIDIUM, TELTNITE } from "../elements.ts";
import { GOODS } from "../goods.ts";
import { shaped, shapeless, type Recipe } from "../recipe.ts";
import { MOD_IDS, SUITS } from "../suits.ts";
import { PRESS_BLOCKS } from "./press.ts";
import { CABLE, MACHINES } from "./rows.ts";

const KEY = {
  I: "minecraft:iron_ingot",
  B: "minecraft:iron_block",
  C: "minecraft:copper_ingot",
  K: "minecraft:copper_block",
  G: "minecraft:gold_ingot",
  D: "minecraft:diamond",
  R: "minecraft:redstone",
  E: "minecraft:redstone_block",
  L: "minecraft:glass",
  P: "minecraft:piston",
  F: "minecraft:furnace",
  A: "minecraft:blast_furnace",
  U: "minecraft:cauldron",
  H: "minecraft:hopper",
  W: "minecraft:crafting_table",
  O: "minecraft:obsidian",
  N: "minecraft:brick_block",
  S: "minecraft:string",
  c: CABLE,
  k: GOODS.kevlar,
  T: T_IRIDIUM.ingot.id,
  f: GOODS.foil,
  t: GOODS.part,
  o: GOODS.coolant,
  b: GOODS.chargeTableBlueprint,
};

const make = (result: string, pattern: string, count = 1): Recipe => shaped(result, count, pattern.split("/"), KEY);
const [hood, jacket, trousers, boots] = SUITS[0];

export const PRODUCTION_RECIPES: readonly Recipe[] = [
  shapeless(GOODS.metalDust, 4, [KEY.I, KEY.C, "minecraft:flint"]),
  shapeless(GOODS.iridiumPowder, 4, [GOODS.iridium, "minecraft:flint"]),
  make(GOODS.kevlar, "SSS/SIS/SSS", 4),
  shapeless(GOODS.gel, 2, ["minecraft:slime_ball", "minecraft:sugar", "minecraft:clay_ball"]),
  shapeless(GOODS.acid, 4, ["minecraft:gunpowder", KEY.R, "minecraft:glass_bottle"]),
  shapeless(GOODS.coolant, 2, ["minecraft:snowball", "minecraft:lapis_lazuli", "minecraft:glass_bottle"]),
  make(GOODS.canister, " C /I I/ I ", 8),
  make(GOODS.mould, "O O/BDB/O O"),
  make(hood, "kkk/kLk"),
  make(jacket, "k k/kkk/kkk"),
  make(trousers, "kkk/k k/k k"),
  make(boots, "k k/k k"),
  make(BOMB_CORE, " t /t t/ t "),

  make(MACHINES.disassembler.id, "III/RWR/I I"),
  make(CABLE, "SSS/CRC/SSS", 8),
  make(MACHINES.generator.id, "III/CFC/IcI"),
  make(MACHINES.battery.id, "IcI/KEK/III"),
  make(MACHINES.separator.id, "ILI/CPC/IcI"),
  make(MACHINES.sputterer.id, "LLL/GPG/IcI"),
  make(MACHINES.sewing.id, "IIP/S I/IcI"),
  make(MACHINES.accelerator.id, "KEK/LDL/IcI"),
  make(MACHINES.extractor.id, "LHL/GUG/IcI"),
  make(MACHINES.foundry.id, "NNN/NAN/IcI"),
  make(MACHINES.bath.id, "L L/KUK/IcI"),
  make(MACHINES.centrifuge.id, "ILI/PHP/IcI"),
  make(MACHINES.settlingBin.id, "IHI/NUN/III"),
  make(MACHINES.cryostat.id, "oLo/tBt/IcI"),
  make(PRESS_BLOCKS.frame, "I I/ O /I I", 6),
  make(PRESS_BLOCKS.coil, "CCC/CEC/CCC"),
  make(PRESS_BLOCKS.ram, "IPI/IBI"),
  make(MACHINES.press.id, "GDG/RAR/IcI"),
  make(MACHINES.arcFurnace.id, "ODO/KAK/OcO"),
  make(MACHINES.mill.id, "IPI/B B/IcI"),
  make(MACHINES.chargeTable.id, " b /PWP/IcI"),
  make(MACHINES.disperser.id, "GDG/LEL/IcI"),
  make(MACHINES.modificationTable.id, "PDP/BWB/IcI"),
  make(MACHINES.transmitter.id, "fTf/GEG/IcI"),
  make(MOD_IDS.battery, " c /fEf/ T "),
  make(MOD_IDS.quantumCell, "fDf/TET/fDf"),
  make(MOD_IDS.tweaker, " D /fRf/ T "),
  make(MOD_IDS.heatsink, "CoC/oTo/CoC"),
  shapeless(TELTNITE.dust.id, 1, [GOODS.part]),
];
