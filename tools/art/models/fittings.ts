import type { Asset } from "../asset.ts";
import { CABLE_SHEET, DUCT_SHEET } from "../textures/machines/parts.ts";
import { SENSOR_SHEET } from "../textures/sentries.ts";
import { TILE } from "../toolkit/sprite.ts";
import { centred, cutFrom, model, stretched, type Box, type Patch, type Skin } from "./geometry.ts";

const lens = stretched(SENSOR_SHEET.lens);

const SENSOR: readonly Box[] = [
  centred(5, [6, 6, 6], stretched(SENSOR_SHEET.housing)),
  centred(6.5, [7.5, 3, 3], lens),
  centred(6.5, [3, 3, 7.5], lens),
  centred(4.25, [3, 7.5, 3], lens),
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
];
