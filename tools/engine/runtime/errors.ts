import { suggest } from "../../shared/io/suggest.ts";

type ErrorClass = new (message: string) => Error;

const errorClasses = new Map<string, ErrorClass>();

export function errorClass(name: string): ErrorClass {
  const known =
    errorClasses.get(name) ??
    class extends Error {
      override readonly name = name;
    };
  errorClasses.set(name, known);
  return known;
}

/** An exception that the game throws too. It is a problem only if the script leaves it uncaught. */
export function gameError(name: string, message: string): Error {
  return new (errorClass(name))(message);
}

/** A step or a typed command is impossible. It is thrown before anything has changed. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** How a lookup fails: `refuse` for a step, `fault` for the script. */
export type Fail = (reason: string) => never;

export function unknown(kind: string, typed: string, known: Iterable<string>): string {
  return `Unknown ${kind} "${typed}".${suggest(typed, [...known])}`;
}
