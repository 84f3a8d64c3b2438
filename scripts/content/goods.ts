/** The plain items that the code names. All of them are defined in `data/design/items.jsonc`. */
import type { EfClass } from "../rules/source.ts";
import type { Translated } from "./languages.ts";

export const GOODS = {
  iridium: "energatives:iridium",
  iridiumPowder: "energatives:iridium_powder",
  metalDust: "energatives:metal_dust",
  kevlar: "energatives:kevlar",
  gel: "energatives:gel",
  acid: "energatives:acid",
  coolant: "energatives:coolant",
  canister: "energatives:empty_canister",
  helium: "energatives:helium_canister",
  argon: "energatives:argon_canister",
  mould: "energatives:tungsten_mould",
  foil: "energatives:foil",
  part: "energatives:teltnite_part",
  cloth: "energatives:energative_cloth",
  casting: "energatives:viercite_casting",
  pressedAllenite: "energatives:pressed_allenite",
  waste: "energatives:active_waste",
  cartridge: "energatives:rusty_cartridge",
  schematic: "energatives:schematic",
  reactorBlueprint: "energatives:reactor_blueprint",
  chargeTableBlueprint: "energatives:charge_table_blueprint",
} as const;

export interface Good {
  readonly id: string;
  readonly title: Translated;
  readonly group: "goods" | "finds";
  readonly stackSize: number;
  readonly efClass?: EfClass;
  /** Of energative matter. */
  readonly units: number;
  readonly isCreativeOnly?: boolean;
}
