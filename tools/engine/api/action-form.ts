import type * as ui from "@minecraft/server-ui";
import { checkMedia } from "../content/media.ts";
import { render, type Message } from "../content/text.ts";
import type { ScreenElement } from "../protocol.ts";
import { gameError } from "../runtime/errors.ts";
import { TrackedPromise } from "../runtime/promises.ts";
import { showForm, type FormOutcome, type OpenForm } from "../world/forms.ts";
import { instance } from "./arguments.ts";
import { member } from "./enums.ts";
import { INNER, record } from "./guard.ts";
import { Player } from "./player.ts";

export function cancellation(outcome: FormOutcome): Pick<ui.FormResponse, "canceled" | "cancelationReason"> {
  const canceled = typeof outcome === "string";
  return { canceled, cancelationReason: canceled ? member("FormCancelationReason", outcome) : undefined };
}

export function present<Response>(
  player: unknown,
  form: Omit<OpenForm, "onClose">,
  respond: (outcome: FormOutcome) => Response,
): Promise<Response> {
  const { entity } = instance(player, Player, "a Player")[INNER];
  return new TrackedPromise((resolve, reject) => {
    const onClose = (outcome: FormOutcome): void => {
      if (outcome !== "PlayerQuit") resolve(respond(outcome));
      else reject(Object.assign(gameError("FormRejectError", "The player quit."), { reason: outcome }));
    };
    showForm(entity, { ...form, onClose });
  });
}

function response(outcome: FormOutcome): ui.ActionFormResponse {
  return record("ActionFormResponse", {
    ...cancellation(outcome),
    selection: typeof outcome === "string" ? undefined : outcome.selection,
  });
}

export interface ActionFormData extends ui.ActionFormData {}
export class ActionFormData {
  #title = "";
  #body = "";
  readonly #elements: ScreenElement[] = [];
  readonly #buttons: string[] = [];

  title(message: Message): this {
    this.#title = render(message);
    return this;
  }

  body(message: Message): this {
    this.#body = render(message);
    return this;
  }

  header(message: Message): this {
    this.#elements.push({ kind: "label", text: render(message) });
    return this;
  }

  label(message: Message): this {
    this.#elements.push({ kind: "label", text: render(message) });
    return this;
  }

  divider(): this {
    this.#elements.push({ kind: "divider" });
    return this;
  }

  button(message: Message, iconPath?: string): this {
    if (iconPath !== undefined) checkMedia("texture", iconPath.replace(/\.png$/, ""));
    const text = render(message);
    this.#elements.push({ kind: "button", text, icon: iconPath?.replace(/(\.png)?$/, ".png") });
    this.#buttons.push(text);
    return this;
  }

  show(player: unknown): Promise<ui.ActionFormResponse> {
    const body: ScreenElement[] = this.#body ? [{ kind: "label", text: this.#body }] : [];
    const elements: ScreenElement[] = [{ kind: "title", text: this.#title }, ...body, ...this.#elements];
    const texts = elements.flatMap((element) => ("text" in element && element.text !== "" ? element.text : []));
    return present(player, { texts, elements, buttons: [...this.#buttons], fields: [] }, response);
  }
}
