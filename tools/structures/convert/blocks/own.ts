/** The add-on's blocks. In Java their states are properties without a namespace, and a direction is `facing`. */
import { BLOCKS } from "../../../shared/design/default-pieces.ts";
import { defaultStates } from "../../../shared/structures/default-states.ts";
import type { PaletteEntry } from "../../../shared/structures/mcstructure.ts";
import { ARM_STATES, VALVE } from "../../../../scripts/content/machines/conduits.ts";
import { LOOSE } from "../../../../scripts/content/machines/formed.ts";
import { OURS } from "./block.ts";
import type { Block, Properties } from "./block.ts";

type Value = PaletteEntry["states"][string];

interface State {
  readonly state: string;
  readonly property: string;
  readonly values: readonly Value[];
}

/** In the order of Java's own indices. */
const DIRECTIONS: Readonly<Record<string, readonly string[]>> = {
  "minecraft:cardinal_direction": ["south", "west", "north", "east"],
  "minecraft:block_face": ["down", "up", "north", "south", "west", "east"],
};

/** These follow from a block's neighbours. Java works such states out when it draws, and has no metadata to spare for them. */
const DERIVED: readonly string[] = [...ARM_STATES, VALVE, ...Object.keys(LOOSE)];

const STATES: ReadonlyMap<string, readonly State[]> = new Map(
  BLOCKS.map(({ id, states }) => [
    id,
    [...(defaultStates(id)?.keys() ?? [])]
      .filter((state) => !DERIVED.includes(state))
      .map((state) => ({
        state,
        property: state in DIRECTIONS ? "facing" : state.replace(OURS, ""),
        values: DIRECTIONS[state] ?? states?.[state] ?? [],
      })),
  ]),
);

export const OWN_IDS = [...STATES.keys()];
export const isOwn = ({ name }: Block): boolean => STATES.has(name);

const statesOf = (name: string): readonly State[] => STATES.get(name) ?? [];
const placeOf = ({ property, values }: State, { properties }: Block): number =>
  Math.max(0, values.map(String).indexOf(properties[property] ?? ""));

export function ownShape(name: string): Readonly<Record<string, readonly string[]>> {
  return Object.fromEntries(statesOf(name).map(({ property, values }) => [property, values.map(String)]));
}

export function propertiesOfStates({ name, states }: PaletteEntry): Properties {
  return Object.fromEntries(statesOf(name).map(({ state, property }) => [property, String(states[state])]));
}

export function ownStates(block: Block): PaletteEntry["states"] {
  const derived = [...(defaultStates(block.name) ?? [])].filter(([state]) => DERIVED.includes(state));
  return Object.fromEntries([
    ...derived.map(([state, value = false]) => [state, value] as const),
    ...statesOf(block.name).map((each) => [each.state, each.values[placeOf(each, block)] ?? 0] as const),
  ]);
}

/** Counts through the states' values, the first state fastest. */
export function ownMeta(block: Block): number {
  return statesOf(block.name).reduceRight((meta, each) => meta * each.values.length + placeOf(each, block), 0);
}

export function propertiesOfMeta(name: string, meta: number): Properties {
  let rest = meta;
  return Object.fromEntries(
    statesOf(name).map(({ property, values }) => {
      const value = values[rest % values.length];
      rest = Math.floor(rest / values.length);
      return [property, String(value)];
    }),
  );
}
