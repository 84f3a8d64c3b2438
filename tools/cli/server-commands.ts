import { InvalidArgumentError, type Command } from "commander";
import type { CheckedBuildOptions } from "../check/checked-build.ts";
import type { ServeOptions } from "../serve/command.ts";
import type { VerifyOptions } from "../verify/command.ts";
import { confirmOption, withBalanceOptions } from "./balance-options.ts";

const SERVER_FOLDER = "the folder of a Bedrock Dedicated Server";

function timeoutSeconds(typed: string): number {
  const seconds = Number(typed);
  if (Number.isInteger(seconds) && seconds >= 1 && seconds <= 86_400) return seconds;
  throw new InvalidArgumentError("It takes a whole number of seconds, from 1 to 86400.");
}

export function addServerCommands(program: Command): void {
  program
    .command("verify")
    .description("test the packs on a copy of a real server, and write one report; the server is left as it was")
    .requiredOption("--server <dir>", SERVER_FOLDER)
    .addOption(confirmOption())
    .option("--timeout <seconds>", "the limit for the whole run", timeoutSeconds, 600)
    .option("--out <dir>", "where to write the report", "reports")
    .option("--json", "print the results as JSON")
    .action(async (options: VerifyOptions) => {
      process.exitCode = await (await import("../verify/command.ts")).runVerify(options);
    });

  withBalanceOptions(program.command("serve"))
    .description("deploy, run the server with its console here, and write the `logs` report when it stops")
    .requiredOption("--server <dir>", SERVER_FOLDER)
    .addOption(confirmOption())
    .option("--watch", "build, check and reload when a source is saved")
    .option("--out <dir>", "where to write the log and its report", "reports")
    .action(async (options: ServeOptions) => {
      process.exitCode = await (await import("../serve/command.ts")).runServe(options);
    });

  withBalanceOptions(program.command("serve-build", { hidden: true }))
    .description("build and check, as the child process of `serve`")
    .addOption(confirmOption())
    .action(async (options: CheckedBuildOptions) => {
      await (await import("../serve/build-command.ts")).runServeBuild(options);
    });
}
