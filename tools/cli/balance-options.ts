import { Option, type Command } from "commander";
import { repeatable } from "./repeatable.ts";

export function withBalanceOptions(command: Command): Command {
  return command
    .option("--preset <preset>", "a name from data/presets, or a preset file")
    .option("--set <key=value>", "change one balance key, such as dose.viercite.speed=60; repeatable", repeatable);
}

export function confirmOption(): Option {
  return new Option("--confirm", "go on even if the design breaks the canon");
}
