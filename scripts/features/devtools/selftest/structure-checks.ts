/** How the game places structures, and each of the add-on's own. */
import { BlockVolume, world } from "@minecraft/server";
import { ENERGITE } from "../../../content/elements.ts";
import { HAZARD_SIGN } from "../../../content/ids.ts";
import { STRUCTURES, type Layout, type StructureName } from "../../../content/sites.ts";
import { permutationOf, stateOf, type BlockStates } from "../../../platform/cached-dimension.ts";
import { say } from "../../../platform/messages.ts";
import { areAllNamed } from "../../../platform/unbreakable.ts";
import { offset } from "../../../rules/geometry.ts";
import { boxAt, encloses, volumeOf } from "../../../rules/site-boxes.ts";
import { containerOf } from "../../industry/index.ts";
import { anchorIn, layoutOf, placeSlice } from "../../sites/index.ts";
import {
  allTrue,
  matchSwitch,
  passIf,
  skipped,
  switchResult,
  waitUntil,
  type Check,
  type CheckResult,
  type Steps,
} from "./check.ts";
import { HOOK_TICKS } from "./hook-checks.ts";
import type { Lab } from "./lab.ts";
import { STONE, type Cell } from "./workbench.ts";

/** In memory, and for less than a tick. */
const DRAFT = "energatives_selftest:draft";
const CORNER: Cell = [1, 0, 1];
const FACE = "minecraft:block_face";
const CALLS_PER_SLICE = 12;
const CALLS_PER_CHEST = 8;
/** Their chests have no loot table. */
const WITHOUT_LOOT: readonly StructureName[] = ["range", "reactor"];

/** Three cells along x and two along z, with the block in its north-east corner. */
function placeDraft(lab: Lab, quarters: number, id: string, states?: BlockStates): void {
  const draft = world.structureManager.createEmpty(DRAFT, { x: 3, y: 1, z: 2 });
  try {
    draft.setBlockPermutation({ x: 2, y: 0, z: 0 }, permutationOf(id, states));
    placeSlice(lab.dimension, { ...boxAt(lab.at(CORNER), [3, 1, 2]), structure: DRAFT, quarters });
  } finally {
    world.structureManager.delete(DRAFT);
  }
}

function cellsOf(lab: Lab, id: string): Cell[] {
  return lab.dimension
    .find(lab.at([0, 0, 0]), lab.at([6, 0, 6]), { includeTypes: [id] })
    .map((cell) => lab.cellOf(cell));
}

/** Placed, read and emptied in one tick, so that no anchor ticks, no water flows and no anvil falls. */
function trySlice(
  lab: Lab,
  name: StructureName,
  { id, at, size }: Layout["slices"][number],
): [blocks: number, anchors: number] {
  const { dimension, chests, services } = lab;
  const box = boxAt(lab.at([0, 0, 0]), size);
  try {
    services.budget.spend(volumeOf(box), CALLS_PER_SLICE);
    placeSlice(dimension, { ...box, structure: id });
    const looted = WITHOUT_LOOT.includes(name)
      ? []
      : dimension.find(box.from, box.to, { includeTypes: ["minecraft:chest"] });
    for (const cell of looted) {
      const container = containerOf(dimension.blockAt(cell));
      chests.placed++;
      if (container) chests.readable++;
      if (container && container.emptySlotsCount < container.size) chests.stocked++;
      services.budget.spend(0, CALLS_PER_CHEST);
    }
    const anchors = layoutOf(name).anchors.filter(({ role, at: [x, y, z] }) => {
      const cell = offset(box.from, x - at[0], y - at[1], z - at[2]);
      return encloses(box, cell) && anchorIn(dimension.blockAt(cell))?.role === role;
    });
    const blocks = dimension.native.getBlocks(new BlockVolume(box.from, box.to), { excludeTypes: ["minecraft:air"] });
    return [blocks.getCapacity(), anchors.length];
  } finally {
    lab.empty(box);
  }
}

function* tryStructure(lab: Lab, name: StructureName): Steps<CheckResult> {
  const layout = layoutOf(name);
  const seen = { slices: layout.slices.length, blocks: 0, anchors: 0 };
  for (const slice of layout.slices) {
    const [x, y, z] = slice.size;
    do {
      yield;
      // What popped off the last slice must not fall to the ground.
      lab.removeEntities();
    } while (!lab.services.budget.affords(x * y * z));
    const [blocks, anchors] = trySlice(lab, name, slice);
    seen.blocks += blocks;
    seen.anchors += anchors;
  }
  const expected = { ...seen, blocks: ">0", anchors: layout.anchors.length };
  return passIf(seen.blocks > 0 && seen.anchors === expected.anchors, expected, seen);
}

export const STRUCTURE_CHECKS: readonly Check<Lab>[] = [
  { name: "unlistedBlocksHaveTypes", run: () => switchResult(areAllNamed()) },
  {
    name: "structureRaisesOnPlace",
    *run(lab) {
      placeDraft(lab, 0, ENERGITE.block.id);
      const [cell] = cellsOf(lab, ENERGITE.block.id);
      if (!cell) throw new Error("a structure made in memory placed nothing");
      return allTrue({
        onPlace: yield* waitUntil(() => lab.services.zones.ofBlock(lab.place(cell)) !== undefined, HOOK_TICKS),
      });
    },
  },
  {
    name: "rotationTurnsTraitStates",
    run(lab) {
      // Set into stone, so that it has a wall to hang on whichever way it ends up.
      lab.fill([0, 0, 0], [4, 0, 4], STONE);
      placeDraft(lab, 1, HAZARD_SIGN, { [FACE]: "north" });
      const faces = cellsOf(lab, HAZARD_SIGN).map((cell) => stateOf(lab.block(cell).permutation, FACE));
      return matchSwitch(faces, { on: ["east"], off: ["north"] });
    },
  },
  ...STRUCTURES.map((name): Check<Lab> => ({ name: `place.${name}`, run: (lab) => tryStructure(lab, name) })),
  {
    name: "chestLoot",
    run({ chests }) {
      const { placed, readable, stocked } = chests;
      const areReadable = placed > 0 && readable === placed;
      if (areReadable && stocked < placed) return skipped(say("energatives.selftest.loot_unseen", stocked, placed));
      return passIf(areReadable, "placed=readable>0", chests);
    },
  },
];
