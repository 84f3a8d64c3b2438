/** Writes the page. It holds the English report as it starts, so it can be read even where scripts do not run. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { valuesOf } from "../../../scripts/rules/balance/keys.ts";
import { ENTITY_NAMES } from "../../shared/balance/assignments.ts";
import { loadPresetBase } from "../../shared/balance/load-balance.ts";
import { html, jsonElement } from "../../shared/report/html.ts";
import { renderPage } from "../../shared/report/page.ts";
import { sayIn } from "../text.ts";
import { describeVerdict } from "../verdict-text.ts";
import type { Verdict } from "../verdict.ts";
import type { NamedInput, PageData } from "./data.ts";
import { FOOTER, reportView } from "./report-view.ts";

/** The page gets passed around, so it names the design's files without their folders. */
function namedInput({ name, input }: Verdict): NamedInput {
  const places = Object.entries(input.places).map(([entry, place]) => [entry, path.basename(place)] as const);
  return { name, input: { ...input, places: Object.fromEntries(places) } };
}

export function renderBalance(
  preset: string | undefined,
  own: Verdict,
  other: Verdict | undefined,
  sweep: PageData["sweep"],
): string {
  const { defaults, design } = loadPresetBase(preset);
  const data: PageData = {
    own: namedInput(own),
    other: other && namedInput(other),
    defaults,
    design,
    entityNames: ENTITY_NAMES,
    sweep,
  };
  const say = sayIn("en");
  const view = { say, own, other, isComparison: !!other, defaults: valuesOf(defaults), onlyDifferences: false };
  const verdicts = [own, other ?? []].flat().map(({ name, checks }) => say(describeVerdict(name, checks)));
  return renderPage({
    title: `Energatives balance: ${verdicts.join("; ")}`,
    styles: ["balance.css", "controls.css"].map((name) => readFileSync(new URL(name, import.meta.url), "utf8")),
    body: html`<aside></aside>
      <article aria-busy="true">${reportView(view, sweep?.en)}</article>
      ${jsonElement(data)}`,
    footer: say(FOOTER),
    script: new URL("main.ts", import.meta.url),
  });
}
