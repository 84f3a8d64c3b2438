import type { PhaseBand } from "../../../scripts/rules/phases.ts";
import { toSeconds } from "../../../scripts/rules/units.ts";
import { percentAlong } from "../../shared/report/charts.ts";
import { formatClock, formatNumber } from "../../shared/report/format.ts";
import { gameMarkup } from "../../shared/report/game-markup.ts";
import { html, jsonElement, type Markup } from "../../shared/report/html.ts";
import { sampleEvenly } from "../../shared/report/downsample.ts";
import type { Frame, FrameData } from "./frames.ts";
import type { History, State } from "./history.ts";
import { keyMoments, peakOf } from "./moments.ts";
import { plot } from "./plot.ts";
import { phaseAt } from "./setting.ts";
import { clipped, describeEffects } from "./wording.ts";

/** How much of one entity's history the page has room for. */
export interface Detail {
  readonly columns: number;
  readonly frames: number;
  readonly moments: number;
  readonly messages: number;
  readonly screens: number;
}

function phaseLabel({ alive, dose }: State, bands: readonly PhaseBand[]): string {
  return alive ? phaseAt(dose, bands) : "dead";
}

function frameDataOf(states: readonly State[], bands: readonly PhaseBand[], isComplete: boolean): FrameData {
  const places = new Map<string, number>();
  const placeOf = (text: string): number => {
    if (!places.has(text)) places.set(text, places.size);
    return places.get(text) ?? 0;
  };
  const frames = states.map((state): Frame => [
    state.seconds,
    Number(formatNumber(state.dose)),
    Number(formatNumber(state.health)),
    placeOf(phaseLabel(state, bands)),
    placeOf(describeEffects(state.effects)),
    placeOf(clipped(state.actionBar)),
  ]);
  return { texts: [...places.keys()], frames, isComplete };
}

function screen({ actionBar }: State): Markup {
  return html`<div class="screen">${gameMarkup(clipped(actionBar))}</div>`;
}

/** The charts, under a readout of the highest dose. With scripts on, the readout follows the pointer and a slider. */
export function viewer(history: History, bands: readonly PhaseBand[], detail: Detail): Markup {
  const state = peakOf(history);
  if (!state) return html``;
  const kept = new Set([...sampleEvenly(history.states, detail.frames), state]);
  const states = [...kept].sort((a, b) => a.seconds - b.seconds);
  const isComplete = history.states.length <= detail.frames;
  const controls = html`<div class="cursor" style="left:${percentAlong(history.period)(state.seconds)}"></div>
    <input
      hidden
      type="range"
      aria-label="Time"
      min="${history.period[0]}"
      max="${history.period[1]}"
      step="${toSeconds(1)}"
      value="${state.seconds}"
    />`;
  return html`<div class="viewer">
    <div class="readout">
      ${history.type === undefined && screen(state)}
      <dl>
        <div>
          <dt>time</dt>
          <dd>${formatClock(state.seconds, 2)}</dd>
        </div>
        <div>
          <dt>dose</dt>
          <dd>${formatNumber(state.dose)}</dd>
        </div>
        <div>
          <dt>health</dt>
          <dd>${formatNumber(state.health)}</dd>
        </div>
        <div>
          <dt>phase</dt>
          <dd>${phaseLabel(state, bands)}</dd>
        </div>
        <div>
          <dt>effects</dt>
          <dd>${describeEffects(state.effects)}</dd>
        </div>
      </dl>
    </div>
    ${plot(history, bands, detail.columns, controls)}
    ${!isComplete && html`<p class="dim">The readout keeps ${detail.frames} of ${history.states.length} states; its time is that of the state shown.</p>`}
    ${jsonElement(frameDataOf(states, bands, isComplete))}
  </div>`;
}

export function filmStrip(history: History, bands: readonly PhaseBand[], detail: Detail): Markup[] {
  return keyMoments(history, bands, detail.moments).map(
    ({ caption, state }) =>
      html`<figure>
        <figcaption>
          <time>${formatClock(state.seconds, 2)}</time> ${caption} <span>dose ${formatNumber(state.dose)}</span>
        </figcaption>
        ${screen(state)}
      </figure>`,
  );
}
