import { GENERIC_MODEL } from "../../../../scripts/content/blocks/models.ts";
import { MACHINES } from "../../../../scripts/content/machines/rows.ts";
import { nameOf } from "../../../../scripts/content/piece.ts";
import type { Asset } from "../../asset.ts";
import { LIGHTS } from "../../textures/machines/inks.ts";
import { baked } from "../kit/bake.ts";
import { cubesOf } from "../kit/cubes.ts";
import type { Part } from "../kit/shapes.ts";
import { CHASSIS } from "./chassis.ts";
import * as chemistry from "./chemistry.ts";
import * as physics from "./physics.ts";
import * as power from "./power.ts";
import { PRESS_MODEL } from "./press.ts";
import { REACTOR_MODEL } from "./reactor.ts";
import * as workshop from "./workshop.ts";

type BuiltIn = keyof typeof MACHINES;
type Design = readonly [parts: readonly Part[], light: keyof typeof LIGHTS];

const MODELS: Readonly<Record<BuiltIn, Design>> = {
  generator: [power.GENERATOR, "fire"],
  battery: [power.BATTERY, "green"],
  endlessBattery: [power.ENDLESS_BATTERY, "turquoise"],
  transmitter: [power.TRANSMITTER, "ice"],
  reactor: [power.REACTOR_CONTROLLER, "green"],
  disassembler: [workshop.DISASSEMBLER, "lamp"],
  sewing: [workshop.SEWING_MACHINE, "lamp"],
  mill: [workshop.MILL, "fire"],
  chargeTable: [workshop.CHARGE_TABLE, "turquoise"],
  settlingBin: [workshop.SETTLING_BIN, "green"],
  modificationTable: [workshop.MODIFICATION_TABLE, "turquoise"],
  separator: [chemistry.SEPARATOR, "ice"],
  extractor: [chemistry.EXTRACTOR, "green"],
  bath: [chemistry.BATH, "sea"],
  centrifuge: [chemistry.CENTRIFUGE, "turquoise"],
  foundry: [chemistry.FOUNDRY, "fire"],
  arcFurnace: [chemistry.ARC_FURNACE, "ice"],
  press: [chemistry.PRESS_CONTROLLER, "fire"],
  sputterer: [physics.SPUTTERER, "violet"],
  accelerator: [physics.ACCELERATOR, "turquoise"],
  disperser: [physics.DISPERSER, "red"],
  cryostat: [physics.CRYOSTAT, "ice"],
  emitter: [physics.EMITTER, "violet"],
};

function machineModel(name: string, [parts, colour]: Design): Asset {
  const light = LIGHTS[colour];
  return baked(
    name,
    [
      { light, power: 0 },
      { light, power: 1 },
    ],
    () => new Map([[name, cubesOf([...parts, ...CHASSIS])]]),
    { hasIcon: true },
  );
}

export const MACHINE_MODELS: readonly Asset[] = [
  ...(Object.keys(MODELS) as BuiltIn[]).map((type) => machineModel(nameOf(MACHINES[type].id), MODELS[type])),
  machineModel(GENERIC_MODEL, [workshop.CABINET, "lamp"]),
  PRESS_MODEL,
  REACTOR_MODEL,
];
