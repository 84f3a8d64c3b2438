import type { Table } from "../substitutions.ts";
import type { WorldIds } from "../world-ids.ts";

export interface WriteOptions {
  /** The user's. */
  readonly table?: Table;
  /** The 1.12.2 world that the file is for. */
  readonly world?: WorldIds;
  /** Called with the share of the cells written so far. */
  readonly onProgress?: (share: number) => void;
}
