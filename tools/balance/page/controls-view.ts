import type { Values } from "../../../scripts/rules/balance/keys.ts";
import type { SettingValue } from "../../../scripts/rules/balance/setting.ts";
import { html, type Markup } from "../../shared/report/html.ts";
import type { Say, Text } from "../text.ts";
import { sliderOf, type Key } from "./keys.ts";

/** With a decimal point in both languages, because a number such as 1,125 would be refused as ambiguous. */
export function typedForm(value: SettingValue | undefined): string {
  return typeof value === "object" ? value.join(", ") : String(value);
}

function fields({ name, setting, about, unit }: Key, start: Values, say: Say): Markup {
  const choice = (options: readonly (readonly [value: string, label: string])[]): Markup =>
    html`<select class="value" id="key-${name}">
      ${options.map(([value, label]) => html`<option value="${value}">${label}</option>`)}
    </select>`;
  switch (setting.type) {
    case "switch":
      return choice([
        ["true", say(["да", "yes"])],
        ["false", say(["нет", "no"])],
      ]);
    case "choice":
      return choice(setting.options.map((option) => [option, option]));
    case "ids":
      return html`<input class="value list" id="key-${name}" spellcheck="false" autocomplete="off" />`;
    case "number":
    case "integer": {
      const { min, max, step } = sliderOf(setting, Number(start.get(name)));
      return html`<input
          type="range"
          min="${min}"
          max="${max}"
          step="${step}"
          aria-label="${say(about)}"
          tabindex="-1"
        />
        <input class="value" id="key-${name}" inputmode="decimal" autocomplete="off" />
        <span class="unit dim">${say(unit)}</span>`;
    }
  }
}

function keyRow(key: Key, start: Values, say: Say): Markup {
  const rebuild =
    key.setting.baked && html`<span class="dim">${say(["(нужна пересборка)", "(needs a rebuild)"])}</span>`;
  return html`<div class="key" data-key="${key.name}">
    <label for="key-${key.name}">${say(key.about)} ${rebuild}<code class="dim">${key.name}</code></label>
    <div class="fields">${fields(key, start, say)}</div>
    <button class="undo" hidden>↺ ${say(["Вернуть", "Back to"])} ${typedForm(start.get(key.name)) || "[]"}</button>
    <p class="refusal bad" role="alert"></p>
  </div>`;
}

export function controlsView(keys: readonly Key[], start: Values, say: Say): Markup {
  const search = say(["Ключ или описание", "Key or description"]);
  const tick = (id: string, label: Text): Markup =>
    html`<label><input type="checkbox" id="${id}" /> ${say(label)}</label>`;
  return html`<div class="bar">
      <input type="search" id="search" placeholder="${search}" aria-label="${search}" autocomplete="off" />
      <button id="language" lang="${say(["en", "ru"])}">${say(["English", "Русский"])}</button>
      <button id="fold" aria-label="${say(["Свернуть или развернуть ключи", "Hide or show the keys"])}">▾</button>
    </div>
    <div class="bar ticks">
      ${tick("only-changed", ["Только изменённые ключи", "Only changed keys"])}
      ${tick("only-differences", ["Только отличия в отчёте", "Only differences in the report"])}
    </div>
    <div id="keys">
      ${keys.map((key) => keyRow(key, start, say))}
      <p id="no-keys" class="dim" hidden>${say(["Таких ключей нет.", "No key matches."])}</p>
    </div>
    <div class="bar">
      <button id="reset">${say(["Сбросить", "Reset"])}</button>
      <input id="preset-name" value="tuned" maxlength="60" aria-label="${say(["Имя пресета", "The preset's name"])}" />
      <button id="save" class="primary">${say(["Сохранить пресет", "Save preset"])}</button>
    </div>
    <p id="saved" class="dim" role="status"></p>`;
}
