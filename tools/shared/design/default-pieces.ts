/** The blocks and items of `data/design`, for the code that reads and draws structures. No preset applies to a structure. */
import { blocksOf } from "../../../scripts/content/blocks/index.ts";
import { itemsOf } from "../../../scripts/content/items.ts";
import { loadTables } from "./load-tables.ts";

const { design } = loadTables();

export const BLOCKS = blocksOf(design);
export const ITEMS = itemsOf(design);
