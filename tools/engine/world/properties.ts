import type { DynamicValue } from "../protocol.ts";
import { gameError } from "../runtime/errors.ts";
import { setup } from "../runtime/host.ts";
import { countWritten } from "../runtime/meter.ts";
import { fault } from "../runtime/problems.ts";

const MAX_STRING_BYTES = 32767;
const BYTES_BY_TYPE: Record<string, number> = { boolean: 1, number: 8, object: 12 };

function utf8Bytes(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let bytes = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    // Each half of a surrogate pair stands for two bytes.
    bytes += unit < 0x80 ? 1 : unit < 0x800 || (unit & 0xf800) === 0xd800 ? 2 : 3;
  }
  return bytes;
}

function bytesOf(key: string, value: DynamicValue | undefined): number {
  return utf8Bytes(key) + (typeof value === "string" ? utf8Bytes(value) : (BYTES_BY_TYPE[typeof value] ?? 0));
}

function finite(key: string, value: unknown): number {
  if (typeof value !== "number")
    fault(`The dynamic property "${key}" takes a boolean, number, string or vector.`, "TypeError");
  if (Number.isFinite(value)) return value;
  throw gameError("TypeError", `The dynamic property "${key}" cannot hold ${value}.`);
}

function storable(key: string, value: unknown): DynamicValue {
  if (typeof value === "boolean") return value;
  if (typeof value === "string") {
    if (value.length * 3 <= MAX_STRING_BYTES || utf8Bytes(value) <= MAX_STRING_BYTES) return value;
    throw gameError("ArgumentOutOfBoundsError", `The dynamic property "${key}" is over ${MAX_STRING_BYTES} bytes.`);
  }
  if (typeof value !== "object") return finite(key, value);
  const { x, y, z } = value as Record<string, unknown>;
  return { x: Math.fround(finite(key, x)), y: Math.fround(finite(key, y)), z: Math.fround(finite(key, z)) };
}

/** The dynamic properties of the world, an entity or an item. */
export class Properties {
  readonly #values: Map<string, DynamicValue>;

  constructor(saved: Record<string, unknown> = {}) {
    this.#values = new Map(Object.entries(saved as Record<string, DynamicValue>));
  }

  get(key: string): DynamicValue | undefined {
    const value = this.#values.get(key);
    // A part that was too large for 32 bits is stored as infinity, and cannot be read.
    return typeof value === "object"
      ? { x: finite(key, value.x), y: finite(key, value.y), z: finite(key, value.z) }
      : value;
  }

  set(key: string, value: unknown): void {
    if (typeof key !== "string") fault("The name of a dynamic property must be a string.", "TypeError");
    if (value === undefined || value === null) this.#values.delete(key);
    else this.#values.set(key, storable(key, value));
    countWritten(bytesOf(key, this.#values.get(key)));
  }

  keys(): string[] {
    return [...this.#values.keys()];
  }

  /** As the game counts them, with an overhead for each. */
  bytes(): number {
    let bytes = 0;
    for (const [key, value] of this.#values) bytes += bytesOf(key, value) + (typeof value === "string" ? 2 : 1);
    return bytes;
  }

  toJSON(): Record<string, DynamicValue> {
    return Object.fromEntries(this.#values);
  }
}

export const worldProperties = new Properties(setup.save.properties);
