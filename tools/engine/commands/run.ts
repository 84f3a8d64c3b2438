import { commands } from "../api/command-registry.ts";
import { clock } from "../runtime/clock.ts";
import { Refusal, refuse } from "../runtime/errors.ts";
import { notify } from "../runtime/transcript.ts";
import type { PlayerState } from "../world/entities.ts";
import { runCustomCommand } from "./custom.ts";
import { VANILLA_COMMANDS } from "./vanilla.ts";
import { CommandReader } from "./command-reader.ts";

/** A vanilla name wins over a custom command's short alias. A vanilla command that succeeds gives no reply. */
function dispatch(reader: CommandReader): string | undefined {
  const name = reader.string().toLowerCase();
  const vanilla = VANILLA_COMMANDS.get(name);
  if (!vanilla) {
    const custom = [...commands].find(([full]) => full === name || full.endsWith(`:${name}`))?.[1];
    return custom ? runCustomCommand(custom, reader) : refuse(`Unknown command: ${name}.`);
  }
  if (reader.sender && !reader.sender.op) refuse(`Incorrect permission level for command: ${name}.`);
  const change = vanilla(reader);
  reader.end();
  change();
  return undefined;
}

function replyTo(reader: CommandReader): string | undefined {
  try {
    return dispatch(reader);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** A command with no sender comes from the console. */
export function runCommand(line: string, sender?: PlayerState): void {
  if (sender) sender.lastCommandTick = clock.tick;
  const reply = replyTo(new CommandReader(line.replace(/^\s*\//, ""), sender));
  if (reply) notify(sender ? "chat" : "console", reply, sender?.who);
}
