/** Each tester's time to each milestone, beside the prediction, and where they are now. */
import { MILESTONES, passedMilestones, type MilestoneId } from "../../scripts/content/milestones.ts";
import type { BalanceStamp, Help, LogLine, Standing } from "../../scripts/rules/log-line.ts";
import type { Entry, Origin } from "./read-log.ts";

export const MAX_TESTERS = 200;
/** A tester is stalled when a step has taken this many times its prediction, and at least `MIN_STALL_SECONDS`. */
const STALL_FACTOR = 2;
const MIN_STALL_SECONDS = 15 * 60;

export interface Prediction {
  /** The name of the balance. */
  readonly balance: string;
  /** Of play from the start. A milestone that cannot be reached has none. */
  readonly seconds: ReadonlyMap<string, number>;
}

export interface MilestoneTime {
  readonly id: MilestoneId;
  /** `unknown` was reached, but `seconds`, if there are any, are only the part of the time that was counted. */
  readonly status: "reached" | "unknown" | "skipped" | "open";
  readonly seconds?: number;
  readonly helpedBy: readonly Help[];
  readonly predictedSeconds?: number;
  /** The one that the prediction is for. */
  readonly balance: string;
}

/** The first milestone that is still open, which is the one that the guide shows. */
export interface NextStep {
  readonly id: MilestoneId;
  /** Of play since the tester's last milestone. */
  readonly seconds: number;
  /** For this step alone. */
  readonly predictedSeconds?: number;
  readonly isStalled: boolean;
}

export interface Tester extends Pick<Standing, "player" | "attempt" | "seconds" | "isPartial" | "helpedBy"> {
  /** The line that says how far they are. */
  readonly last: Origin;
  readonly milestones: readonly MilestoneTime[];
  /** Absent when no milestone is left. */
  readonly next?: NextStep;
}

interface Attempt {
  origin: Origin;
  latest: LogLine & Standing;
  /** By milestone, the balance in force when it was reached. */
  readonly stamps: Map<string, BalanceStamp>;
}

type Predict = (stamp: BalanceStamp) => Prediction;

/** Play time orders the lines of one attempt, whatever the order and the dates of the files. */
function isFurther(line: Standing, other: Standing): boolean {
  return (line.seconds - other.seconds || line.reached.length - other.reached.length) >= 0;
}

function milestoneTimes({ latest, stamps }: Attempt, predict: Predict): MilestoneTime[] {
  const superseded = passedMilestones(latest.reached.map(({ id }) => id));
  return MILESTONES.map(({ id }): MilestoneTime => {
    const { balance, seconds } = predict(stamps.get(id) ?? latest.balance);
    const predicted = { predictedSeconds: seconds.get(id), balance };
    const time = latest.reached.find((each) => each.id === id);
    if (time) return { ...time, id, status: latest.isPartial ? "unknown" : "reached", ...predicted };
    const status = superseded.has(id) ? "skipped" : latest.passed.includes(id) ? "unknown" : "open";
    return { id, status, helpedBy: [], ...predicted };
  });
}

function nextStep(latest: Standing, times: readonly MilestoneTime[], prediction: Prediction): NextStep | undefined {
  const index = times.findIndex(({ status }) => status === "open");
  const id = times[index]?.id;
  if (id === undefined) return undefined;
  const seconds = latest.seconds - (latest.reached.at(-1)?.seconds ?? 0);
  const total = prediction.seconds.get(id);
  const earlier = times.slice(0, index).map((time) => prediction.seconds.get(time.id) ?? 0);
  const predictedSeconds = total === undefined ? undefined : Math.max(0, total - Math.max(0, ...earlier));
  const isStalled = seconds >= Math.max(MIN_STALL_SECONDS, STALL_FACTOR * (predictedSeconds ?? 0));
  return { id, seconds, predictedSeconds, isStalled };
}

export class Testers {
  /** Lines of testers past the limit. */
  unlisted = 0;
  private readonly attempts = new Map<string, Attempt>();

  add({ origin, data }: Entry): void {
    if (data.event !== "milestone" && data.event !== "progress") return;
    const key = JSON.stringify([data.player, data.attempt]);
    if (!this.attempts.has(key) && this.attempts.size >= MAX_TESTERS) {
      this.unlisted++;
      return;
    }
    const attempt = this.attempts.get(key) ?? { origin, latest: data, stamps: new Map<string, BalanceStamp>() };
    this.attempts.set(key, attempt);
    if (isFurther(data, attempt.latest)) Object.assign(attempt, { origin, latest: data });
    if (data.event === "milestone" && MILESTONES.some(({ id }) => id === data.id))
      attempt.stamps.set(data.id, data.balance);
  }

  /** Those who are stalled first, and then those who have played longest. */
  summarise(predict: Predict): Tester[] {
    const testers = [...this.attempts.values()].map((each): Tester => {
      const { player, attempt, seconds, isPartial, helpedBy, balance } = each.latest;
      const milestones = milestoneTimes(each, predict);
      const next = nextStep(each.latest, milestones, predict(balance));
      return { player, attempt, seconds, isPartial, helpedBy, last: each.origin, milestones, next };
    });
    const rank = ({ next }: Tester): number => Number(next?.isStalled ?? false);
    return testers.sort((a, b) => rank(b) - rank(a) || b.seconds - a.seconds);
  }
}
