import { ActionFormData } from "@minecraft/server-ui";
import { PAPERS, type Paper } from "../../content/documents.ts";
import { SOUNDS } from "../../content/media.ts";
import { SITE_COMPONENTS } from "../../content/sites.ts";
import type { ItemHooks } from "../../platform/components.ts";
import { joined, say, toRaw } from "../../platform/messages.ts";
import type { Platform } from "../../platform/platform.ts";

function page({ id, head, paragraphs, note }: Paper): ActionFormData {
  const text = [["§6", say(head), "§r"], ...paragraphs.map((key) => say(key)), ["§7§o", say(note), "§r\n "]];
  return new ActionFormData()
    .title({ translate: `item.${id}.name` })
    .body(toRaw(joined(text, "\n\n")))
    .button(toRaw(say("energatives.document.close")));
}

export const DOCUMENT_HOOKS: ItemHooks<Platform> = {
  name: SITE_COMPONENTS.document,
  onUse({ forms }, { source: reader, itemStack }) {
    const paper = PAPERS.find(({ id }) => id === itemStack?.typeId);
    if (!paper) return;
    reader.playSound(SOUNDS.paper);
    forms.open(reader, page(paper));
  },
};
