/** The values that a live form follows. Only the script writes them. */
import type * as ui from "@minecraft/server-ui";
import { render } from "../content/text.ts";
import { fault, report } from "../runtime/problems.ts";
import { number, only, text } from "./arguments.ts";
import { INNER } from "./guard.ts";

const MAX_LABEL_LENGTH = 5000;

export function renderLabel(message: string | ui.UIRawMessage): string {
  const shown = render(message);
  if (shown.length > MAX_LABEL_LENGTH) report(`A form's label holds only ${MAX_LABEL_LENGTH} characters.`);
  return shown;
}

function firstValue<Value>(value: Value, options: Partial<ui.ObservableOptions>): Value {
  only(options, "ObservableOptions", []);
  return value;
}

function boolean(value: unknown): boolean {
  return typeof value === "boolean" ? value : fault("An ObservableBoolean needs true or false.");
}

export interface ObservableUIRawMessage extends ui.ObservableUIRawMessage {}
export class ObservableUIRawMessage {
  /** Rendered as it is set, so that a bad message is a problem even if nobody reads the form. */
  [INNER]: string;

  constructor(data: ui.UIRawMessage, options = {}) {
    this[INNER] = firstValue(render(data), options);
  }

  setData(data: ui.UIRawMessage): void {
    this[INNER] = renderLabel(data);
  }
}

export interface ObservableString extends ui.ObservableString {}
export class ObservableString {
  /** An image sets `check`, so that a missing picture is a problem even if nobody reads the form. */
  readonly [INNER]: { value: string; check?: (value: string) => void };

  constructor(data: unknown, options = {}) {
    this[INNER] = { value: firstValue(text(data, "An ObservableString"), options) };
  }

  setData(data: unknown): void {
    this[INNER].value = text(data, "An ObservableString");
    this[INNER].check?.(this[INNER].value);
  }
}

export interface ObservableBoolean extends ui.ObservableBoolean {}
export class ObservableBoolean {
  [INNER]: boolean;

  constructor(data: unknown, options = {}) {
    this[INNER] = firstValue(boolean(data), options);
  }

  setData(data: unknown): void {
    this[INNER] = boolean(data);
  }
}

export interface ObservableNumber extends ui.ObservableNumber {}
export class ObservableNumber {
  [INNER]: number;

  constructor(data: unknown, options = {}) {
    this[INNER] = firstValue(number(data, "An ObservableNumber"), options);
  }

  setData(data: unknown): void {
    this[INNER] = number(data, "An ObservableNumber");
  }
}
