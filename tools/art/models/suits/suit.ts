/**
 * A suit as four models on the player's bones, with one sheet. Places are in the player's own pixels: x runs from the
 * middle towards their left, y up from the ground, and z back from the middle.
 */
import { PIECES, suitModelName, suitTexture } from "../../../../scripts/content/suits.ts";
import { litTextureAt, type Asset } from "../../asset.ts";
import type { Light } from "../../textures/machines/inks.ts";
import { cubeJson, geometryFile, patchesOf, UV_SIZE } from "../kit/bake.ts";
import { cubesOf, type Cube } from "../kit/cubes.ts";
import { inBone, mirrored, type Part } from "../kit/shapes.ts";
import { Sheet } from "../kit/sheet.ts";

export const SUIT_FOLDER = "resource_pack/models/entity";

/** An arm, a leg and a boot are the right one. */
export type Suit = { readonly light: Light } & Readonly<
  Record<"head" | "torso" | "arm" | "belt" | "leg" | "boot", readonly Part[]>
>;

/** As in vanilla's armour. The game moves each bone with the wearer's bone of that name. */
const BONES = [
  { name: "waist", pivot: [0, 12, 0] },
  { name: "body", parent: "waist", pivot: [0, 24, 0] },
  { name: "head", parent: "body", pivot: [0, 24, 0] },
  { name: "rightArm", parent: "body", pivot: [-5, 22, 0] },
  { name: "leftArm", parent: "body", pivot: [5, 22, 0] },
  { name: "rightLeg", parent: "body", pivot: [-1.9, 12, 0] },
  { name: "leftLeg", parent: "body", pivot: [1.9, 12, 0] },
] as const;

/** In pixels from the feet, in every direction. */
const REACH = 48;
/** In blocks. The game stops drawing a model when this box is off the screen. */
const VISIBLE = { visible_bounds_width: 3, visible_bounds_height: 3, visible_bounds_offset: [0, 1.25, 0] };

export function bothSides(...parts: Part[]): Part[] {
  return mirrored(parts, 0);
}

function limbs(piece: string, limb: "Arm" | "Leg", right: readonly Part[]): Part[] {
  return bothSides(...right).map((part, index) => ({
    ...part,
    bone: `${piece} ${index % 2 ? "left" : "right"}${limb}`,
  }));
}

/** Each piece has bones of its own here, so that it hides no face of another, which may be worn without it. */
function cubesOfSuit({ head, torso, arm, belt, leg, boot }: Suit): Cube[] {
  const parts = [
    ...limbs("leggings", "Leg", leg),
    ...limbs("boots", "Leg", boot),
    ...inBone("leggings body", belt),
    ...inBone("chestplate body", torso),
    ...limbs("chestplate", "Arm", arm),
    ...inBone("helmet head", head),
  ];
  return cubesOf(parts, [-REACH, -REACH, -REACH], 2 * REACH);
}

export function suitAsset(tier: number, suit: Suit): Asset {
  let cached: readonly [Cube[], Sheet] | undefined;
  const baked = (): readonly [Cube[], Sheet] => {
    const cubes = cached?.[0] ?? cubesOfSuit(suit);
    return (cached ??= [cubes, new Sheet(patchesOf(cubes))]);
  };
  const geometryOf = (piece: string): object => {
    const [cubes, sheet] = baked();
    const identifier = suitModelName(tier, piece);
    return {
      description: { identifier, texture_width: UV_SIZE, texture_height: UV_SIZE, ...VISIBLE },
      bones: BONES.map((bone) => {
        const own = cubes.filter(({ part }) => part.bone === `${piece} ${bone.name}`);
        const written = own.map((cube) => cubeJson(cube, [REACH, REACH, REACH], () => ({ sheet })));
        return { ...bone, cubes: own.length > 0 ? written : undefined };
      }),
    };
  };
  return {
    name: `worn/mk${tier}`,
    files: [
      geometryFile(`${SUIT_FOLDER}/mk${tier}.geo.json`, () => PIECES.map(geometryOf)),
      ...litTextureAt(`resource_pack/${suitTexture(tier)}`, () => baked()[1].draw({ light: suit.light, power: 0.8 })),
    ],
  };
}
