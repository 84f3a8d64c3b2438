import { CHECKLIST } from "../checklist/index.ts";
import type { ChecklistStep } from "../checklist/step.ts";
import type { Translated } from "../languages.ts";

export const CHECKLIST_TEXT = {
  "energatives.checklist.title": ["Проверка: шаг %s из %s", "Checklist: step %s of %s"],
  "energatives.checklist.either_way": ["Верен любой ответ.", "Either answer is right."],
  "energatives.checklist.resume": [
    "Окно можно закрыть: /energatives:checklist вернёт вас к проверке.",
    "You can close this form: /energatives:checklist brings you back.",
  ],
  "energatives.checklist.earlier": ["Прошлый ответ: %s.", "Your earlier answer: %s."],
  "energatives.checklist.give": ["Выдать нужное", "Give me the items"],
  "energatives.checklist.play": ["Воспроизвести", "Play them"],
  "energatives.checklist.yes": ["Да", "Yes"],
  "energatives.checklist.no": ["Нет", "No"],
  "energatives.checklist.skip": ["Пропустить", "Skip"],
  "energatives.checklist.add_remark": ["Добавить замечание", "Add a remark"],
  "energatives.checklist.remark": ["Замечание", "Remark"],
  "energatives.checklist.draft": ["Вместе с ответом будет записано:", "This will be logged with your answer:"],
  "energatives.checklist.back": ["Назад", "Back"],
  "energatives.checklist.then_answer": [
    "Чтобы ответить, введите /energatives:checklist",
    "To answer, type /energatives:checklist",
  ],
  "energatives.checklist.done": ["Проверка пройдена", "The checklist is done"],
  "energatives.checklist.totals": [
    "Да: %s, нет: %s, пропущено: %s. Ответы записаны в журнал.",
    "Yes: %s, no: %s, skipped: %s. The answers are in the log.",
  ],
  "energatives.checklist.close": ["Закрыть", "Close"],
  "energatives.checklist.redo_skipped": ["Вернуться к пропущенным", "Return to the skipped steps"],
  "energatives.checklist.restart": ["Начать заново", "Start again"],
  "energatives.checklist.needs_operator": [
    "Проверку проходит оператор в игре, а не консоль.",
    "The checklist is for an operator in the game, not for the console.",
  ],
} as const;

export function stepKey({ id }: ChecklistStep, part: "action" | "question"): `energatives.step.${string}` {
  return `energatives.step.${id}.${part}`;
}

export const STEP_TEXT: Readonly<Record<string, Translated>> = Object.fromEntries(
  CHECKLIST.flatMap((step) => (["action", "question"] as const).map((part) => [stepKey(step, part), step[part]])),
);
