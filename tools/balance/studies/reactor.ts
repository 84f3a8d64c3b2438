import { max, range } from "d3-array";
import { FULL, steadyState, STEP_SECONDS } from "../../../scripts/rules/reactor.ts";
import type { Core, Drive, ReactorRules, Rupture } from "../../../scripts/rules/reactor.ts";
import type { Point } from "../../shared/report/downsample.ts";
import { matters } from "../check.ts";
import { NORMAL } from "../../shared/economy/reactor-steps.ts";
import { OVERDRIVE, REACTION, runReactor, runTendedOverdrive, type Run } from "../reactor-run.ts";
import { SECONDS } from "../dose-chart.ts";
import type { Chart, Study, Table } from "../study.ts";
import { text, type Text } from "../text.ts";

const DRY: Drive = { ...NORMAL, cooling: 0 };
const CHART_SECONDS = 420;
const COLOURS = ["#66dd7a", "#35e0d0", "#ff7a7a", "#62a8ff", "#ffc15e", "#c79bff"];
const RUSSIAN_CAUSES: Readonly<Record<Rupture, string>> = { pressure: "давление", integrity: "износ" };

/** A case is dashed when it starts along the curve of the one before. */
type Case = readonly [name: Text, run: Run, isDashed?: boolean];

function highest({ cores }: Run, gauge: keyof Core): number {
  return Math.round(max(cores, (core) => core[gauge]) ?? 0);
}

function caseTable(cases: readonly Case[]): Table {
  return {
    id: "reactor",
    title: ["Режимы реактора", "The reactor's cases"],
    note: text(
      "Из установившегося режима при полной подаче и охлаждении, не дольше часа, без ремонта. Сброс — через %s с после начала пика.",
      "From a steady run at full feed and cooling, for up to an hour, with no repairs. Venting comes %s s into a peak.",
      REACTION,
    ),
    corner: ["Режим", "Case"],
    columns: [
      [["макс. °C", "most °C"], "degrees"],
      [["макс. бар", "most bar"], "bar"],
      [["разрыв, с", "bursts at, s"], "seconds"],
      [["причина", "from"], "none"],
      [["HE/с", "HE/s"], "power"],
      [["HE с единицы топлива", "HE a fuel"], "energy"],
      [["Риценит", "Ricenite"], "items"],
    ],
    rows: cases.map(([name, run]) => [
      name,
      highest(run, "temperature"),
      highest(run, "pressure"),
      run.rupture && run.seconds,
      run.rupture && { value: undefined, text: [RUSSIAN_CAUSES[run.rupture], run.rupture] },
      run.fuel > 0 ? Math.round(run.energy / run.seconds) : undefined,
      run.fuel > 0 ? Math.round(run.energy / run.fuel) : undefined,
      run.ricenite,
    ]),
  };
}

function pointsOf({ cores, rupture }: Run, gauge: keyof Core): Point[] {
  const points = cores
    .slice(0, CHART_SECONDS / STEP_SECONDS + 1)
    .map((core, step): Point => [step * STEP_SECONDS, core[gauge]]);
  return rupture ? points : [...points, [CHART_SECONDS, points.at(-1)?.[1] ?? 0]];
}

function chart(title: Text, gauge: keyof Core, cases: readonly Case[]): Chart {
  return (say) => {
    const series = cases.map(([label, run, isDashed], index) => ({
      label: say(label),
      colour: COLOURS[index] ?? "",
      isDashed,
      points: pointsOf(run, gauge),
      endsInDeath: run.rupture !== undefined && run.seconds <= CHART_SECONDS,
    }));
    const yMax = 1.1 * Math.max(1, ...cases.map(([, run]) => highest(run, gauge)));
    return { title: say(title), xLabel: say(SECONDS), xMax: CHART_SECONDS, yMax, series };
  };
}

function leastCooling(rules: ReactorRules): number | undefined {
  const shares = range(1001).map((perMille) => perMille / 1000);
  return shares.find((cooling) => steadyState({ ...OVERDRIVE, cooling }, rules).temperature <= rules.overheat);
}

