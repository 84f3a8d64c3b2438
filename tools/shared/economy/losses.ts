import type { Translated } from "../../../scripts/content/languages.ts";
import { gainOf, type Masses } from "./mass.ts";
import type { Step } from "./step.ts";

interface Loss {
  readonly cause: Translated;
  /** The steps that lose it. A test fails on a step that loses mass and is not named here. */
  readonly steps: readonly string[];
  /** For a loss that depends on the moment, in words. */
  readonly extent?: Translated;
}

export const LOSSES: readonly Loss[] = [
  {
    cause: ["Исследование РЭС тратит слиток Фюрцита", "Researching the RES uses up a Viercite ingot"],
    steps: ["research_reactor"],
  },
  {
    cause: ["Исследование зарядного стола тратит сердечник", "Researching the charge table uses up a core"],
    steps: ["research_charge_table"],
  },
  {
    cause: ["БЭС разрушается, если кирка хуже железной", "A BES mined without an iron pickaxe or better is wrecked"],
    steps: ["wreck_sound", "wreck_misfire"],
  },
  { cause: ["Старая БЭС разрушается так же", "An old BES is wrecked in the same way"], steps: ["wreck_old"] },
  {
    cause: [
      "Налёт от взрыва или разрыва исчезает вместе с зоной",
      "The film of a blast or a rupture goes with its zone",
    ],
    steps: [],
    extent: ["всё несобранное", "all not gathered"],
  },
  {
    cause: [
      "Воронка поглощает блоки, слои и сундуки без остатка",
      "A crater takes blocks, layers and chests, and drops nothing",
    ],
    steps: [],
    extent: ["всё, что внутри", "all inside it"],
  },
  {
    cause: [
      "Выброшенный предмет сгорает или исчезает, как любой другой",
      "A dropped item burns or despawns, as any item does",
    ],
    steps: [],
    extent: ["всё его вещество", "all it holds"],
  },
];

export function extentOf({ steps: ids, extent }: Loss, steps: readonly Step[], masses: Masses): number | Translated {
  return extent ?? Math.max(0, ...steps.filter(({ id }) => ids.includes(id)).map((step) => -gainOf(step, masses)));
}
