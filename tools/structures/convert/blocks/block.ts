/** Every format is read into, and written from, the names and properties of the newest Java Edition. */
import { OPPOSITE } from "../../../shared/structures/vanilla-forms.ts";

export type Properties = Readonly<Record<string, string>>;

export interface Block {
  readonly name: string;
  readonly properties: Properties;
  /** The name in the file, where that is another. */
  readonly label?: string;
  /** Only a 1.12.2 mod's block has it. */
  readonly meta?: number;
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
const LEADING = new Set(["face", "half"]);
const OPPOSITES: Readonly<Record<string, string>> = OPPOSITE;

/** The first of the rows whose properties are nearest to those wanted. Facing the opposite way keeps the axis. */
export function closest<Row>(
  rows: readonly Row[],
  propertiesOf: (row: Row) => Properties,
  wanted: Properties,
): Row | undefined {
  let best: Row | undefined;
  let least = Infinity;
  for (const row of rows) {
    let distance = 0;
    for (const [key, value] of Object.entries(propertiesOf(row))) {
      if (value !== wanted[key]) distance += LEADING.has(key) ? 8 : OPPOSITES[value] === (wanted[key] ?? "") ? 1 : 2;
    }
    if (distance < least) [best, least] = [row, distance];
  }
  return best;
}