export const REACTOR: Study = {
  id: "reactor",
  title: ["РЭС", "The RES"],
  run({ balance: { reactor } }) {
    const normal = runReactor({ drive: NORMAL }, reactor);
    const dry = runReactor({ drive: DRY }, reactor);
    const unvented = runReactor({ drive: OVERDRIVE }, reactor);
    const tended = runTendedOverdrive(reactor);
    const cases: readonly Case[] = [
      [["Штатный, контуры с хладагентом", "Normal, coolant loops"], normal],
      [
        ["Штатный, водяные контуры", "Normal, water loops"],
        runReactor({ drive: { ...NORMAL, cooling: reactor.water_cooling } }, reactor),
      ],
      [["Без охлаждения", "Cooling lost"], dry],
      [
        text("Без охлаждения, подача снята за %s с до разрыва", "Cooling lost, feed cut with %s s left", REACTION),
        runReactor({ drive: DRY, cutsAt: dry.seconds - REACTION }, reactor),
        true,
      ],
      [["Форсаж без сброса", "Overdrive, never vented"], unvented],
      [["Форсаж со сбросом", "Overdrive, always vented"], tended, true],
    ];
    const [first, last = 0] = [tended.peaks[0], tended.peaks.at(-1)];
    const window = first === undefined ? undefined : unvented.rupture ? unvented.seconds - first : Infinity;
    const overdrive: Table = {
      id: "overdrive",
      title: ["Форсаж", "Overdrive"],
      corner: ["Показатель", "Figure"],
      columns: [[["значение", "value"], "seconds"]],
      rows: [
        [["Секунд до первого пика", "Seconds to the first peak"], first],
        [
          ["Секунд между пиками", "Seconds between peaks"],
          first !== undefined && last > first ? (last - first) / (tended.peaks.length - 1) : undefined,
        ],
        [["Секунд на сброс", "Seconds to vent"], window],
        [
          ["Наименьшее охлаждение без перегрева", "The least cooling that does not overheat"],
          { value: leastCooling(reactor), unit: "none" },
        ],
        [
          ["Тельтнит на час ремонта", "Teltnite for an hour of repairs"],
          { value: (3600 * reactor.overdrive.wear) / reactor.repair, unit: "items" },
        ],
        [
          ["Топливо на час при наименьшей подаче", "Fuel for an hour at the least feed"],
          { value: (3600 * reactor.overdrive.least_feed) / reactor.fuel_seconds, unit: "items" },
        ],
        [
          ["Секунд от пика до нуля в штатном режиме", "Seconds from a peak to zero in normal mode"],
          reactor.overdrive.singularity_fall > 0 ? FULL / reactor.overdrive.singularity_fall : undefined,
        ],
      ],
    };
    const extra =
      (tended.fuel > 0 ? tended.energy / tended.fuel : 0) - (normal.fuel > 0 ? normal.energy / normal.fuel : 0);
    return {
      tables: [caseTable(cases), overdrive],
      charts: [
        chart(["Температура, °C", "Temperature, °C"], "temperature", cases),
        chart(["Давление, бар", "Pressure, bar"], "pressure", cases),
      ],
      checks: [
        matters(
          "reactor.overdrive_power",
          ["Форсаж: единица топлива даёт больше на", "Overdrive: a unit of fuel gives more by"],
          Math.round(extra),
          "energy",
          ["reactor.overdrive.power", "reactor.overdrive.peak_power"],
        ),
        matters(
          "reactor.venting",
          ["Сброс: форсаж длится дольше на", "Venting: overdrive lasts longer by"],
          tended.seconds - unvented.seconds,
          "seconds",
          [
            "reactor.vent_relief",
            "reactor.rupture_pressure",
            "reactor.overdrive.peak_pressure",
            "reactor.overdrive.wear",
          ],
        ),
      ],
    };
  },
};
