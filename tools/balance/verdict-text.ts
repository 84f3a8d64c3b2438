import type { Values } from "../../scripts/rules/balance/keys.ts";
import type { CheckResult } from "./results.ts";
import { text, type Text } from "./text.ts";

export const STUDY_FAILED: Text = ["Не удалось рассчитать", "Could not be computed"];

const FAILURE_TITLES: Readonly<Record<CheckResult["kind"], Text>> = {
  canon: ["Нарушен канон", "Breaks the canon"],
  corridor: ["Вне допустимых пределов", "Outside its corridor"],
  mechanic: ["Ни на что не влияет", "Makes no difference"],
  error: STUDY_FAILED,
};

export function describeVerdict(name: string, checks: readonly CheckResult[]): Text {
  const failed = checks.filter(({ ok }) => !ok).length;
  if (failed === 0) return text("%s проходит все проверки (%s)", "%s passes all %s checks", name, checks.length);
  return text("%s не проходит проверки: %s из %s", "%s fails %s of %s checks", name, failed, checks.length);
}

export function describeFailure({ kind, figure, found, wanted }: CheckResult): Text {
  const title = FAILURE_TITLES[kind];
  if (kind === "canon") return text("%s. %s: больше не так.", "%s. %s: no longer true.", title, figure);
  if (kind === "error") return text("%s. %s: %s", "%s. %s: %s", title, figure, found);
  return text("%s. %s: %s; нужно: %s.", "%s. %s: %s; should be %s.", title, figure, found, wanted);
}

export function describeKeys({ keys }: CheckResult, values: Values): string {
  return keys.map((key) => `${key}=${String(values.get(key))}`).join(", ");
}
