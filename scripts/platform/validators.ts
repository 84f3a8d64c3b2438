/** Validators for saved records, which a crash or another release may have left in any shape. */
import { toTicks } from "../rules/units.ts";

export interface Validator<Value> {
  (value: unknown): value is Value;
  /** Returns the value without the names that `oneOf` no longer lists. See `pruned`. */
  readonly prune?: (value: unknown) => unknown;
}

export const UNKNOWN_NAME = Symbol("unknown name");

/**
 * A name that no longer exists removes the nearest optional field, list member or table entry around it. If there is
 * none, the result is `UNKNOWN_NAME`.
 */
export function pruned({ prune }: Validator<unknown>, value: unknown): unknown {
  return prune ? prune(value) : value;
}

/** `isValid` gets the property, so it must be a new function. A wrapper would double the calls that a record costs. */
function withPruning<Value>(
  isValid: (value: unknown) => boolean,
  prune: (value: unknown) => unknown,
): Validator<Value> {
  return Object.assign(isValid as Validator<Value>, { prune });
}

export function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

/**
 * Limits are far wider than any balance allows, since a valid record must never be refused. They are there to stop a
 * number that would hang the script or that the game would throw at.
 */
export function between(min: number, max: number): Validator<number> {
  return (value): value is number => typeof value === "number" && value >= min && value <= max;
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

export function isBoolean(value: unknown): value is boolean {
  return typeof value === "boolean";
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function where<Value>(validator: Validator<Value>, test: (value: Value) => boolean): Validator<Value> {
  return withPruning(
    (value) => validator(value) && test(value),
    (value) => pruned(validator, value),
  );
}

/** Text that is not among the options is an unknown name, not damage. It becomes `fallback`, if there is one. */
export function oneOf<const Option>(options: readonly Option[], fallback?: NoInfer<Option>): Validator<Option> {
  const isListed = (value: unknown): boolean => options.includes(value as Option);
  return withPruning(isListed, (value) => (isString(value) && !isListed(value) ? (fallback ?? UNKNOWN_NAME) : value));
}

export function maybe<Value>(validator: Validator<Value>): Validator<Value | undefined> {
  return withPruning(
    (value) => value === undefined || validator(value),
    (value) => {
      const kept = pruned(validator, value);
      return kept === UNKNOWN_NAME ? undefined : kept;
    },
  );
}

export function listOf<Value>(validator: Validator<Value>): Validator<readonly Value[]> {
  return withPruning(
    (value) => Array.isArray(value) && value.every(validator),
    (value) =>
      Array.isArray(value)
        ? value.map((member) => pruned(validator, member)).filter((kept) => kept !== UNKNOWN_NAME)
        : value,
  );
}

export function tupleOf<Values extends readonly unknown[]>(
  ...validators: { readonly [Index in keyof Values]: Validator<Values[Index]> }
): Validator<Readonly<Values>> {
  const isTuple = (value: unknown): value is unknown[] => Array.isArray(value) && value.length === validators.length;
  return withPruning(
    (value) => isTuple(value) && validators.every((validator, index) => validator(value[index])),
    (value) => {
      if (!isTuple(value)) return value;
      const kept = validators.map((validator, index) => pruned(validator, value[index]));
      return kept.includes(UNKNOWN_NAME) ? UNKNOWN_NAME : kept;
    },
  );
}

export function recordOf<Value>(
  validator: Validator<Value>,
  isKey: Validator<string> = isString,
): Validator<Readonly<Record<string, Value>>> {
  return withPruning(
    (value) => isObject(value) && Object.keys(value).every((key) => isKey(key) && validator(value[key])),
    (value) => {
      if (!isObject(value)) return value;
      const entries = Object.entries(value).map(([key, entry]) => [pruned(isKey, key), pruned(validator, entry)]);
      return Object.fromEntries(entries.filter((entry) => !entry.includes(UNKNOWN_NAME)));
    },
  );
}

export function objectOf<Value>(fields: {
  readonly [Name in keyof Value]-?: Validator<Value[Name]>;
}): Validator<Value> {
  const checks = Object.entries<Validator<unknown>>(fields).map(([name, validator]) => ({ name, validator }));
  return withPruning(
    (value) => {
      if (!isObject(value)) return false;
      for (const check of checks) if (!check.validator(value[check.name])) return false;
      return true;
    },
    (value) => {
      if (!isObject(value)) return value;
      const kept = checks.map(({ name, validator }) => [name, pruned(validator, value[name])]);
      return kept.some((field) => field.includes(UNKNOWN_NAME))
        ? UNKNOWN_NAME
        : { ...value, ...Object.fromEntries(kept) };
    },
  );
}
