/** A Bedrock model's cubes as the elements of a Java one. */
import { boxOf, pivotOf, surfaceOf, type Cube, type Model } from "../../structures/render/geometry.ts";
import { FACES, type Box, type Face } from "../../structures/render/mesh.ts";

const PIXELS = 16;
const MAX_ANGLE = 45;
/** An element may reach one block beyond its own. */
const [LOWEST, HIGHEST] = [-PIXELS, 2 * PIXELS];
/** An element turns by a multiple of this, and by 45° at most, so its quarter turns are made in its coordinates. */
const ANGLE_STEP = 22.5;
/** Anticlockwise from above, as Java's angles run. */
const AROUND: readonly Face[] = ["north", "west", "south", "east"];

function quarterTurned([x0, y0, z0, x1, y1, z1]: Box, x: number, z: number): Box {
  return [x + z0 - z, y0, z - x1 + x, x + z1 - z, y1, z - x0 + x];
}

interface Placement {
  readonly box: Box;
  /** About the upright axis, and already made in `box`. */
  readonly quarters: number;
  readonly rotation?: { readonly origin: readonly number[]; readonly axis: string; readonly angle: number };
}

/** Nothing for a cube that is beyond Java's limits. */
function placementOf(cube: Cube): Placement | undefined {
  const [x, y, z] = cube.rotation ?? [0, 0, 0];
  const turns = Object.entries({ x: -x, y: -y, z }).filter(([, degrees]) => degrees !== 0);
  const [axis, degrees] = turns[0] ?? ["y", 0];
  const angle = axis === "y" ? degrees - 90 * Math.round(degrees / 90) : degrees;
  if (turns.length > 1 || angle % ANGLE_STEP !== 0 || Math.abs(angle) > MAX_ANGLE) return undefined;
  const quarters = ((((degrees - angle) / 90) % 4) + 4) % 4;
  const pivot = pivotOf(cube);
  const origin = [PIXELS / 2 - pivot[0], pivot[1], PIXELS / 2 + pivot[2]] as const;
  let box = boxOf(cube);
  for (let turn = 0; turn < quarters; turn++) box = quarterTurned(box, origin[0], origin[2]);
  if (box.some((part) => part < LOWEST || part > HIGHEST)) return undefined;
  return { box, quarters, rotation: angle === 0 ? undefined : { origin, axis, angle } };
}

/** Java has no bones, so a cube in a turned bone is beyond its limits too. */
function placedCubes({ bones }: Model): (readonly [Cube, Placement])[] {
  const turned = new Set(bones.filter(({ rotation }) => rotation?.some((degrees) => degrees !== 0)));
  for (const { name } of turned) for (const bone of bones) if (bone.parent === name) turned.add(bone);
  return bones
    .flatMap((bone) => (turned.has(bone) ? [] : bone.cubes))
    .flatMap((cube) => {
      const placement = placementOf(cube);
      return placement ? [[cube, placement] as const] : [];
    });
}

function elementOf(
  model: Model,
  cube: Cube,
  { box, quarters, rotation }: Placement,
  variableOf: (material: string) => string,
): object {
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
    rotation,
    faces: Object.fromEntries(faces) as object,
  };
}

export function elementsOf(model: Model, variableOf: (material: string) => string): object[] {
  return placedCubes(model).map(([cube, placement]) => elementOf(model, cube, placement, variableOf));
}

export function cubesLeftOut(model: Model): number {
  return model.bones.flatMap(({ cubes }) => cubes).length - placedCubes(model).length;
}
