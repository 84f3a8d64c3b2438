/** Ids and block states that the script spells out. */
import type { AnyNode } from "acorn";
import type { Registered } from "../../engine/protocol.ts";
import { unknownAmong, type Findings } from "../finding.ts";
import type { StateValues } from "../../shared/declarations.ts";
import { customComponents, idsOf } from "../index/definitions.ts";
import { mentionsIn } from "../index/json-node.ts";
import type { PackIndex } from "../index/pack-index.ts";
import { callsTo, firstArguments, keyOf, stringsIn } from "../index/script.ts";
import { checkItemIds, knownTags } from "./ids.ts";
import { checkBlockUse, checkStateUses, type StateUse } from "./states.ts";

/** Their argument is a piece of an id. */
const TEXT_METHODS = ["startsWith", "endsWith", "includes", "replace", "replaceAll"];

function valueOf(node: AnyNode | undefined): unknown {
  return node?.type === "Literal" ? node.value : undefined;
}

function usesIn(states: AnyNode | undefined): StateUse[] {
  if (states?.type !== "ObjectExpression") return [];
  return states.properties.flatMap((property) => {
    if (property.type !== "Property") return [];
    const state = keyOf(property.key, property.computed);
    return state === undefined ? [] : [{ state, value: valueOf(property.value) }];
  });
}

/** Where the block is not known, a state may take any value that it has on some block. */
function statesOfAnyBlock({ blockStates }: PackIndex): Map<string, StateValues> {
  const merged = new Map<string, StateValues>();
  for (const [state, values] of [...blockStates.values()].flatMap((states) => [...states])) {
    const earlier = merged.get(state) ?? [];
    if (typeof earlier === "string") continue;
    merged.set(state, typeof values === "string" ? values : [...new Set([...earlier, ...values])]);
  }
  return merged;
}

export function* checkScriptCalls(index: PackIndex): Findings {
  const { scripts } = index;
  const anyBlock = statesOfAnyBlock(index);
  for (const { script, args } of callsTo(scripts, "getState", "withState")) {
    for (const found of stringsIn(script, args.slice(0, 1))) {
      yield* checkStateUses(found, "any block", anyBlock, [{ state: found.name, value: valueOf(args[1]) }]);
    }
  }
  for (const { script, args } of callsTo(scripts, "resolve", "matches")) {
    // Promises have a `resolve` too, so only an id with a namespace is taken for a block.
    for (const found of stringsIn(script, args.slice(0, 1)).filter(({ name }) => /^\w+:\w+$/.test(name))) {
      if (index.itemIds.has(found.name) && !index.blockStates.has(found.name)) continue;
      yield* checkBlockUse(index, found, found.name, usesIn(args[1]));
    }
  }
  yield* checkItemIds(index, firstArguments(scripts, "ItemStack"));
}

function definedIds(index: PackIndex): string[] {
  const { vanilla, blocks, items } = index;
  return [
    ...index.itemIds,
    ...index.blockStates.keys(),
    ...statesOfAnyBlock(index).keys(),
    ...idsOf([...index.features, ...index.featureRules, ...index.fogs]),
    ...vanilla.resources("particle-id", "particle", "particles", idsOf(index.particles)).names,
    ...index.structures.map(({ id }) => id),
    ...[...blocks, ...items].flatMap(customComponents).map(({ key }) => key),
    ...mentionsIn(index.creativeGroups).map(({ name }) => name),
    ...knownTags(index).names,
    ...vanilla.otherIds,
    ...[...vanilla.modules.values()].flatMap(({ ids }) => ids),
  ];
}

/** Without a registry our own ids go unchecked, since any of them could be a command. */
export function checkScriptIds(index: PackIndex, registry: Registered | undefined): Findings {
  const pattern = registry ? /^(minecraft|energatives):[\w./]*[^\W_]$/ : /^minecraft:[\w./]*[^\W_]$/;
  const pieces = new Set(firstArguments(index.scripts, ...TEXT_METHODS).map(({ name }) => name));
  const registered = registry
    ? [...registry.blockComponents, ...registry.itemComponents, ...registry.commands, ...registry.enums]
    : [];
  const names = new Set([...definedIds(index), ...registered]);
  const ids = index.literals.filter(
    ({ name }) => pattern.test(name) && !(pieces.has(name) && [...names].some((id) => id.includes(name))),
  );
  return unknownAmong(
    { rule: "script-id", kind: "id", names, advice: "Nothing in the packs or the game defines it." },
    ids,
  );
}
