/** The action bar's line. Height, shape and words carry everything that colour does. */
import { BAR_CELLS, GLYPHS } from "../../../content/glyphs.ts";
import { say, type Line } from "../../../platform/messages.ts";
import type { DoseBalance } from "../../../rules/balance/schema.ts";
import type { Condition } from "../../../rules/condition.ts";
import { longestHold } from "../../../rules/hold.ts";
import { phaseOf, PHASES, type Phase } from "../../../rules/phases.ts";
import { highestCap, highestClass, type Source } from "../../../rules/source.ts";
import { formatTicks, MAX_DOSE, toTicks } from "../../../rules/units.ts";
import { phaseName } from "../../radiation/index.ts";

interface Reading {
  readonly condition: Condition;
  readonly sources: readonly Source[];
  readonly hasDosimeter: boolean;
  /** Counts up while the line is shown, and drives the pulse. */
  readonly frame: number;
}

const PULSE = [1, 2, 1, 0] as const;

const PHASE_COLOURS: Readonly<Record<Phase, string>> = {
  none: "§7",
  mild: "§a",
  moderate: "§3",
  severe: "§b",
  coma: "§d",
  lethal: "§c",
};

function bar(dose: number, cap: number): string {
  const cellsOf = (value: number): number => Math.ceil((value * BAR_CELLS) / MAX_DOSE);
  const cells = GLYPHS.filledCell.map((glyph, index) => (index < cellsOf(dose) ? glyph : GLYPHS.emptyCell));
  if (cap === 0) cells.push(GLYPHS.blankMark);
  else if (cap === Infinity) cells.push(GLYPHS.noCapMark);
  else cells.splice(cellsOf(cap), 0, GLYPHS.capMark);
  return cells.join("");
}

function trendOf({ dose, calmTicks }: Condition, cap: number, rules: DoseBalance): "rising" | "steady" | "falling" {
  if (dose < Math.min(cap, MAX_DOSE)) return "rising";
  return dose > cap && calmTicks >= toTicks(rules.decay.delay) ? "falling" : "steady";
}

export function gauge({ condition, sources, hasDosimeter, frame }: Reading, rules: DoseBalance): Line {
  const { dose, holds } = condition;
  const cap = highestCap(sources);
  const trend = trendOf(condition, cap, rules);
  // While a carried source's hold runs, the player is in its phase, whatever the dose has fallen to.
  const phase = PHASES.findLast((one) => one === phaseOf(dose, rules) || one in holds) ?? "none";
  const hold = longestHold(holds);
  const icon = GLYPHS.tesseract[trend === "rising" ? (PULSE[frame % PULSE.length] ?? 0) : 0] ?? "";
  const efClass = highestClass(sources);

  return [
    `${icon} ${bar(dose, cap)} ${GLYPHS[trend]} ${PHASE_COLOURS[phase]}`,
    phase === "none" && hold > 0 ? say("energatives.hud.held") : phaseName(phase),
    cap > 0 && dose === cap ? [" §7(", say("energatives.hud.at_cap"), ")"] : [],
    hold > 0 ? ` §f${GLYPHS.hourglass} ${formatTicks(hold)}` : [],
    hasDosimeter ? ` §8| §f${Math.round(dose)}` : [],
    hasDosimeter && efClass > 0 ? ["§7, ", say("energatives.hud.class", efClass)] : [],
  ];
}
