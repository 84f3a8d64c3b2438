import { litTexture, type Asset } from "../../asset.ts";
import { BLUE_PAINT, CASING, GREEN_PAINT, OCHRE_PAINT, RED_PAINT, RICENITE, WHITE_HULL } from "../../palette.ts";
import { animate, ink, Sprite, type Legend } from "../../toolkit/sprite.ts";
import { CABINET, LID, OUTLET, SIDES, TOPS } from "./cabinet.ts";
import * as shop from "./fronts.ts";
import * as gear from "./gear-fronts.ts";
import { FITTINGS, LIGHTS, machineInks, WORKING_FRAMES } from "./inks.ts";
import * as lab from "./lab-fronts.ts";

type MachineStyle = readonly [
  paint: Legend,
  front: string,
  light: keyof typeof LIGHTS,
  side: keyof typeof SIDES,
  top: keyof typeof TOPS,
];

const VIOLET_PAINT: Legend = Object.fromEntries(Object.entries(RICENITE).map(([key, { color }]) => [key, ink(color)]));

/** Ochre paint means power, green handwork, white chemistry, red heat and blue physics. */
const STYLES: Readonly<Record<string, MachineStyle>> = {
  generator: [OCHRE_PAINT, shop.PISTONS, "fire", "louvres", "flue"],
  battery: [OCHRE_PAINT, shop.CELL_GAUGE, "green", "bolt", "terminals"],
  creative_battery: [VIOLET_PAINT, shop.ENDLESS_LOOP, "turquoise", "bolt", "terminals"],
  disassembly_table: [GREEN_PAINT, shop.WORKBENCH, "lamp", "drawers", "worktop"],
  sewing_machine: [GREEN_PAINT, shop.NEEDLE, "green", "drawers", "hopper"],
  rolling_mill: [GREEN_PAINT, shop.ROLLERS, "fire", "louvres", "hopper"],
  charge_table: [GREEN_PAINT, shop.CHARGE, "turquoise", "drawers", "worktop"],
  settling_bin: [GREEN_PAINT, shop.FUNNEL, "green", "louvres", "hopper"],
  gas_separator: [WHITE_HULL, lab.COLUMNS, "ice", "pipes", "flue"],
  chemical_extractor: [WHITE_HULL, lab.FLASK, "green", "pipes", "hatch"],
  extraction_bath: [WHITE_HULL, lab.BATH, "sea", "pipes", "hopper"],
  centrifuge: [WHITE_HULL, lab.ROTOR, "turquoise", "louvres", "hatch"],
  foundry: [RED_PAINT, shop.CRUCIBLE, "fire", "fins", "flue"],
  thermo_press: [RED_PAINT, shop.RAM, "fire", "windings", "hopper"],
  arc_furnace: [RED_PAINT, shop.ELECTRODES, "ice", "fins", "terminals"],
  sputtering_chamber: [BLUE_PAINT, lab.PORTHOLE, "violet", "pipes", "hatch"],
  accelerator: [BLUE_PAINT, lab.RING, "turquoise", "windings", "hopper"],
  laser_disperser: [BLUE_PAINT, lab.BEAM, "red", "fins", "hopper"],
  cryostat: [BLUE_PAINT, lab.SNOWFLAKE, "ice", "pipes", "hatch"],
  reactor: [CASING, shop.CONTROL_DESK, "green", "bolt", "hatch"],
  modification_table: [GREEN_PAINT, gear.SUIT_STAND, "turquoise", "drawers", "worktop"],
  transmitter: [OCHRE_PAINT, gear.MAST, "ice", "windings", "terminals"],
  ricenite_emitter: [BLUE_PAINT, gear.LENS, "violet", "fins", "hatch"],
};

function faces(name: string, [paint, front, light, side, top]: MachineStyle): Asset[] {
  const body = (map: string, frame?: number): Sprite => Sprite.of(machineInks(paint, LIGHTS[light], frame), map);
  const drawFront = (frame?: number): Sprite => body(CABINET, frame).stamp(front, [2, 1]).stamp("0**0", [6, 14]);
  return [
    litTexture("blocks", `${name}_front`, () => drawFront()),
    litTexture("blocks", `${name}_front_on`, () => animate(WORKING_FRAMES, drawFront)),
    litTexture("blocks", `${name}_side`, () => body(CABINET).stamp(SIDES[side], [2, 1])),
    litTexture("blocks", `${name}_top`, () => body(LID).stamp(TOPS[top], [2, 2])),
  ];
}

export const MACHINE_FACES: readonly Asset[] = [
  ...Object.entries(STYLES).flatMap(([name, style]) => faces(name, style)),
  litTexture("blocks", "machine_outlet", () => Sprite.of(FITTINGS, OUTLET)),
];
