/** The player's property `has_guide` says that they have been given the book. */
import { ItemStack, type Player } from "@minecraft/server";
import { ACHIEVEMENTS } from "../../../content/achievements.ts";
import { GUIDE_BOOK, GUIDE_COMPONENT } from "../../../content/ids.ts";
import { MILESTONES } from "../../../content/milestones.ts";
import { command } from "../../../platform/commands.ts";
import type { ItemHooks } from "../../../platform/components.ts";
import { say, toRaw, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { HOTBAR_SIZE, playerSlots } from "../../../platform/slots.ts";
import { isBoolean } from "../../../platform/validators.ts";
import type { Balance } from "../../../rules/balance/schema.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { PerSubject, type Subjects } from "../../core/index.ts";
import { showAchievements } from "../achievements/commands.ts";
import { entryLine } from "./design-lines.ts";
import { showMenu, type Link, type Reader } from "./menu.ts";
import { nextStep, stepParagraphs } from "./next-step.ts";
import { PAGES, showPage, TERMS, type Page } from "./pages.ts";
import type { Progress } from "./progress.ts";
import { browserLinks } from "./recipe-browser.ts";
import { allEntries } from "./recipe-index.ts";

/** A full inventory is tried again this often, because a book dropped at someone's feet would be left behind. */
const RETRY_TICKS = 60 * TICKS_PER_SECOND;

type Services = Platform & { readonly subjects: Subjects; readonly progress: Progress };

function showContents(services: Services, player: Player): void {
  if (!player.isValid) return;
  const reader: Reader = { platform: services, player, home: () => showContents(services, player) };
  const { paragraphs, links } = nextStep(reader, services.progress.passedBy(services.subjects.ofPlayer(player)));
  const pageLink = (page: Page): Link => ({
    label: say(page.title),
    icon: page.icon,
    open: (back) => showPage(reader, page, back),
  });
  const achievements: Link = {
    label: say("energatives.guide.achievements"),
    icon: ACHIEVEMENTS.cotton_legs.icon,
    open: (back) => showAchievements(services.forms, player, back),
  };
  showMenu(reader, {
    title: say("energatives.guide.title"),
    paragraphs,
    links: [...links, pageLink(TERMS), ...browserLinks(reader), ...PAGES.map(pageLink), achievements],
  });
}

/** For the console, which has no forms. */
function asText(balance: Balance): Line[] {
  return [
    ["== ", say("energatives.guide.path")],
    ...MILESTONES.flatMap((milestone) => stepParagraphs(milestone, balance)),
    ...[TERMS, ...PAGES].flatMap(({ title, paragraphs }) => [["== ", say(title)], ...paragraphs(balance)]),
    ["== ", say("energatives.browser.items")],
    ...allEntries().map((entry) => entryLine(entry, balance)),
  ];
}

export function giveGuides({ settings }: Platform, subjects: Subjects): void {
  const hasGuide = new PerSubject(({ entity }) => new Saved(entity, "has_guide", isBoolean, false));
  subjects.everyPlayer(RETRY_TICKS, "work", "giving the guide", (subject) => {
    if (!settings.balance.give_guide) return;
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

export const GUIDE_HOOKS: ItemHooks<Services> = {
  name: GUIDE_COMPONENT,
  onUse: (services, { source }) => showContents(services, source),
};

export const GUIDE_COMMAND = command({
  name: "energatives:guide",
  about: ["Открыть справочник", "Open the guide"],
  isForEveryone: true,
  parameters: [],
  run(services: Services, _values, { player }) {
    if (!player) return asText(services.settings.balance);
    services.scheduler.defer("the guide", () => showContents(services, player));
    return [];
  },
});
