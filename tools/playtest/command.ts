import { phaseBands } from "../../scripts/rules/phases.ts";
import { toSeconds } from "../../scripts/rules/units.ts";
import { describeChanges, loadDesign, type BalanceOptions } from "../shared/balance/load-balance.ts";
import { buildPacks } from "../build/build-packs.ts";
import { printJson } from "../shared/io/print-json.ts";
import { reportPath, writeReport } from "../shared/io/write-report.ts";
import { readPacks } from "../shared/packs.ts";
import { playScenario, type Playthrough } from "./play.ts";
import { readSwitches } from "./read-switches.ts";
import { renderReport } from "./report/report.ts";
import { checkIds } from "./scenario/check-ids.ts";
import { findScenario, readScenario, type Language } from "./scenario/scenario.ts";
import { serverLog } from "./server-log.ts";
import { describeRun } from "./summary.ts";

export interface PlaytestOptions extends BalanceOptions {
  readonly vm: "node" | "quickjs";
  readonly language?: Language;
  readonly packs?: string;
  readonly switches?: string;
  readonly out: string;
  readonly json?: boolean;
}

const DEFAULT_SCENARIO = "tour";
const LOG_FILE = "playtest.log";

function toJson({ scenario, ok, errors, cost, snapshots, language }: Playthrough, report: string, log: string): object {
  const { name, file, seed } = scenario;
  const { peakCallsPerTick, calls, ticks } = cost;
  return {
    ok,
    errors,
    peakCallsPerTick,
    snapshots,
    name,
    file,
    seed,
    seconds: toSeconds(ticks),
    calls,
    language,
    report,
    log,
  };
}

function print(run: Playthrough): void {
  console.log(`${run.ok ? "PASS" : "FAIL"} ${run.scenario.name}: ${describeRun(run)}`);
  for (const error of run.errors) console.log(`  ${error}`);
}

/** Nothing is written until every scenario has been read and played, so bad input leaves no trace. */
export async function runPlaytest(names: string[], options: PlaytestOptions): Promise<number> {
  const scenarios = (names.length > 0 ? names : [DEFAULT_SCENARIO]).map(findScenario).map(readScenario);
  const design = loadDesign(options);
  const { balance } = design;
  const switches = options.switches === undefined ? undefined : readSwitches(options.switches);
  const report = reportPath(options.out, "playtest.html");
  const log = reportPath(options.out, LOG_FILE);
  const packs = options.packs === undefined ? await buildPacks(design, options.preset) : readPacks(options.packs);
  for (const scenario of scenarios) checkIds(scenario, packs);

  const runs: Playthrough[] = [];
  for (const scenario of scenarios) {
    const run = await playScenario(scenario, {
      packs,
      vm: options.vm,
      switches,
      language: options.language,
      machines: design.machines,
    });
    if (!options.json) print(run);
    runs.push(run);
  }

  const page = renderReport(runs, {
    resourcePack: packs.resource,
    bands: phaseBands(balance.dose),
    changes: describeChanges(balance),
    vm: options.vm,
    preset: options.preset,
    packsFolder: options.packs,
    switchesFile: options.switches,
  });
  writeReport(report, page, [], { [LOG_FILE]: serverLog(runs) });

  const results = runs.map((run) => toJson(run, report, log));
  if (options.json) await printJson(results.length === 1 ? results[0] : results);
  else console.log(`Report: ${report}\nLog: ${log}`);
  return runs.every((run) => run.ok) ? 0 : 1;
}
