import path from "node:path";
import { countOf } from "../../shared/report/format.ts";
import { html, type Content, type Markup } from "../../shared/report/html.ts";
import { table, type Row } from "../../shared/report/table.ts";
import type { Counter, Listing } from "../capped.ts";
import { plainText } from "../plain-text.ts";
import type { Origin } from "../read-log.ts";
import type { GroupSummary } from "../summary.ts";
import { describeOrigin } from "../wording.ts";

/** Text from the log. Isolated, so that a right-to-left name does not reorder its neighbours. */
export function typed(text: string): Markup {
  return html`<bdi>${plainText(text, Infinity)}</bdi>`;
}

export function who(player: string | undefined): Markup {
  return player === undefined ? html`<span class="dim">console</span>` : typed(player);
}

export function place(origin: Origin): string {
  return describeOrigin({ ...origin, file: path.basename(origin.file) });
}

export function when(origin: Origin): Markup {
  return html`<span class="dim when" title="${describeOrigin(origin)}">${origin.time ?? place(origin)}</span>`;
}

export function badges({ latest, played, breaksCanon }: GroupSummary): Content {
  return [
    latest && html` <b class="badge good">latest</b>`,
    !played && html` <b class="badge dim">not played</b>`,
    breaksCanon && html` <b class="badge bad">breaks the canon</b>`,
  ];
}

export function listingTable<Item>(
  { items, total }: Listing<Item>,
  headings: readonly string[],
  cellsOf: (item: Item) => readonly Content[],
): Content {
  const rows = items.map((item) => ({ cells: cellsOf(item) }));
  const note = html`<p class="gap">The last ${items.length} of ${total.toLocaleString("en-US")} are listed.</p>`;
  return total > 0 && [table({ className: "listing", headings, rows }), total > items.length && note];
}

export function counterTable<Item extends { count: number }>(
  { rows, total, unlisted }: Counter<Item>,
  headings: readonly string[],
  rowOf: (item: Item) => Row,
): Content {
  const note = html`<p class="gap">${countOf(unlisted, "more line")} of other kinds left out.</p>`;
  return total > 0 && [table({ className: "counts", headings, rows: rows.map(rowOf) }), unlisted > 0 && note];
}
