import { max } from "d3-array";
import { TIER_NAMES } from "../../../scripts/content/suits.ts";
import { TEXT } from "../../../scripts/content/text/index.ts";
import type { Translated } from "../../../scripts/content/languages.ts";
import type { LimitedEvent } from "../../../scripts/rules/log-line.ts";
import { MAX_DOSE } from "../../../scripts/rules/units.ts";
import { describeCanon } from "../../shared/report/canon-text.ts";
import { percentAlong } from "../../shared/report/charts.ts";
import { countOf, formatClock, formatNumber } from "../../shared/report/format.ts";
import { html, type Content, type Markup } from "../../shared/report/html.ts";
import { table } from "../../shared/report/table.ts";
import { TOOL_NAMES } from "../../shared/report/tool-names.ts";
import type { Listing } from "../capped.ts";
import { chanceOfLuck } from "../luck.ts";
import type { Origin } from "../read-log.ts";
import type { GroupSummary } from "../summary.ts";
import { describeValue, type Tally } from "../tally.ts";
import { describeSource, describeSpot } from "../wording.ts";
import { badges, counterTable, listingTable, typed, when, who } from "./parts.ts";

const SUSPICIOUS_LUCK = 0.01;
const MAX_CHANGES = 200;
const RUPTURE_CAUSES = { pressure: "too much pressure", integrity: "the core wore out" } as const;
const REBOOT_CAUSES = { critical: "was too strong", drained: "took the last of the charge" } as const;
const TEXTS: Readonly<Partial<Record<string, Translated>>> = TEXT;

function bar(value: number, full: number): Markup {
  return html`<span class="bar" style="--share:${percentAlong([0, full])(value)}">${formatNumber(value)}</span>`;
}

function part(title: string, content: Content): Content {
  return content !== false && [html`<h4>${title}</h4>`, content];
}

function changeTable({ liveChanges, refused }: GroupSummary): Content {
  const rows = [
    ...liveChanges.map(({ key, from, to }) => ({
      cells: [html`<code>${key}</code>`, describeValue(from), html`<b>${describeValue(to)}</b>`],
    })),
    ...Object.entries(refused).map(([key, value]) => ({
      flagged: true,
      cells: [html`<code>${typed(key)}</code>`, "not accepted by this version", describeValue(value)],
    })),
  ];
  const headings = ["Key", "Was", "In force"];
  return rows.length > 0 && table({ className: "changes", headings, rows, limit: MAX_CHANGES });
}

function exposureTable({ exposures }: Tally): Content {
  const most = max(exposures.rows, ({ count }) => count) ?? 1;
  return counterTable(exposures, ["Source", "Exposures", "Mean", "Longest", "Highest dose"], (row) => ({
    cells: [
      describeSource(row),
      bar(row.count, most),
      formatClock(row.seconds / row.count),
      formatClock(row.longest),
      bar(row.peak, MAX_DOSE),
    ],
  }));
}

function deathTables({ deaths, lastDeaths }: Tally): Content {
  const most = max(deaths.rows, ({ count }) => count) ?? 1;
  const causes = counterTable(deaths, ["Cause", "Culprit", "Laid or set off by", "Deaths"], (row) => {
    const { cause, kind, efClass, by, count } = row;
    const source = kind && efClass && describeSource({ kind, efClass });
    return { cells: [typed(cause), source, by !== undefined && typed(by), bar(count, most)] };
  });
  const each = listingTable(lastDeaths, ["When", "Player", "Cause", "Dose", "Where", "Culprit"], (death) => [
    when(death),
    who(death.player),
    typed(death.cause),
    formatNumber(death.dose),
    typed(describeSpot(death.at)),
    death.culprit && [
      typed(`${describeSource(death.culprit)} at ${describeSpot(death.culprit.at)}`),
      death.culprit.by !== undefined && [", by ", typed(death.culprit.by)],
    ],
  ]);
  return (
    causes && [
      causes,
      html`<details>
        <summary>Each death</summary>
        ${each}
      </details>`,
    ]
  );
}

function milkLine({ milk: { count, unchanged, doseBefore, doseRemoved } }: Tally): Content {
  return (
    count > 0 &&
    html`<p>
      ${countOf(count, "bucket")}, drunk at a mean dose of ${Math.round(doseBefore / count)} and taking off
      ${Math.round(doseRemoved / count)}. ${unchanged > 0 && `${unchanged} did not lower the dose.`}
    </p>`
  );
}

