import { stringify } from "yaml";
import type { Counts } from "../../engine/protocol.ts";
import type { Instruction } from "../scenario/scenario.ts";
import { commonFields, stepName, stepValue } from "../scenario/survey.ts";

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];
const MAX_TEXT_LENGTH = 400;

export function numeral(level: number): string {
  return NUMERALS[level - 1] ?? String(level);
}

export function effectName(id: string): string {
  return id.replaceAll("_", " ");
}

export function describeEffects(effects: Counts): string {
  const names = Object.entries(effects).map(([id, level]) => `${effectName(id)} ${numeral(level)}`);
  return names.sort().join(", ") || "no effects";
}

export function clipped(text: string): string {
  return text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text;
}

export function describeBriefly(instruction: Instruction): string {
  const item = commonFields(instruction).item?.replace(/^.*:/, "").replaceAll("_", " ");
  return item === undefined ? stepName(instruction) : `${stepName(instruction)} ${item}`;
}

/** A step's fields on one line, much as a scenario has them. */
export function describeFields(instruction: Instruction): string {
  const fields = stepValue(instruction);
  const text = stringify(fields, { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 }).trim();
  return clipped(text.replace(/^\{(.*)\}$/s, "$1"));
}
