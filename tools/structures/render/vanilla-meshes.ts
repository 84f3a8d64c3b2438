/** Vanilla blocks as a few boxes each. */
import type { PaletteEntry } from "../../shared/structures/mcstructure.ts";
import { facingOf, formOf, isUpper, OPPOSITE, shortName, SIDES } from "../../shared/structures/vanilla-forms.ts";
import type { Form, Side } from "../../shared/structures/vanilla-forms.ts";
import { boxQuads, CUBE, faceOf, FACES, turned, type Box, type Face, type Mesh } from "./mesh.ts";
import type { TextureSource } from "./sample-textures.ts";
import { glowing, lightColour, type Texture } from "./texture.ts";
import { standInTexture, vanillaLight } from "./vanilla-colours.ts";

/** These reach out to their neighbours. */
export const JOINING: readonly Form[] = ["fence", "wall", "pane"];

const CLOCKWISE = { north: "east", east: "south", south: "west", west: "north" } as const;

/** A box given for the north side, moved to another. */
function at(side: Side, [x0, y0, z0, x1, y1, z1]: Box): Box {
  const boxes: Record<Side, Box> = {
    north: [x0, y0, z0, x1, y1, z1],
    south: [x0, y0, 16 - z1, x1, y1, 16 - z0],
    west: [z0, y0, x0, z1, y1, x1],
    east: [16 - z1, y0, x0, 16 - z0, y1, x1],
  };
  return boxes[side];
}

const plate = (side: Side, thickness: number): Box => at(side, [0, 0, 0, 16, 16, thickness]);
const layer = (from: number, to: number): Box => [0, from, 0, 16, to, 16];
const post = (half: number, from = 0, to = 16): Box => [8 - half, from, 8 - half, 8 + half, to, 8 + half];

function boxesOf(block: PaletteEntry, joins: readonly Side[]): Box[] {
  const { states } = block;
  const [facing, isHigh] = [facingOf(block), isUpper(block)];
  const back = OPPOSITE[facing];
  const arms = (half: number, from: number, to: number, sides = joins): Box[] =>
    sides.map((side) => at(side, [8 - half, from, 0, 8 + half, to, 8]));
  const half = isHigh ? layer(8, 16) : layer(0, 8);
  switch (formOf(block)) {
    case "nothing":
      return [];
    case "slab":
      return [half];
    case "stairs":
      return [half, at(facing, [0, isHigh ? 0 : 8, 0, 16, isHigh ? 8 : 16, 8])];
    case "ladder":
      return [at(back, [0, 0, 1, 16, 16, 1])];
    case "vine":
      return (["south", "west", "north", "east"] as const)
        .filter((_, bit) => (Number(states.vine_direction_bits) >> bit) & 1)
        .map((side) => plate(side, 0.5));
    case "trapdoor":
      return [states.open_bit ? plate(facing, 3) : isHigh ? layer(13, 16) : layer(0, 3)];
    case "door":
      // A door's state is a quarter turn from the way it is walked through.
      return [plate(states.open_bit ? back : CLOCKWISE[facing], 3)];
    case "fenceGate":
      return [at(facing, [0, 6, 7, 16, 15, 9])];
    case "fence":
      return [post(2), ...arms(1, 6, 9), ...arms(1, 12, 15)];
    case "wall":
      return [post(4), ...arms(3, 0, 14)];
    case "pane":
      return [post(1), ...arms(0.5, 0, 16)];
    case "rod": {
      const axis = states.pillar_axis ?? "yyzzxx"[Number(states.facing_direction ?? 0)];
      return [axis === "y" ? post(1) : at(axis === "x" ? "west" : "north", [7, 7, 0, 9, 9, 16])];
    }
    case "plaque":
      return [at(back, [0, 4, 0, 16, 12, 2])];
    case "sign":
      return [
        post(1, 0, 8),
        at(Math.round(Number(states.ground_sign_direction) / 4) % 2 ? "west" : "north", [0, 8, 7, 16, 16, 9]),
      ];
    case "chest":
      return [post(7, 0, 14), at(facing, [7, 7, 0, 9, 11, 1])];
    case "torch": {
      const wall = SIDES.find((side) => side === states.torch_facing_direction);
      return [wall ? at(wall, [7, 3, 1, 9, 13, 3]) : post(1, 0, 10)];
    }
    case "lantern":
      return states.hanging ? [post(3, 2, 9), post(1, 9, 16)] : [post(3, 0, 7)];
    case "carpet":
    case "flat":
    case "film":
      return [layer(0, 1)];
    case "snow":
      return [layer(0, 2 + 2 * Number(states.height ?? 0))];
    case "low":
      return [layer(0, 8)];
    case "knob":
      return [Number(states.facing_direction) > 1 ? at(back, [5, 6, 0, 11, 10, 2]) : post(2, 0, 3)];
    default:
      return [CUBE];
  }
}

export function vanillaMesh(block: PaletteEntry, joins: readonly Side[], samples?: TextureSource): Mesh {
  const [name, form] = [shortName(block), formOf(block)];
  const level = name.endsWith("bulb") && block.states.lit ? 12 : vanillaLight(name);
  const paint = (face: Face): Texture => {
    const texture = samples?.(name, face) ?? standInTexture(name, face);
    return level > 0 ? glowing(texture) : texture;
  };
  const textures = Object.fromEntries(FACES.map((face) => [face, paint(face)])) as Record<Face, Texture>;
  const quads =
    form === "plant" || form === "snare"
      ? [30, 120].map((angle) => turned(faceOf([0, 0, 8, 16, 16, 8], "south", textures.south), [0, angle, 0]))
      : boxesOf(block, joins).flatMap((box) => boxQuads(box, (face) => textures[face]));
  const isClear = form === "water" || /glass|^ice$/.test(name);
  const hasHoles = !isClear && textures.south.data.some((value, byte) => byte % 4 === 3 && value < 128);
  return {
    quads,
    isOpaque: (form === "cube" || form === "lava") && !isClear && !hasHoles,
    hasHoles: hasHoles || form === "plant",
    isClear,
    light: level > 0 ? { level, colour: lightColour(textures.south) } : undefined,
  };
}
