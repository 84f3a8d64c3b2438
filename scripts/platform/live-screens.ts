/** Forms that change while they are open. They have no slots, so no item ever lives in one. */
import type { Player } from "@minecraft/server";
import { CustomForm } from "@minecraft/server-ui";
import { isSpectator } from "./game-modes.ts";
import { guard, report } from "./guard.ts";
import { toRaw, type Line } from "./messages.ts";
import type { Scheduler } from "./scheduler.ts";
import { FormContent, type Element } from "./screen-elements.ts";

interface LiveScreen {
  readonly title: Line;
  /** Asked before every refresh and every press. Once false, the screen closes. */
  readonly isValid: () => boolean;
  readonly elements: readonly Element[];
}

interface OpenScreen {
  readonly form: CustomForm;
  readonly content: FormContent;
  readonly refresh: () => void;
}

export const REFRESH_TICKS = 5;
const BAR_CELLS = 20;

/** These forms cannot draw a bar or the pack's glyphs, and may ignore colour, so it is plain characters. */
export function textBar(share: number): string {
  const filled = Math.round(Math.min(1, Math.max(0, share)) * BAR_CELLS);
  return `[${"#".repeat(filled)}${"-".repeat(BAR_CELLS - filled)}]`;
}

export class LiveScreens {
  private readonly openScreens = new Map<string, OpenScreen>();

  constructor(scheduler: Scheduler) {
    scheduler.every(REFRESH_TICKS, "display", "live screens", () => {
      for (const { refresh } of this.openScreens.values()) guard("a live screen", refresh);
    });
  }

  /** Answers a press on the screen itself, since a form covers the chat. With no screen open, it goes to the chat. */
  notify(player: Player, line: Line): void {
    if (!this.openScreens.get(player.id)?.content.notify(line)) player.sendMessage(toRaw(line));
  }

  open(player: Player, screen: LiveScreen): void {
    const id = player.id;
    if (this.openScreens.has(id) || isSpectator(player)) return;
    const form = new CustomForm(player, toRaw(screen.title));
    const isLive = (): boolean => {
      if (player.isValid && !isSpectator(player) && screen.isValid()) return true;
      this.openScreens.delete(id);
      if (player.isValid && form.isShowing()) form.close();
      return false;
    };
    const refresh = (): void => {
      if (isLive()) content.refresh();
    };
    const content = new FormContent(form, (action) => {
      guard("a screen's button", () => {
        if (isLive()) action();
        refresh();
      });
    });
    for (const element of screen.elements) content.add(element);

    // The form is shown first, so that one which the game refuses does not count as open.
    const closing = form.closeButton().show();
    this.openScreens.set(id, { form, content, refresh });
    const forget = (): void => {
      if (this.openScreens.get(id)?.form === form) this.openScreens.delete(id);
    };
    // A busy player simply clicks again, and one who has left needs nothing.
    closing.then(forget, (error: unknown) => {
      forget();
      if (player.isValid) report("a live screen", error);
    });
  }
}
