import { GameMode, world, type Player } from "@minecraft/server";
import {
  FormCancelationReason,
  FormRejectError,
  uiManager,
  type ActionFormData,
  type FormResponse,
  type ModalFormData,
} from "@minecraft/server-ui";
import { report } from "./guard.ts";
import type { Scheduler } from "./scheduler.ts";

const RETRY_TICKS = 10;
const MAX_ATTEMPTS = 20;

/** Opens menus. One asked for from chat finds the player busy until the chat closes, so it is offered again. */
export class Forms {
  /** The latest menu asked for by each player, so that a repeated command does not queue copies. */
  private readonly wanted = new Map<string, object>();

  constructor(private readonly scheduler: Scheduler) {
    world.afterEvents.playerGameModeChange.subscribe(({ player, toGameMode }) => {
      if (toGameMode === GameMode.Spectator && player.isValid && this.wanted.delete(player.id))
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

  private show<Response extends FormResponse>(
    player: Player,
    form: { show(player: Player): Promise<Response> },
    onAnswer: (response: Response) => void,
  ): void {
    const id = player.id;
    const isWanted = (): boolean => this.wanted.get(id) === form;
    const offer = async (attempt: number): Promise<void> => {
      if (!isWanted()) return;
      const response = player.isValid ? await form.show(player) : undefined;
      if (response?.cancelationReason === FormCancelationReason.UserBusy && attempt < MAX_ATTEMPTS) {
        schedule(RETRY_TICKS, attempt + 1);
        return;
      }
      if (isWanted()) this.wanted.delete(id);
      if (response && !response.canceled && player.isValid) onAnswer(response);
    };
    const schedule = (ticks: number, attempt: number): void => {
      this.scheduler.after(ticks, "a menu", () => {
        offer(attempt).catch((error: unknown) => {
          if (isWanted()) this.wanted.delete(id);
          // A rejection only means that the player left.
          if (!(error instanceof FormRejectError)) report("a menu", error);
        });
      });
    };
    this.wanted.set(id, form);
    schedule(1, 1);
  }
}
