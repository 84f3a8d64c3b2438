import { gainOf } from "./mass.ts";
import type { Masses } from "./mass.ts";
import type { Step } from "./step.ts";

interface Loss {
  readonly cause: string;
  /** The steps that lose it. A test fails on a step that loses mass and is not named here. */
  readonly steps: readonly string[];
  /** For a loss that depends on the moment, in words. */
  readonly extent?: string;
}

export const LOSSES: readonly Loss[] = [
  { cause: "Researching the РЭС uses up a Viercite ingot", steps: ["research_reactor"] },
  { cause: "Researching the charge table uses up a core", steps: ["research_charge_table"] },
  { cause: "A БЭС mined without an iron pickaxe or better is wrecked", steps: ["wreck_sound", "wreck_misfire"] },
  { cause: "An old БЭС is wrecked in the same way", steps: ["wreck_old"] },
  { cause: "The film of a blast or a rupture goes with its zone", steps: [], extent: "all not gathered" },
  { cause: "A crater takes blocks, layers and chests, and drops nothing", steps: [], extent: "all inside it" },
  { cause: "A dropped item burns or despawns, as any item does", steps: [], extent: "all it holds" },
];

export function extentOf({ steps: ids, extent }: Loss, steps: readonly Step[], masses: Masses): number | string {
  return extent ?? Math.max(0, ...steps.filter(({ id }) => ids.includes(id)).map((step) => -gainOf(step, masses)));
}
