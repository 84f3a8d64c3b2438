/** No 1.12.2 trigger can detect any of them, so each has one criterion that only code can grant. */
import { ACHIEVEMENTS, type Achievement, type AchievementId } from "../../../scripts/content/achievements.ts";
import { BOMB_CORE, DEVICES } from "../../../scripts/content/devices.ts";
import { RICENITE, T_IRIDIUM, VIERCITE } from "../../../scripts/content/elements.ts";
import { GUIDE_BOOK } from "../../../scripts/content/ids.ts";
import { jsonFile, type PackFile } from "../../build/files.ts";
import { itemOf } from "../items.ts";
import { ASSETS, MOD_ID } from "../layout.ts";
import { javaKey } from "./lang.ts";

/** The specification's one parent. A tab needs a root, and without a background it shows the missing texture. */
const ROOT: AchievementId = "find_n1_silo";
const BACKGROUND = `${MOD_ID}:textures/blocks/concrete.png`;

/** An advancement's icon can only be an item. One that is not listed shows the guide book. */
const ICONS: Readonly<Partial<Record<string, string>>> = {
  find_n1_silo: "energatives:nozzle_emitter",
  quantum_forge: T_IRIDIUM.ingot.id,
  cotton_legs: VIERCITE.dust.id,
  sapper: DEVICES.sound,
  ricen_lord: RICENITE.dust.id,
  subject_17: BOMB_CORE,
};

function advancementOf(id: string, { title, description, isChallenge = false }: Achievement): object {
  const text = (key: string, color: string): object => ({ translate: javaKey(key), ...(isChallenge && { color }) });
  return {
    display: {
      icon: itemOf(ICONS[id] ?? GUIDE_BOOK),
      title: text(title, "dark_purple"),
      description: text(description, "gold"),
      frame: isChallenge ? "challenge" : "task",
      background: id === ROOT ? BACKGROUND : undefined,
      show_toast: true,
      announce_to_chat: true,
      hidden: isChallenge,
    },
    parent: id === ROOT ? undefined : `${MOD_ID}:${ROOT}`,
    criteria: { earned: { trigger: "minecraft:impossible" } },
  };
}

export function advancementFiles(achievements: Readonly<Record<string, Achievement>> = ACHIEVEMENTS): PackFile[] {
  return Object.entries(achievements).map(([id, achievement]) =>
    jsonFile(`${ASSETS}/advancements/${id}.json`, advancementOf(id, achievement)),
  );
}
