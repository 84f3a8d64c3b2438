/** Keeps the report in step with the keys. It runs one study at a time, so that a slider moves in between. */
import { balanceOf, differences, valuesOf, type Values } from "../../../scripts/rules/balance/keys.ts";
import { html, type Content } from "../../shared/report/html.ts";
import { STUDIES } from "../studies/index.ts";
import { runWithCharts, trackStudy, type StudyRun } from "../study-run.ts";
import type { Study } from "../study.ts";
import { sayIn, text, type Language } from "../text.ts";
import { describeVerdict } from "../verdict-text.ts";
import type { PageData } from "./data.ts";
import { browser, find } from "./dom.ts";
import { checksOf, FOOTER, reportView, summaryParts, TITLE } from "./report-view.ts";
import { studyView } from "./study-view.ts";
import type { Side, View } from "./view.ts";

interface Slot {
  readonly study: Study;
  readonly start: StudyRun;
  now: StudyRun;
}

function fill(id: string, content: Content): void {
  find(`[id="${id}"]`).innerHTML = html`${content}`.source;
}

function isOnScreen({ study }: Slot): boolean {
  const { top, bottom } = find(`[id="study-${study.id}"]`).getBoundingClientRect();
  return bottom > 0 && top < browser.innerHeight;
}

export class LiveReport {
  readonly start: Values;
  private readonly slots: readonly Slot[];
  private readonly compared: readonly StudyRun[];
  private values: Values;
  private onlyDifferences = false;
  /** The studies to look at again, oldest first, so that a long drag starves none of them. */
  private readonly waiting = new Set<Slot>();

  constructor(
    private readonly data: PageData,
    private language: Language,
  ) {
    const { own, other } = data;
    this.start = this.values = valuesOf(own.input.balance);
    this.slots = STUDIES.map((study) => {
      const start = runWithCharts(study, own.input, language);
      return { study, start, now: start };
    });
    this.compared = other ? STUDIES.map((study) => trackStudy(study, other.input)) : [];
  }

  /** Draws the whole report again. */
  show(language: Language, onlyDifferences: boolean): void {
    [this.language, this.onlyDifferences] = [language, onlyDifferences];
    const view = this.view();
    find("article").innerHTML = reportView(view, this.data.sweep?.[language]).source;
    find("footer").textContent = view.say(FOOTER);
    browser.document.documentElement.lang = language;
    this.showState(view);
  }

  follow(values: Values): void {
    this.values = values;
    if (this.waiting.size === 0) setTimeout(() => this.step());
    for (const slot of [...this.slots.filter(isOnScreen), ...this.slots]) this.waiting.add(slot);
    find("article").ariaBusy = "true";
  }

  /** Brings the first study that is out of date up to date. */
  private step(): void {
    const input = { ...this.data.own.input, balance: balanceOf(this.values) };
    const slot = [...this.waiting].find((each) => this.waiting.delete(each) && !each.now.holdsFor(input.balance));
    if (this.waiting.size > 0) setTimeout(() => this.step());
    if (slot) {
      slot.now = slot.start.holdsFor(input.balance) ? slot.start : runWithCharts(slot.study, input, this.language);
    }
    const view = this.view();
    if (slot) fill(`study-${slot.study.id}`, studyView(slot.now.resultIn(this.language), view));
    for (const [id, content] of Object.entries(summaryParts(view))) fill(id, content);
    this.showState(view);
  }

  private showState({ say, own }: View): void {
    browser.document.title = `${say(TITLE)}: ${say(describeVerdict(own.name, checksOf(own)))}`;
    find("article").ariaBusy = String(this.waiting.size > 0);
  }

  private view(): View {
    const { data, language, start, values, slots, onlyDifferences } = this;
    const say = sayIn(language);
    const side = (name: string, keys: Values, runs: readonly StudyRun[]): Side => ({
      name,
      values: keys,
      studies: runs.map((run) => run.resultIn(language)),
    });
    const isTuned = differences(start, values).length > 0;
    const name = isTuned ? say(text("%s (с правками)", "%s (tuned)", data.own.name)) : data.own.name;
    const atStart = isTuned
      ? side(
          data.own.name,
          start,
          slots.map((slot) => slot.start),
        )
      : undefined;
    return {
      say,
      own: side(
        name,
        values,
        slots.map((slot) => slot.now),
      ),
      other: data.other ? side(data.other.name, valuesOf(data.other.input.balance), this.compared) : atStart,
      isComparison: data.other !== undefined,
      defaults: valuesOf(data.defaults),
      onlyDifferences,
    };
  }
}
