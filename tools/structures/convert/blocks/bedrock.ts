/** Between Java's states and Bedrock's, old and new. */
import { MinecraftBlockTypes } from "@minecraft/vanilla-data";
import { greatest, group, range } from "d3-array";
import { defaultStates } from "../../../shared/structures/default-states.ts";
import type { PaletteEntry } from "../../../shared/structures/mcstructure.ts";
import { BLOCK_VERSION } from "../../../shared/structures/palette.ts";
import { SIDES } from "../../../shared/structures/vanilla-forms.ts";
import { fromTable, type Variant } from "../tables/index.ts";
import {
  closest,
  fullId,
  LIQUID,
  parseBlock,
  parseProperties,
  shortId,
  VANILLA,
  withDropped,
  withProperties,
} from "./block.ts";
import type { Block, Properties } from "./block.ts";
import { fromClassic } from "./classic.ts";
import { checked } from "./java.ts";
import { isOwn, ownProperties, ownStates } from "./own.ts";

interface Pair {
  readonly java: Block;
  readonly bedrock: Block;
}

/** What the table, and the game, make of a block that Bedrock lacks. */
const UNKNOWN = "minecraft:unknown";

/**
 * Bedrock has only an axis for a lever on a floor or a ceiling. For one that faces south or east the table keeps the
 * handle's look by throwing the switch, so those take the rows of the opposite way.
 */
function throwsLever({ name, properties: { face, facing } }: Block): boolean {
  return name === fullId("lever") && face !== "wall" && (facing === "south" || facing === "east");
}

/** Bedrock's `toggle_bit` is set on a hopper that redstone has locked. The table has it the other way round. */
function withHopperCorrected(pair: Pair): Pair {
  if (pair.java.name !== fullId("hopper")) return pair;
  const isLocked = pair.java.properties.enabled === "false";
  return { ...pair, bedrock: withProperties(pair.bedrock, { toggle_bit: String(isLocked) }) };
}

/** The table has no leaves that are due for a check, and a liquid's still block only as a source. */
function withForeignProperties(pair: Pair): Pair[] {
  const { java, bedrock } = pair;
  if (java.name.endsWith("_leaves")) {
    return ["false", "true"].map((isDue) => ({
      java: withProperties(java, { check_decay: isDue }),
      bedrock: withProperties(bedrock, { update_bit: isDue }),
    }));
  }
  if (!LIQUID.test(java.name)) return [pair];
  const names = new Set([bedrock.name, java.name, fullId(`flowing_${shortId(java.name)}`)]);
  return [...names].map((name) => ({
    java: withProperties(java, { flowing: String(name !== java.name) }),
    bedrock: { ...bedrock, name },
  }));
}

/** Many of Java's sets of faces share each number in the table. The number is 1.12.2's metadata, which tells the true one. */
function mushroomPairs(): Pair[] {
  return ["brown", "red"].flatMap((colour) => {
    const name = fullId(`${colour}_mushroom_block`);
    return [...range(11), 14, 15].map((bits) => ({
      java: fromClassic(name, bits),
      bedrock: { name, properties: { huge_mushroom_bits: String(bits) } },
    }));
  });
}

const layoutOf = ({ bedrock }: Pair): string => Object.keys(bedrock.properties).sort().join();

const pairs = fromTable("blocks", ({ blocks, families }) => {
  const pairsOf = (java: string, [family, ...names]: Variant): Pair[] =>
    (families[family] ?? [])
      .map(([properties, name, states]) => ({
        java: { name: fullId(java), properties: parseProperties(properties) },
        bedrock: withProperties(parseBlock(names[name] ?? ""), parseProperties(states)),
      }))
      .filter((pair) => pair.bedrock.name !== UNKNOWN && !throwsLever(pair.java))
      .map(withHopperCorrected)
      .flatMap(withForeignProperties);
  const current = blocks.flatMap(([java, , variant]) => (variant ? pairsOf(java, variant) : []));
  const older = blocks.flatMap(([java, , , ...variants]) => variants.flatMap((variant) => pairsOf(java, variant)));
  return {
    byJava: group(current, ({ java }) => java.name),
    byBedrock: group([...mushroomPairs(), ...current, ...older], ({ bedrock }) => bedrock.name, layoutOf),
  };
});

const GAME_BLOCKS = new Set<string>(Object.values(MinecraftBlockTypes));

/**
 * A block that is newer than the table has the states of an older one with the same ending: `poplar_stairs` are like
 * `birch_stairs`. A known block is its own model.
 */
