import type * as mc from "@minecraft/server";
import { structureNamed, type Template } from "../content/structures.ts";
import type { Position, Rotation } from "../protocol.ts";
import { gameError } from "../runtime/errors.ts";
import { setup } from "../runtime/host.ts";
import { countBulk, countChangedBlocks } from "../runtime/meter.ts";
import { fault, faultAs, unimplemented } from "../runtime/problems.ts";
import { containerAt } from "../world/containers.ts";
import { memoryStructures, templateOf, type MemoryStructure } from "../world/memory-structures.ts";
import { cellOf, label } from "../world/geometry.ts";
import { fitsHeight, placeStructure } from "../world/structures.ts";
import { only, text, vector, whole } from "./arguments.ts";
import { BlockPermutation, permutationOf } from "./block-permutation.ts";
import { record } from "./guard.ts";
import { dimensionStateOf } from "./handles.ts";

const DEGREES: Record<string, Rotation> = { None: 0, Rotate90: 90, Rotate180: 180, Rotate270: 270 };

/** The declarations say that the part in unloaded chunks is queued, but a published test on a server lost it. */
function place(
  structure: string | mc.Structure,
  dimension: mc.Dimension,
  location: mc.Vector3,
  options: mc.StructurePlaceOptions = {},
): void {
  only(options, "StructurePlaceOptions", ["rotation", "includeEntities", "waterlogged"]);
  const { rotation = "None", includeEntities = true } = options;
  const degrees = DEGREES[rotation] ?? fault(`StructureRotation has no member "${rotation}".`);
  const id = text(structure, "A structure id");
  const inMemory = memoryStructures.get(id);
  const template = inMemory ? templateOf(inMemory) : structureNamed(id, faultAs("InvalidStructureError"));
  if (includeEntities && template.entities > 0) unimplemented("the entities of a structure");
  const corner = { dimension: dimensionStateOf(dimension), cell: cellOf(vector(location)) };
  if (!fitsHeight(template, corner)) {
    throw gameError("InvalidArgumentError", `${id} at ${label(corner.cell)} reaches outside the world's height.`);
  }
  countBulk(template.size.reduce((cells, side) => cells * side));
  countChangedBlocks(placeStructure(template, corner, degrees, {}));
}

const handles = new WeakMap<Template | MemoryStructure, mc.Structure>();

/** A structure is the same object each time the script meets it. */
function handleOf(structure: Template | MemoryStructure, members: Partial<mc.Structure>): mc.Structure {
  const handle = handles.get(structure) ?? record("Structure", members);
  handles.set(structure, handle);
  return handle;
}

function indexIn(id: string, size: Position, location: mc.Vector3): number {
  const { x, y, z } = cellOf(vector(location));
  if (Math.min(x, y, z) < 0 || x >= size[0] || y >= size[1] || z >= size[2]) {
    throw gameError("InvalidArgumentError", `${label({ x, y, z })} is outside ${id}.`);
  }
  return (x * size[1] + y) * size[2] + z;
}

function fileHandle(id: string, template: Template): mc.Structure {
  const { size, runs, palette } = template;
  const getBlockPermutation = (location: mc.Vector3): mc.BlockPermutation | undefined => {
    let ahead = indexIn(id, size, location);
    const [entry = -1] = runs.find(([, cells]) => (ahead -= cells) < 0) ?? [];
    const block = palette[entry];
    return block && new BlockPermutation(block);
  };
  return handleOf(template, { getBlockPermutation });
}

function memoryStructureHandle(id: string, structure: MemoryStructure): mc.Structure {
  const setBlockPermutation = (location: mc.Vector3, permutation?: mc.BlockPermutation, waterlogged = false): void => {
    if (waterlogged) unimplemented("waterlogging");
    if (memoryStructures.get(id) !== structure) throw gameError("InvalidStructureError", `${id} has been deleted.`);
    const index = indexIn(id, structure.size, location);
    if (permutation) structure.cells.set(index, permutationOf(permutation));
    else structure.cells.delete(index);
  };
  const getBlockPermutation = (location: mc.Vector3): mc.BlockPermutation | undefined => {
    const block = structure.cells.get(indexIn(id, structure.size, location));
    return block && new BlockPermutation(block);
  };
  return handleOf(structure, { getBlockPermutation, setBlockPermutation });
}

function get(identifier: string): mc.Structure | undefined {
  const id = text(identifier, "A structure id");
  const structure = memoryStructures.get(id);
  if (structure) return memoryStructureHandle(id, structure);
  if (!setup.content.structures.includes(id)) return undefined;
  return fileHandle(id, structureNamed(id, fault));
}

function createEmpty(identifier: string, size: mc.Vector3, saveMode = "Memory"): mc.Structure {
  const id = text(identifier, "A structure id");
  if (saveMode !== "Memory") unimplemented("saving a structure to the world");
  if (!/^[^:]+:[^:]+$/.test(id) || memoryStructures.has(id) || setup.content.structures.includes(id)) {
    throw gameError("InvalidArgumentError", `"${id}" is taken or has no namespace.`);
  }
  const side = (axis: keyof mc.Vector3): number => whole(vector(size)[axis], "A structure's size", 1);
  const structure: MemoryStructure = { size: [side("x"), side("y"), side("z")], cells: new Map() };
  memoryStructures.set(id, structure);
  return memoryStructureHandle(id, structure);
}

/** One block without its entity's data, which is all that the engine's unbreakable blocks have. */
function createFromWorld(
  identifier: string,
  dimension: mc.Dimension,
  from: mc.Vector3,
  to: mc.Vector3,
  options: mc.StructureCreateOptions = {},
): mc.Structure {
  only(options, "StructureCreateOptions", ["includeEntities", "saveMode"]);
  const place = { dimension: dimensionStateOf(dimension), cell: cellOf(vector(from)) };
  const isOneBlock = label(place.cell) === label(cellOf(vector(to))) && place.dimension.isLoaded(place.cell);
  if (!isOneBlock || options.includeEntities !== false || containerAt(place))
    unimplemented("copying more than one plain, loaded block into a structure");
  const structure = createEmpty(identifier, { x: 1, y: 1, z: 1 }, options.saveMode ?? "World");
  memoryStructures.get(identifier)?.cells.set(0, place.dimension.blockAt(place.cell));
  return structure;
}

function remove(structure: string | mc.Structure): boolean {
  const id = text(structure, "A structure id");
  if (setup.content.structures.includes(id)) throw gameError("InvalidArgumentError", `${id} belongs to a pack.`);
  return memoryStructures.delete(id);
}

export function structureManager(): mc.StructureManager {
  const getPackStructureIds = (): string[] => [...setup.content.structures];
  return record("StructureManager", { place, get, createEmpty, createFromWorld, delete: remove, getPackStructureIds });
}
