/** A block's geometry and the materials that cover it. */
import { finding, mention, unknownAmong, type Findings } from "../finding.ts";
import { componentSets, componentsNamed, idsOf, type Definition } from "../index/definitions.ts";
import { mentionsIn, type JsonNode } from "../index/json-node.ts";
import type { PackIndex } from "../index/pack-index.ts";
import { words } from "../vanilla/words.ts";

const BUILT_IN = words("full_block full_block_v1 cross", "minecraft:geometry.");
const FACES = words("up down north south east west");
const MAX_PIXELS = 30;
const MAX_MATERIALS = 64;
/** Along x, y and z, in a model's pixels. */
const CELL = [
  [-8, 8],
  [0, 16],
  [-8, 8],
] as const;

export interface Appearance {
  readonly geometry: JsonNode;
  readonly materials: JsonNode;
}

/** Each way the block can be drawn: a permutation inherits from the base what it does not set. */
export function appearancesOf(block: Definition): Appearance[] {
  const base = block.body.get("components");
  const pick = (set: JsonNode, key: string): JsonNode => (set.get(key).exists ? set : base).get(key);
  return [
    ...componentSets(block).map((set) => ({
      geometry: pick(set, "minecraft:geometry"),
      materials: pick(set, "minecraft:material_instances"),
    })),
    ...componentsNamed([block], "item_visual", "embedded_visual").map((visual) => ({
      geometry: visual.get("geometry"),
      materials: visual.get("material_instances"),
    })),
  ];
}

function* checkMaterials(materials: JsonNode): Findings {
  const names = new Set(materials.children.map(({ key }) => key));
  yield* unknownAmong({ rule: "geometry-part", kind: "material instance", names }, mentionsIn(materials.children));
  const instances = materials.children.filter(({ text }) => text === undefined);
  const methods = new Set(instances.map((instance) => instance.get("render_method").text ?? "opaque"));
  if (methods.size > 1) {
    const message = `A block's materials must share one render method, but these mix ${[...methods].join(" and ")}.`;
    yield finding("render-method", materials, message);
  }
  if (names.size > MAX_MATERIALS) {
    yield finding(
      "geometry-part",
      materials,
      `It has ${names.size} material instances; a block may have ${MAX_MATERIALS}.`,
    );
  }
  const bare = FACES.filter((face) => !names.has(face));
  if (materials.exists && !names.has("*") && bare.length > 0) {
    yield finding("geometry-part", materials, `Without "*" there is no material for ${bare.join(", ")}.`);
  }
}

/** Turned cubes are left out: their true bounds depend on how the game composes rotations. */
export function unturnedCubes(model: Definition): JsonNode[] {
  const bones = model.body.get("bones").children;
  const isTurned = (part: JsonNode): boolean => part.get("rotation").numbers.some((degrees) => degrees !== 0);
  const turned = new Set(bones.filter(isTurned).map((bone) => bone.get("name").text));
  for (const name of turned) {
    for (const bone of bones) if (bone.get("parent").text === name) turned.add(bone.get("name").text);
  }
  return bones
    .filter((bone) => !turned.has(bone.get("name").text))
    .flatMap((bone) => bone.get("cubes").children)
    .filter((cube) => !isTurned(cube));
}

function boundsProblem(low: number, high: number, axis: 0 | 1 | 2): string | undefined {
  const [label, [start, end]] = ["xyz".charAt(axis), CELL[axis]];
  if (high - low > MAX_PIXELS)
    return `spans ${high - low} pixels along ${label}; a block's model may span ${MAX_PIXELS}`;
  const reach = Math.max(high, -low);
  if (reach > MAX_PIXELS) return `reaches ${reach} pixels from its origin along ${label}; the limit is ${MAX_PIXELS}`;
  return high < start || low > end ? `lies wholly outside its cell along ${label}` : undefined;
}

function* checkBounds(model: Definition): Findings {
  const cubes = unturnedCubes(model);
  if (cubes.length === 0) return;
  for (const axis of [0, 1, 2] as const) {
    const edges = cubes.flatMap((cube) => {
      const [start = 0, size = 0] = [cube.get("origin").numbers[axis], cube.get("size").numbers[axis]];
      const inflate = cube.get("inflate").number ?? 0;
      return [start - inflate, start + size + inflate];
    });
    const problem = boundsProblem(Math.min(...edges), Math.max(...edges), axis);
    if (problem) yield finding("geometry-bounds", model.idNode, `"${model.id}" ${problem}.`, model.id);
  }
}

function* checkParts({ geometry, materials }: Appearance, model: Definition): Findings {
  const bones = new Set(model.body.get("bones").children.map((bone) => bone.get("name").text ?? ""));
  const shown = geometry.get("bone_visibility").children.map((bone) => mention(bone, bone.key));
  const parents = mentionsIn(model.body.get("bones").children.map((bone) => bone.get("parent")));
  yield* unknownAmong({ rule: "geometry-part", kind: "bone", names: bones }, [...shown, ...parents]);

  // "*" covers every material that the block does not define.
  if (materials.get("*").exists) return;
  const used = mentionsIn(model.body.findAll("material_instance"));
  const names = new Set([...FACES, ...materials.children.map(({ key }) => key)]);
  const advice = `${materials.file} defines neither it nor "*".`;
  yield* unknownAmong({ rule: "geometry-part", kind: "material instance", names, advice }, used);
}

export function* checkModels({ blocks, geometries }: PackIndex): Findings {
  const known = { rule: "geometry-id", kind: "geometry", names: new Set([...BUILT_IN, ...idsOf(geometries)]) } as const;
  const measured = new Set<Definition>();
  for (const appearance of blocks.flatMap(appearancesOf)) {
    const id = appearance.geometry.textOr("identifier");
    yield* unknownAmong(known, mentionsIn([id]));
    yield* checkMaterials(appearance.materials);
    const model = geometries.find((candidate) => candidate.id === id.text);
    if (!model) continue;
    if (!measured.has(model)) yield* checkBounds(model);
    measured.add(model);
    yield* checkParts(appearance, model);
  }
}
