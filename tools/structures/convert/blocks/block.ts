/** Every format is read into, and written from, the names and properties of the newest Java Edition. */
import { OPPOSITE } from "../../../shared/structures/vanilla-forms.ts";

export type Properties = Readonly<Record<string, string>>;
/** A block's properties and their values, the default first. */
export type Shape = Readonly<Record<string, readonly string[]>>;

export interface Block {
  readonly name: string;
  readonly properties: Properties;
  /** The name in the file, where that is another. */
  readonly label?: string;
  /** Only a 1.12.2 mod's block has it. */
  readonly meta?: number;
  /** The states in the file that `properties` could not take. */
  readonly dropped?: readonly string[];
}

export const VANILLA = "minecraft:";
export const OURS = "energatives:";

export const fullId = (name: string): string => (name.includes(":") ? name : VANILLA + name);
export const shortId = (name: string): string => (name.startsWith(VANILLA) ? name.slice(VANILLA.length) : name);
/** Neither vanilla nor ours. */
export const isMods = (name: string): boolean => !name.startsWith(VANILLA) && !name.startsWith(OURS);
export const labelOf = ({ label, name }: Block): string => label ?? name;

export function parseProperties(text: string): Properties {
  const pairs = text.split(",").filter(Boolean);
  return Object.fromEntries(pairs.map((pair) => [pair.split("=")[0]?.trim() ?? "", pair.split("=")[1]?.trim() ?? ""]));
}

export function formatProperties(properties: Properties): string {
  return Object.entries(properties)
    .map(([key, value]) => `${key}=${value}`)
    .sort()
    .join(",");
}

/** Reads `name[key=value,…]`. */
export function parseBlock(text: string): Block {
  const [name = "", properties = ""] = text.split(/[[\]]/);
  return { name: fullId(name.trim()), properties: parseProperties(properties) };
}

export function formatBlock({ name, properties }: Block): string {
  const text = formatProperties(properties);
  return shortId(name) + (text && `[${text}]`);
}

export function withProperties(block: Block, properties: Properties): Block {
  return { ...block, properties: { ...block.properties, ...properties } };
}

/** These decide what a block's other properties mean. */
const LEADING = new Set(["face", "half", "hanging", "cauldron_liquid", "big_dripleaf_head"]);
/** Bedrock counts these in finer steps than Java. */
const AMOUNTS = new Set(["growth", "age", "fill_level", "redstone_signal"]);
/** A little water or power must not become none. */
const NEVER_ROUNDED_TO_ZERO = new Set(["fill_level", "redstone_signal"]);
const OPPOSITES: Readonly<Record<string, string>> = OPPOSITE;

/** Facing the opposite way keeps the axis. An amount is rounded down, so that no crop ripens. */
function distanceOf(key: string, value: string, wanted = ""): number {
  if (value === wanted) return 0;
  if (LEADING.has(key)) return 8;
  if (!AMOUNTS.has(key) || wanted === "") return OPPOSITES[value] === wanted ? 1 : 2;
  if (NEVER_ROUNDED_TO_ZERO.has(key) && (value === "0" || wanted === "0")) return 9;
  const excess = Number(value) - Number(wanted);
  return (excess > 0 ? 4 : 3) + Math.abs(excess) / 100;
}

/** The first of the rows whose properties are nearest to those wanted. */
export function closest<Row>(
  rows: readonly Row[],
  propertiesOf: (row: Row) => Properties,
  wanted: Properties,
): Row | undefined {
  let best: Row | undefined;
  let least = Infinity;
  for (const row of rows) {
    const properties = propertiesOf(row);
    let distance = 0;
    for (const key in properties) {
      distance += distanceOf(key, properties[key] ?? "", wanted[key]);
      if (distance >= least) break;
    }
    if (distance === 0) return row;
    if (distance < least || !best) [best, least] = [row, distance];
  }
  return best;
}

export function withDropped(block: Block, dropped: readonly string[]): Block {
  return dropped.length > 0 ? { ...block, dropped } : block;
}

export const LIQUID = /^minecraft:(flowing_)?(water|lava)$/;
