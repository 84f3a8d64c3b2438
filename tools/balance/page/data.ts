import type { Balance } from "../../../scripts/rules/balance/schema.ts";
import type { StudyInput } from "../study.ts";
import type { Sweep } from "../sweep/sweep.ts";
import type { Language } from "../text.ts";

export interface NamedInput {
  readonly name: string;
  readonly input: StudyInput;
}

/** All that the page's script is given, as JSON. */
export interface PageData {
  readonly own: NamedInput;
  readonly other?: NamedInput;
  /** What each key is in a preset that has the same design and sets no key. */
  readonly defaults: Balance;
  /** The `design` of the preset that the page starts from. */
  readonly design?: object;
  /** The game's entity types, without their namespace. */
  readonly entityNames: readonly string[];
  readonly sweep?: Readonly<Record<Language, Sweep>>;
}
