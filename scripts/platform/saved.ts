/** One record in one dynamic property of the world, an entity or an item. See docs/saves.md. */
import type { Entity } from "@minecraft/server";
import { decode, encode, formatOf, upgrade, versionOf, type Declaration, type Format } from "./format.ts";
import { warn } from "./guard.ts";
import { UNKNOWN_NAME } from "./validators.ts";

export type Holder = Pick<Entity, "getDynamicProperty" | "setDynamicProperty">;

type Stored = ReturnType<Holder["getDynamicProperty"]>;

export const SET_ASIDE_PREFIX = "unreadable/";

/** An item stack that is read is a copy, so the same problem is found on every read. */
const reported = new Set<string>();

function warnOnce(id: string, message: string): void {
  if (!reported.has(id)) warn(message);
  reported.add(id);
}

export function reportNewer(name: string): void {
  warnOnce(name, `the saved record "${name}" is from a newer release; it is left untouched, and is not used`);
}

function setAsideKey(key: string, copy: number): string {
  return `${SET_ASIDE_PREFIX}${key}${copy > 1 ? `/${copy}` : ""}`;
}

/** Copies a damaged record to `unreadable/<key>`, so that a later release or a person can recover it. */
export function setAside(holder: Holder, key: string, value: Stored): void {
  const text = JSON.stringify(value);
  const isTaken = (kept: Stored): boolean => kept !== undefined && JSON.stringify(kept) !== text;
  let copy = 1;
  while (isTaken(holder.getDynamicProperty(setAsideKey(key, copy)))) copy++;
  holder.setDynamicProperty(setAsideKey(key, copy), value);
  warnOnce(key + text, `the saved record "${key}" is damaged; it is kept as "${setAsideKey(key, copy)}"`);
}

export function hasSetAside(holder: Holder, key: string): boolean {
  return holder.getDynamicProperty(setAsideKey(key, 1)) !== undefined;
}

/** Written only when it changes, and deleted when it is back to its blank value. */
export class Saved<Value> {
  /** A newer release wrote the property. The value then starts blank, and changes to it are not saved. */
  readonly isNewer: boolean = false;
  /** These two are fields, because a getter costs a call and they are read very often. Only `keep` writes them. */
  readonly value: Value;
  readonly isBlank: boolean = true;
  private readonly format: Format<Value>;
  private readonly encodedBlank: string | number;
  private encoded: string | number;

  constructor(
    private readonly holder: Holder,
    private readonly key: string,
    declared: Declaration<Value>,
    blank: Value,
  ) {
    this.format = formatOf(declared);
    this.value = blank;
    this.encoded = this.encodedBlank = encode(this.format, blank);
    const stored = holder.getDynamicProperty(key);
    if (stored === undefined) return;

    const envelope = decode(this.format, stored);
    this.isNewer = envelope.version > versionOf(this.format);
    if (this.isNewer) {
      reportNewer(key);
      return;
    }
    const value = upgrade(this.format, envelope);
    if (this.isValid(value)) {
      this.keep(value, encode(this.format, value));
    } else if (value !== UNKNOWN_NAME) {
      setAside(holder, key, stored);
      holder.setDynamicProperty(key);
    }
  }

  set(value: Value): void {
    if (value === this.value && typeof value !== "object") return;
    const encoded = encode(this.format, value);
    if (encoded !== this.encoded && !this.isNewer)
      this.holder.setDynamicProperty(this.key, encoded === this.encodedBlank ? undefined : encoded);
    this.keep(value, encoded);
  }

  patch(changes: Partial<Value>): void {
    this.set({ ...this.value, ...changes });
  }

  /** Moves back a record that an earlier release set aside, if it can be read now and nothing has taken its place. */
  restore(): this {
    const key = setAsideKey(this.key, 1);
    const stored = this.isBlank && !this.isNewer ? this.holder.getDynamicProperty(key) : undefined;
    const envelope = decode(this.format, stored);
    const value = envelope.version > versionOf(this.format) ? undefined : upgrade(this.format, envelope);
    if (!this.isValid(value)) return this;
    this.set(value);
    this.holder.setDynamicProperty(key);
    return this;
  }

  private keep(value: Value, encoded: string | number): void {
    (this as { value: Value }).value = value;
    (this as { isBlank: boolean }).isBlank = encoded === this.encodedBlank;
    this.encoded = encoded;
  }

  private isValid(value: unknown): value is Value {
    return value !== undefined && this.format.validator(value);
  }
}

/** Declares a property whose version 1 is a plain number, name or list. Its value is `undefined` when it is absent. */
export function bareProperty<Value>(
  key: string,
  declared: Declaration<Value>,
): (holder: Holder) => Saved<Value | undefined> {
  const format = { ...formatOf(declared), isBare: true };
  return (holder) => new Saved<Value | undefined>(holder, key, format, undefined);
}
