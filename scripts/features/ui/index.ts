/** What the game tells a player: the HUD, the guide and achievements. */
import type { Group } from "../../platform/groups.ts";
import type { GearServices } from "../gear/index.ts";
import { ACHIEVEMENTS_COMMAND, ACHIEVEMENTS_RESET_COMMAND } from "./achievements/commands.ts";
import { watchCottonLegs } from "./achievements/cotton-legs.ts";
import { watchSubject17 } from "./achievements/subject-17.ts";
import { watchTriggers } from "./achievements/triggers.ts";
import { giveGuides, GUIDE_COMMAND, GUIDE_HOOKS } from "./guide/guide.ts";
import { Progress } from "./guide/progress.ts";
import { HUD_COMMAND } from "./hud/commands.ts";
import { showFog } from "./hud/fog.ts";
import { Hud } from "./hud/hud.ts";
import { MachineLines } from "./hud/machine-line.ts";

export type { Progress } from "./guide/progress.ts";

export interface UiServices extends GearServices {
  readonly hud: Hud;
  readonly progress: Progress;
}

function install(below: GearServices): UiServices {
  const { subjects, events, settings, dose } = below;
  watchCottonLegs(events, settings);
  watchSubject17(events, settings, subjects, dose);
  watchTriggers(events, settings);
  giveGuides(below, subjects);
  const progress = new Progress(subjects, events, below.machines);
  const hud = new Hud(below, subjects, dose, below.wearers, new MachineLines(below, below.machines));
  showFog(below, hud);
  return { ...below, progress, hud };
}

export const UI: Group<GearServices, UiServices> = {
  install,
  commands: [HUD_COMMAND, GUIDE_COMMAND, ACHIEVEMENTS_COMMAND, ACHIEVEMENTS_RESET_COMMAND],
  itemHooks: [GUIDE_HOOKS],
};
