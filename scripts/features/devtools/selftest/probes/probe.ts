/** A probe repeats a call that someone recorded on a real server, and expects the recorded answer. */
import type { Vector3 } from "@minecraft/server";
import { expectEqual, threw, type Check, type CheckResult, type Steps } from "../check.ts";
import type { Workbench } from "../workbench.ts";

/** `source` is a project, one of its recordings and a step. `run` may be a generator, and each `yield` waits a tick. */
type Probe<Context> = readonly [source: string, recorded: unknown, run: (context: Context) => unknown];

/** Each key names the API members that its probes cover, with spaces between them. `npm run generate` reads the keys. */
export type ProbeTable<Context = Workbench> = Readonly<Record<string, readonly Probe<Context>[]>>;

export interface ProbeCheck<Context> extends Check<Context> {
  readonly members: readonly string[];
}

/** A place in a chunk that is not loaded. */
export const FAR: Vector3 = { x: 1_000_000, y: 20, z: 1_000_000 };
export const UNKNOWN_ID = "probe:nothing";

/** The recorded answer of a call that throws this class of error. */
export function throws(errorClass: string): string {
  return `throws ${errorClass}`;
}

export function vanilla(name: string): string {
  return `minecraft:${name}`;
}

export function xyz(x: number, y: number, z: number): Vector3 {
  return { x, y, z };
}

/** The game lists the parts of a vector in its own order, and keeps them as 32-bit numbers. */
export function partsOf({ x, y, z }: Vector3, decimals = 2): number[] {
  return [x, y, z].map((part) => Number(part.toFixed(decimals)));
}

export function required<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("the game gave undefined");
  return value;
}

export function isSteps(value: unknown): value is Steps<unknown> {
  return Object.prototype.toString.call(value) === "[object Generator]";
}

function* attemptProbe<Context>([, recorded, run]: Probe<Context>, context: Context): Steps<CheckResult> {
  try {
    const outcome = run(context);
    return expectEqual(recorded, isSteps(outcome) ? yield* outcome : outcome);
  } catch (error) {
    // The game's errors may carry their class in either place.
    const classes = error instanceof Error ? [error.name, error.constructor.name] : [];
    return classes.some((name) => throws(name) === recorded) ? expectEqual(recorded, recorded) : threw(error);
  }
}

/** A check is named after its source, with dots for spaces. */
export function checksOf<Context>(...tables: readonly ProbeTable<Context>[]): ProbeCheck<Context>[] {
  return tables
    .flatMap((table) => Object.entries(table))
    .flatMap(([members, probes]) =>
      probes.map((probe) => ({
        name: probe[0].replace(/ /g, "."),
        members: members.split(" "),
        run: (context: Context) => attemptProbe(probe, context),
      })),
    );
}
