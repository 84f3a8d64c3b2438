/** The form that each player has open. */
import type { ScreenElement } from "../protocol.ts";
import { clock } from "../runtime/clock.ts";
import { switches } from "../runtime/host.ts";
import type { PlayerState } from "./entities.ts";

export interface Field {
  label: string;
  value: string | boolean;
}

export type FormOutcome = { selection: number; values: Field["value"][] } | "UserClosed" | "UserBusy" | "PlayerQuit";

export interface OpenForm {
  texts: string[];
  buttons: string[];
  fields: Field[];
  elements: ScreenElement[];
  /** Set for a `CustomForm`, whose buttons do not close it: the handlers of those that are visible. */
  clicks?: (() => void)[];
  onClose: (outcome: FormOutcome) => void;
}

/** A client cuts off the rest of a text field. */
const MAX_FIELD_LENGTH = 100;
const CHAT_CLOSING_TICKS = 5;

export const openForms = new Map<PlayerState, OpenForm>();
const answers: (() => void)[] = [];

export function showForm(player: PlayerState, form: OpenForm): void {
  const chatOpen = switches.formBusyAfterCommand && clock.tick - player.lastCommandTick < CHAT_CLOSING_TICKS;
  if (chatOpen || openForms.has(player)) answers.push(() => form.onClose("UserBusy"));
  else openForms.set(player, form);
}

export function closeForm(player: PlayerState, outcome: FormOutcome): void {
  const form = openForms.get(player);
  openForms.delete(player);
  if (form) answers.push(() => form.onClose(outcome));
}

function cutToLength(value: Field["value"]): Field["value"] {
  return typeof value === "string" ? value.slice(0, MAX_FIELD_LENGTH) : value;
}

export function pressButton(player: PlayerState, selection: number, values: Field["value"][]): void {
  const click = openForms.get(player)?.clicks?.[selection];
  if (click) answers.push(click);
  else closeForm(player, { selection, values: values.map(cutToLength) });
}

/** A client's answer takes until the next tick, so a script that retries at once does not spin. */
export function deliverFormAnswers(): void {
  for (const answer of answers.splice(0)) answer();
}

export function forgetForms(): void {
  openForms.clear();
  answers.length = 0;
}
