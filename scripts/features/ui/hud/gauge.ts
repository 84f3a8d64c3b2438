/** The action bar's line. Height, shape and words carry everything that colour does. */
import { BAR_CELLS, GLYPHS } from "../../../content/glyphs.ts";
import { say, type Line } from "../../../platform/messages.ts";
import type { DoseBalance } from "../../../rules/balance/schema.ts";
import type { Condition } from "../../../rules/condition.ts";
import { carriedHold, longestHold } from "../../../rules/hold.ts";
import { phaseOf, PHASES, type Phase } from "../../../rules/phases.ts";
import { highestCap, highestClass, type Source } from "../../../rules/source.ts";
import { formatTicks, MAX_DOSE, TICKS_PER_SECOND, toTicks } from "../../../rules/units.ts";
import { phaseName } from "../../radiation/index.ts";

/** All that the line shows, rounded as it is shown. */
export interface Gauge {
  readonly icon: number;
  readonly bar: string;
  readonly trend: "rising" | "steady" | "falling";
  readonly phase: Phase;
  readonly isAtCap: boolean;
  readonly holdSeconds: number;
  /** These two need a dosimeter. */
  readonly dose: number | undefined;
  readonly efClass: number;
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

const FILLED_BARS = Array.from({ length: BAR_CELLS + 1 }, (_, filled) =>
  GLYPHS.filledCell.map((glyph, index) => (index < filled ? glyph : GLYPHS.emptyCell)).join(""),
);

function cellsOf(dose: number): number {
  return Math.min(BAR_CELLS, Math.ceil((dose * BAR_CELLS) / MAX_DOSE));
}

/** Each glyph is one character. */
function barOf(dose: number, cap: number): string {
  const cells = FILLED_BARS[cellsOf(dose)] ?? "";
  if (cap === 0) return cells + GLYPHS.blankMark;
  if (cap === Infinity) return cells + GLYPHS.noCapMark;
  const mark = cellsOf(cap);
  return cells.slice(0, mark) + GLYPHS.capMark + cells.slice(mark);
}

function trendOf(condition: Condition, cap: number, rules: DoseBalance): Gauge["trend"] {
  if (condition.dose < cap && condition.dose < MAX_DOSE) return "rising";
  return condition.dose > cap && condition.calmTicks >= toTicks(rules.decay.delay) ? "falling" : "steady";
}

/** `frame` counts up while the line is shown, and drives the pulse. */
export function readGauge(
  condition: Condition,
  sources: readonly Source[],
  hasDosimeter: boolean,
  frame: number,
  rules: DoseBalance,
): Gauge {
  const dose = condition.dose;
  const cap = highestCap(sources);
  const trend = trendOf(condition, cap, rules);
  const phase = phaseOf(dose, rules);
  // While a carried source's hold runs, the player is in its phase, whatever the dose has fallen to.
  const held = carriedHold(condition.holds);
  return {
    icon: trend === "rising" ? (PULSE[frame % PULSE.length] ?? 0) : 0,
    bar: barOf(dose, cap),
    trend,
    phase: held && PHASES.indexOf(held) > PHASES.indexOf(phase) ? held : phase,
    isAtCap: cap > 0 && dose === cap,
    holdSeconds: Math.ceil(longestHold(condition.holds) / TICKS_PER_SECOND),
    dose: hasDosimeter ? Math.round(dose) : undefined,
    efClass: hasDosimeter ? highestClass(sources) : 0,
  };
}

export function isSameGauge(a: Gauge, b: Gauge): boolean {
  const isSameText = a.phase === b.phase && a.isAtCap === b.isAtCap && a.holdSeconds === b.holdSeconds;
  const isSameReading = a.dose === b.dose && a.efClass === b.efClass;
  return isSameText && isSameReading && a.icon === b.icon && a.bar === b.bar && a.trend === b.trend;
}

export function gaugeLine(gauge: Gauge): Line {
  const isHeld = gauge.holdSeconds > 0;
  const line: Line[] = [
    `${GLYPHS.tesseract[gauge.icon] ?? ""} ${gauge.bar} ${GLYPHS[gauge.trend]} ${PHASE_COLOURS[gauge.phase]}`,
    gauge.phase === "none" && isHeld ? say("energatives.hud.held") : phaseName(gauge.phase),
  ];
  if (gauge.isAtCap) line.push(" §7(", say("energatives.hud.at_cap"), ")");
  if (isHeld) line.push(` §f${GLYPHS.hourglass} ${formatTicks(gauge.holdSeconds * TICKS_PER_SECOND)}`);
  if (gauge.dose !== undefined) line.push(` §8| §f${gauge.dose}`);
  if (gauge.efClass > 0) line.push("§7, ", say("energatives.hud.class", gauge.efClass));
  return line;
}
