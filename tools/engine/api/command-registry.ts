import type * as mc from "@minecraft/server";
import { enumValues } from "../api-table.ts";
import { gameError } from "../runtime/errors.ts";
import { execution } from "../runtime/execution.ts";
import { fault, report } from "../runtime/problems.ts";
import type { PlayerState } from "../world/entities.ts";
import { callable, text, whole } from "./arguments.ts";
import { member } from "./enums.ts";
import { record } from "./guard.ts";

type Callback = (origin: mc.CustomCommandOrigin, ...values: unknown[]) => unknown;

export interface RegisteredCommand {
  definition: mc.CustomCommand;
  callback: Callback;
}

const MAX_PARAMETERS = 8;

export const commands = new Map<string, RegisteredCommand>();
export const commandEnums = new Map<string, string[]>();

/** The console's permission level when there is no player. */
export function permissionOf(player: PlayerState | undefined): mc.CommandPermissionLevel {
  return member("CommandPermissionLevel", player ? (player.op ? "Admin" : "Any") : "Owner");
}

function rejection(reason: string, message: string): Error {
  return Object.assign(gameError("CustomCommandError", message), { reason });
}

function checkName(name: string, taken: Map<string, unknown>): void {
  if (execution.privilege !== "early") throw rejection("RegistryInvalid", "Startup is over.");
  const namespace = /^(?!minecraft:)[^:\s]+:(?=[^:\s]+$)/.exec(text(name, "A name"))?.[0];
  if (!namespace) throw gameError("NamespaceNameError", `"${name}" needs a namespace of its own.`);
  if (taken.has(name)) throw rejection("AlreadyRegistered", `"${name}" is already registered.`);
  if ([...commands.keys(), ...commandEnums.keys()].some((other) => !other.startsWith(namespace))) {
    throw rejection("NamespaceMismatch", `"${name}" is not in the pack's one namespace.`);
  }
}

function registerCommand(definition: mc.CustomCommand, callback: Callback): void {
  const { name, mandatoryParameters = [], optionalParameters = [] } = definition;
  checkName(name, commands);
  text(definition.description, `The description of ${name}`);
  whole(definition.permissionLevel, `The permission level of ${name}`, 0, permissionOf(undefined));
  const parameters: { name: string; type: string }[] = [...mandatoryParameters, ...optionalParameters];
  if (parameters.length > MAX_PARAMETERS)
    throw rejection("ParameterLimit", `${name} has over ${MAX_PARAMETERS} parameters.`);
  for (const parameter of parameters) {
    if (!enumValues("CustomCommandParamType").includes(parameter.type))
      fault(`Unknown parameter type "${parameter.type}".`);
    if (parameter.type === "Enum" && !commandEnums.has(parameter.name)) {
      throw rejection("EnumDependencyMissing", `${name} needs the enum "${parameter.name}", which is not registered.`);
    }
  }
  if (name === name.toLowerCase())
    commands.set(name, { definition, callback: callable(callback, "A command's callback") });
  else report(`The game drops the command "${name}", because its name has an upper-case letter.`);
}

export function commandRegistry(): mc.CustomCommandRegistry {
  return record("CustomCommandRegistry", {
    registerCommand,
    registerEnum(name, values) {
      checkName(name, commandEnums);
      commandEnums.set(name, [...values]);
    },
  });
}
