import { max, range } from "d3-array";
import { steadyState, STEP_SECONDS } from "../../../scripts/rules/reactor.ts";
import type { Core, Drive, ReactorRules } from "../../../scripts/rules/reactor.ts";
import type { LineChart } from "../../shared/report/line-chart.ts";
import { matters } from "../check.ts";
import { NORMAL } from "../../shared/economy/reactor-steps.ts";
import { runReactor } from "../reactor-run.ts";
import type { Run } from "../reactor-run.ts";
import type { Figures, Study } from "../study.ts";

const OVERDRIVE: Drive = { ...NORMAL, overdrive: true };
const DRY: Drive = { ...NORMAL, cooling: 0 };
/** How long an attentive player takes to click. */
const REACTION = 2;
const CHART_SECONDS = 420;
const COLOURS = ["#66dd7a", "#35e0d0", "#ff7a7a", "#62a8ff", "#ffc15e", "#c79bff"];

/** A case is dashed when it starts along the curve of the one before. */
type Case = readonly [name: string, run: Run, isDashed?: boolean];

function highest({ cores }: Run, gauge: keyof Core): number {
  return Math.round(max(cores, (core) => core[gauge]) ?? 0);
}

function caseTable(cases: readonly Case[]): Figures {
  return {
    id: "reactor",
    title: "The reactor's cases",
    note: `From a steady run at full feed and cooling, for up to an hour, with no repairs. Venting comes ${REACTION} s into a peak.`,
    headings: ["Case", "most °C", "most bar", "bursts at, s", "from", "HE/s", "HE a fuel", "Ricenite"],
    rows: cases.map(([name, run]) => [
      name,
      highest(run, "temperature"),
      highest(run, "pressure"),
      run.rupture && run.seconds,
      run.rupture,
      run.fuel > 0 ? Math.round(run.energy / run.seconds) : undefined,
      run.fuel > 0 ? Math.round(run.energy / run.fuel) : undefined,
      run.ricenite,
    ]),
  };
}

function chart(title: string, gauge: keyof Core, cases: readonly Case[]): LineChart {
  const series = cases.map(([label, run, isDashed], index) => ({
    label,
    colour: COLOURS[index] ?? "",
    isDashed,
    points: run.cores
      .slice(0, CHART_SECONDS / STEP_SECONDS + 1)
      .map((core, step) => [step * STEP_SECONDS, core[gauge]] as const),
    endsInDeath: run.rupture !== undefined && run.seconds <= CHART_SECONDS,
  }));
  const yMax = 1.1 * Math.max(1, ...cases.map(([, run]) => highest(run, gauge)));
  return { title, xLabel: "seconds", xMax: CHART_SECONDS, yMax, series };
}

function leastCooling(rules: ReactorRules): number | undefined {
  const shares = range(1001).map((perMille) => perMille / 1000);
  return shares.find((cooling) => steadyState({ ...OVERDRIVE, cooling }, rules).temperature <= rules.overheat);
}

export const REACTOR: Study = {
  title: "The РЭС",
  run({ balance: { reactor } }) {
    const normal = runReactor({ drive: NORMAL }, reactor);
    const dry = runReactor({ drive: DRY }, reactor);
    const unvented = runReactor({ drive: OVERDRIVE }, reactor);
    const tended = runReactor({ drive: OVERDRIVE, ventsAfter: REACTION }, reactor);
    const cases: readonly Case[] = [
      ["Normal, coolant loops", normal],
      ["Normal, water loops", runReactor({ drive: { ...NORMAL, cooling: reactor.water_cooling } }, reactor)],
      ["Cooling lost", dry],
      [
        `Cooling lost, feed cut with ${REACTION} s left`,
        runReactor({ drive: DRY, cutsAt: dry.seconds - REACTION }, reactor),
        true,
      ],
      ["Overdrive, never vented", unvented],
      ["Overdrive, always vented", tended, true],
    ];
    const [first, last = 0] = [tended.peaks[0], tended.peaks.at(-1)];
    const window = first === undefined ? undefined : unvented.rupture ? unvented.seconds - first : Infinity;
    const overdrive: Figures = {
      id: "overdrive",
      title: "Overdrive",
      headings: ["Figure", "value"],
      rows: [
        ["Seconds to the first peak", first],
        [
          "Seconds between peaks",
          first !== undefined && last > first ? (last - first) / (tended.peaks.length - 1) : undefined,
        ],
        ["Seconds to vent", window],
        ["The least cooling that does not overheat", leastCooling(reactor)],
      ],
    };
    const extra =
      (tended.fuel > 0 ? tended.energy / tended.fuel : 0) - (normal.fuel > 0 ? normal.energy / normal.fuel : 0);
    return {
      tables: [caseTable(cases), overdrive],
      charts: [chart("Temperature, °C", "temperature", cases), chart("Pressure, bar", "pressure", cases)],
      checks: [
        matters("Overdrive: a unit of fuel gives more by", Math.round(extra), "HE", [
          "reactor.overdrive.power",
          "reactor.overdrive.peak_power",
        ]),
        matters("Venting: overdrive lasts longer by", tended.seconds - unvented.seconds, "s", [
          "reactor.vent_relief",
          "reactor.rupture_pressure",
          "reactor.overdrive.peak_pressure",
          "reactor.overdrive.wear",
        ]),
      ],
    };
  },
};
