import { ActionFormData } from "@minecraft/server-ui";
import { PAPERS, type Paper } from "../../content/documents.ts";
import { SOUNDS } from "../../content/media.ts";
import { SITE_COMPONENTS } from "../../content/sites.ts";
import type { ItemHooks } from "../../platform/components.ts";
import { joined, say, toRaw, type Line } from "../../platform/messages.ts";
import type { CoreServices, PlayerSubject } from "../core/index.ts";
import type { MineFinder } from "./finding/mine-finder.ts";

interface Context extends CoreServices {
  readonly sites: { readonly mineFinder: MineFinder };
}

/** It is on every paper of the bunker, so that one taken in an older world leads to the Mine as well. */
function readStamp(mineFinder: MineFinder, reader: PlayerSubject): Line {
  mineFinder.learnAddress(reader.player);
  const mine = mineFinder.addressFor(reader);
  if (!mine) return say("energatives.site.mine.stamp_faded");
  const directions = mineFinder.guide(reader, mine);
  reader.player.sendMessage(toRaw(directions));
  return [say("energatives.site.mine.stamp"), "\n§b", directions, "§r"];
}

function page({ id, head, paragraphs, note }: Paper, stamp: Line | undefined): ActionFormData {
  const text = [["§6", say(head), "§r"], ...paragraphs.map((key) => say(key)), ["§7§o", say(note), "§r"]];
  return new ActionFormData()
    .title({ translate: `item.${id}.name` })
    .body(toRaw([joined(stamp ? [...text, stamp] : text, "\n\n"), "\n "]))
    .button(toRaw(say("energatives.document.close")));
}

export const DOCUMENT_HOOKS: ItemHooks<Context> = {
  name: SITE_COMPONENTS.document,
  onUse({ forms, subjects, sites }, { source: reader, itemStack }) {
    const paper = PAPERS.find(({ id }) => id === itemStack?.typeId);
    if (!paper) return;
    reader.playSound(SOUNDS.paper);
    const isStamped = paper.icon === "bunker_document";
    forms.open(reader, page(paper, isStamped ? readStamp(sites.mineFinder, subjects.ofPlayer(reader)) : undefined));
  },
};
