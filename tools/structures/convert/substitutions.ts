/** Which block takes the place of another: the project's table, and the user's. */
import { MinecraftBlockTypes } from "@minecraft/vanilla-data";
import { InputError } from "../../shared/io/input-error.ts";
import { projectPath } from "../../shared/io/project.ts";
import { readJson } from "../../shared/io/read-json.ts";
import { suggest } from "../../shared/io/suggest.ts";
import { fromBedrock } from "./blocks/bedrock.ts";
import { isMods, labelOf, parseBlock, shortId, type Block } from "./blocks/block.ts";
import { modBlock } from "./blocks/classic.ts";
import { allows, completed, javaShapes, shapeOf } from "./blocks/java.ts";
import { OWN_IDS } from "./blocks/own.ts";
import { currentName, VERSIONS } from "./blocks/renames.ts";

interface Rule {
  readonly pattern: RegExp;
  /** The properties that the block must have. */
  readonly when: Block["properties"];
  /** A `*` in its name stands for what the pattern's first `*` matched. */
  readonly target: Block;
}

export type Table = readonly Rule[];

const STATE = /^(id \d+:[\d*]+|([\w.-]{1,64}:)?[\w*./-]{1,200})(\[\s*\w+\s*=\s*\w+\s*(,\s*\w+\s*=\s*\w+\s*)*\])?$/;
const MAX_STARS = 2;

function knownNames(): string[] {
  const bedrock: string[] = Object.values(MinecraftBlockTypes);
  const inJava = bedrock.map((name) => fromBedrock({ name, states: {}, version: 0 }).name);
  return [...new Set([...javaShapes().keys(), ...bedrock, ...inJava, ...OWN_IDS])];
}

/** `refuse` is given the cause. */
function readState(text: string, refuse: (cause: string) => never): Block {
  const typed = text.trim().toLowerCase();
  if (!STATE.test(typed)) refuse(`"${text}" is not a block, such as stone_bricks or oak_slab[type=top]`);
  if (typed.split("*").length > MAX_STARS + 1) refuse(`"${text}" has more than ${MAX_STARS} stars`);
  const { name, properties } = parseBlock(typed);
  return { name: currentName(name, VERSIONS.newest), properties };
}

const patternOf = (name: string): RegExp => new RegExp(`^${name.replaceAll(".", "\\.").replaceAll("*", "(.*)")}$`);

export const ruleFor = ({ name, properties }: Block, target: Block): Rule => ({
  pattern: patternOf(name),
  when: properties,
  target,
});

function assertKnown({ name, properties }: Block, known: readonly string[], refuse: (cause: string) => never): void {
  if (isMods(name)) return;
  const pattern = patternOf(name);
  const matches = known.filter((other) => pattern.test(other));
  if (matches.length === 0)
    refuse(`no block is called "${shortId(name)}".${suggest(shortId(name), known.map(shortId))}`);
  const shapes = matches.map((match) => shapeOf(match) ?? {});
  for (const [key, value] of Object.entries(properties)) {
    if (!shapes.some((shape) => allows(shape, key, value))) refuse(`${shortId(name)} cannot have ${key}=${value}`);
  }
}

/** The project's own table is not checked against the names on every run: a test does that. */
function readRules(file: string, known?: readonly string[]): Table {
  const { root, placeOf } = readJson(file);
  if (root.type !== "object") throw new InputError(`${file}: expected pairs, such as { "deepslate": "cobblestone" }`);
  const seen = new Set<string>();
  return (root.children ?? []).flatMap((pair) => {
    const refuse = (cause: string): never => {
      throw new InputError(`${placeOf(pair)}: ${cause}`);
    };
    const [key, value] = pair.children ?? [];
    if (value?.type !== "string") refuse(`"${String(key?.value)}" needs a block's name in quotes`);
    const target = readState(String(value?.value), refuse);
    if (/ |\*.*\*/.test(target.name))
      refuse(`"${target.name}" cannot be a substitute: give a name, with at most one *`);
    if (known) assertKnown(target, known, refuse);
    return String(key?.value)
      .split("|")
      .map((text) => {
        const source = readState(text, refuse);
        if (known) assertKnown(source, known, refuse);
        if (target.name.includes("*") && !source.name.includes("*"))
          refuse(`"${text.trim()}" has no * to fill in its substitute's`);
        if (seen.has(JSON.stringify(source))) refuse(`"${text.trim()}" is listed twice`);
        seen.add(JSON.stringify(source));
        return ruleFor(source, target);
      });
  });
}

export const PROJECT_TABLE = projectPath("data", "substitutions.json");

export function readTable(file: string): Table {
  return readRules(file, knownNames());
}

/** The first rule that matches. The block keeps the properties that its substitute also has. */
export function applyTable(table: Table, block: Block, names = [block.name, labelOf(block)]): Block | undefined {
  for (const { pattern, when, target } of table) {
    const match = names.map((name) => pattern.exec(name)).find(Boolean);
    if (!match || Object.entries(when).some(([key, value]) => block.properties[key] !== value)) continue;
    const name = target.name.replace("*", () => match[1] ?? "");
    if (isMods(name)) return modBlock(name, target.properties);
    return completed({ name, properties: { ...block.properties, ...target.properties } });
  }
  return undefined;
}

/** `waxed_exposed_cut_copper_stairs` takes four. */
const MAX_STEPS = 8;
let projectTable: Table | undefined;

/** Follows the project's table until the target has the block. */
export function nearest(block: Block, exists: (block: Block) => boolean): Block | undefined {
  projectTable ??= readRules(PROJECT_TABLE);
  let current: Block | undefined = block;
  for (let step = 0; current && step < MAX_STEPS; step++) {
    if (exists(current)) return current;
    current = applyTable(projectTable, current, [current.name]);
  }
  return undefined;
}