function rollTables({ rolls, forcedRolls }: Tally): Content {
  const headings = ["Device", "Tool", "Risk", "Rolls", "Blasts", "Expected", "Chance of such luck"];
  const fair = counterTable(rolls, headings, ({ device, tool, risk, count, failed, expected }) => {
    const luck = chanceOfLuck(count, failed, risk);
    const odds = luck < 0.001 ? "under 0.1 %" : `${formatNumber(luck * 100)} %`;
    const figures = [count, html`<b>${failed}</b>`, Number(expected.toFixed(2)), odds];
    return { flagged: luck < SUSPICIOUS_LUCK, cells: [device, TOOL_NAMES[tool], `${risk} %`, ...figures] };
  });
  const { count, failed } = forcedRolls;
  const forced = html`<p class="dim">
    Forced by command, and counted apart: ${countOf(count, "roll")}, ${countOf(failed, "blast")}.
  </p>`;
  return count > 0 ? [fair, forced] : fair;
}

function achievementTable({ achievements }: Tally): Content {
  return counterTable(achievements, ["Achievement", "Player", "Times"], ({ id, player, count }) => ({
    cells: [
      [TEXTS[`energatives.achievement.${id}.title`]?.[0], html` <code class="dim">${typed(id)}</code>`],
      typed(player),
      count,
    ],
  }));
}

function suitName(tier: number): string {
  return TIER_NAMES[tier] ?? `tier ${tier}`;
}

function lateGameParts({ upgrades, ruptures, reboots }: Tally): Content {
  const incidents = <Item extends Origin & LimitedEvent>(
    listing: Listing<Item>,
    what: (item: Item) => string,
  ): Content =>
    listingTable(listing, ["When", "Player", "What", "Where"], (item) => [
      when(item),
      item.player === undefined ? html`<span class="dim">unknown</span>` : typed(item.player),
      what(item),
      typed(describeSpot(item.at)),
    ]);
  const upgraded = incidents(upgrades, ({ fromTier, tier }) =>
    fromTier === undefined ? suitName(tier) : `${suitName(fromTier)} → ${suitName(tier)}`,
  );
  const ruptured = incidents(
    ruptures,
    ({ cause, overdrive }) => RUPTURE_CAUSES[cause] + (overdrive ? ", in overdrive" : ""),
  );
  const rebooted = incidents(
    reboots,
    ({ tier, cause, damage }) => `${suitName(tier)}: a hit of ${formatNumber(damage)} ${REBOOT_CAUSES[cause]}`,
  );
  return [part("Suit upgrades", upgraded), part("Reactor ruptures", ruptured), part("Field reboots", rebooted)];
}

export function groupSection(group: GroupSummary, anchor: string): Markup {
  const { tally, breaksCanon, brokenCanon, presetFile } = group;
  const { players, notes, tuning } = tally;
  const names = players.rows.map(({ name }, index) => [index > 0 && ", ", typed(name)]);
  const noted = listingTable(notes, ["When", "Who", "Note", "Where"], (note) => [
    when(note),
    who(note.player),
    typed(note.text),
    note.at && html`<span class="dim when">${typed(describeSpot(note.at))}</span>`,
  ]);
  const tuned = listingTable(tuning, ["When", "Who", "Change"], (step) => [
    when(step),
    who(step.player),
    html`<code>${step.change}</code>`,
  ]);
  return html`<section id="${anchor}">
    <h2>${typed(group.title)}${badges(group)}</h2>
    <p class="dim">
      ${when(group.first)} to ${when(group.last)} · ${countOf(group.events, "event")}
      ${names.length > 0 && ["· ", names, players.unlisted > 0 && " and others"]}
    </p>
    <div class="panel${breaksCanon && " alarm"}">
      ${brokenCanon.map((rule) => html`<p class="bad">✗ No longer true: ${describeCanon(rule)}.</p>`)}
      ${presetFile !== undefined && html`<p>Preset file: <code>${presetFile}</code></p>`}
      ${[
        part("Changes", changeTable(group)),
        part("Deaths", deathTables(tally)),
        part("Exposures", exposureTable(tally)),
        part("Milk", milkLine(tally)),
        part("Mining rolls", rollTables(tally)),
        part("Achievements", achievementTable(tally)),
        lateGameParts(tally),
        part("Notes", noted),
        part("Tuning that led here", tuned),
      ]}
    </div>
  </section>`;
}
