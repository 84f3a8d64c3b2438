/** Volumes, fills, searches and structures. */
import {
  BlockPermutation,
  BlockVolume,
  ListBlockVolume,
  StructureRotation,
  world,
  type BlockQueryOptions,
  type Structure,
  type Vector3,
} from "@minecraft/server";
import { STONE, type Cell, type Workbench } from "../workbench.ts";
import { FAR, partsOf, throws, UNKNOWN_ID, vanilla, xyz, type ProbeTable } from "./probe.ts";

const DIRT = vanilla("dirt");
const LOG = vanilla("oak_log");
const ORIGIN = xyz(0, 0, 0);
/** In memory, and for less than a tick. */
const DRAFT = "probe:draft";

const box = (): BlockVolume => new BlockVolume(xyz(2, 1, 0), xyz(0, 0, 1));
const list = (): ListBlockVolume => new ListBlockVolume([xyz(3, 0, 0), xyz(1, 2, 0), xyz(3, 0, 0), xyz(0.5, -1.5, 2)]);
const unloaded = (): BlockVolume => new BlockVolume(FAR, FAR);
const labelsOf = (cells: Iterable<Vector3>): string => [...cells].map((cell) => partsOf(cell).join("")).join(" ");

/** Twelve cells, of which two are logs and the rest dirt. */
function dirtWithLogs(bench: Workbench): BlockVolume {
  bench.fill([0, 0, 0], [2, 1, 1], DIRT);
  bench.fill([0, 1, 0], [0, 1, 1], LOG);
  return bench.volume([0, 0, 0], [2, 1, 1]);
}

/** Sorted, since the game keeps no order. */
function cellsFound(bench: Workbench, volume: BlockVolume, options: BlockQueryOptions): string[] {
  const found = bench.native.getBlocks(volume, options).getBlockLocationIterator();
  return [...found].map((cell) => bench.cellOf(cell).join("")).sort();
}

export function closestInCube(bench: Workbench, closest: number, from: Cell): string[] {
  bench.fill([0, 0, 0], [2, 2, 2], DIRT);
  return cellsFound(bench, bench.volume([0, 0, 0], [2, 2, 2]), {
    includeTypes: [DIRT],
    closest,
    location: bench.at(from),
  });
}

/** Three cells by two by two, with stone in the first corner and a log along x in the opposite one of its floor. */
function withDraft(use: (draft: Structure, bench: Workbench) => unknown): (bench: Workbench) => unknown {
  return (bench) => {
    const draft = world.structureManager.createEmpty(DRAFT, xyz(3, 2, 2));
    try {
      draft.setBlockPermutation(ORIGIN, BlockPermutation.resolve(STONE));
      draft.setBlockPermutation(xyz(2, 0, 1), BlockPermutation.resolve(LOG, { pillar_axis: "x" }));
      return use(draft, bench);
    } finally {
      world.structureManager.delete(DRAFT);
    }
  };
}

function placeDraft(rotation: StructureRotation, stone: Cell, log: Cell): (bench: Workbench) => unknown {
  return withDraft((_draft, bench) => {
    world.structureManager.place(DRAFT, bench.native, bench.at([0, 0, 0]), { rotation });
    return [bench.block(stone).typeId, bench.block(log).permutation.getAllStates().pillar_axis];
  });
}

