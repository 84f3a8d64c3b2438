import {
  CommandPermissionLevel,
  CustomCommandStatus,
  Player,
  type CustomCommandOrigin,
  type CustomCommandRegistry,
  type CustomCommandResult,
} from "@minecraft/server";
import type { Translated } from "../content/languages.ts";
import { CachedDimension } from "./cached-dimension.ts";
import { CommandError, type Caller, type Parameter } from "./command-parameters.ts";
import { joined, say, toPlain, toRaw, type Line } from "./messages.ts";
import type { Settings } from "./settings.ts";

/** `run` is in restricted execution: it checks and replies at once, and defers any change to the world. */
export interface Command<Context, Values extends readonly unknown[] = readonly unknown[]> {
  readonly name: string;
  readonly about: Translated;
  readonly isForEveryone?: boolean;
  readonly parameters: { readonly [Index in keyof Values]: Parameter<Values[Index]> };
  readonly run: (context: Context, values: Values, caller: Caller) => readonly Line[];
}

const MAX_LISTED = 30;

/** Checks the types of the values against the parameters, then erases them so that all commands fit in one table. */
export function command<Context, const Values extends readonly unknown[]>(
  row: Command<Context, Values>,
): Command<Context> {
  return { ...row, run: (context, values, caller) => row.run(context, values as Values, caller) };
}

/** Cuts a long list short, because the chat keeps a limited number of lines. */
export function shortened(lines: readonly Line[]): readonly Line[] {
  if (lines.length <= MAX_LISTED) return lines;
  return [...lines.slice(0, MAX_LISTED), say("energatives.command.more", lines.length - MAX_LISTED)];
}

function callerOf({ sourceEntity, sourceBlock }: CustomCommandOrigin): Caller {
  const source = sourceEntity ?? sourceBlock;
  return {
    player: sourceEntity instanceof Player ? sourceEntity : undefined,
    dimension: source ? CachedDimension.of(source) : CachedDimension.byId("minecraft:overworld"),
  };
}

/** A command's result is a plain string, so a player gets a translatable message instead. */
function reply(
  status: CustomCommandStatus,
  lines: readonly Line[],
  caller: Caller,
  language: string,
): CustomCommandResult {
  if (lines.length === 0) return { status };
  if (!caller.player) return { status, message: toPlain(joined(lines, "\n"), language) };
  for (const line of lines) caller.player.sendMessage(toRaw(line));
  return { status };
}

function execute<Context extends { settings: Settings }>(
  row: Command<Context>,
  context: Context,
  caller: Caller,
  raw: readonly unknown[],
): CustomCommandResult {
  const language = context.settings.balance.console_language;
  try {
    const values = row.parameters.map((parameter, index) => parameter.parse(raw[index], caller));
    return reply(CustomCommandStatus.Success, row.run(context, values, caller), caller, language);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    return reply(CustomCommandStatus.Failure, [["§c", error.line]], caller, language);
  }
}

export function registerCommands<Context extends { settings: Settings }>(
  registry: CustomCommandRegistry,
  rows: readonly Command<Context>[],
  currentContext: () => Context | undefined,
): void {
  for (const row of rows) {
    for (const { name, words } of row.parameters) if (words) registry.registerEnum(name, [...words]);
    const declared = (wanted: boolean): Pick<Parameter<unknown>, "name" | "type">[] =>
      row.parameters
        .filter(({ isOptional = false }) => isOptional === wanted)
        .map(({ name, type }) => ({ name, type }));

    registry.registerCommand(
      {
        name: row.name,
        description: row.about.join(" / "),
        permissionLevel: row.isForEveryone ? CommandPermissionLevel.Any : CommandPermissionLevel.GameDirectors,
        cheatsRequired: false,
        mandatoryParameters: declared(false),
        optionalParameters: declared(true),
      },
      (origin, ...raw: unknown[]) => {
        const context = currentContext();
        if (context) return execute(row, context, callerOf(origin), raw);
        return { status: CustomCommandStatus.Failure, message: toPlain(say("energatives.command.not_ready"), "ru") };
      },
    );
  }
}
