import { max } from "d3-array";
import { percentAlong } from "../../shared/report/charts.ts";
import { html, type Content, type Markup } from "../../shared/report/html.ts";
import { table } from "../../shared/report/table.ts";
import {
  describeHelp,
  describeNextStep,
  describePlayTime,
  describePrediction,
  describeTime,
  milestoneTitle,
} from "../tester-wording.ts";
import type { Tester } from "../testers.ts";
import { typed, when } from "./parts.ts";

/** Further testers start folded, so that a crowd reads as a list. */
const OPEN_TESTERS = 3;

function timeTable({ milestones, next, seconds: played }: Tester): Markup {
  const along = percentAlong([0, max([played, ...milestones.map((time) => time.predictedSeconds ?? 0)]) || 1]);
  const hasSeveralBalances = new Set(milestones.map(({ balance }) => balance)).size > 1;
  const rows = milestones.map((time) => {
    const { id, status, seconds, predictedSeconds, helpedBy, balance } = time;
    const isNext = id === next?.id;
    const isDoubtful = status !== "reached" || helpedBy.length > 0;
    const length = isNext ? played : seconds;
    const bars = html`<span class="race">
      ${length !== undefined && html`<i class="${isDoubtful ? "doubtful" : "actual"}" style="width:${along(length)}"></i>`}
      ${predictedSeconds !== undefined && html`<i class="predicted" style="left:${along(predictedSeconds)}"></i>`}
    </span>`;
    const notes = [describeHelp(helpedBy), hasSeveralBalances ? `under ${balance}` : ""].filter(Boolean).join("; ");
    return {
      flagged: isNext && next.isStalled,
      cells: [
        isNext ? html`<b>${milestoneTitle(id)}</b>` : milestoneTitle(id),
        seconds === undefined ? html`<span class="dim">${describeTime(time)}</span>` : describeTime(time),
        describePrediction(predictedSeconds),
        bars,
        html`<span class="dim">${notes}</span>`,
      ],
    };
  });
  return table({ className: "times", headings: ["Milestone", "Time in play", "Predicted", "", "Notes"], rows });
}

function testerPanel(tester: Tester, index: number): Markup {
  const isStalled = tester.next?.isStalled ?? false;
  const balances = new Set(tester.milestones.map(({ balance }) => balance));
  const facts = [describePlayTime(tester), describeHelp(tester.helpedBy), `predicted for ${[...balances].join(", ")}`];
  return html`<details class="panel tester" ${index < OPEN_TESTERS && "open"}>
    <summary>
      <h3>${typed(tester.player)}</h3>
      <span class="${isStalled ? "bad" : "dim"}">${describeNextStep(tester)}</span>
    </summary>
    <p class="dim">${facts.filter(Boolean).join(" · ")} · as of ${when(tester.last)}</p>
    ${timeTable(tester)}
  </details>`;
}

export function testerSection(testers: readonly Tester[]): Content {
  return (
    testers.length > 0 &&
    html`<section id="testers">
      <h2>Time to each milestone</h2>
      <p class="dim">
        A bar is the tester's own time in play, and the white mark is the prediction. A striped bar is not a fair
        measurement: the step is unfinished, the tester had help, or a part of the time was not counted.
      </p>
      ${testers.map(testerPanel)}
    </section>`
  );
}
