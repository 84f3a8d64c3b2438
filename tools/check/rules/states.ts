import { suggest } from "../../shared/io/suggest.ts";
import { finding, mention, unknownAmong, type Findings, type Known, type Place } from "../finding.ts";
import { MAX_STATE_VALUES, statesOf } from "../index/block-states.ts";
import type { BlockStates, StateValue, StateValues } from "../../shared/declarations.ts";
import { withNamespace } from "../index/definitions.ts";
import type { PackIndex } from "../index/pack-index.ts";

/** Above this many across all blocks, the game warns that the world will be slow. */
const MAX_PERMUTATIONS = 65_536;

export interface StateUse {
  readonly state: string;
  /** Absent where the state is only read. */
  readonly value?: unknown;
}

function allows(values: StateValues, value: unknown): boolean {
  return typeof values === "string" ? typeof value === values : values.includes(value as StateValue);
}

/** `owner` completes "Unknown state of …". */
export function* checkStateUses(place: Place, owner: string, states: BlockStates, uses: readonly StateUse[]): Findings {
  for (const { state, value } of uses) {
    const values = states.get(state);
    if (values === undefined) {
      const message = `Unknown state "${state}" of ${owner}.${suggest(state, [...states.keys()])}`;
      yield finding("block-state", place, message, state);
    } else if (value !== undefined && !allows(values, value)) {
      const allowed = typeof values === "string" ? `a ${values}` : values.map((one) => JSON.stringify(one)).join(", ");
      const message = `State "${state}" of ${owner} cannot be ${JSON.stringify(value)}. It takes ${allowed}.`;
      yield finding("block-state", place, message, state);
    }
  }
}

function knownBlocks({ blockStates }: PackIndex): Known {
  return { rule: "block-id", kind: "block", names: new Set(blockStates.keys()) };
}

export function checkBlockUse(index: PackIndex, place: Place, name: string, uses: readonly StateUse[]): Findings {
  const id = withNamespace(name);
  const states = index.blockStates.get(id);
  return states ? checkStateUses(place, id, states, uses) : unknownAmong(knownBlocks(index), [mention(place, id)]);
}

export function* checkStateLimits({ blocks }: PackIndex): Findings {
  let total = 0;
  for (const block of blocks) {
    const states = [...statesOf(block)];
    for (const [name, values] of states) {
      if (values.length <= MAX_STATE_VALUES) continue;
      const place = block.body.get("description", "states", name);
      yield finding("state-limit", place, `State "${name}" has more than ${MAX_STATE_VALUES} values.`, name);
    }
    const before = total;
    total += states.reduce((count, [, values]) => count * values.length, 1);
    if (before <= MAX_PERMUTATIONS && total > MAX_PERMUTATIONS) {
      const message = `With this block the pack has ${total} permutations, over the limit of ${MAX_PERMUTATIONS}.`;
      yield finding("state-limit", block.idNode, message);
    }
  }
}
