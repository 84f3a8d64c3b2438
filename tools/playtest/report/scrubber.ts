// Runs in the browser: ties each readout to the pointer over its charts and to its slider.
import { formatClock } from "../../shared/report/format.ts";
import { runsOf } from "../../shared/report/game-text.ts";
import type { FrameData } from "./frames.ts";

/** The little of the DOM that is used here. The DOM's own types would leak into every Node tool. */
interface Element {
  className: string;
  textContent: string;
  hidden: boolean;
  valueAsNumber: number;
  readonly min: string;
  readonly max: string;
  readonly style: { left: string };
  querySelector(selector: string): Element | null;
  querySelectorAll(selector: string): Iterable<Element>;
  replaceChildren(...children: Element[]): void;
  getBoundingClientRect(): { left: number; width: number };
  addEventListener(type: string, listener: (event: { clientX: number }) => void): void;
}

declare const document: Element & { createElement(tag: string): Element };

function drawText(text: string): Element[] {
  return runsOf(text).map((run) =>
    Object.assign(document.createElement("i"), { className: run.className, textContent: run.text }),
  );
}

function connect(viewer: Element): void {
  const [plot, slider, cursor, data] = [".plot", "input", ".cursor", "script"].map((part) =>
    viewer.querySelector(part),
  );
  if (!plot || !slider || !cursor || !data) return;
  const { texts, frames, isComplete } = JSON.parse(data.textContent) as FrameData;
  const start = Number(slider.min);
  const length = Number(slider.max) - start;

  const show = (): void => {
    const now = slider.valueAsNumber;
    const frame = frames.findLast(([seconds]) => seconds <= now) ?? frames[0];
    if (!frame) return;
    const [seconds, dose, health, phase, effects, actionBar] = frame;
    const isExact = isComplete && seconds <= now;
    const values = [formatClock(isExact ? now : seconds, 2), dose, health, texts[phase], texts[effects]];
    [...viewer.querySelectorAll("dd")].forEach((cell, index) => (cell.textContent = String(values[index])));
    viewer.querySelector(".game")?.replaceChildren(...drawText(texts[actionBar] ?? ""));
    cursor.style.left = `${(100 * (now - start)) / length}%`;
  };

  slider.hidden = false;
  slider.addEventListener("input", show);
  plot.addEventListener("pointermove", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    slider.valueAsNumber = start + (length * (clientX - left)) / width;
    show();
  });
}

for (const viewer of document.querySelectorAll(".viewer")) connect(viewer);
