import { CommandPermissionLevel, type Player } from "@minecraft/server";
import { warn } from "../../../platform/guard.ts";
import { toPlain, toRaw, type Line } from "../../../platform/messages.ts";
import type { Settings } from "../../../platform/settings.ts";
import type { Subjects } from "../../core/index.ts";

/** Whoever may run the command. Creative mode does not make an operator. */
export function isOperator(player: Player): boolean {
  return player.commandPermissionLevel !== CommandPermissionLevel.Any;
}

/** Sends replies after the command has returned. `client` is the caller's player id, or absent for the console. */
export class Replies {
  constructor(
    private readonly settings: Settings,
    private readonly subjects: Subjects,
  ) {}

  playerOf(client: string | undefined): Player | undefined {
    const player = client === undefined ? undefined : this.subjects.find(client)?.player;
    return player?.isValid ? player : undefined;
  }

  send(client: string | undefined, lines: readonly Line[]): void {
    const player = this.playerOf(client);
    for (const line of lines) {
      if (player) player.sendMessage(toRaw(line));
      else warn(toPlain(line, this.settings.balance.console_language));
    }
  }
}
