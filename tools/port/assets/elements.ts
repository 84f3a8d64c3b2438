/** A Bedrock model's cubes as the elements of a Java one. */
import { InputError } from "../../shared/io/input-error.ts";
import { boxOf, pivotOf, surfaceOf } from "../../structures/render/geometry.ts";
import type { Cube, Model } from "../../structures/render/geometry.ts";
import { FACES } from "../../structures/render/mesh.ts";
import type { Box, Face } from "../../structures/render/mesh.ts";

const PIXELS = 16;
/** An element turns by a multiple of this, and by 45° at most, so its quarter turns are made in its coordinates. */
const ANGLE_STEP = 22.5;
/** Anticlockwise from above, as Java's angles run. */
const AROUND: readonly Face[] = ["north", "west", "south", "east"];

function quarterTurned([x0, y0, z0, x1, y1, z1]: Box, x: number, z: number): Box {
  return [x + z0 - z, y0, z - x1 + x, x + z1 - z, y1, z - x0 + x];
}

function elementOf(model: Model, cube: Cube, variableOf: (material: string) => string): object {
  const degrees = -(cube.rotation?.[1] ?? 0);
  const angle = degrees - 90 * Math.round(degrees / 90);
  const quarters = ((((degrees - angle) / 90) % 4) + 4) % 4;
  const pivot = pivotOf(cube);
  const origin = [PIXELS / 2 - pivot[0], pivot[1], PIXELS / 2 + pivot[2]] as const;
  let box = boxOf(cube);
  for (let turn = 0; turn < quarters; turn++) box = quarterTurned(box, origin[0], origin[2]);

  const spins: Partial<Record<Face, number>> = { up: (360 - 90 * quarters) % 360, down: 90 * quarters };
  const faces = FACES.flatMap((face) => {
    const surface = surfaceOf(model, cube, face);
    if (!surface) return [];
    const [u, v, width, height] = surface.window;
    const uv = [u, v, u + width, v + height].map((part) => part * PIXELS);
    const side = AROUND.includes(face) ? AROUND[(AROUND.indexOf(face) + quarters) % 4] : face;
    return [[side, { uv, texture: variableOf(surface.material), rotation: quarters > 0 ? spins[face] : undefined }]];
  });
  return {
    from: box.slice(0, 3),
    to: box.slice(3),
    rotation: angle === 0 ? undefined : { origin, axis: "y", angle },
    faces: Object.fromEntries(faces) as object,
  };
}

export function elementsOf(model: Model, variableOf: (material: string) => string): object[] {
  const cubes = model.bones.flatMap((bone) => bone.cubes);
  const isTilted = ({ rotation: [x, y, z] = [0, 0, 0] }: Cube): boolean => x !== 0 || z !== 0 || y % ANGLE_STEP !== 0;
  if (cubes.some(isTilted) || model.bones.some(({ rotation }) => rotation?.some((degrees) => degrees !== 0))) {
    throw new InputError(
      `${model.description.identifier}: cannot be ported: only cubes may turn, about the upright axis, by multiples of ${ANGLE_STEP}°.`,
    );
  }
  return cubes.map((cube) => elementOf(model, cube, variableOf));
}
