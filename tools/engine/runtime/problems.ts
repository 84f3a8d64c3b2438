import { SCRIPT_FILE } from "../setup.ts";
import { gameError, type Fail } from "./errors.ts";
import { setup } from "./host.ts";

/** A message with a changing number in it would otherwise be recorded on every tick. */
const MAX_PROBLEMS = 200;
const SCRIPT_FRAME = new RegExp(`(?<=at )[\\w$.]+(?= \\(${SCRIPT_FILE})`, "g");

const recorded = new Set<string>(setup.problems);
const recordedErrors = new WeakSet<Error>();

export function problems(): string[] {
  return [...recorded];
}

export function report(problem: string): void {
  if (recorded.size < MAX_PROBLEMS) recorded.add(problem);
}

function callers(error: Error): string {
  const names = error.stack?.match(SCRIPT_FRAME)?.slice(0, 3) ?? [];
  return names.length > 0 ? ` (in ${names.join(" < ")})` : "";
}

/** A mistake in the script. It is recorded before it is thrown, so catching it hides nothing. */
export function fault(problem: string, errorName = "Error"): never {
  const error = gameError(errorName, problem);
  report(problem + callers(error));
  recordedErrors.add(error);
  throw error;
}

/** A `fault` for a lookup, with the class of error that the game throws there. */
export function faultAs(errorName: string): Fail {
  return (problem) => fault(problem, errorName);
}

export function unimplemented(what: string): never {
  fault(`The engine does not implement ${what}.`);
}

export function reportThrown(context: string, thrown: unknown): void {
  if (!(thrown instanceof Error)) report(`${context}: ${String(thrown)}`);
  else if (!recordedErrors.has(thrown)) report(`${context}: ${String(thrown)}${callers(thrown)}`);
}
