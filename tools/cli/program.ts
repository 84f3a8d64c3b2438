import { Argument, Command, InvalidArgumentError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { LANGUAGES } from "../../scripts/content/languages.ts";
import type { BalanceCommandOptions } from "../balance/command.ts";
import type { BalanceOptions } from "../shared/balance/load-balance.ts";
import type { BenchOptions } from "../bench/command.ts";
import { LOAD_NAMES, type LoadName } from "../bench/load-names.ts";
import type { BuildOptions } from "../build/command.ts";
import type { CheckOptions } from "../check/command.ts";
import type { DeployOptions } from "../deploy/command.ts";
import type { LogsOptions } from "../logs/command.ts";
import type { PlaytestOptions } from "../playtest/command.ts";
import type { PortOptions } from "../port/command.ts";
import { expandPaths } from "../shared/io/expand-paths.ts";
import { confirmOption, withBalanceOptions } from "./balance-options.ts";
import { repeatable } from "./repeatable.ts";
import { addServerCommands } from "./server-commands.ts";
import { addStructureCommands } from "./structure-commands.ts";

const VMS = ["node", "quickjs"];

/** It takes at least four minutes to show that the heap does not grow. */
function soakMinutes(typed: string): number {
  const minutes = Number(typed);
  if (Number.isInteger(minutes) && minutes >= 4 && minutes <= 1440) return minutes;
  throw new InvalidArgumentError("It takes a whole number of minutes, from 4 to 1440.");
}

function runCount(typed: string): number {
  const runs = Number(typed);
  if (Number.isInteger(runs) && runs >= 1 && runs <= 99) return runs;
  throw new InvalidArgumentError("It takes a whole number of runs, from 1 to 99.");
}

/** Each command's code is imported only when it runs, which keeps `--help` quick. */
export function createProgram(): Command {
  const program = new Command("energatives")
    .description("Builds, checks and playtests the Energatives add-on.")
    .version(manifest.version)
    .hook("preAction", expandPaths)
    .exitOverride();

  withBalanceOptions(program.command("build"))
    .description("build both packs, energatives.mcaddon and a world that is ready to play")
    .option("--out <dir>", "where to write them", "dist")
    .option("--json", "print the result as JSON")
    .action(async (options: BuildOptions) => {
      await (await import("../build/command.ts")).runBuild(options);
    });

  program
    .command("check")
    .description("check built packs for mistakes that the game would reject or ignore, and the design's economy")
    .argument("[packs]", "the folder that holds behavior_pack and resource_pack", "dist")
    .option("--samples <dir>", "a copy of Mojang's bedrock-samples, for its schemas and id lists")
    .option("--preset <preset>", "check the mass and reachability of this preset's design")
    .option("--json", "print the findings as JSON")
    .action(async (packs: string, options: CheckOptions) => {
      process.exitCode = await (await import("../check/command.ts")).runCheck(packs, options);
    });

  withBalanceOptions(program.command("playtest"))
    .description("play scenarios on the headless engine and write an HTML report")
    .argument("[scenario...]", "scenario files, or names from data/scenarios (default: tour)")
    .addOption(new Option("--vm <vm>", "the JavaScript engine").choices(VMS).default("node"))
    .addOption(
      new Option("--packs <dir>", "play the packs in this folder, not a fresh build").conflicts(["preset", "set"]),
    )
    .addOption(
      new Option("--language <code>", "the language to show the game in").choices(LANGUAGES.map(({ code }) => code)),
    )
    .option("--switches <file>", "play with the engine's switches as a report of `verify` found them")
    .option("--out <dir>", "where to write the report", "reports")
    .option("--json", "print the results as JSON")
    .action(async (scenarios: string[], options: PlaytestOptions) => {
      process.exitCode = await (await import("../playtest/command.ts")).runPlaytest(scenarios, options);
    });

  addStructureCommands(program.command("structure").description("inspect, draw and convert structures"));

  withBalanceOptions(program.command("deploy"))
    .description("check both packs, and install them into a Bedrock Dedicated Server's world")
    .requiredOption("--server <dir>", "the folder that holds server.properties")
    .option("--world <name>", "a world other than the active one")
    .option("--enable-logs", "also change the server.properties settings that the logs need")
    .addOption(confirmOption())
    .option("--json", "print the result as JSON")
    .action(async (options: DeployOptions) => {
      await (await import("../deploy/command.ts")).runDeploy(options);
    });

  addServerCommands(program);

  withBalanceOptions(program.command("balance"))
    .description("tables and charts from the game's own rules; fails outside the canon or the spec's corridors")
    .option("--compare <preset>", "a second preset to show beside it; `default` is data/balance.json")
    .option("--sweep <key=from..to:step>", "try a range of one key, such as dose.viercite.speed=20..80:10", repeatable)
    .option("--out <dir>", "where to write the report", "reports")
    .option("--json", "print the figures as JSON")
    .action(async (options: BalanceCommandOptions) => {
      process.exitCode = (await import("../balance/command.ts")).runBalance(options);
    });

  program
    .command("logs")
    .description("turn server logs into a report, a CSV and the presets that were tuned live")
    .argument("<file...>", "content logs, captured console output, or a folder of them")
    .option("--out <dir>", "where to write them", "reports")
    .option("--json", "print the summary as JSON")
    .action(async (files: string[], options: LogsOptions) => {
      await (await import("../logs/command.ts")).runLogs(files, options);
    });

  withBalanceOptions(program.command("port"))
    .description("write the bundle for the Java 1.12.2 port: config, golden traces, recipes, resources and sites")
    .option("--out <dir>", "where to write it; other files there are left alone", "dist/port")
    .addOption(confirmOption())
    .option("--json", "print the result as JSON")
    .action(async (options: PortOptions) => {
      await (await import("../port/command.ts")).runPort(options);
    });

  withBalanceOptions(program.command("bench"))
    .description("measure the script under load, beside a literal reading of the spec; fails if a target is missed")
    .addArgument(new Argument("[load...]", "the loads to play (default: all)").choices(LOAD_NAMES))
    .option("--soak <minutes>", "game time for the soak; the target is set for 240", soakMinutes, 4)
    .option("--runs <count>", "how often to play each load; a time is the median of the runs", runCount, 3)
    .addOption(new Option("--vm <vm>", "Node is quicker, but cannot tell the heap").choices(VMS).default("quickjs"))
    .option("--json", "print the figures as JSON")
    .action(async (loads: LoadName[], options: BenchOptions) => {
      process.exitCode = await (await import("../bench/command.ts")).runBench(loads, options);
    });

  withBalanceOptions(program.command("regolith-filter", { hidden: true }))
    .description("the build, as the filter that config.json gives to Regolith")
    .action(async (options: BalanceOptions) => {
      await (await import("../build/regolith.ts")).runRegolithFilter(options);
    });

  return program;
}
