/** JSON in one dynamic property of the world or an entity, stored as `[format version, value]`. */
import type { Entity } from "@minecraft/server";
import { warn } from "./guard.ts";
import type { Validator } from "./validators.ts";

export type Holder = Pick<Entity, "getDynamicProperty" | "setDynamicProperty">;

const FORMAT_VERSION = 1;

type Stored = ReturnType<Holder["getDynamicProperty"]>;

/** A stack that is read is a copy, so the same damage is found at each look until the stack is written back. */
const reported = new Set<string>();

function refugeOf(key: string, copy: number): string {
  return `unreadable/${key}${copy > 1 ? `/${copy}` : ""}`;
}

/** Keeps what cannot be read, under `unreadable/<key>`, so that a later version or a person can recover it. */
export function setAside(holder: Holder, key: string, value: Stored): void {
  const text = JSON.stringify(value);
  const isTaken = (kept: Stored): boolean => kept !== undefined && JSON.stringify(kept) !== text;
  let copy = 1;
  while (isTaken(holder.getDynamicProperty(refugeOf(key, copy)))) copy++;
  holder.setDynamicProperty(refugeOf(key, copy), value);
  if (reported.has(key + text)) return;
  reported.add(key + text);
  warn(`the saved record "${key}" is damaged or from a newer version; it is kept as "${refugeOf(key, copy)}"`);
}

export function hasSetAside(holder: Holder, key: string): boolean {
  return holder.getDynamicProperty(refugeOf(key, 1)) !== undefined;
}

/** The one way to read a property. What is there but of another shape is set aside, and counts as absent. */
export function readProperty<Value>(
  holder: Holder,
  key: string,
  shape: Validator<Value>,
  unpack: (stored: unknown) => unknown = (stored) => stored,
): Value | undefined {
  const stored = holder.getDynamicProperty(key);
  if (stored === undefined) return undefined;
  const value = unpack(stored);
  if (value !== undefined && shape(value)) return value;
  setAside(holder, key, stored);
  holder.setDynamicProperty(key);
  return undefined;
}

export function parseJson(text: unknown): unknown {
  try {
    return typeof text === "string" ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export function encode(value: unknown): string {
  return JSON.stringify([FORMAT_VERSION, value]);
}

export function decode(text: unknown): unknown {
  const parsed = parseJson(text);
  return Array.isArray(parsed) && parsed[0] === FORMAT_VERSION ? parsed[1] : undefined;
}

/** Written only when it changes, and deleted when it is back to its blank value. */
export class Saved<Value> {
  private current: Value;
  private text: string;
  private readonly blankText: string;

  constructor(
    private readonly holder: Holder,
    private readonly key: string,
    shape: Validator<Value>,
    blank: Value,
  ) {
    this.current = readProperty(holder, key, shape, decode) ?? blank;
    this.text = encode(this.current);
    this.blankText = encode(blank);
  }

  get value(): Value {
    return this.current;
  }

  get isBlank(): boolean {
    return this.text === this.blankText;
  }

  set(value: Value): void {
    const text = encode(value);
    if (text !== this.text) this.holder.setDynamicProperty(this.key, text === this.blankText ? undefined : text);
    this.current = value;
    this.text = text;
  }

  patch(changes: Partial<Value>): void {
    this.set({ ...this.current, ...changes });
  }
}
