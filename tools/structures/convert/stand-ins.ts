/**
 * No modern Java game has our blocks, and WorldEdit saves no tag of ours. So each of our states takes a vanilla block
 * that the build does not use, and a table of substitutions brings it back.
 */
import { InputError } from "../../shared/io/input-error.ts";
import { formatBlock, fullId, shortId, VANILLA, type Block } from "./blocks/block.ts";
import { COLOURS } from "./blocks/colours.ts";
import { isOwn } from "./blocks/own.ts";
import type { Build } from "./build.ts";
import { nearest, ruleFor, type Table } from "./substitutions.ts";
import { chooseBlock } from "./write/choose.ts";
import { inJava } from "./write/sponge.ts";

const ORES = ["coal", "iron", "copper", "gold", "lapis", "diamond", "emerald"].map((ore) => `${ore}_ore`);
/** Plain cubes that neither fall, melt nor change by themselves. Those that builders use least come first. */
const CUBES = [
  ...ORES.flatMap((ore) => [ore, `deepslate_${ore}`]),
  ...["wool", "terracotta", "concrete", "stained_glass"].flatMap((kind) =>
    COLOURS.map((colour) => `${colour}_${kind}`),
  ),
  ...["andesite", "diorite", "granite", "deepslate", "blackstone"].map((stone) => `polished_${stone}`),
  ...["end_stone", "nether", "deepslate", "mossy_stone", "cracked_stone"].map((stone) => `${stone}_bricks`),
].map(fullId);

interface StandIns {
  /** The stand-ins, and then the user's table. */
  readonly table: Table;
  /** The table for the way back, as its file holds it. */
  readonly back: Readonly<Record<string, string>>;
}

/** A cube holds no water, so wet and dry share a stand-in. */
function dry({ name, properties }: Block): Block {
  return { name, properties: Object.fromEntries(Object.entries(properties).filter(([key]) => key !== "waterlogged")) };
}

export function chooseStandIns(build: Build, table: Table): StandIns {
  const counts = build.counts();
  // The commonest blocks have the first pick of those that look like them.
  const used = build.palette
    .map((source, index) => ({ source, count: counts[index] ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .map(({ source }) => ({ source, block: chooseBlock(source, table, inJava).block }));
  const taken = new Set(used.map(({ block }) => block.name));
  const free = new Set(CUBES.filter((name) => !taken.has(name)));
  const standIns = new Map<string, string>();
  const standInFor = (block: Block): string => {
    const alike = nearest(block, ({ name }) => name.startsWith(VANILLA))?.name ?? "";
    const name = standIns.get(formatBlock(block)) ?? (free.has(alike) ? alike : [...free][0]);
    if (!name)
      throw new InputError("it has more states of the add-on's blocks than there are stand-ins: convert it in parts");
    free.delete(name);
    standIns.set(formatBlock(block), name);
    return name;
  };
  const rules = used
    .filter(({ block }) => isOwn(block))
    .map(({ source, block }) => ruleFor(source, { name: standInFor(dry(block)), properties: {} }));
  return {
    table: [...rules, ...table],
    back: Object.fromEntries([...standIns].map(([state, name]) => [shortId(name), state])),
  };
}
