/** The form that stays open and changes. */
import type * as ui from "@minecraft/server-ui";
import { checkMedia } from "../content/media.ts";
import type { ScreenElement } from "../protocol.ts";
import { gameError } from "../runtime/errors.ts";
import { callScript } from "../runtime/execution.ts";
import { setup } from "../runtime/host.ts";
import { fault } from "../runtime/problems.ts";
import { TrackedPromise } from "../runtime/promises.ts";
import type { PlayerState } from "../world/entities.ts";
import { closeForm, openForms, showForm, type FormOutcome, type OpenForm } from "../world/forms.ts";
import { callable, instance, number, only, text as string } from "./arguments.ts";
import { member } from "./enums.ts";
import { INNER } from "./guard.ts";
import {
  ObservableBoolean,
  ObservableNumber,
  ObservableString,
  ObservableUIRawMessage,
  renderLabel,
} from "./observables.ts";
import { Player } from "./player.ts";

type Text = Parameters<ui.CustomForm["label"]>[0];

interface Part {
  readonly read: () => ScreenElement;
  readonly isVisible: () => boolean;
  readonly onClick?: () => void;
}

function reader(kind: "title" | "label" | "button", text: Text): () => ScreenElement {
  if (text instanceof ObservableUIRawMessage) return () => ({ kind, text: text[INNER] });
  if (text instanceof ObservableString) return () => ({ kind, text: text[INNER].value });
  const fixed = renderLabel(text as string | ui.UIRawMessage);
  return () => ({ kind, text: fixed });
}

function checkPicture(path: string): void {
  if (!path.endsWith(".png")) fault(`A form's picture needs its extension: "${path}".`);
  checkMedia("texture", path.replace(/\.png$/, ""));
}

export interface CustomForm extends ui.CustomForm {}
export class CustomForm {
  readonly #player: Player;
  readonly #parts: Part[] = [];
  #shown: OpenForm | undefined;
  #closer: "ClientClosed" | "ServerClosed" = "ClientClosed";

  constructor(player: unknown, title: Text) {
    this.#player = instance(player, Player, "a Player");
    this.#entity();
    this.#add({}, reader("title", title));
  }

  #entity(): PlayerState {
    return this.#player[INNER].entity;
  }

  #checkNotShown(): void {
    if (this.#shown) throw gameError("InvalidFormModificationError", "The form has already been shown.");
  }

  #add(options: ui.TextOptions, read: Part["read"], onClick?: () => void): this {
    this.#checkNotShown();
    const { visible } = only(options, "a form element's options", ["visible"]);
    const isVisible = (): boolean => (visible instanceof ObservableBoolean ? visible[INNER] : visible !== false);
    this.#parts.push({ read, isVisible, onClick });
    return this;
  }

  #isOpen(): boolean {
    // A form that the script has closed shows until the client confirms it, in the next tick.
    return this.#closer === "ServerClosed" || [...openForms.values()].some((form) => form === this.#shown);
  }

  label(text: Text, options: ui.TextOptions = {}): this {
    return this.#add(options, reader("label", text));
  }

  button(label: Text, onClick: () => void, options: ui.ButtonOptions = {}): this {
    return this.#add(options, reader("button", label), callable(onClick, "A button's callback"));
  }

  image(src: unknown, pack: unknown, { width = 1, ...options }: ui.ImageOptions = {}): this {
    if (string(pack, "A picture's pack") !== setup.content.resourcePackUuid)
      fault("A picture's pack must be the UUID of the resource pack.");
    const source = (src instanceof ObservableString ? src : new ObservableString(src))[INNER];
    checkPicture(source.value);
    source.check = checkPicture;
    return this.#add(options, () => {
      const share = width instanceof ObservableNumber ? width[INNER] : number(width, "A picture's width");
      return { kind: "image", path: source.value, width: share > 0 && share < 1 ? share : 1 };
    });
  }

  divider(options: ui.DividerOptions = {}): this {
    return this.#add(options, () => ({ kind: "divider" }));
  }

  closeButton(): this {
    this.#checkNotShown();
    return this;
  }

  isShowing(): boolean {
    return this.#isOpen();
  }

  close(): void {
    const entity = this.#entity();
    if (!this.#isOpen()) throw gameError("FormVisibilityError", "The form is not showing.");
    if (this.#closer === "ServerClosed") return;
    this.#closer = "ServerClosed";
    closeForm(entity, "UserClosed");
  }

  show(): Promise<ui.DataDrivenScreenClosedReason> {
    const entity = this.#entity();
    const visible = (): Part[] => this.#parts.filter(({ isVisible }) => isVisible());
    const elements = (): ScreenElement[] => visible().map(({ read }) => read());
    if (this.#isOpen()) throw gameError("FormVisibilityError", "The form is already showing.");
    return new TrackedPromise((resolve, reject) => {
      this.#shown = {
        get elements(): ScreenElement[] {
          return elements();
        },
        get texts(): string[] {
          return elements().flatMap((element) => ("text" in element ? element.text : []));
        },
        get buttons(): string[] {
          return elements().flatMap((element) => (element.kind === "button" ? element.text : []));
        },
        get clicks(): (() => void)[] {
          return visible().flatMap(({ onClick }) =>
            onClick ? () => callScript("a form's button", "full", onClick) : [],
          );
        },
        fields: [],
        onClose: (outcome: FormOutcome): void => {
          if (outcome === "PlayerQuit") reject(gameError("PlayerLeftError", "The player left."));
          else resolve(member("DataDrivenScreenClosedReason", outcome === "UserBusy" ? outcome : this.#closer));
          this.#closer = "ClientClosed";
        },
      };
      showForm(entity, this.#shown);
    });
  }
}
