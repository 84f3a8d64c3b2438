/** What a live screen is made of, and how each part is bound to the form. */
import {
  ObservableBoolean,
  ObservableNumber,
  ObservableString,
  ObservableUIRawMessage,
  type CustomForm,
} from "@minecraft/server-ui";
import { RESOURCE_PACK_UUID, type GaugeStyle } from "../content/pictures.ts";
import { say, toRaw, type Line } from "./messages.ts";
import { gaugePicture } from "./pictures.ts";

/** A function is asked at every refresh while its element is visible. Only a change costs a call to the game. */
type Live<Value> = Value | (() => Value);

interface Hideable {
  readonly visible?: () => boolean;
}

export interface Button extends Hideable {
  readonly button: Live<Line>;
  readonly press: () => void;
  /** Asked at each press. A warning appears under the button, and `press` waits for the player's consent. */
  readonly confirm?: () => Line | undefined;
}

export type Element =
  | Button
  | (Hideable & { readonly text: Live<Line> })
  /** A path from `pictures.ts`. The width is a share of the form's. */
  | (Hideable & { readonly image: Live<string>; readonly width?: Live<number> })
  | (Hideable & { readonly divider: true })
  | "divider";

/** A figure in text, and its bar under it. */
export function gauge(style: GaugeStyle, text: () => Line, share: () => number, visible?: () => boolean): Element[] {
  return [
    { text, visible },
    { image: () => gaugePicture(style, share()), visible },
  ];
}

/** Fills a form, and keeps it up to date. */
export class FormContent {
  private readonly updates: (() => void)[] = [];
  private lastPressed: Button | undefined;
  private notice: Line | undefined;
  private warning: Line | undefined;
  private readonly reply: ObservableUIRawMessage;

  /** `onPress` runs a button's action if the screen still stands. */
  constructor(
    private readonly form: CustomForm,
    private readonly onPress: (action: () => void) => void,
  ) {
    this.reply = this.bindText(() => this.warning ?? this.notice ?? "");
  }

  refresh(): void {
    for (const update of this.updates) update();
  }

  /** Shows the line under the button that was pressed last, until the next press. */
  notify(line: Line): boolean {
    this.notice = line;
    return this.lastPressed !== undefined;
  }

  add(element: Element): void {
    if (element === "divider") {
      this.form.divider();
      return;
    }
    let isVisible = true;
    const { visible: decide } = element;
    const visible = decide && this.bindFlag(() => (isVisible = decide()));
    const options = visible ? { visible } : {};
    const whileVisible =
      <Value>(read: () => Value, last: Value): (() => Value) =>
      () =>
        isVisible ? (last = read()) : last;
    const textOf = (text: Live<Line>): ObservableUIRawMessage | ReturnType<typeof toRaw> =>
      typeof text === "function" ? this.bindText(whileVisible(text, "")) : toRaw(text);

    if ("divider" in element) this.form.divider(options);
    else if ("text" in element) this.form.label(textOf(element.text), options);
    else if ("image" in element) {
      const { image, width = 1 } = element;
      // Unlike an action form's icon, this path needs its extension.
      const source =
        typeof image === "string"
          ? `${image}.png`
          : this.bind(
              whileVisible(() => `${image()}.png`, `${gaugePicture("progress", 0)}.png`),
              (path) => new ObservableString(path),
            );
      this.form.image(source, RESOURCE_PACK_UUID, {
        ...options,
        width: typeof width === "number" ? width : this.bind(whileVisible(width, 1), (at) => new ObservableNumber(at)),
      });
    } else {
      this.form.button(textOf(element.button), () => this.press(element, false), options);
      this.addReply(element);
    }
  }

  private addReply(button: Button): void {
    const isAnswered = (): boolean => this.lastPressed === button && (this.warning ?? this.notice) !== undefined;
    this.form.label(this.reply, { visible: this.bindFlag(isAnswered) });
    if (!button.confirm) return;
    const visible = this.bindFlag(() => this.lastPressed === button && this.warning !== undefined);
    // "Cancel" is first, since it is the one that may slide under the pointer.
    const cancel = (): void => this.onPress(() => (this.warning = undefined));
    this.form.button(toRaw(say("energatives.screen.cancel")), cancel, { visible });
    this.form.button(toRaw(say("energatives.screen.confirm")), () => this.press(button, true), { visible });
  }

  /** The client may be a refresh behind, so the press is checked again here. */
  private press(button: Button, isConsent: boolean): void {
    this.onPress(() => {
      const accepted = isConsent && this.lastPressed === button ? this.warning : undefined;
      [this.lastPressed, this.notice, this.warning] = [button, undefined, undefined];
      if (button.visible?.() === false) this.notice = ["§e", say("energatives.screen.outdated")];
      else {
        // Consent covers only the risk that was shown, and the machine may have made something worse since.
        const warning = button.confirm?.();
        if (warning === undefined || JSON.stringify(warning) === JSON.stringify(accepted)) button.press();
        else this.warning = warning;
      }
    });
  }

  private bindText(read: () => Line): ObservableUIRawMessage {
    return this.bind(
      () => toRaw(read()),
      (message) => new ObservableUIRawMessage(message),
    );
  }

  private bindFlag(read: () => boolean): ObservableBoolean {
    return this.bind(read, (flag) => new ObservableBoolean(flag));
  }

  private bind<Value, Observable extends { setData(value: Value): void }>(
    read: () => Value,
    create: (value: Value) => Observable,
  ): Observable {
    const first = read();
    const observable = create(first);
    let shown = JSON.stringify(first);
    this.updates.push(() => {
      const value = read();
      const next = JSON.stringify(value);
      if (next !== shown) observable.setData(value);
      shown = next;
    });
    return observable;
  }
}
