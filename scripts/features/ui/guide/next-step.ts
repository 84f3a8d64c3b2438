/** The guide's advice, which follows the player's milestones. */
import { MILESTONES, type Milestone } from "../../../content/milestones.ts";
import { say, type Line, type Phrase } from "../../../platform/messages.ts";
import { itemIcon } from "../../../platform/pictures.ts";
import type { Balance } from "../../../rules/balance/schema.ts";
import { makingLines } from "./design-lines.ts";
import { showMenu, type Link, type Reader } from "./menu.ts";
import { itemLinks, listLink } from "./recipe-browser.ts";

function titleOf({ id }: Milestone): Phrase {
  return say(`energatives.milestone.${id}.title`);
}

export function stepParagraphs(milestone: Milestone, balance: Balance): Line[] {
  return [
    ["§e", say("energatives.guide.step", MILESTONES.indexOf(milestone) + 1, MILESTONES.length, titleOf(milestone))],
    say(`energatives.milestone.${milestone.id}.advice`),
    ...makingLines(milestone.shows ?? [], balance),
  ];
}

function stepLink(reader: Reader, milestone: Milestone, mark: Line): Link {
  const title = titleOf(milestone);
  return {
    label: [title, mark],
    icon: itemIcon(milestone.recipes[0] ?? ""),
    open: (back) =>
      showMenu(
        reader,
        {
          title,
          paragraphs: stepParagraphs(milestone, reader.platform.settings.balance),
          links: itemLinks(reader, milestone.recipes),
        },
        back,
      ),
  };
}

/** The top of the guide's first page. */
export function nextStep(reader: Reader, passed: ReadonlySet<string>): { paragraphs: Line[]; links: Link[] } {
  const next = MILESTONES.find(({ id }) => !passed.has(id));
  const markOf = (milestone: Milestone): Line => {
    if (passed.has(milestone.id)) return ["\n§2", say("energatives.guide.path.passed")];
    return milestone === next ? ["\n§l", say("energatives.guide.path.current")] : [];
  };
  const title = say("energatives.guide.path");
  const path: Link = {
    label: title,
    icon: "textures/items/energatives/navigator",
    open: (back) =>
      showMenu(reader, { title, links: MILESTONES.map((step) => stepLink(reader, step, markOf(step))) }, back),
  };
  return {
    paragraphs: [
      ["§l", say("energatives.guide.next")],
      ...(next ? stepParagraphs(next, reader.platform.settings.balance) : [say("energatives.guide.finished")]),
    ],
    links: [...(next ? [listLink(reader, "energatives.guide.step_recipes", next.recipes)] : []), path],
  };
}
