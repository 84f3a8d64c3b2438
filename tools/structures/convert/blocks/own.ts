/** The add-on's blocks. In Java their states are properties without a namespace, and a direction is `facing`. */
import { BLOCKS } from "../../../shared/design/default-pieces.ts";
import { defaultStates } from "../../../shared/structures/default-states.ts";
import type { PaletteEntry } from "../../../shared/structures/mcstructure.ts";
import { ARM_STATES, VALVE } from "../../../../scripts/content/machines/conduits.ts";
import { LOOSE } from "../../../../scripts/content/machines/formed.ts";
import { OURS, type Block, type Properties, type Shape } from "./block.ts";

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

export const isDerived = (property: string): boolean => DERIVED.includes(OURS + property);

const STATES: ReadonlyMap<string, readonly State[]> = new Map(
  BLOCKS.map(({ id, states }) => [
    id,
    [...(defaultStates(id)?.keys() ?? [])].map((state) => ({
      state,
      property: state in DIRECTIONS ? "facing" : state.replace(OURS, ""),
      values: DIRECTIONS[state] ?? states?.[state] ?? [],
    })),
  ]),
);

export const OWN_IDS = [...STATES.keys()];
export const isOwn = ({ name }: Block): boolean => STATES.has(name);

const statesOf = (name: string): readonly State[] => STATES.get(name) ?? [];
const statesInMeta = (name: string): readonly State[] => statesOf(name).filter(({ property }) => !isDerived(property));
const placeOf = ({ property, values }: State, { properties }: Block): number =>
  Math.max(0, values.map(String).indexOf(properties[property] ?? ""));

const shapeOfStates = (states: readonly State[]): Shape =>
  Object.fromEntries(states.map(({ property, values }) => [property, values.map(String)]));

/** Every property of each block. */
export const OWN_SHAPES: ReadonlyMap<string, Shape> = new Map(
  [...STATES].map(([name, states]) => [name, shapeOfStates(states)]),
);

/** The properties that 1.12.2's metadata holds. */
export function ownShape(name: string): Shape {
  return shapeOfStates(statesInMeta(name));
}

/** Takes Bedrock's names for the states too, which Amulet keeps in Java's files, and a flag as a byte. */
export function ownProperties(name: string, given: Properties): Properties {
  const properties = Object.entries(given).map(([key, text]) => {
    const found = statesOf(name).find(({ state, property }) => key === state || key === property);
    const value = text.replace(/^"(.*)"$|^(\d+)b$/, "$1$2");
    const isByte = typeof found?.values[0] === "boolean" && /^[01]$/.test(value);
    return [found?.property ?? key, isByte ? String(value === "1") : value] as const;
  });
  return Object.fromEntries(properties);
}

export function ownStates(block: Block): PaletteEntry["states"] {
  return Object.fromEntries(statesOf(block.name).map((each) => [each.state, each.values[placeOf(each, block)] ?? 0]));
}

/** Counts through the states' values, the first state fastest. */
export function ownMeta(block: Block): number {
  return statesInMeta(block.name).reduceRight((meta, each) => meta * each.values.length + placeOf(each, block), 0);
}

export function propertiesOfMeta(name: string, meta: number): Properties {
  let rest = meta;
  return Object.fromEntries(
    statesInMeta(name).map(({ property, values }) => {
      const value = values[rest % values.length];
      rest = Math.floor(rest / values.length);
      return [property, String(value)];
    }),
  );
}