export const VOLUME_PROBES: ProbeTable = {
  "BlockVolume.constructor BlockVolumeBase.getCapacity": [
    ["JSP block-volumes 23", 36, () => new BlockVolume(xyz(0.7, -0.2, 1.5), xyz(2.1, 1.9, -1.5)).getCapacity()],
    ["JSP block-volumes 27", 12, () => box().getCapacity()],
  ],
  "ListBlockVolume.constructor BlockVolumeBase.getCapacity": [
    ["JSP block-volumes 47", 3, () => list().getCapacity()],
    ["JSP block-volumes 55", 0, () => new ListBlockVolume([]).getCapacity()],
  ],
  "BlockVolumeBase.isInside": [
    ["JSP block-volumes 29", [true, false], () => [box().isInside(xyz(1, 1, 1)), box().isInside(xyz(3, 0, 0))]],
    ["JSP block-volumes 30", true, () => box().isInside(xyz(2.9, 1.5, 0.2))],
    ["JSP block-volumes 50", [true, false], () => [list().isInside(xyz(1, 2, 0)), list().isInside(xyz(2, 1, 0))]],
  ],
  "BlockVolumeBase.getBlockLocationIterator": [
    [
      "JSP block-volumes 31",
      "000 100 200 001 101 201 010 110 210 011 111 211",
      () => labelsOf(box().getBlockLocationIterator()),
    ],
    [
      "JSP block-volumes 46",
      ["0-22", "120", "300"],
      () => labelsOf(list().getBlockLocationIterator()).split(" ").sort(),
    ],
  ],
  "BlockVolumeBase.getClosest": [
    ["JSP block-volumes 32", "100 110 101 000", () => labelsOf(box().getClosest(4, xyz(1, 0, 0)))],
    ["JSP block-volumes 34", 12, () => box().getClosest(50, ORIGIN).length],
    ["JSP block-volumes 35", "201 200", () => labelsOf(box().getClosest(2, xyz(1.6, 0.4, 0.5)))],
    ["JSP block-volumes 61", [], () => new ListBlockVolume([]).getClosest(1, ORIGIN)],
  ],
  "Dimension.fillBlocks": [
    ["JSP dimension-volumes 1", 12, (b) => b.fill([0, 0, 0], [2, 1, 1], STONE)],
    [
      "JSP dimension-volumes 3",
      10,
      (b) => b.native.fillBlocks(dirtWithLogs(b), STONE, { blockFilter: { includeTypes: [DIRT] } }).getCapacity(),
    ],
    ["JSP dimension-volumes 5", throws("UnloadedChunksError"), (b) => b.native.fillBlocks(unloaded(), STONE)],
    [
      "LK probe-sculk 4a",
      [75, 75, 0],
      (b) => [STONE, vanilla("air"), vanilla("air")].map((id) => b.fill([0, 0, 0], [4, 2, 4], id)),
    ],
    [
      "LK probe-sculk 4b",
      10,
      (b) => b.native.fillBlocks(dirtWithLogs(b), STONE, { blockFilter: { excludeTypes: [LOG] } }).getCapacity(),
    ],
    [
      "LK probe-sculk 4e",
      [2, true],
      (b) => [
        b.native.fillBlocks(new ListBlockVolume([b.at([0, 0, 0]), b.at([2, 0, 0])]), STONE).getCapacity(),
        b.block([1, 0, 0]).isAir,
      ],
    ],
    [
      "LK probe-sculk 4f",
      0,
      (b) => b.native.fillBlocks(unloaded(), STONE, { ignoreChunkBoundErrors: true }).getCapacity(),
    ],
  ],
  "Dimension.containsBlock": [
    [
      "JSP dimension-volumes 6a",
      [true, false],
      (b) => [DIRT, STONE].map((id) => b.native.containsBlock(dirtWithLogs(b), { includeTypes: [id] })),
    ],
    ["JSP dimension-volumes 6b", true, (b) => b.native.containsBlock(dirtWithLogs(b), { excludeTypes: [DIRT] })],
    [
      "JSP dimension-volumes 7",
      throws("UnloadedChunksError"),
      (b) => b.native.containsBlock(unloaded(), { includeTypes: [STONE] }),
    ],
  ],
  "Dimension.getBlocks": [
    ["JSP dimension-volumes 8", ["010", "011"], (b) => cellsFound(b, dirtWithLogs(b), { includeTypes: [LOG] })],
    ["JSP dimension-volumes 10a", ["211"], (b) => closestInCube(b, 1, [3, 1, 1])],
    [
      "JSP dimension-volumes 10b",
      ["011", "101", "110", "111", "112", "121", "211"],
      (b) => closestInCube(b, 7, [1, 1, 1]),
    ],
  ],
  "StructureManager.get": [
    ["JSP structures 2", undefined, () => world.structureManager.get(UNKNOWN_ID)],
    [
      "JSP structures 9",
      true,
      withDraft(() => world.structureManager.get(DRAFT) === world.structureManager.get(DRAFT)),
    ],
  ],
  "StructureManager.delete": [
    ["JSP structures 3", false, () => world.structureManager.delete(UNKNOWN_ID)],
    [
      "JSP structures 30",
      [true, undefined],
      withDraft(() => [world.structureManager.delete(DRAFT), world.structureManager.get(DRAFT)]),
    ],
  ],
  "StructureManager.createEmpty Structure.getBlockPermutation Structure.setBlockPermutation": [
    [
      "JSP structures 16",
      throws("InvalidArgumentError"),
      withDraft((draft) => draft.getBlockPermutation(xyz(3, 0, 0))),
    ],
    ["JSP structures 19", STONE, withDraft((draft) => draft.getBlockPermutation(ORIGIN)?.type.id)],
    ["JSP structures 28", undefined, withDraft((draft) => draft.getBlockPermutation(xyz(1, 1, 1)))],
  ],
  "StructureManager.place": [
    ["JSP structures 22", [STONE, "x"], placeDraft(StructureRotation.None, [0, 0, 0], [2, 0, 1])],
    ["JSP structures 23", [STONE, "z"], placeDraft(StructureRotation.Rotate90, [1, 0, 0], [0, 0, 2])],
  ],
};
