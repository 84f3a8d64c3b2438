import { decimal } from "../../platform/command-parameters.ts";
import { command } from "../../platform/commands.ts";
import { say } from "../../platform/messages.ts";
import { formatTicks, toSeconds, toTicks } from "../../rules/units.ts";
import type { CoreServices } from "../core/index.ts";

const A_DAY = 24 * 60 * 60;

export const SKIP_COMMAND = command({
  name: "energatives:skip",
  about: ["Перевести часы аддона вперёд", "Move the add-on's clock on"],
  parameters: [decimal("seconds", [toSeconds(1), A_DAY])],
  run({ clock, subjects }: CoreServices, [seconds]) {
    clock.skip(toTicks(seconds));
    subjects.noteChange();
    return [say("energatives.command.skip.done", formatTicks(toTicks(seconds)))];
  },
});
