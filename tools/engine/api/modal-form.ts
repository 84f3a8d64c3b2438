import type * as ui from "@minecraft/server-ui";
import { render, type Message } from "../content/text.ts";
import type { ScreenElement } from "../protocol.ts";
import type { Field, FormOutcome } from "../world/forms.ts";
import { cancellation, present } from "./action-form.ts";
import { only } from "./arguments.ts";
import { record } from "./guard.ts";

function response(outcome: FormOutcome): ui.ModalFormResponse {
  return record("ModalFormResponse", {
    ...cancellation(outcome),
    formValues: typeof outcome === "string" ? undefined : outcome.values,
  });
}

export interface ModalFormData extends ui.ModalFormData {}
export class ModalFormData {
  #title = "";
  #submit = "Submit";
  readonly #fields: Field[] = [];

  title(message: Message): this {
    this.#title = render(message);
    return this;
  }

  submitButton(message: Message): this {
    this.#submit = render(message);
    return this;
  }

  toggle(label: Message, options: ui.ModalFormDataToggleOptions = {}): this {
    const { defaultValue = false } = only(options, "toggle", ["defaultValue"]);
    this.#fields.push({ label: render(label), value: defaultValue });
    return this;
  }

  textField(label: Message, _placeholder: Message, options: ui.ModalFormDataTextFieldOptions = {}): this {
    const { defaultValue = "" } = only(options, "textField", ["defaultValue"]);
    this.#fields.push({ label: render(label), value: render(defaultValue) });
    return this;
  }

  show(player: unknown): Promise<ui.ModalFormResponse> {
    const fields = [...this.#fields];
    const labels = fields.map(({ label, value }) => `${label}: ${String(value)}`);
    const elements: ScreenElement[] = [
      { kind: "title", text: this.#title },
      ...labels.map((text) => ({ kind: "label", text }) as const),
      { kind: "button", text: this.#submit },
    ];
    return present(
      player,
      { texts: [this.#title, ...labels, this.#submit], elements, buttons: [this.#submit], fields },
      response,
    );
  }
}
