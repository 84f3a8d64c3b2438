/** Block entities come in countless shapes, so a field of the wrong type counts as absent. */
import type { PlainTag } from "../../../shared/structures/mcstructure.ts";

export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");
export const numberOf = (value: unknown): number | undefined => (typeof value === "number" ? value : undefined);
export const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export function fieldsOf(value: unknown): PlainTag {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as PlainTag) : {};
}

function isBlank(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).every(isBlank) : !value;
}

/** The fields that hold something, other than those named. */
export function otherFields(tag: PlainTag, known: readonly string[]): string[] {
  return Object.keys(tag).filter((key) => !known.includes(key) && !isBlank(tag[key]));
}
