/** Forms that change while they are open. They have no slots, so no item ever lives in one. */
import { world, type Player } from "@minecraft/server";
import { CustomForm } from "@minecraft/server-ui";
import { isRefreshDue } from "./cache.ts";
import { isSpectator } from "./game-modes.ts";
import { guard, report } from "./guard.ts";
import { toRaw, type Line } from "./messages.ts";
import type { Scheduler } from "./scheduler.ts";
import { FormContent, type Element } from "./screen-elements.ts";
import { isSimulated } from "./simulated-players.ts";

interface LiveScreen {
  readonly title: Line;
  /** What it shows, for `refresh`. */
  readonly topic?: object;
  /** Asked before every refresh and every press. Once false, the screen closes. */
  readonly isValid: () => boolean;
  readonly elements: readonly Element[];
}

interface OpenScreen {
  readonly form: CustomForm;
  readonly topic: object | undefined;
  readonly content: FormContent;
  readonly refresh: () => void;
}

export const REFRESH_TICKS = 5;

export class LiveScreens {
  private readonly openScreens = new Map<string, OpenScreen>();
  private readonly changed = new Set<OpenScreen>();
  /** Goes up whenever an inventory may have changed. */
  private revision = 0;

  constructor(scheduler: Scheduler) {
    let refreshes = 0;
    scheduler.every(REFRESH_TICKS, "display", "live screens", () => {
      // Not every change of an inventory raises an event.
      if (isRefreshDue("screenInventory", ++refreshes, REFRESH_TICKS)) this.revision++;
      this.refresh();
    });
    world.afterEvents.playerInventoryItemChange.subscribe((event) => {
      if (this.openScreens.size === 0) return;
      const { player } = event;
      const screen = isSimulated(player) ? undefined : this.openScreens.get(player.id);
      if (!screen) return;
      this.revision++;
      this.changed.add(screen);
      if (this.changed.size === 1) scheduler.defer("live screens", () => this.refreshChanged());
    });
  }

  /** Brings the screens about that topic, or all screens, up to date. */
  refresh(topic?: object): void {
    for (const screen of this.openScreens.values()) {
      if (!topic || screen.topic === topic) guard("a live screen", screen.refresh);
    }
  }

  /** For a value that is read from an inventory, which costs too much to do at every refresh. */
  cached<Value>(read: () => Value): () => Value {
    let last: { revision: number; value: Value } | undefined;
    return () => {
      if (last?.revision !== this.revision) last = { revision: this.revision, value: read() };
      return last.value;
    };
  }

  private refreshChanged(): void {
    const screens = [...this.openScreens.values()].filter((screen) => this.changed.has(screen));
    this.changed.clear();
    for (const { refresh } of screens) guard("a live screen", refresh);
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
        this.revision++;
        if (isLive()) action();
        this.revision++;
        refresh();
      });
    });
    for (const element of screen.elements) content.add(element);

    // The form is shown first, so that one which the game refuses does not count as open.
    const closing = form.closeButton().show();
    this.openScreens.set(id, { form, topic: screen.topic, content, refresh });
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
