import type * as mc from "@minecraft/server";
import { matchesBlock, resolvePermutation, type Permutation } from "../content/block-types.ts";
import type { States } from "../protocol.ts";
import { fault } from "../runtime/problems.ts";
import { instance, text } from "./arguments.ts";
import { INNER, record } from "./guard.ts";

/** The game still reports the states that told these blocks apart before each had an id. Others may have some too. */
const LEGACY_STATES: Partial<Record<string, States>> = {
  "minecraft:dirt": { dirt_type: "normal" },
  "minecraft:oak_log": { old_log_type: "oak" },
  "minecraft:oak_planks": { wood_type: "oak" },
  "minecraft:stone": { stone_type: "stone" },
};

export function permutationOf(handle: unknown): Permutation {
  return instance(handle, BlockPermutation, "a BlockPermutation")[INNER];
}

export interface BlockPermutation extends mc.BlockPermutation {}
export class BlockPermutation {
  readonly [INNER]: Permutation;

  constructor(permutation: Permutation) {
    this[INNER] = permutation;
  }

  static resolve(id: string, states: States = {}): BlockPermutation {
    return new BlockPermutation(resolvePermutation(text(id, "A block id"), states, fault));
  }

  get type(): mc.BlockType {
    return record("BlockType", { id: this[INNER].id });
  }

  matches(id: string, states: object = {}): boolean {
    return matchesBlock(this[INNER], text(id, "A block id"), states as States, fault);
  }

  getAllStates(): States {
    return { ...LEGACY_STATES[this[INNER].id], ...this[INNER].states };
  }

  /** The declared result depends on a list of vanilla names that custom states are not in. */
  getState(name: string): never {
    return this[INNER].states[name] as never;
  }

  withState(name: string, value: States[string] | undefined): mc.BlockPermutation {
    const { id, states } = this[INNER];
    const given = value ?? fault(`The state "${name}" needs a value.`);
    return new BlockPermutation(resolvePermutation(id, { ...states, [name]: given }, fault));
  }
}
