/** What a verification has found so far. */
import { plainText } from "../logs/plain-text.ts";
import type { ConsoleLine } from "../server/console-line.ts";

export type Status = "passed" | "failed" | "skipped";

export interface Outcome {
  readonly name: string;
  readonly status: Status;
  readonly detail: string;
}

export interface Failure {
  readonly reason: string;
  /** The server's own line. */
  readonly line?: string;
}

export interface Verification {
  readonly ok: boolean;
  /** Null if the server never printed it. */
  readonly gameVersion: string | null;
  readonly failures: readonly Failure[];
  readonly steps: readonly Outcome[];
  readonly checks: readonly Outcome[];
  readonly switches: Readonly<Record<string, boolean>>;
  readonly log: readonly string[];
}

/** A fault can repeat on every tick. */
const MAX_FAILURES = 200;
const MAX_LOG_LINES = 10_000;
const MAX_LINE_LENGTH = 2000;

const FINDING = /^(PASS|FAIL|SKIP|SWITCH) (.+?):(?: (.*))?$/;
const STATUSES: Readonly<Record<string, Status>> = { PASS: "passed", FAIL: "failed", SKIP: "skipped" };

export class Results {
  readonly steps: Outcome[] = [];
  /** Repeats included. */
  failureCount = 0;
  private gameVersion: string | null = null;
  private readonly failures = new Map<string, Failure>();
  private readonly checks = new Map<string, Outcome>();
  private readonly switches = new Map<string, boolean>();
  private readonly log: string[] = [];
  private linesLeftOut = 0;

  /** Keeps the start and the end of a log that is too long. */
  write(text: string): void {
    this.log.push(plainText(text, MAX_LINE_LENGTH));
    if (this.log.length <= MAX_LOG_LINES) return;
    this.log.splice(MAX_LOG_LINES / 2, 1);
    this.linesLeftOut++;
  }

  read(line: ConsoleLine): void {
    this.write(line.text);
    this.gameVersion ??= /^Version:? (\d[\d.]*)/.exec(line.message)?.[1] ?? null;
    // No other pack is in these worlds, so every fault is ours.
    if (line.fault) this.fail("The server reported a fault.", line);

    const [, word, name, detail = ""] = FINDING.exec(line.selftest ?? "") ?? [];
    if (!word || !name) return;
    const status = STATUSES[word];
    if (status === "failed") this.fail(`The check ${name} failed.`, line);
    // A check can run again after the restart, and see what it had to skip. That never hides a failure.
    if (this.checks.get(name)?.status === "failed") return;
    if (status) {
      this.checks.set(name, { name, status, detail: plainText(detail) });
    } else {
      this.switches.set(name, detail === "on");
      this.checks.delete(name);
    }
  }

  /** `isLast` is for what ended the run, which is listed however many came before it. */
  fail(reason: string, line?: ConsoleLine, isLast = false): void {
    this.failureCount++;
    const key = `${reason} ${line?.message ?? ""}`;
    if (this.failures.has(key) || (this.failures.size >= MAX_FAILURES && !isLast)) return;
    this.failures.set(key, { reason, line: line && plainText(line.text, MAX_LINE_LENGTH) });
  }

  conclude(): Verification {
    const gap = this.linesLeftOut > 0 ? [`… ${this.linesLeftOut} lines left out …`] : [];
    return {
      ok: this.failureCount === 0,
      gameVersion: this.gameVersion,
      failures: [...this.failures.values()],
      steps: this.steps,
      checks: [...this.checks.values()],
      switches: Object.fromEntries(this.switches),
      log: this.log.toSpliced(MAX_LOG_LINES / 2, 0, ...gap),
    };
  }
}
