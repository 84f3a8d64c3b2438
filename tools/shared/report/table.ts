import { countOf } from "./format.ts";
import { html, type Content, type Markup } from "./html.ts";

export interface Row {
  readonly cells: readonly Content[];
  /** Highlights the row, and keeps it when the table is shortened. */
  readonly flagged?: boolean;
}

interface Table {
  readonly className: string;
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  /** A longer table loses its middle, and says so. */
  readonly limit?: number;
}

export function table({ className, headings, rows, limit = Infinity }: Table): Markup {
  const flagged = new Set(rows.filter((row) => row.flagged).slice(0, limit));
  const lines: Markup[] = [];
  let skipped = 0;
  for (const [index, row] of rows.entries()) {
    if (index >= limit / 2 && index < rows.length - limit / 2 && !flagged.has(row)) {
      skipped++;
      continue;
    }
    if (skipped > 0) {
      lines.push(
        html`<tr>
          <td class="gap" colspan="${headings.length}">${countOf(skipped, "row")} left out</td>
        </tr>`,
      );
    }
    skipped = 0;
    const cells = row.cells.map((cell) => html`<td>${cell}</td>`);
    lines.push(
      row.flagged
        ? html`<tr class="flagged">
            ${cells}
          </tr>`
        : html`<tr>
            ${cells}
          </tr>`,
    );
  }
  return html`<div class="table">
    <table class="${className}">
      <thead>
        <tr>
          ${headings.map((heading) => html`<th>${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${lines}
      </tbody>
    </table>
  </div>`;
}
