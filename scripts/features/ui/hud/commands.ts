import { enumeration, optional, playersOrSelf } from "../../../platform/command-parameters.ts";
import { command } from "../../../platform/commands.ts";
import { quoted, say } from "../../../platform/messages.ts";
import type { Subjects } from "../../core/index.ts";
import { HUD_MODES, type Hud } from "./hud.ts";

const REPLIES = {
  on: "energatives.command.hud.on",
  quiet: "energatives.command.hud.quiet",
  off: "energatives.command.hud.off",
} as const;

export const HUD_COMMAND = command({
  name: "energatives:hud",
  about: ["Включить или выключить индикатор EF", "Turn the EF indicator on or off"],
  isForEveryone: true,
  parameters: [optional(enumeration("energatives:hud_mode", HUD_MODES)), playersOrSelf("player")],
  run({ hud, subjects }: { hud: Hud; subjects: Subjects }, [wanted, named]) {
    return named.map((player) => {
      const { mode } = hud.states.of(subjects.ofPlayer(player));
      mode.set(wanted ?? (mode.value === "off" ? "on" : "off"));
      return say(REPLIES[mode.value], quoted(player.name));
    });
  },
});
