/** Draws the screens that a player saw, from their text and the pack's own pictures. */
import { group } from "d3-array";
import { PNG } from "pngjs";
import { toSeconds } from "../../../scripts/rules/units.ts";
import type { ScreenElement } from "../../engine/protocol.ts";
import type { Pack } from "../../shared/packs.ts";
import { sampleEvenly } from "../../shared/report/downsample.ts";
import { formatClock } from "../../shared/report/format.ts";
import { gameMarkup } from "../../shared/report/game-markup.ts";
import { html, type Markup } from "../../shared/report/html.ts";
import type { SeenScreen } from "../screens.ts";

/** Each picture goes into the page once, as a style, however many screens show it. */
export class Pictures {
  private readonly paths: string[] = [];

  constructor(private readonly resourcePack: Pack) {}

  classOf(path: string): string {
    if (!this.paths.includes(path)) this.paths.push(path);
    return `picture p${this.paths.indexOf(path)}`;
  }

  styles(): string {
    return this.paths.map((path, index) => `.p${index}{${this.styleOf(path)}}`).join("\n");
  }

  /** A picture that is missing or damaged is drawn as an empty box. */
  private styleOf(path: string): string {
    const bytes = Buffer.from(this.resourcePack.get(path) ?? []);
    try {
      const { width, height } = PNG.sync.read(bytes);
      return `aspect-ratio:${width}/${height};background-image:url(data:image/png;base64,${bytes.toString("base64")})`;
    } catch {
      return "min-height:1em;outline:1px dashed";
    }
  }
}

function drawElement(element: ScreenElement, pictures: Pictures): Markup {
  if (element.kind === "divider") return html`<hr />`;
  if (element.kind === "image") {
    return html`<div class="${pictures.classOf(element.path)}" style="width:${element.width * 100}%"></div>`;
  }
  const icon = element.icon !== undefined && html`<span class="${pictures.classOf(element.icon)}"></span>`;
  return html`<div class="${element.kind}">${icon}${gameMarkup(element.text)}</div>`;
}

/** If there is not room for all, each different screen gets its last look first. */
function chosenFrom(screens: readonly SeenScreen[], limit: number): SeenScreen[] {
  const byTitle = group(screens, ({ elements }) => JSON.stringify(elements[0]));
  const lasts = sampleEvenly(
    [...byTitle.values()].flatMap((looks) => looks.slice(-1)),
    limit,
  );
  const others = screens.filter((screen) => !lasts.includes(screen));
  return [...lasts, ...sampleEvenly(others, Math.max(0, limit - lasts.length))].sort((a, b) => a.tick - b.tick);
}

export function screenGallery(screens: readonly SeenScreen[], limit: number, pictures: Pictures): Markup {
  const chosen = chosenFrom(screens, limit);
  const figures = chosen.map(
    ({ tick, elements }) =>
      html`<figure>
        <figcaption><time>${formatClock(toSeconds(tick), 2)}</time></figcaption>
        <div class="form" tabindex="0">${elements.map((element) => drawElement(element, pictures))}</div>
      </figure>`,
  );
  return html`<h4>Screens${chosen.length < screens.length && ` (${chosen.length} of ${screens.length})`}</h4>
    <div class="forms">${figures}</div>`;
}
