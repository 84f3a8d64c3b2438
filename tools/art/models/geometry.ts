import { group } from "d3-array";
import { jsonFile, type Asset } from "../asset.ts";

export type Triple = readonly [x: number, y: number, z: number];

/** A rectangle of a texture sheet, in texels. */
export type Patch = readonly [left: number, top: number, width: number, height: number];

const FACES = ["north", "east", "south", "west", "up", "down"] as const;
export type Face = (typeof FACES)[number];

/** The patch that a face shows, given its width and height and the height of its top edge, in model pixels. */
export type Skin = (face: Face, width: number, height: number, top: number) => Patch;

export interface Box {
  readonly origin: Triple;
  readonly size: Triple;
  readonly skin: Skin;
  /** Degrees about the cell's upright axis. */
  readonly turn?: number;
  /** For a part that a block's states can hide. */
  readonly bone?: string;
}

export const MODEL_FOLDER = "resource_pack/models/blocks";
const CELL = 16;

/** A box that stands on the cell's upright axis. */
export function centred(bottom: number, size: Triple, skin: Skin): Box {
  return { origin: [-size[0] / 2, bottom, -size[2] / 2], size, skin };
}

/** Four copies a quarter turn apart, each reaching outwards from `inner` pixels off the axis. */
export function fourfold(firstTurn: number, inner: number, bottom: number, size: Triple, skin: Skin): Box[] {
  return [-180, -90, 0, 90].map((turn) => ({
    origin: [-size[0] / 2, bottom, inner],
    size,
    skin,
    turn: turn + firstTurn,
  }));
}

/** Every face shows the whole patch. */
export function stretched(patch: Patch): Skin {
  return () => patch;
}

/** Every face shows as much of the patch as it has room for, at so many texels to a pixel. */
export function cutFrom([left, top, across, down]: Patch, density: number): Skin {
  return (_, width, height) => [left, top, Math.min(across, width * density), Math.min(down, height * density)];
}

/**
 * Projects one side view and one top view onto centred boxes. A picture then runs unbroken over the steps of a round
 * shape, and where two boxes share a plane they show the same texels, so they cannot flicker.
 */
export function projected(side: Patch, plan: Patch): Skin {
  const density = side[2] / CELL;
  return (face, width, height, top) => {
    const isLevel = face === "up" || face === "down";
    const left = (isLevel ? plan : side)[0] + ((CELL - width) / 2) * density;
    const upper = isLevel ? plan[1] + ((CELL - height) / 2) * density : side[1] + side[3] - top * density;
    return [left, upper, width * density, height * density];
  };
}

/** The part of a box that lies in the cell whose floor is at that height. */
function cubeIn(floor: number, { origin: [x, y, z], size: [width, height, depth], skin, turn = 0 }: Box): object[] {
  const [bottom, top] = [Math.max(y, floor), Math.min(y + height, floor + CELL)];
  if (top <= bottom) return [];
  const uvOf = (face: Face): object => {
    const across = face === "east" || face === "west" ? depth : width;
    const patch = skin(face, across, face === "up" || face === "down" ? depth : top - bottom, top);
    return { uv: patch.slice(0, 2), uv_size: patch.slice(2) };
  };
  const faces = FACES.filter((face) => !(face === "up" && top < y + height) && !(face === "down" && bottom > y));
  return [
    {
      origin: [x, bottom - floor, z],
      size: [width, top - bottom, depth],
      ...(turn === 0 ? {} : { pivot: [0, 0, 0], rotation: [0, turn, 0] }),
      uv: Object.fromEntries(faces.map((face) => [face, uvOf(face)])),
    },
  ];
}

/** One cell of a model; `storey` picks the cell from a model that is several high. */
export function model(name: string, sheetSize: number, boxes: readonly Box[], storey = 0): Asset {
  const geometry = {
    description: { identifier: `geometry.energatives.${name}`, texture_width: sheetSize, texture_height: sheetSize },
    bones: [...group(boxes, ({ bone = name }) => bone)].map(([bone, parts]) => ({
      name: bone,
      pivot: [0, 0, 0],
      cubes: parts.flatMap((box) => cubeIn(storey * CELL, box)),
    })),
  };
  const content = { format_version: "1.21.0", "minecraft:geometry": [geometry] };
  return { name: `models/${name}`, files: [jsonFile(`${MODEL_FOLDER}/${name}.geo.json`, content)] };
}
