/** The report's parts. Each has an element of its own, so that the script can replace only those that change. */
import { html, type Content, type Markup } from "../../shared/report/html.ts";
import { table } from "../../shared/report/table.ts";
import { differingKeys, differs } from "../compare.ts";
import type { CheckResult } from "../results.ts";
import type { Sweep } from "../sweep/sweep.ts";
import type { Text } from "../text.ts";
import { describeFailure, describeKeys, describeVerdict } from "../verdict-text.ts";
import { pairedTables, studyView } from "./study-view.ts";
import { sweepView } from "./sweep-view.ts";
import { mark, type Side, type View } from "./view.ts";

export const TITLE: Text = ["Энергативы: баланс", "Energatives balance"];
export const FOOTER: Text = [
  "Рассчитано по правилам самого аддона, а не измерено в игре. Крестик означает смерть или разрыв.",
  "Computed by stepping the add-on's own rules, not measured in the game. A cross is a death or a rupture.",
];

const CHECKS: Text = ["Проверки", "Checks"];
const KEY: Text = ["Ключ", "Key"];
const NOW: Text = ["сейчас", "now"];
const START: Text = ["в начале", "at the start"];
const KINDS: Readonly<Record<CheckResult["kind"], Text>> = {
  canon: ["канон", "canon"],
  corridor: ["коридор", "corridor"],
  mechanic: ["механика", "mechanic"],
  error: ["ошибка", "error"],
};

export function checksOf({ studies }: Side): CheckResult[] {
  return studies.flatMap(({ checks }) => checks);
}

function judgedSides({ own, other, isComparison }: View): Side[] {
  return other && isComparison ? [own, other] : [own];
}

function sideNames({ say, own, other, isComparison }: View): [own: string, other: string] {
  return other && isComparison ? [own.name, other.name] : [say(NOW), say(START)];
}

function failurePanel(side: Side, { say }: View): Content {
  const rows = checksOf(side)
    .filter(({ ok }) => !ok)
    .map(
      (check) =>
        html`<p class="failure">
          ✗ ${say(describeFailure(check))}<br />
          ${
            check.keys.length > 0 &&
            html`<button class="keys" data-find="${check.keys.join(", ")}">${describeKeys(check, side.values)}</button>`
          }
        </p>`,
    );
  return (
    rows.length > 0 &&
    html`<div class="panel alarm">
      <h4>${side.name}</h4>
      ${rows}
    </div>`
  );
}

function keyPanel(view: View): Content {
  const { say, own, other, isComparison, defaults } = view;
  const [ownName, otherName] = sideNames(view);
  const rows = differingKeys(own.values, other && isComparison ? other.values : defaults).map(([key, ...values]) => ({
    cells: [html`<button class="keys" data-find="${key}">${key}</button>`, ...values],
  }));
  const names = isComparison ? [ownName, otherName] : [say(NOW), say(["по умолчанию", "default"])];
  const list = rows.length > 0 && table({ className: "changes", headings: [say(KEY), ...names], rows });
  const legend =
    other &&
    html`<p>
      ${say(["Показатель, который отличается, показан дважды:", "A figure that differs is shown twice:"])}
      ${mark("own", ownName)} ${mark("other", otherName)}
      ${!isComparison && html`<br /><span class="dim">${say(["Бледные кривые показывают начало.", "Faint curves show the start."])}</span>`}
    </p>`;
  const same: Text = ["Значения всех ключей совпадают.", "The two have the same value for every key."];
  return (
    (legend ?? list) &&
    html`<div class="panel">${legend} ${list || (isComparison && html`<p class="dim">${say(same)}</p>`)}</div>`
  );
}

function header(view: View): Markup {
  const headlines = judgedSides(view).map((side) => {
    const checks = checksOf(side);
    const ok = checks.every((check) => check.ok);
    return html`<div class="${ok ? "good" : "bad"}">
      ${ok ? "✓" : "✗"} ${view.say(describeVerdict(side.name, checks))}
    </div>`;
  });
  return html`<p class="eyebrow">${view.say(TITLE)}</p>
    <h1>${headlines}</h1>
    ${judgedSides(view).map((side) => failurePanel(side, view))} ${keyPanel(view)}`;
}

/** A link to each study, with the number of its figures that differ. */
function navigation(view: View): Markup {
  const links = view.own.studies.map((study) => {
    const count = pairedTables(study, view)
      .flatMap(({ rows }) => rows.flatMap(([, pairs]) => pairs))
      .filter(differs).length;
    const isShown = view.onlyDifferences ? count > 0 : study.tables.length + study.charts.length > 0;
    return isShown && html`<a href="#study-${study.id}">${study.title} ${count > 0 && mark("own", String(count))}</a>`;
  });
  const failed = checksOf(view.own).filter(({ ok }) => !ok).length;
  const verdict = failed === 0 ? "✓" : `✗ ${failed}`;
  return html`<a href="#checks" class="${failed === 0 ? "good" : "bad"}">${view.say(CHECKS)} ${verdict}</a>${links}`;
}

function checkPanel(view: View): Markup {
  const { say, own, other, onlyDifferences } = view;
  const sides = [own, other ?? []].flat().map((side) => new Map(checksOf(side).map((check) => [check.id, check])));
  const outcome = (check: CheckResult | undefined): Content =>
    check ? html`<span class="${check.ok ? "good" : "bad"}">${check.ok ? "✓" : "✗"}</span> ${check.found}` : "-";
  const rows = [...new Map(sides.flatMap((side) => [...side])).values()].flatMap(({ id, kind, figure, wanted }) => {
    const results = sides.map((side) => side.get(id));
    const flagged = results.some((check) => check?.ok === false);
    if (onlyDifferences && !flagged && new Set(results.map((check) => check?.found)).size === 1) return [];
    const kindName = html`<span class="dim">${say(KINDS[kind])}</span>`;
    // A check's name and corridor may quote the balance, so they are those of the first side that has the check.
    const named = results.find(Boolean) ?? { figure, wanted };
    return [{ flagged, cells: [kindName, named.figure, named.wanted, ...results.map(outcome)] }];
  });
  const columns: Text[] = [
    ["Вид", "Kind"],
    ["Показатель", "Figure"],
    ["Нужно", "Should be"],
  ];
  const headings = [...columns.map(say), ...sideNames(view).slice(0, sides.length)];
  const none = html`<p class="dim">${say(["Ни одна проверка не отличается.", "No check differs."])}</p>`;
  return html`<h2>${say(CHECKS)}</h2>
    <div class="panel">${rows.length > 0 ? table({ className: "checks", headings, rows }) : none}</div>`;
}

/** The parts that depend on every study, by the ids of their elements. */
export function summaryParts(view: View): Record<"verdict" | "contents" | "checks", Markup> {
  return { verdict: header(view), contents: navigation(view), checks: checkPanel(view) };
}

export function reportView(view: View, sweep: Sweep | undefined): Markup {
  const { verdict, contents, checks } = summaryParts(view);
  return html`<nav id="contents">${contents}</nav>
    <header id="verdict">${verdict}</header>
    ${sweep && html`<section id="sweep">${sweepView(sweep, view.say)}</section>`}
    ${view.own.studies.map((study) => html`<section id="study-${study.id}">${studyView(study, view)}</section>`)}
    <section id="checks">${checks}</section>`;
}
