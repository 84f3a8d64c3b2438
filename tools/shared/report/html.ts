/** Text that is already HTML. Anything else that `html` is given gets escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(render).join("");
  if (content === false || content === undefined) return "";
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The template's own indentation is dropped, since it would be repeated for every row. */
export function html(template: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(template.map((part, index) => part.replace(/\n\s*/g, " ") + render(values[index])).join(""));
}

/** Data for a page's script. No text inside it can close the element. */
export function jsonElement(data: unknown): Markup {
  return new Markup(`<script type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`);
}
