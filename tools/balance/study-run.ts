/** Remembers which groups of keys a study read, so that a change to any other group does not run it again. */
import type { Balance } from "../../scripts/rules/balance/schema.ts";
import { runStudy, type StudyResult } from "./results.ts";
import type { Study, StudyInput } from "./study.ts";
import type { Wording } from "./text.ts";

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
