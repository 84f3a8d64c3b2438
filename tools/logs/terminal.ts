import { countOf } from "../shared/report/format.ts";
import { align } from "../shared/report/text-table.ts";
import type { Counter } from "./capped.ts";
import { describeAnswer, describeChecklist, type ChecklistSummary } from "./checklist.ts";
import type { ComplaintKind } from "./complaint.ts";
import { plainText } from "./plain-text.ts";
import type { FaultKind, Warning } from "./read-log.ts";
import { isNotable, type GroupSummary, type Summary } from "./summary.ts";
import {
  describeHelp,
  describeNextStep,
  describePlayTime,
  describePrediction,
  describeTime,
  milestonesSoFar,
  milestoneTitle,
} from "./tester-wording.ts";
import type { Tester } from "./testers.ts";
import { COMPLAINT_TITLES, describeOrigin, FAULT_TITLES } from "./wording.ts";

const MAX_LISTED = 10;

function list(entries: readonly (readonly string[])[], total = entries.length): string[] {
  const shown = entries.slice(0, MAX_LISTED);
  const more = total > shown.length ? [`and ${(total - shown.length).toLocaleString("en-US")} more`] : [];
  return [...shown.flat(), ...more].map((line) => `  ${line}`);
}

function groupLines({ title, latest, played, breaksCanon, tally, presetFile }: GroupSummary): string[] {
  const marks = [latest && " [latest]", !played && " [not played]", breaksCanon && " [BREAKS THE CANON]"];
  const figures = [
    countOf(tally.exposures.total, "exposure"),
    countOf(tally.deaths.total, "death"),
    countOf(tally.rolls.total + tally.forcedRolls.count, "roll"),
    countOf(tally.notes.total, "note"),
    ...Object.entries({
      "suit upgrade": tally.upgrades,
      rupture: tally.ruptures,
      "field reboot": tally.reboots,
    }).flatMap(([noun, { total }]) => (total > 0 ? countOf(total, noun) : [])),
  ];
  return [title + marks.filter(Boolean).join(""), `  ${figures.join(", ")}${presetFile ? `: ${presetFile}` : ""}`];
}

function testerLines(tester: Tester): string[] {
  const times = milestonesSoFar(tester);
  const rows = times.map((time) => [
    milestoneTitle(time.id),
    describeTime(time),
    describePrediction(time.predictedSeconds),
  ]);
  const notes = ["", ...times.map(({ helpedBy }) => describeHelp(helpedBy))];
  const facts = [describePlayTime(tester), describeHelp(tester.helpedBy), describeNextStep(tester)];
  return [
    `${tester.player}: ${facts.filter(Boolean).join("; ")}`,
    ...align([["Milestone", "Time", "Predicted"], ...rows]).map((row, index) =>
      ["", ...row, notes[index]].join("  ").trimEnd(),
    ),
  ];
}

function warningLines(title: string, { rows, total }: Counter<Warning>): string[] {
  const lines = rows.map((row) => [
    `${describeOrigin(row)}: ${row.text} (×${row.count})`,
    ...row.stack.map((call) => `  ${call}`),
  ]);
  return total > 0 ? [`${title}: ${total}`, ...list(lines)] : [];
}

/** A plain "yes" and a skip are only counted. */
function checklistLines(checklist: ChecklistSummary): string[] {
  const lines = checklist.answers
    .filter((answer) => answer.answer === "no" || answer.switch !== undefined || answer.remark !== undefined)
    .map((answer) => [
      `${answer.step}: ${describeAnswer(answer)} (${answer.player}). ${answer.question ?? ""}`.trimEnd(),
      ...(answer.remark === undefined ? [] : [`  Remark: ${answer.remark}`]),
    ]);
  return checklist.answers.length > 0 ? [describeChecklist(checklist), ...list(lines)] : [];
}

export function describeReading({ events, duplicates, files }: Summary): string {
  const repeats = duplicates > 0 ? `; ${countOf(duplicates, "repeated line")} counted once` : "";
  return `${countOf(events, "event")} in ${countOf(files.length, "file")}${repeats}`;
}

export function terminalText(summary: Summary, report: string, csv: string, milestones: string): string {
  const { groups, complaints, warnings, faults, notices, latest } = summary;
  return [
    describeReading(summary),
    ...list(groups.filter(isNotable).map(groupLines)),
    ...(summary.testers.length > 0 ? ["Time to each milestone:", ...list(summary.testers.map(testerLines))] : []),
    ...checklistLines(summary.checklist),
    ...Object.entries(complaints).flatMap(([kind, found]) =>
      warningLines(COMPLAINT_TITLES[kind as ComplaintKind], found),
    ),
    ...warningLines("Warnings and errors from the add-on", warnings),
    ...Object.entries(faults).flatMap(([kind, { items, total }]) => {
      const lines = items.slice(-MAX_LISTED).map((fault) => [`${describeOrigin(fault)}: ${fault.detail}`]);
      return total > 0 ? [`${FAULT_TITLES[kind as FaultKind]}: ${total}`, ...list(lines, total)] : [];
    }),
    ...(notices.length > 0 ? ["Please note:", ...list(notices.map((notice) => [notice]))] : []),
    `Report: ${report}`,
    `Events: ${csv}`,
    ...(summary.testers.length > 0 ? [`Milestones: ${milestones}`] : []),
    ...(latest?.presetFile ? [`Latest balance: ${latest.presetFile} (in force at ${describeOrigin(latest)})`] : []),
  ]
    .map((line) => plainText(line, 1000))
    .join("\n");
}
