/** One operator's place in the checklist. The player's property `checklist` holds it. */
import type { Player } from "@minecraft/server";
import { CHECKLIST } from "../../../content/checklist/index.ts";
import { Saved } from "../../../platform/saved.ts";
import { isString, maybe, objectOf, oneOf, recordOf } from "../../../platform/validators.ts";
import { ANSWERS, type Answer } from "../../../rules/log-line.ts";

interface Remark {
  readonly step: string;
  readonly text: string;
}

/** By the steps' ids, so that a release which adds or drops a step loses no answer. */
interface State {
  readonly answers: Readonly<Record<string, Answer>>;
  readonly current?: string;
  /** Typed, and waiting for its step's answer. */
  readonly remark?: Remark;
}

const STATE = objectOf<State>({
  answers: recordOf(oneOf(ANSWERS)),
  current: maybe(isString),
  remark: maybe(objectOf<Remark>({ step: isString, text: isString })),
});

export class ChecklistProgress {
  private readonly saved: Saved<State>;

  constructor(player: Player) {
    this.saved = new Saved(player, "checklist", STATE, { answers: {} });
  }

  /** The step that was open last, or else the first with no answer. It is -1 when none is left. */
  get index(): number {
    const open = CHECKLIST.findIndex(({ id }) => id === this.saved.value.current);
    return open >= 0 ? open : CHECKLIST.findIndex(({ id }) => !this.answerTo(id));
  }

  answerTo(id: string): Answer | undefined {
    return this.saved.value.answers[id];
  }

  remarkOn(id: string): string | undefined {
    const { remark } = this.saved.value;
    return remark?.step === id ? remark.text : undefined;
  }

  setRemark(step: string, text: string): void {
    this.saved.patch({ remark: text === "" ? undefined : { step, text } });
  }

  count(answer: Answer): number {
    return CHECKLIST.filter(({ id }) => this.answerTo(id) === answer).length;
  }

  goTo(index: number): void {
    this.saved.patch({ current: CHECKLIST[index]?.id });
  }

  /** Moves on to the next step that has no answer. */
  record(id: string, answer: Answer): void {
    const later = CHECKLIST.slice(CHECKLIST.findIndex((step) => step.id === id) + 1);
    const current = later.find((step) => !this.answerTo(step.id))?.id;
    const { answers, remark } = this.saved.value;
    this.saved.set({
      answers: { ...answers, [id]: answer },
      current,
      remark: remark?.step === id ? undefined : remark,
    });
  }

  forget(answers: readonly Answer[]): void {
    const kept = Object.entries(this.saved.value.answers).filter(([, answer]) => !answers.includes(answer));
    this.saved.set({ answers: Object.fromEntries(kept) });
  }
}
