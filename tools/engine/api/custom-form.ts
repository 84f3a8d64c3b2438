/** The form that stays open and changes, and the observable that feeds its text. */
import type * as ui from "@minecraft/server-ui";
import { render } from "../content/text.ts";
import { gameError } from "../runtime/errors.ts";
import { callScript } from "../runtime/execution.ts";
import { TrackedPromise } from "../runtime/promises.ts";
import type { PlayerState } from "../world/entities.ts";
import { closeForm, openForms, showForm, type FormOutcome, type OpenForm } from "../world/forms.ts";
import { callable, instance, only } from "./arguments.ts";
import { member } from "./enums.ts";
import { INNER } from "./guard.ts";
import { Player } from "./player.ts";

type Text = Parameters<ui.CustomForm["label"]>[0];

export interface ObservableUIRawMessage extends ui.ObservableUIRawMessage {}
export class ObservableUIRawMessage {
  /** Rendered as it is set, so that a bad message is a problem even if nobody reads the form. */
  [INNER]: string;

  constructor(data: ui.UIRawMessage, options: Partial<ui.ObservableOptions> = {}) {
    only(options, "ObservableOptions", []);
    this[INNER] = render(data);
  }

  setData(data: ui.UIRawMessage): void {
    this[INNER] = render(data);
  }
}

function reader(text: Text): () => string {
  if (text instanceof ObservableUIRawMessage) return () => text[INNER];
  const fixed = render(text as string | ui.UIRawMessage);
  return () => fixed;
}

export interface CustomForm extends ui.CustomForm {}
export class CustomForm {
  readonly #player: Player;
  readonly #texts: (() => string)[];
  readonly #buttons: { read: () => string; onClick: () => void }[] = [];
  #shown: OpenForm | undefined;
  #closer: "ClientClosed" | "ServerClosed" = "ClientClosed";

  constructor(player: unknown, title: Text) {
    this.#player = instance(player, Player, "a Player");
    this.#entity();
    this.#texts = [reader(title)];
  }

  #entity(): PlayerState {
    return this.#player[INNER].entity;
  }

  #add(options: object, ...texts: (() => string)[]): this {
    if (this.#shown) throw gameError("InvalidFormModificationError", "The form has already been shown.");
    only(options, "a form element's options", []);
    this.#texts.push(...texts);
    return this;
  }

  #isOpen(): boolean {
    return [...openForms.values()].some((form) => form === this.#shown);
  }

  label(text: Text, options: ui.TextOptions = {}): this {
    return this.#add(options, reader(text));
  }

  button(label: Text, onClick: () => void, options: ui.ButtonOptions = {}): this {
    const read = reader(label);
    this.#add(options, read);
    this.#buttons.push({ read, onClick: callable(onClick, "A button's callback") });
    return this;
  }

  divider(options: ui.DividerOptions = {}): this {
    return this.#add(options);
  }

  closeButton(): this {
    return this.#add({});
  }

  isShowing(): boolean {
    return this.#isOpen();
  }

  close(): void {
    const entity = this.#entity();
    if (!this.#isOpen()) throw gameError("FormVisibilityError", "The form is not showing.");
    this.#closer = "ServerClosed";
    closeForm(entity, "UserClosed");
  }

  show(): Promise<ui.DataDrivenScreenClosedReason> {
    const [entity, texts, buttons] = [this.#entity(), this.#texts, this.#buttons];
    if (this.#isOpen()) throw gameError("FormVisibilityError", "The form is already showing.");
    this.#closer = "ClientClosed";
    return new TrackedPromise((resolve, reject) => {
      this.#shown = {
        get texts(): string[] {
          return texts.map((read) => read());
        },
        get buttons(): string[] {
          return buttons.map(({ read }) => read());
        },
        fields: [],
        click: (index): void => {
          callScript("a form's button", "full", () => buttons[index]?.onClick());
        },
        onClose: (outcome: FormOutcome): void => {
          if (outcome === "PlayerQuit") reject(gameError("PlayerLeftError", "The player left."));
          else resolve(member("DataDrivenScreenClosedReason", outcome === "UserBusy" ? outcome : this.#closer));
        },
      };
      showForm(entity, this.#shown);
    });
  }
}
