/** Gives the blocks of a whole multiblock their pieces of its model, and takes them back when it is broken. */
import type { Block } from "@minecraft/server";
import {
  COLUMN,
  formedStates,
  FRONT,
  LAYER,
  LOOSE,
  PART_COMPONENT,
  slotsOf,
  type Look,
  type Multiblock,
  type Slot,
} from "../../../content/machines/formed.ts";
import { isRefreshDue } from "../../../platform/cache.ts";
import { permutationOf, setStates, stateOf, typeIdOf } from "../../../platform/cached-dimension.ts";
import type { BlockHooks } from "../../../platform/components.ts";
import type { Platform } from "../../../platform/platform.ts";
import { placeAt, placeOf, type Place } from "../../../platform/store.ts";
import { Throttle } from "../../../platform/throttle.ts";
import { cellKey, distance } from "../../../rules/geometry.ts";
import { partsOf } from "../../../rules/multiblock.ts";
import { boxAround } from "../../../rules/site-boxes.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Behaviour } from "./behaviour.ts";
import type { Machine } from "./machine.ts";
import type { CheckResult, FoundPart, MultiblockChecker } from "./multiblock-checker.ts";

/** No part is farther than this from its controller. */
const REACH = 4;
const HOOKS_PER_TICK = 32;

interface Shown {
  /** Absent until the blocks have been read, and again when one of them has changed. */
  result?: CheckResult;
  /** The checker's own last reading, by which a new one is noticed. */
  checked?: CheckResult;
  /** What each part was last given, so that an update which changes nothing calls nothing. */
  readonly given: Map<Slot, string>;
  /** While every part has been given its piece: the blocks that were found, and the look. */
  finished?: { readonly found: readonly FoundPart[]; readonly look: string | undefined };
}

/** Only a block that shows this machine's piece, because two layouts may overlap. */
function loosen(machine: Machine, slot: Slot, block: Block): void {
  const states = block.permutation.getAllStates();
  if (states[LAYER] === slot.layer && states[COLUMN] === slot.column && states[FRONT] === machine.record.facing)
    setStates(block, block.typeId, LOOSE);
}

/** Without a `look`, the multiblock is not whole. Returns whether the part now has its piece. */
function show(
  multiblock: Multiblock,
  machine: Machine,
  slot: Slot,
  { block, typeId }: FoundPart,
  shown: Shown,
  look?: Look,
): boolean {
  const states = look && formedStates(multiblock, slot, typeId, machine.record.facing, look);
  const key = JSON.stringify([typeId, states]);
  if (shown.given.get(slot) === key) return true;
  // The reading may be seconds old, and writing would bring back a block that has been mined since.
  if (!block || typeIdOf(block) !== typeId) return false;
  if (!states) loosen(machine, slot, block);
  else if (shown.given.has(slot)) block.setPermutation(permutationOf(typeId, states));
  // After a load it may have these states already.
  else setStates(block, typeId, states);
  shown.given.set(slot, key);
  return true;
}

export class MultiblockModels {
  readonly partHooks: Throttle;
  private readonly shown = new Map<Machine, Shown>();

  constructor(platform: Platform) {
    this.partHooks = new Throttle(platform, "parts of multiblocks", HOOKS_PER_TICK);
  }

  /** An idle machine does not read its blocks, so they report their own changes. */
  noticeChange(place: Place): void {
    for (const [{ place: controller }, shown] of this.shown) {
      if (controller.dimension === place.dimension && distance(controller, place) <= REACH) shown.result = undefined;
    }
  }

  behaviour(multiblock: Multiblock, checker: MultiblockChecker, lookOf: (machine: Machine) => Look): Behaviour {
    const slots = slotsOf(multiblock);
    const modelled = [...new Set(slots.flatMap((slot) => slot.blocks))];
    return {
      afterUpdate: (machine) => {
        const shown = this.refresh(machine, checker);
        const look = shown.result?.fault ? undefined : lookOf(machine);
        const [found, lookKey, { finished }] = [shown.result?.found ?? [], JSON.stringify(look), shown];
        const areShown = found.map((part, index) => {
          if (finished?.found[index] === part && finished.look === lookKey) return true;
          const slot = slots[index];
          return !slot?.blocks.includes(part.typeId) || show(multiblock, machine, slot, part, shown, look);
        });
        shown.finished = areShown.includes(false) ? undefined : { found, look: lookKey };
      },
      onRemoved: (machine) => {
        this.shown.delete(machine);
        const cells = partsOf(multiblock.layout, machine.place, machine.record.facing).map(({ cell }) => cell);
        const { from, to } = boxAround(cells);
        // What removed the controller may have removed hundreds more, and their parts too.
        const standing = new Set(machine.dimension.findAll(from, to, modelled).map(cellKey));
        cells.forEach((cell, index) => {
          const slot = slots[index];
          const block = standing.has(cellKey(cell)) ? machine.dimension.blockAt(cell) : undefined;
          if (slot && block) loosen(machine, slot, block);
          // Two presses may share a column.
          this.noticeChange(placeAt(machine.place.dimension, cell));
        });
      },
    };
  }

  private refresh(machine: Machine, checker: MultiblockChecker): Shown {
    const shown: Shown = this.shown.get(machine) ?? { given: new Map() };
    this.shown.set(machine, shown);
    const checked = checker.latest(machine);
    if (!shown.result || isRefreshDue("multiblockModel", machine.updates, TICKS_PER_SECOND)) {
      shown.result = checker.inspect(machine);
      shown.given.clear();
      shown.finished = undefined;
    } else if (checked && checked !== shown.checked) shown.result = checked;
    shown.checked = checked;
    return shown;
  }
}

export const MULTIBLOCK_PART_HOOKS: BlockHooks<{ readonly multiblockModels: MultiblockModels }> = {
  name: PART_COMPONENT,
  queue: ({ multiblockModels }) => multiblockModels.partHooks,
  onPlace({ multiblockModels }, block, { previousBlock }) {
    const typeId = block.typeId;
    // A state change may raise this hook too.
    if (previousBlock.type.id === typeId) return;
    // A copy of a formed block, made by a command or a structure, belongs to no machine yet.
    if (stateOf(block.permutation, LAYER)) setStates(block, typeId, LOOSE);
    multiblockModels.noticeChange(placeOf(block));
  },
  onBreak: ({ multiblockModels }, block) => multiblockModels.noticeChange(placeOf(block)),
};
