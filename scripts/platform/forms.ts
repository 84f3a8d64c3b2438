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
import { isSimulated } from "./simulated-players.ts";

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

  private show<Response extends FormResponse>(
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
          if (!(error instanceof FormRejectError)) report("a menu", error);
        });
      });
    };
    this.pending.set(id, form);
    schedule(1, 1);
  }
}
