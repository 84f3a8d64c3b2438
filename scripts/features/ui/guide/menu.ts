import type { Player } from "@minecraft/server";
import { ActionFormData } from "@minecraft/server-ui";
import { SOUNDS } from "../../../content/media.ts";
import { joined, say, toRaw, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";

/** One player's visit to the guide. */
export interface Reader {
  readonly platform: Platform;
  readonly player: Player;
  readonly home: () => void;
}

export interface Link {
  readonly label: Line;
  readonly icon?: string | undefined;
  /** `back` returns to the menu that has the link. */
  readonly open: (back: () => void) => void;
}

interface Menu {
  readonly title: Line;
  readonly paragraphs?: readonly Line[];
  readonly links?: readonly Link[];
}

/** Text, and buttons with icons. In a list, "Back" is the first button, so that nobody has to scroll to it. */
export function showMenu(reader: Reader, menu: Menu, back?: () => void): void {
  const { platform, player } = reader;
  const { title, paragraphs = [], links = [] } = menu;
  const buttons: Link[] = [...(back ? [{ label: say("energatives.guide.back"), open: back }] : []), ...links];
  const form = new ActionFormData().title(toRaw(title));
  if (paragraphs.length > 0) form.body(toRaw([joined(paragraphs, "§r\n\n"), "\n "]));
  for (const { label, icon } of buttons) form.button(toRaw(label), icon);
  platform.forms.open(player, form, (button) => {
    player.playSound(SOUNDS.paper);
    buttons[button]?.open(() => showMenu(reader, menu, back));
  });
}
