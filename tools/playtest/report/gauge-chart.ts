import { max } from "d3-array";
import { scaleLinear } from "d3-scale";
import { stepChart, type Period } from "../../shared/report/charts.ts";
import { changesOf, type Point } from "../../shared/report/downsample.ts";
import { formatNumber } from "../../shared/report/format.ts";
import type { Content } from "../../shared/report/html.ts";

export const ENERGY_COLOUR = "#ffd166";

/** Four characters fit in the margin. */
const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact" });

/** A low chart of a reading that has no fixed top. There is none if it never rises above zero. */
export function gaugeChart(
  label: string,
  colour: string,
  values: readonly Point[],
  period: Period,
  columns: number,
): Content {
  const peak = max(values, ([, value]) => value) ?? 0;
  const [, top = peak] = scaleLinear([0, peak], [0, 1]).nice().domain();
  const points = changesOf(values, ([, value]) => value);
  return (
    peak > 0 &&
    stepChart({
      description: `${label} over time, at most ${formatNumber(peak)}`,
      label,
      period,
      columns,
      max: top,
      ticks: [0, top],
      formatTick: (tick) => (tick < 10_000 ? String(tick) : COMPACT.format(tick)),
      height: 48,
      colour,
      points: [...points, [period[1], points.at(-1)?.[1] ?? 0]],
    })
  );
}
