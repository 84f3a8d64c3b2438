// Runs in the browser: ties the controls to the report, and saves the preset.
import { differences, valuesOf } from "../../../scripts/rules/balance/keys.ts";
import { sayIn, text, type Language, type Text } from "../text.ts";
import { controlsView, typedForm } from "./controls-view.ts";
import type { PageData } from "./data.ts";
import { browser, find, type Element } from "./dom.ts";
import { keysOf, matches, readTyped, type Key } from "./keys.ts";
import { LiveReport } from "./live-report.ts";

const data = JSON.parse(find('script[type="application/json"]').textContent) as PageData;
const keys = keysOf(data.own.input);
let language: Language = /^ru\b/i.test(browser.navigator.language) ? "ru" : "en";
const report = new LiveReport(data, language);
const { start } = report;
let values = start;
let saved = start;
/** What was typed and refused, by key. The key keeps its last good value meanwhile. */
const refused = new Map<Key, { readonly typed: string; readonly refusal: Text }>();

function say(words: Text): string {
  return sayIn(language)(words);
}

function rowOf({ name }: Key): Element {
  return find(`[data-key="${name}"]`);
}

function isChanged({ name }: Key): boolean {
  return String(values.get(name)) !== String(start.get(name));
}

/** Leaves alone the field that is being typed in or dragged. */
function showKey(key: Key, source?: Element): void {
  const [row, value, problem] = [rowOf(key), typedForm(values.get(key.name)), refused.get(key)];
  const [field, slider] = [find(".value", row), row.querySelector("[type=range]")];
  if (field !== source) field.value = problem?.typed ?? value;
  if (slider && slider !== source) slider.value = value;
  field.ariaInvalid = String(problem !== undefined);
  row.classList.toggle("changed", isChanged(key));
  find(".undo", row).hidden = !isChanged(key) && !problem;
  find(".refusal", row).textContent = problem ? say(problem.refusal) : "";
}

function showButtons(): void {
  find("#reset").disabled = !keys.some(isChanged) && refused.size === 0;
  find("#save").disabled = refused.size > 0;
  const names = [...refused.keys()].map(({ name }) => name).join(", ");
  find("#saved").textContent =
    names && say(text("Чтобы сохранить, исправьте %s.", "To save, first correct %s.", names));
}

function filterKeys(): void {
  const [query, onlyChanged] = [find("#search").value, find("#only-changed").checked];
  const found = keys.filter((key) => matches(key, query) && (!onlyChanged || isChanged(key) || refused.has(key)));
  for (const key of keys) rowOf(key).hidden = !found.includes(key);
  find("aside").classList.toggle("folded", false);
  find("#no-keys").hidden = found.length > 0;
}

function accept(key: Key, typed: string): void {
  const result = readTyped(key, typed, values, data.entityNames);
  if ("refusal" in result) {
    refused.set(key, { typed, refusal: result.refusal });
    return;
  }
  refused.delete(key);
  values = new Map(values).set(key.name, result.value);
}

function setKey(key: Key, typed: string, source?: Element): void {
  accept(key, typed);
  // A value that was refused for being above another key's may be right now.
  const others = [...refused].filter(([other]) => other !== key);
  for (const [other, problem] of others) accept(other, problem.typed);
  for (const [other] of others) showKey(other);
  showKey(key, source);
  showButtons();
  report.follow(values);
}

function showControls(): void {
  for (const key of keys) showKey(key);
  showButtons();
  filterKeys();
}

function showReport(): void {
  report.show(language, find("#only-differences").checked);
}

function drawControls(): void {
  find("aside").innerHTML = controlsView(keys, start, say).source;
}

function switchLanguage(): void {
  const fields = ["#search", "#only-changed", "#only-differences", "#preset-name"].map((id) => [id, find(id)] as const);
  const { scrollTop } = find("#keys");
  language = language === "ru" ? "en" : "ru";
  drawControls();
  for (const [id, { value, checked }] of fields) Object.assign(find(id), { value, checked });
  showControls();
  showReport();
  find("#keys").scrollTop = scrollTop;
  find("#language").focus();
}

function reset(): void {
  values = start;
  refused.clear();
  showControls();
  report.follow(values);
}

function savePreset(): void {
  const changes = differences(valuesOf(data.defaults), values).map(({ key, to }) => [key, to] as const);
  const description = say(
    text("Настроено в balance.html, начиная с %s.", "Tuned in balance.html, from %s.", data.own.name),
  );
  const preset = { description, ...Object.fromEntries(changes), design: data.design };
  // The name must be one word on a command line, and a file name on any system.
  const name =
    find("#preset-name")
      .value.replace(/\.json\s*$/i, "")
      .match(/[\p{L}\d]+(-[\p{L}\d]+)*/gu)
      ?.join("_") ?? "tuned";
  const link = browser.document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`${JSON.stringify(preset, null, 2)}\n`], { type: "application/json" }));
  link.download = `${name}.json`;
  link.click();
  saved = values;
  find("#saved").textContent = say(
    text(
      "Положите %s в data/presets и укажите --preset %s",
      "Put %s in data/presets, and use --preset %s",
      link.download,
      name,
    ),
  );
}

function keyAt(target: Element): Key | undefined {
  const name = target.closest("[data-key]")?.dataset.key;
  return keys.find((key) => key.name === name);
}

function onInput(target: Element): void {
  const key = keyAt(target);
  if (!key) {
    if (target.closest("#only-differences")) showReport();
    else filterKeys();
    return;
  }
  const { setting } = key;
  // A slider's ends are round numbers, which may lie just outside the key's range.
  const isSlider = target.type === "range" && "min" in setting;
  const typed = isSlider ? String(Math.min(setting.max, Math.max(setting.min, Number(target.value)))) : target.value;
  setKey(key, typed, target);
}

function onClick(target: Element): void {
  const [key, query] = [keyAt(target), target.dataset.find];
  if (key && target.closest(".undo")) setKey(key, typedForm(start.get(key.name)));
  else if (target.closest("#language")) switchLanguage();
  else if (target.closest("#fold")) find("aside").classList.toggle("folded");
  else if (target.closest("#reset")) reset();
  else if (target.closest("#save")) savePreset();
  else if (query !== undefined) {
    find("#search").value = query;
    find("#only-changed").checked = false;
    filterKeys();
  }
}

drawControls();
showControls();
showReport();
find("main").addEventListener("input", ({ target }) => onInput(target));
find("main").addEventListener("click", ({ target }) => onClick(target));
browser.addEventListener("beforeunload", (event) => {
  if (keys.some(isChanged) && differences(saved, values).length > 0) event.preventDefault();
});
