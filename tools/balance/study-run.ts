/** Remembers which groups of keys a study read, so that a change to any other group does not run it again. */
import type { Balance } from "../../scripts/rules/balance/schema.ts";
import { runStudy, type StudyResult } from "./results.ts";
import type { Findings, Study, StudyInput } from "./study.ts";
import { plain, type Text, type Wording } from "./text.ts";
import { STUDY_FAILED } from "./verdict-text.ts";

export interface StudyRun {
  /** A chart reads its keys when it is drawn, so draw the charts before asking this, or never. */
  readonly holdsFor: (balance: Balance) => boolean;
  readonly resultIn: (wording: Wording) => StudyResult;
}

export function trackStudy(study: Study, input: StudyInput): StudyRun {
  const read = new Set<keyof Balance>();
  const balance = { ...input.balance };
  for (const group of Object.keys(balance) as (keyof Balance)[]) {
    Object.defineProperty(balance, group, {
      get() {
        read.add(group);
        return input.balance[group];
      },
    });
  }
  const findings = study.run({ ...input, balance });
  const results: Partial<Record<Wording, StudyResult>> = {};
  return {
    holdsFor: (other) =>
      [...read].every((group) => JSON.stringify(other[group]) === JSON.stringify(input.balance[group])),
    resultIn: (wording) => (results[wording] ??= runStudy({ ...study, run: () => findings }, input, wording)),
  };
}

function failureOf({ id, title }: Study, cause: Text): Findings {
  const wanted: Text = ["без ошибок", "no error"];
  return {
    tables: [{ id: "error", title: STUDY_FAILED, corner: ["Причина", "Cause"], columns: [], rows: [[cause]] }],
    charts: [],
    checks: [{ id: `${id}.error`, kind: "error", figure: title, found: cause, wanted, ok: false, keys: [] }],
  };
}

/** A study that throws gives its error, and a failed check, in place of its figures. */
export function runWithCharts(study: Study, input: StudyInput, wording: Wording): StudyRun {
  try {
    const run = trackStudy(study, input);
    // Copying the result draws its charts, so that the keys which they read are counted too.
    Object.assign({}, run.resultIn(wording));
    return run;
  } catch (error) {
    const failed = trackStudy({ ...study, run: () => failureOf(study, plain(String(error))) }, input);
    return { ...failed, holdsFor: () => false };
  }
}
