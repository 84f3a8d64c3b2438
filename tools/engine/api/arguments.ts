/** Checks on what the script passes in. */
import type { RGB } from "@minecraft/server";
import { gameError } from "../runtime/errors.ts";
import { fault, unimplemented } from "../runtime/problems.ts";
import type { Vec } from "../world/geometry.ts";

export function number(value: unknown, what: string): number {
  return typeof value === "number" && Number.isFinite(value)
    ? value
    : fault(`${what} must be a finite number.`, "TypeError");
}

export function text(value: unknown, what: string): string {
  return typeof value === "string" ? value : fault(`${what} must be a string.`, "TypeError");
}

export function bounded(value: unknown, what: string, min: number, max = Infinity): number {
  const checked = number(value, what);
  if (checked >= min && checked <= max) return checked;
  throw gameError("ArgumentOutOfBoundsError", `${what} is ${checked}, outside ${min} to ${max}.`);
}

/** The game drops the fraction. */
export function whole(value: unknown, what: string, min: number, max = Infinity): number {
  return bounded(Math.trunc(number(value, what)), what, min, max);
}

/** For a property or an option, where the game throws another class of error than for an argument. */
export function boundedProperty(value: unknown, what: string, min: number, max = Infinity): number {
  const checked = number(value, what);
  if (checked >= min && checked <= max) return checked;
  throw gameError("PropertyOutOfBoundsError", `${what} is ${checked}, outside ${min} to ${max}.`);
}

export function vector(value: unknown): Vec {
  const { x, y, z } = (value ?? {}) as Record<string, unknown>;
  return { x: number(x, "A vector's x"), y: number(y, "A vector's y"), z: number(z, "A vector's z") };
}

export function callable<Callback>(value: Callback, what: string): Callback {
  return typeof value === "function" ? value : fault(`${what} must be a function.`, "TypeError");
}

export function instance<Class>(value: unknown, type: abstract new (...values: never[]) => Class, what: string): Class {
  return value instanceof type ? value : fault(`Expected ${what}.`, "TypeError");
}

/** A type given by its id or by its object, such as a `BlockType`. */
export function idOf(type: string | { id: string } | undefined): string {
  return text(typeof type === "object" ? type.id : type, "A type");
}

/** An option that the engine would ignore is refused instead. */
export function only<Options extends object>(options: Options, what: string, supported: (keyof Options)[]): Options {
  for (const [key, value] of Object.entries(options)) {
    if (value !== undefined && !supported.includes(key as keyof Options)) unimplemented(`${what}.${key}`);
  }
  return options;
}

export function colour({ red, green, blue }: RGB): number[] {
  return [red, green, blue].map((channel) => bounded(channel, "A colour's channel", 0, 1));
}
