import { unknown, type Fail } from "../runtime/errors.ts";
import { setup, switches } from "../runtime/host.ts";
import { UNLISTED_BLOCKS } from "./unlisted-blocks.ts";

export function qualify(id: string): string {
  return id.includes(":") ? id : `minecraft:${id}`;
}

export function shorten(id: string): string {
  return id.replace(/^minecraft:/, "");
}

/** The known ids of one kind. */
class Ids {
  readonly all: ReadonlySet<string>;
  readonly #kind: string;

  constructor(kind: string, ids: string[]) {
    this.#kind = kind;
    this.all = new Set(ids);
  }

  /** The id with its namespace. */
  check(typed: string, fail: Fail): string {
    const id = qualify(typed);
    if (this.all.has(id)) return id;
    const sameName = [...this.all].find((known) => known.endsWith(`:${typed}`));
    if (sameName) return fail(`Unknown ${this.#kind} "${typed}". Did you mean "${sameName}"?`);
    return fail(unknown(this.#kind, typed, typed.includes(":") ? this.all : [...this.all].map(shorten)));
  }
}

const { content, vanilla } = setup;
const packBlocks = content.blocks.map((block) => block.description.identifier);
const packItems = content.items.map((item) => item.description.identifier);

const listedBlocks = [...vanilla.blocks, ...packBlocks];

export const BLOCK_IDS = new Ids("block", [...listedBlocks, ...UNLISTED_BLOCKS]);
/** Those that a script can look up, or name in a filter. */
export const BLOCK_TYPE_IDS = switches.unlistedBlocksHaveTypes ? BLOCK_IDS : new Ids("block", listedBlocks);
export const ITEM_IDS = new Ids("item", [...vanilla.items, ...packItems, ...packBlocks]);
export const ENTITY_IDS = new Ids("entity type", [...vanilla.entities, "minecraft:item"]);
export const EFFECT_IDS = new Ids("effect", vanilla.effects);
export const ENCHANTMENT_IDS = new Ids("enchantment", vanilla.enchantments);
