/** Checks for what comes back from a save, which a crash or a later version may have left in any shape. */
import { ItemTypes } from "@minecraft/server";
import { toTicks } from "../rules/units.ts";

export type Validator<Value> = (value: unknown) => value is Value;

export function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

/**
 * Limits are far wider than any balance allows, since a sound record must never be refused. They are there to stop a
 * number that would hang the script or that the game would throw at.
 */
export function between(min: number, max: number): Validator<number> {
  return where(isNumber, (value) => value >= min && value <= max);
}

export function integerBetween(min: number, max: number): Validator<number> {
  return where(between(min, max), Number.isInteger);
}

export const isAmount = between(0, Number.MAX_SAFE_INTEGER);
export const isCount = integerBetween(0, Number.MAX_SAFE_INTEGER);
/** A moment on the saved clock, within its first thousand years or so. */
export const isTick = between(0, 2 ** 40);
/** Ticks left, up to a week. */
export const isDuration = between(0, toTicks(7 * 24 * 60 * 60));
export const isReach = between(0, 512);
export const isItemCount = integerBetween(0, 100_000);

export function isString(value: unknown): value is string {
  return typeof value === "string";
}

const itemIds = new Set<string>();

export function isItemId(value: unknown): value is string {
  if (!isString(value) || (!itemIds.has(value) && !ItemTypes.get(value))) return false;
  itemIds.add(value);
  return true;
}

export function isBoolean(value: unknown): value is boolean {
  return typeof value === "boolean";
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function where<Value>(shape: Validator<Value>, holds: (value: Value) => boolean): Validator<Value> {
  return (value): value is Value => shape(value) && holds(value);
}

export function oneOf<const Option>(options: readonly Option[]): Validator<Option> {
  return (value): value is Option => options.some((option) => option === value);
}

export function maybe<Value>(shape: Validator<Value>): Validator<Value | undefined> {
  return (value): value is Value | undefined => value === undefined || shape(value);
}

export function listOf<Value>(shape: Validator<Value>): Validator<readonly Value[]> {
  return (value): value is Value[] => Array.isArray(value) && value.every(shape);
}

export function tupleOf<Values extends readonly unknown[]>(
  ...shapes: { readonly [Index in keyof Values]: Validator<Values[Index]> }
): Validator<Readonly<Values>> {
  return (value): value is Values =>
    Array.isArray(value) && value.length === shapes.length && shapes.every((shape, index) => shape(value[index]));
}

export function recordOf<Value>(
  shape: Validator<Value>,
  isKey: Validator<string> = isString,
): Validator<Readonly<Record<string, Value>>> {
  return (value): value is Record<string, Value> =>
    isObject(value) && Object.entries(value).every(([key, entry]) => isKey(key) && shape(entry));
}

export function objectOf<Value>(fields: {
  readonly [Name in keyof Value]-?: Validator<Value[Name]>;
}): Validator<Value> {
  const checks = Object.entries<Validator<unknown>>(fields);
  return (value): value is Value => isObject(value) && checks.every(([name, shape]) => shape(value[name]));
}
