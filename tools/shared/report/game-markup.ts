import { runsOf } from "./game-text.ts";
import { html, type Markup } from "./html.ts";

/** Text as a Russian client draws it, with its `§` colours and glyphs. */
export function gameMarkup(text: string): Markup {
  const runs = runsOf(text).map((run) =>
    run.className ? html`<i class="${run.className}">${run.text}</i>` : run.text,
  );
  return html`<span class="game" lang="ru">${runs}</span>`;
}
