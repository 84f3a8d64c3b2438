import type { Balance } from "./schema.ts";
import type { SettingValue } from "./setting.ts";

type Assignments = Readonly<Record<string, SettingValue>>;

/** Written into the bundle by the build. */
export interface BuiltBalance {
  /** `data/balance.json`. */
  readonly defaults: Balance;
  /** The name of the preset that the pack was built with, and all that the build changed. */
  readonly preset: string;
  readonly changes: Assignments;
  readonly presets: Readonly<Record<string, Assignments>>;
  /** The presets whose tables are not those of the packs, each with the names of the tables that differ. */
  readonly otherTables: Readonly<Partial<Record<string, readonly string[]>>>;
}
