/** Block models from the resource pack. A model's x axis runs the other way from the world's. */
import { parse } from "jsonc-parser";
import { z } from "zod";
import { InputError } from "../../shared/io/input-error.ts";
import { decodeText } from "../../shared/io/read-text.ts";
import { readFolder } from "../../shared/packs.ts";
import type { Triple } from "../../shared/structures/mcstructure.ts";
import { faceOf, FACES, turned, type Box, type Face, type Quad, type Window } from "./mesh.ts";
import { firstFrame, type Texture } from "./texture.ts";

const pair = z.tuple([z.number(), z.number()]);
const triple = z.tuple([z.number(), z.number(), z.number()]);
const turning = { pivot: triple.optional(), rotation: triple.optional() };
const faceUv = z.object({ uv: pair, uv_size: pair.optional(), material_instance: z.string().optional() });
const CUBE = z.object({
  ...turning,
  origin: triple,
  size: triple,
  inflate: z.number().default(0),
  uv: z.union([pair, z.partialRecord(z.enum(FACES), faceUv)]).default([0, 0]),
});
const BONE = z.object({
  ...turning,
  name: z.string(),
  parent: z.string().optional(),
  cubes: z.array(CUBE).default([]),
});
const MODEL = z.object({
  description: z.object({
    identifier: z.string(),
    texture_width: z.number().default(16),
    texture_height: z.number().default(16),
  }),
  bones: z.array(BONE).default([]),
});
export const MODEL_FILE = z.object({ "minecraft:geometry": z.array(MODEL) });

export type Model = z.output<typeof MODEL>;
export type Cube = z.output<typeof CUBE>;

export function readModels(folder: string): Map<string, Model> {
  const models = [...readFolder(folder)].flatMap(([file, bytes]) => {
    if (!file.endsWith(".json")) return [];
    const parsed = MODEL_FILE.safeParse(parse(decodeText(bytes)));
    if (!parsed.success) throw new InputError(`${folder}/${file}: not a model: ${z.prettifyError(parsed.error)}`);
    return parsed.data["minecraft:geometry"];
  });
  return new Map(models.map((model) => [model.description.identifier, model]));
}

/** In the texture's pixels; nothing for a face that the cube leaves out. */
function windowOf({ uv, size: [w, h, d] }: Cube, face: Face): Window | undefined {
  const [u, v] = Array.isArray(uv) ? uv : [0, 0];
  const unfolded: Record<Face, Window> = {
    east: [u, v + d, d, h],
    north: [u + d, v + d, w, h],
    west: [u + d + w, v + d, d, h],
    south: [u + 2 * d + w, v + d, w, h],
    up: [u + d, v, w, d],
    down: [u + d + w, v + d, w, -d],
  };
  if (Array.isArray(uv)) return unfolded[face];
  const own = uv[face];
  return own && [...own.uv, ...(own.uv_size ?? [unfolded[face][2], Math.abs(unfolded[face][3])])];
}

/** Along the world's axes, before any rotation. */
export function boxOf({ origin: [x, y, z], size: [w, h, d], inflate: more }: Cube): Box {
  return [8 - x - w - more, y - more, 8 + z - more, 8 - x + more, y + h + more, 8 + z + d + more];
}

export function pivotOf({ origin: [x, y, z], size: [w, h, d], pivot }: Cube): Triple {
  return pivot ?? [x + w / 2, y + h / 2, z + d / 2];
}

/** What a face shows; nothing if the cube leaves it out. */
export function surfaceOf(
  { description: { texture_width: width, texture_height: height } }: Model,
  cube: Cube,
  face: Face,
): { readonly window: Window; readonly material: string } | undefined {
  const found = windowOf(cube, face);
  if (!found) return undefined;
  const [u, v, across, down] = [found[0] / width, found[1] / height, found[2] / width, found[3] / height];
  const isFlat = face === "up" || face === "down";
  const material = Array.isArray(cube.uv) ? undefined : cube.uv[face]?.material_instance;
  return { window: isFlat ? [u + across, v + down, -across, -down] : [u, v, across, down], material: material ?? face };
}

function turnedAs(quad: Quad, { pivot = [0, 0, 0], rotation }: { pivot?: Triple; rotation?: Triple }): Quad {
  if (!rotation) return quad;
  const centre: Triple = [0.5 - pivot[0] / 16, pivot[1] / 16, 0.5 + pivot[2] / 16];
  return turned(quad, [-rotation[0], -rotation[1], rotation[2]], centre);
}

export function modelQuads(model: Model, textureOf: (material: string) => Texture): Quad[] {
  const { description, bones } = model;
  const quadsOf = (cube: Cube): Quad[] =>
    FACES.flatMap((face) => {
      const surface = surfaceOf(model, cube, face);
      if (!surface) return [];
      const texture = firstFrame(textureOf(surface.material), description.texture_height / description.texture_width);
      const quad = faceOf(boxOf(cube), face, texture, surface.window);
      return turnedAs(quad, { pivot: pivotOf(cube), rotation: cube.rotation });
    });
  return bones.flatMap((bone) => {
    const chain = new Set([bone]);
    for (const { parent } of chain) bones.filter(({ name }) => name === parent).forEach((found) => chain.add(found));
    return bone.cubes.flatMap(quadsOf).map((quad) => [...chain].reduce(turnedAs, quad));
  });
}
