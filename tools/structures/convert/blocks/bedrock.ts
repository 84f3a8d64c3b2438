/** Between Java's states and Bedrock's, old and new. */
import { MinecraftBlockTypes } from "@minecraft/vanilla-data";
import { greatest, group } from "d3-array";
import { defaultStates } from "../../../shared/structures/default-states.ts";
import type { PaletteEntry } from "../../../shared/structures/mcstructure.ts";
import { BLOCK_VERSION } from "../../../shared/structures/palette.ts";
import { SIDES } from "../../../shared/structures/vanilla-forms.ts";
import { fromTable } from "../tables/index.ts";
import type { Variant } from "../tables/index.ts";
import { closest, fullId, parseBlock, parseProperties, shortId, VANILLA, withProperties } from "./block.ts";
import type { Block, Properties } from "./block.ts";
import { isOwn, ownStates, propertiesOfStates } from "./own.ts";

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

const pairs = fromTable("blocks", ({ blocks, families }) => {
  const pairsOf = (java: string, [family, ...names]: Variant): Pair[] =>
    (families[family] ?? [])
      .map(([properties, name, states]) => ({
        java: { name: fullId(java), properties: parseProperties(properties) },
        bedrock: withProperties(parseBlock(names[name] ?? ""), parseProperties(states)),
      }))
      .filter((pair) => pair.bedrock.name !== UNKNOWN && !throwsLever(pair.java));
  const current = blocks.flatMap(([java, , variant]) => (variant ? pairsOf(java, variant) : []));
  const older = blocks.flatMap(([java, , , ...variants]) => variants.flatMap((variant) => pairsOf(java, variant)));
  return {
    byJava: group(current, ({ java }) => java.name),
    byBedrock: group([...current, ...older], ({ bedrock }) => bedrock.name),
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
const NEWER_STATES = new Map([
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
  if (isOwn({ name, properties: {} })) return { name, properties: propertiesOfStates(entry) };
  const like = similarBlock(name, (other) => pairs().byBedrock.has(other));
  const states = Object.fromEntries(Object.entries(entry.states).map(([state, value]) => [state, String(value)]));
  // One name has had different states in different versions, and the states tell which this is.
  const layouts = group(pairs().byBedrock.get(like?.model ?? "") ?? [], ({ bedrock }) =>
    Object.keys(bedrock.properties).sort().join(),
  );
  const layout = greatest(layouts.keys(), (keys: string) => keys.split(",").filter((key) => key in states).length);
  const java = closest(layouts.get(layout ?? "") ?? [], ({ bedrock }) => bedrock.properties, states)?.java;
  if (!like || !java) return { name, properties: {} };
  return withProperties({ ...java, name: like.rename(java.name), label: name }, newerProperties(states));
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
