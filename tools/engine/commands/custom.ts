import type * as mc from "@minecraft/server";
import { permissionOf, type RegisteredCommand } from "../api/command-registry.ts";
import { member } from "../api/enums.ts";
import { record } from "../api/guard.ts";
import { entityHandle, playerHandle } from "../api/handles.ts";
import { BLOCK_IDS, ENTITY_IDS, ITEM_IDS } from "../content/ids.ts";
import { refuse } from "../runtime/errors.ts";
import { callScript } from "../runtime/execution.ts";
import { report } from "../runtime/problems.ts";
import { PlayerState } from "../world/entities.ts";
import type { CommandReader } from "./command-reader.ts";

const READERS: Record<`${mc.CustomCommandParamType}`, (reader: CommandReader) => unknown> = {
  String: (reader) => reader.string(),
  // The game accepts values that the enum does not list.
  Enum: (reader) => reader.string(),
  Integer: (reader) => reader.integer(),
  Float: (reader) => reader.float(),
  Boolean: (reader) => reader.boolean(),
  Location(reader) {
    const [x, y, z] = reader.location();
    return { x, y, z };
  },
  EntitySelector: (reader) => reader.targets().map(entityHandle),
  PlayerSelector: (reader) =>
    reader.targets().flatMap((entity) => (entity instanceof PlayerState ? [playerHandle(entity)] : [])),
  BlockType: (reader) => record("BlockType", { id: BLOCK_IDS.check(reader.string(), refuse) }),
  ItemType: (reader) => record("ItemType", { id: ITEM_IDS.check(reader.string(), refuse) }),
  EntityType: (reader) => record("EntityType", { id: ENTITY_IDS.check(reader.string(), refuse) }),
};

function messageOf(name: string, result: unknown): string | undefined {
  if (result === undefined) return undefined;
  const { status, message } = (result ?? {}) as Record<string, unknown>;
  if ((status === 0 || status === 1) && (message === undefined || typeof message === "string")) return message;
  report(`The command ${name} must return nothing, or a status with an optional string as its message.`);
  return undefined;
}

export function runCustomCommand(
  { definition, callback }: RegisteredCommand,
  reader: CommandReader,
): string | undefined {
  const { name, mandatoryParameters = [], optionalParameters = [], cheatsRequired = true } = definition;
  const { sender } = reader;
  if (permissionOf(sender) < definition.permissionLevel) refuse(`Incorrect permission level for command: ${name}.`);
  if (cheatsRequired) refuse("Cheats are not enabled in this level.");
  const values = mandatoryParameters.map(({ type }) => READERS[type](reader));
  for (const { type } of optionalParameters) if (reader.left > 0) values.push(READERS[type](reader));
  reader.end();
  const origin = record("CustomCommandOrigin", {
    sourceType: member("CustomCommandSource", sender ? "Entity" : "Server"),
    sourceEntity: sender && playerHandle(sender),
    sourceBlock: undefined,
    initiator: undefined,
  });
  const result = callScript(`the command ${name}`, "restricted", () => callback(origin, ...values));
  return messageOf(name, result);
}
