import { GameMode, world, type Player } from "@minecraft/server";
import {
  CustomForm,
  DataDrivenScreenClosedReason,
  FormCancelationReason,
  FormRejectError,
  uiManager,
  type ActionFormData,
  type FormResponse,
  type ModalFormData,
} from "@minecraft/server-ui";
import { report } from "./guard.ts";
import { toRaw, type Line } from "./messages.ts";
import type { Scheduler } from "./scheduler.ts";
import { FormContent, type Element } from "./screen-elements.ts";
import { isSimulated } from "./simulated-players.ts";

type Answer = Pick<FormResponse, "canceled" | "cancelationReason">;

const RETRY_TICKS = 10;
const MAX_ATTEMPTS = 20;

/** Opens forms. A player who typed a command is busy until the chat closes, so the form is retried. */
export class Forms {
  /** The latest menu asked for by each player, so that a repeated command does not queue copies. */
  private readonly pending = new Map<string, object>();

  constructor(private readonly scheduler: Scheduler) {
    world.afterEvents.playerGameModeChange.subscribe(({ player, toGameMode }) => {
      if (isSimulated(player)) return;
      if (toGameMode === GameMode.Spectator && player.isValid && this.pending.delete(player.id))
        uiManager.closeAllForms(player);
    });
  }

  open(player: Player, form: ActionFormData, onPress?: (button: number) => void): void {
    this.show(player, form, ({ selection }) => {
      if (selection !== undefined) onPress?.(selection);
    });
  }

  /** The server does not check the answers, so they may be anything. */
  ask(player: Player, form: ModalFormData, onSubmit: (answers: readonly unknown[]) => void): void {
    this.show(player, form, ({ formValues }) => {
      if (formValues) onSubmit(formValues);
    });
  }

  /** A page that can have pictures, and does not change. A button closes it and then acts, so it may open another form. */
  openPage(player: Player, title: Line, elements: readonly Element[]): void {
    let chosen: (() => void) | undefined;
    const show = async (): Promise<Answer> => {
      const form = new CustomForm(player, toRaw(title));
      const content = new FormContent(form, (action) => {
        if (chosen) return;
        chosen = action;
        if (player.isValid && form.isShowing()) form.close();
      });
      for (const element of elements) content.add(element);
      const isBusy = (await form.closeButton().show()) === DataDrivenScreenClosedReason.UserBusy;
      return { canceled: !chosen, ...(isBusy ? { cancelationReason: FormCancelationReason.UserBusy } : {}) };
    };
    this.show(player, { show }, () => chosen?.());
  }

  private show<Response extends Answer>(
    player: Player,
    form: { show(player: Player): Promise<Response> },
    onAnswer: (response: Response) => void,
  ): void {
    const id = player.id;
    const isPending = (): boolean => this.pending.get(id) === form;
    const tryShow = async (attempt: number): Promise<void> => {
      if (!isPending()) return;
      const response = player.isValid ? await form.show(player) : undefined;
      if (response?.cancelationReason === FormCancelationReason.UserBusy && attempt < MAX_ATTEMPTS) {
        schedule(RETRY_TICKS, attempt + 1);
        return;
      }
      if (isPending()) this.pending.delete(id);
      if (response && !response.canceled && player.isValid) onAnswer(response);
    };
    const schedule = (ticks: number, attempt: number): void => {
      this.scheduler.after(ticks, "a menu", () => {
        tryShow(attempt).catch((error: unknown) => {
          if (isPending()) this.pending.delete(id);
          // A rejection only means that the player left.
          if (player.isValid && !(error instanceof FormRejectError)) report("a menu", error);
        });
      });
    };
    this.pending.set(id, form);
    schedule(1, 1);
  }
}
