import { LOG_PREFIX } from "../rules/log-line.ts";

/** The game has a console, but its typings do not declare one. */
declare const console: Record<"info" | "warn" | "error", (message: string) => void>;

const reported = new Set<string>();

/** An error that repeats on every tick would flood the server's log, so each error is written once. */
export function report(where: string, error: unknown): void {
  const headline = `${LOG_PREFIX}${where}: ${String(error)}`;
  if (reported.has(headline)) return;
  reported.add(headline);
  console.error(error instanceof Error && error.stack ? `${headline}\n${error.stack}` : headline);
}

export function print(line: string): void {
  console.info(line);
}

export function warn(message: string): void {
  console.warn(`${LOG_PREFIX}${message}`);
}

/** One failing task must not stop the others. */
export function guard(where: string, task: () => void): void {
  try {
    task();
  } catch (error) {
    report(where, error);
  }
}
