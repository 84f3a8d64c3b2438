import type { Asset } from "../asset.ts";
import { CABLE_SHEET, DUCT_SHEET } from "../textures/machines/parts.ts";
import { SENSOR_SHEET, TURRET_SHEET } from "../textures/sentries.ts";
import { TILE } from "../toolkit/sprite.ts";
import {
  centred,
  cutFrom,
  fourfold,
  model,
  projected,
  stretched,
  type Box,
  type Patch,
  type Skin,
} from "./geometry.ts";

const lens = stretched(SENSOR_SHEET.lens);

const SENSOR: readonly Box[] = [
  centred(5, [6, 6, 6], stretched(SENSOR_SHEET.housing)),
  centred(6.5, [7.5, 3, 3], lens),
  centred(6.5, [3, 3, 7.5], lens),
  centred(4.25, [3, 7.5, 3], lens),
];

const dome = projected(TURRET_SHEET.side, TURRET_SHEET.plan);

const TURRET: readonly Box[] = [
  centred(0, [14, 2, 14], dome),
  centred(2, [12, 2, 10], dome),
  centred(2, [10, 2, 12], dome),
  centred(4, [8, 5, 6], dome),
  centred(4, [6, 5, 8], dome),
  centred(9, [6, 1, 6], dome),
  centred(10, [4, 1, 4], dome),
  centred(11, [2, 1, 2], dome),
  ...fourfold(0, 4, 4, [3, 3, 1], cutFrom(TURRET_SHEET.mantlet, 1)),
  ...fourfold(0, 5, 4.75, [1.5, 1.5, 3], (face) => (face === "south" ? TURRET_SHEET.muzzle : TURRET_SHEET.barrel)),
];

type ConduitSheet = Readonly<Record<"node" | "end" | "lying" | "standing", Patch>>;

/** A node with a bone for each arm. A model's x axis runs the other way from the world's, so east is at -x. */
function conduit({ node, end, lying, standing }: ConduitSheet): Box[] {
  const [core, width] = [node[2], end[2]];
  const [length, side, bottom] = [(TILE - core) / 2, -width / 2, (TILE - width) / 2];
  const upright: Skin = (face) => (face === "up" || face === "down" ? end : standing);
  const alongZ: Skin = (face) => {
    if (face === "north" || face === "south") return end;
    return face === "up" || face === "down" ? standing : lying;
  };
  const alongX: Skin = (face) => (face === "east" || face === "west" ? end : lying);
  return [
    centred(length, [core, core, core], stretched(node)),
    { ...centred(0, [width, length, width], upright), bone: "down" },
    { ...centred(TILE - length, [width, length, width], upright), bone: "up" },
    { origin: [side, bottom, -TILE / 2], size: [width, width, length], skin: alongZ, bone: "north" },
    { origin: [side, bottom, core / 2], size: [width, width, length], skin: alongZ, bone: "south" },
    { origin: [core / 2, bottom, side], size: [length, width, width], skin: alongX, bone: "west" },
    { origin: [-TILE / 2, bottom, side], size: [length, width, width], skin: alongX, bone: "east" },
  ];
}

export const FITTING_MODELS: readonly Asset[] = [
  model("film", TILE, [centred(0, [TILE, 0.5, TILE], cutFrom([0, 0, TILE, TILE], 1))]),
  model("laser_sensor", TILE, SENSOR),
  model("cable", TILE, conduit(CABLE_SHEET)),
  model("duct", TILE, conduit(DUCT_SHEET)),
  model("turret", TURRET_SHEET.size, TURRET),
];