function similarBlock(
  name: string,
  isKnown: (name: string) => boolean,
): { readonly model: string; readonly rename: (name: string) => string } | undefined {
  const words = name.startsWith(VANILLA) ? shortId(name).split("_") : [];
  for (let split = 0; split < words.length; split++) {
    const stem =
      VANILLA +
      words
        .slice(0, split)
        .map((word) => `${word}_`)
        .join("");
    const prefixes = split === 0 ? [VANILLA] : [`${VANILLA}birch_`, VANILLA];
    const prefix = prefixes.find((start) => isKnown(name.replace(stem, start)));
    if (prefix) return { model: name.replace(stem, prefix), rename: (other) => other.replace(prefix, stem) };
  }
  return undefined;
}

/** States that Bedrock gained after the table was made, and the Java property that each is. */
export const NEWER_STATES = new Map([
  ["minecraft:corner", "shape"],
  ...SIDES.map((side) => [`minecraft:connection_${side}`, side] as const),
]);

function newerProperties(states: Properties): Properties {
  const given = [...NEWER_STATES].flatMap(([state, property]) => {
    const value = states[state];
    return value === undefined ? [] : [[property, value === "none" ? "straight" : value] as const];
  });
  return Object.fromEntries(given);
}

function newerState(state: string, { properties }: Block): string | undefined {
  const value = properties[NEWER_STATES.get(state) ?? ""];
  return value === "straight" ? "none" : value;
}

export function fromBedrock(entry: PaletteEntry): Block {
  const name = fullId(entry.name);
  const states = Object.fromEntries(Object.entries(entry.states).map(([state, value]) => [state, String(value)]));
  if (isOwn({ name, properties: {} })) return checked({ name, properties: ownProperties(name, states) });
  const like = similarBlock(name, (other) => pairs().byBedrock.has(other));
  // One name has had different states in different versions, and the states tell which this is.
  const layouts = pairs().byBedrock.get(like?.model ?? "");
  const layout = greatest(
    layouts?.keys() ?? [],
    (keys: string) => keys.split(",").filter((key) => key in states).length,
  );
  const pair = closest(layouts?.get(layout ?? "") ?? [], ({ bedrock }) => bedrock.properties, states);
  const block =
    like && pair
      ? withProperties({ ...pair.java, name: like.rename(pair.java.name), label: name }, newerProperties(states))
      : { name, properties: {} };
  const back = toBedrock(block);
  const isKept = (state: string): boolean => String(back?.states[state] ?? false) === states[state];
  if (!isCurrent(name, states)) {
    // Older names and states are expected to change, so these need only be in the table.
    const isKnown = (state: string): boolean => pair?.bedrock.properties[state] === states[state];
    return withDropped(
      block,
      Object.keys(states).filter((state) => !isKnown(state) && !isKept(state)),
    );
  }
  const isMerged = back && back.name !== name && !block.properties.cap;
  return withDropped(block, [...Object.keys(states).filter((state) => !isKept(state)), ...(isMerged ? ["kind"] : [])]);
}

function isCurrent(name: string, states: Properties): boolean {
  const current = GAME_BLOCKS.has(name) ? defaultStates(name) : undefined;
  return current?.size === Object.keys(states).length && [...current.keys()].every((state) => state in states);
}

function typed(value: string): PaletteEntry["states"][string] {
  return value === "true" || value === "false" ? value === "true" : /^\d+$/.test(value) ? Number(value) : value;
}

/** Nothing if Bedrock lacks the block. */
export function toBedrock(block: Block): PaletteEntry | undefined {
  if (isOwn(block)) return { name: block.name, states: ownStates(block), version: BLOCK_VERSION };
  const like = similarBlock(block.name, (other) => pairs().byJava.has(other));
  const found = closest(pairs().byJava.get(like?.model ?? "") ?? [], ({ java }) => java.properties, block.properties);
  const name = like && found ? like.rename(found.bedrock.name) : block.name;
  const defaults = GAME_BLOCKS.has(name) ? defaultStates(name) : undefined;
  if (!defaults || name === UNKNOWN) return undefined;
  const states = [...defaults].flatMap(([state, usual]) => {
    const given = found?.bedrock.properties[state] ?? newerState(state, block);
    const value = given === undefined ? usual : typed(given);
    return value === undefined ? [] : [[state, value] as const];
  });
  return { name, states: Object.fromEntries(states), version: BLOCK_VERSION };
}
