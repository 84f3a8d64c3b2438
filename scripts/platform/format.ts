/** How a kind of record is versioned. A record is stored as the JSON text `[version, value]`. See docs/saves.md. */
import { pruned, type Validator } from "./validators.ts";

/** Takes a record of one version, not yet validated, and returns it in the next. It may throw if the record is damaged. */
type Migration = (old: never) => unknown;

export interface Format<Value> {
  readonly validator: Validator<Value>;
  /** The first turns version 1 into version 2, and so on. */
  readonly migrations: readonly Migration[];
  /** Version 1 is stored as the value itself, with no version beside it. */
  readonly isBare?: boolean;
}

/** A validator alone declares version 1. */
export type Declaration<Value> = Validator<Value> | Format<Value>;

export interface Envelope {
  readonly version: number;
  readonly value: unknown;
}

/** The validator describes the current version. Each migration raises the version by one, so never remove one. */
export function versioned<Value>(validator: Validator<Value>, ...migrations: Migration[]): Format<Value> {
  return { validator, migrations };
}

export function formatOf<Value>(declared: Declaration<Value>): Format<Value> {
  return typeof declared === "function" ? versioned(declared) : declared;
}

export function versionOf({ migrations }: Format<unknown>): number {
  return migrations.length + 1;
}

function parseJson(text: unknown): unknown {
  try {
    return typeof text === "string" ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export function encode(format: Format<unknown>, value: unknown): string | number {
  if (!format.isBare || format.migrations.length > 0) return `[${versionOf(format)},${JSON.stringify(value ?? null)}]`;
  return typeof value === "number" || typeof value === "string" ? value : JSON.stringify(value);
}

/** Text that has no version gives an envelope with no value, unless the format is bare. */
export function decode(format: Format<unknown>, stored: unknown): Envelope {
  const parsed = parseJson(stored);
  const [version, value] = Array.isArray(parsed) && parsed.length === 2 ? (parsed as unknown[]) : [];
  if (typeof version === "number" && Number.isInteger(version) && version >= 1) return { version, value };
  if (!format.isBare) return { version: 1, value: undefined };
  return { version: 1, value: Array.isArray(parsed) ? parsed : stored };
}

/**
 * Migrates a record that is not from a newer release, and removes the names that no longer exist. Returns the result
 * unvalidated: it is `UNKNOWN_NAME` if nothing is left, and `undefined` if a migration throws.
 */
export function upgrade({ validator, migrations }: Format<unknown>, { version, value }: Envelope): unknown {
  if (value === undefined) return undefined;
  try {
    const migrated = migrations.slice(version - 1).reduce<unknown>((old, migrate) => migrate(old as never), value);
    return validator(migrated) ? migrated : pruned(validator, migrated);
  } catch {
    return undefined;
  }
}
