/** Blocks that the game accepts and then draws badly. */
import { finding, type Findings } from "../finding.ts";
import { componentsNamed, type Definition } from "../index/definitions.ts";
import type { JsonNode } from "../index/json-node.ts";
import { RP, type PackIndex } from "../index/pack-index.ts";
import { appearancesOf, unturnedCubes, type Appearance } from "./models.ts";
import { atlasEntries } from "./textures.ts";

const TWO_SIDED = ["alpha_test", "alpha_test_to_opaque", "double_sided"];
const CELL = { low: [-8, 0, -8], high: [8, 16, 8] };
/** The low and the high side of each axis. A model's x runs towards the west. */
const SIDES = [
  ["east", "west"],
  ["down", "up"],
  ["north", "south"],
] as const;

/** A flat rectangle, in a model's pixels. Its corners are equal along `axis`. */
interface Face {
  readonly side: string;
  readonly axis: number;
  readonly low: readonly number[];
  readonly high: readonly number[];
}

function facesOfBox(low: readonly number[], high: readonly number[]): Face[] {
  return SIDES.flatMap((sides, axis) =>
    sides.map((side, end) => {
      const level = (end === 0 ? low : high)[axis] ?? 0;
      const flattened = (corner: readonly number[]): number[] =>
        corner.map((at, along) => (along === axis ? level : at));
      return { side, axis, low: flattened(low), high: flattened(high) };
    }),
  );
}

const CELL_WALLS = facesOfBox(CELL.low, CELL.high);

function facesOfCube(cube: JsonNode): Face[] {
  const [origin, size, uv] = [cube.get("origin").numbers, cube.get("size").numbers, cube.get("uv")];
  const inflate = cube.get("inflate").number ?? 0;
  const faces = facesOfBox(
    origin.map((start) => start - inflate),
    origin.map((start, axis) => start + (size[axis] ?? 0) + inflate),
  );
  // With a rectangle of texture for each face, a face that has none is not drawn.
  return uv.exists && !uv.isList ? faces.filter(({ side }) => uv.get(side).exists) : faces;
}

function overlap(a: Face, b: Face): boolean {
  if (a.axis !== b.axis || a.low[a.axis] !== b.low[a.axis]) return false;
  return a.low.every(
    (low, axis) => axis === a.axis || Math.max(low, b.low[axis] ?? 0) < Math.min(a.high[axis] ?? 0, b.high[axis] ?? 0),
  );
}

/** Undefined for a model that the packs do not hold. */
function facesOf({ geometries }: PackIndex, geometry: JsonNode): Face[] | undefined {
  const name = geometry.textOr("identifier").text;
  if (name?.startsWith("minecraft:geometry.full_block")) return CELL_WALLS;
  const model = geometries.find(({ id }) => id === name);
  return model && unturnedCubes(model).flatMap(facesOfCube);
}

function instancesOf({ materials }: Appearance): JsonNode[] {
  return materials.children.filter((instance) => instance.get("texture").exists);
}

/** The back of a see-through face fights for the same pixels as any other face in its plane. */
function* checkCoplanarFaces(index: PackIndex, appearance: Appearance): Findings {
  const methods = instancesOf(appearance).map((instance) => instance.get("render_method"));
  const method = methods.find(({ text = "" }) => TWO_SIDED.includes(text));
  if (!method) return;
  const faces = facesOf(index, appearance.geometry) ?? [];
  const onWall = faces.find((face) => CELL_WALLS.some((wall) => overlap(face, wall)));
  const face = onWall ?? faces.find((one) => faces.some((other) => other !== one && overlap(one, other)));
  if (!face) return;
  const other = onWall ? "the next block's" : "another of the model";
  const message = `${String(method.text)} draws back faces, so the ${face.side} face flickers against ${other}. Use alpha_test_single_sided.`;
  yield finding("coplanar-faces", method, message);
}

/** False for a texture that is vanilla's or cannot be read. */
function isSolidTexture(index: PackIndex, key: string | undefined): boolean {
  const entry = atlasEntries(index, "terrain").find((candidate) => candidate.key === key);
  const paths = entry?.get("textures").oneOrMany.map((texture) => texture.textOr("path").text ?? "") ?? [];
  const images = paths.map((name) => index.images.get(`${RP}${name.replace(/\.png$/, "")}.png`));
  return images.length > 0 && images.every((image) => image?.data.every((byte, at) => at % 4 !== 3 || byte === 255));
}

function* checkAlphaTest(index: PackIndex, appearance: Appearance): Findings {
  const instances = instancesOf(appearance);
  const method = instances
    .map((instance) => instance.get("render_method"))
    .find(({ text }) => text === "alpha_test" || text === "alpha_test_single_sided");
  if (!method || !instances.every((instance) => isSolidTexture(index, instance.get("texture").text))) return;
  const message = `No texture here has a clear pixel, and ${String(method.text)} is not drawn at a distance. Use opaque.`;
  yield finding("needless-alpha-test", method, message);
}

function* checkShading(block: Definition): Findings {
  if (!componentsNamed([block], "light_emission").some(({ number = 0 }) => number > 0)) return;
  for (const instance of appearancesOf(block).flatMap(instancesOf)) {
    const missing = ["face_dimming", "ambient_occlusion"].filter((field) => !instance.get(field).exists);
    if (missing.length === 0) continue;
    yield finding(
      "block-shading",
      instance,
      `Write ${missing.join(" and ")}: a block that emits light has none by default.`,
    );
  }
}

function* checkSnow(index: PackIndex, block: Definition): Findings {
  if (componentsNamed([block], "precipitation_interactions").length > 0) return;
  const geometry = block.body.get("components", "minecraft:geometry");
  const faces = facesOf(index, geometry);
  if (!faces) return;
  const isFullTop = ({ side, low, high }: Face): boolean =>
    side === "up" &&
    CELL.high.every((edge, axis) => (high[axis] ?? 0) >= edge && (axis === 1 || (low[axis] ?? 0) <= -edge));
  if (faces.some(isFullTop)) return;
  const message = "Snow would build up in the air above this model. Give it minecraft:precipitation_interactions.";
  yield finding("floating-snow", geometry, message);
}

export function* checkBlockRendering(index: PackIndex): Findings {
  for (const block of index.blocks) {
    for (const appearance of appearancesOf(block)) {
      yield* checkCoplanarFaces(index, appearance);
      yield* checkAlphaTest(index, appearance);
    }
    yield* checkShading(block);
    yield* checkSnow(index, block);
  }
}
