/** The player's property `has_guide` says that they have been given the book. */
import { ItemStack, type Player } from "@minecraft/server";
import { ActionFormData } from "@minecraft/server-ui";
import { ACHIEVEMENTS } from "../../../content/achievements.ts";
import { GUIDE_BOOK, GUIDE_COMPONENT } from "../../../content/ids.ts";
import { SOUNDS } from "../../../content/media.ts";
import { command } from "../../../platform/commands.ts";
import type { ItemHooks } from "../../../platform/components.ts";
import { joined, say, toRaw } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { HOTBAR_SIZE, playerSlots } from "../../../platform/slots.ts";
import { isBoolean } from "../../../platform/validators.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { PerSubject, type Subjects } from "../../core/index.ts";
import { showAchievements } from "../achievements/commands.ts";
import { PAGES, type Page } from "./pages.ts";

/** A full inventory is tried again this often, because a book dropped at someone's feet would be left behind. */
const RETRY_TICKS = 60 * TICKS_PER_SECOND;

function showPage(platform: Platform, player: Player, { title, paragraphs }: Page): void {
  const form = new ActionFormData()
    .title(toRaw(say(title)))
    .body(toRaw([joined(paragraphs(platform.settings.balance), "§r\n\n"), "\n "]))
    .button(toRaw(say("energatives.guide.back")));
  platform.forms.open(player, form, () => showContents(platform, player));
}

function showContents(platform: Platform, player: Player): void {
  const form = new ActionFormData().title(toRaw(say("energatives.guide.title")));
  for (const { title, icon } of PAGES) form.button(toRaw(say(title)), icon);
  form.button(toRaw(say("energatives.guide.achievements")), ACHIEVEMENTS.cotton_legs.icon);
  platform.forms.open(player, form, (button) => {
    const page = PAGES[button];
    player.playSound(SOUNDS.paper);
    if (page) showPage(platform, player, page);
    else showAchievements(platform.forms, player, () => showContents(platform, player));
  });
}

export function giveGuides({ settings }: Platform, subjects: Subjects): void {
  const hasGuide = new PerSubject(({ entity }) => new Saved(entity, "has_guide", isBoolean, false));
  subjects.onPlayerUpdate("work", "giving the guide", (subject) => {
    if (!subject.isDueEvery(RETRY_TICKS) || !settings.balance.give_guide) return;
    if (hasGuide.of(subject).value || hasGuide.of(subject).isNewer || !subject.isAlive()) return;
    // From the hotbar's far end, so that it is seen but never lands in the hand.
    const { inventory } = playerSlots(subject.player);
    const free = inventory.slice(HOTBAR_SIZE - 1).find((slot) => !slot.read());
    if (!free) return;
    free.write(new ItemStack(GUIDE_BOOK));
    hasGuide.of(subject).set(true);
    subject.player.sendMessage(toRaw(["§7", say("energatives.guide.given")]));
  });
}

export const GUIDE_HOOKS: ItemHooks<Platform> = {
  name: GUIDE_COMPONENT,
  onUse: (platform, { source }) => showContents(platform, source),
};

export const GUIDE_COMMAND = command({
  name: "energatives:guide",
  about: ["Открыть справочник", "Open the guide"],
  isForEveryone: true,
  parameters: [],
  run(platform: Platform, _values, { player }) {
    if (!player)
      return PAGES.flatMap(({ title, paragraphs }) => [["== ", say(title)], ...paragraphs(platform.settings.balance)]);
    platform.scheduler.defer("the guide", () => showContents(platform, player));
    return [];
  },
});
