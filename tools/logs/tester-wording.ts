import type { MilestoneId } from "../../scripts/content/milestones.ts";
import { MILESTONE_TEXT } from "../../scripts/content/text/milestones.ts";
import type { Help } from "../../scripts/rules/log-line.ts";
import { formatClock } from "../shared/report/format.ts";
import type { MilestoneTime, Tester } from "./testers.ts";

const HELP_NAMES: Readonly<Record<Help, string>> = {
  kit: "a kit",
  creative: "creative mode",
  spectator: "spectator mode",
  range: "the test range",
};

export function milestoneTitle(id: MilestoneId): string {
  return MILESTONE_TEXT[`energatives.milestone.${id}.title`][1];
}

/** Always with hours, since `12:30` alone could be either hours or minutes. */
export function formatPlayTime(seconds: number): string {
  const clock = formatClock(seconds);
  return Math.round(seconds) < 3600 ? `0:${clock.padStart(5, "0")}` : clock;
}

export function describePrediction(seconds: number | undefined): string {
  return seconds === undefined ? "none" : formatPlayTime(seconds);
}

export function describeHelp(helpedBy: readonly Help[]): string {
  const names = new Intl.ListFormat("en-GB").format(helpedBy.map((help) => HELP_NAMES[help]));
  return names && `helped by ${names}`;
}

export function describeTime({ status, seconds }: MilestoneTime): string {
  if (status === "open") return "not yet";
  if (seconds === undefined) return status;
  return status === "reached" ? formatPlayTime(seconds) : `unknown, at least ${formatPlayTime(seconds)}`;
}

export function describePlayTime({ seconds, isPartial }: Tester): string {
  return `${isPartial ? "at least " : ""}${formatPlayTime(seconds)} in play`;
}

export function describeNextStep({ next }: Tester): string {
  if (!next) return "has passed every milestone";
  const times = `for ${formatPlayTime(next.seconds)} (prediction for this step: ${describePrediction(next.predictedSeconds)})`;
  return `${next.isStalled ? "STALLED at" : "working on"} "${milestoneTitle(next.id)}" ${times}`;
}

/** Those that the tester has reached, and the next. */
export function milestonesSoFar({ milestones, next }: Tester): MilestoneTime[] {
  return milestones.filter(({ id, status }) => status === "reached" || status === "unknown" || id === next?.id);
}
