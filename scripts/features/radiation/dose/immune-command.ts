import { EntityTypes } from "@minecraft/server";
import { CommandError, enumeration, optional, text } from "../../../platform/command-parameters.ts";
import { command } from "../../../platform/commands.ts";
import { quoted, say, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { MAX_LIST_LENGTH, parseId } from "../../../rules/balance/parse-value.ts";

const KEY = "ef_radiation_whitelist";

function list(ids: readonly string[]): Line[] {
  const first =
    ids.length > 0 ? say("energatives.command.immune.list", ids.join(", ")) : say("energatives.command.immune.empty");
  return [first, say("energatives.command.immune.also")];
}

export const IMMUNE_COMMAND = command({
  name: "energatives:immune",
  about: ["Список существ с иммунитетом к EF", "The entity types that are immune to EF"],
  parameters: [enumeration("energatives:immune_action", ["add", "remove", "list"]), optional(text("id"))],
  run({ settings }: Platform, [action, typed], { player }) {
    const ids = settings.balance[KEY];
    if (action === "list") return list(ids);
    if (typed === undefined) throw new CommandError(say("energatives.command.immune.needs_id"));
    const id = parseId(typed);

    if (action === "remove") {
      // No check that the type exists: its pack may have been uninstalled since.
      if (!id || !ids.includes(id))
        throw new CommandError(say("energatives.command.immune.absent", quoted(id ?? typed)));
      settings.change(new Map([[KEY, ids.filter((other) => other !== id)]]), player?.name);
      return [say("energatives.command.immune.removed", id)];
    }
    if (!id || !EntityTypes.getAll().some((type) => type.id === id)) {
      throw new CommandError(say("energatives.command.immune.unknown", quoted(id ?? typed)));
    }
    if (ids.includes(id)) return [say("energatives.command.immune.already", id)];
    if (ids.length >= MAX_LIST_LENGTH) throw new CommandError(say("energatives.command.immune.full", ids.length));
    settings.change(new Map([[KEY, [...ids, id]]]), player?.name);
    return [say("energatives.command.immune.added", id)];
  },
});
