/** Sorts events by the balance in force, and finds which balance was the last. */
import type { BalanceStamp, LogEvent } from "../../scripts/rules/log-line.ts";
import type { Identity } from "./balances.ts";
import { ChecklistAnswers } from "./checklist.ts";
import { isLater } from "./entry-order.ts";
import { plainText } from "./plain-text.ts";
import type { Entry, Origin } from "./read-log.ts";
import { describeValue, newHistory, Tally } from "./tally.ts";
import { Testers } from "./testers.ts";

/** The limit applies separately to groups with play or notes and to groups without. */
export const MAX_GROUPS = 200;

export interface Group extends Identity {
  readonly stamp: BalanceStamp;
  readonly first: Origin;
  last: Origin;
  events: number;
  played: boolean;
  readonly tally: Tally;
}

const NOT_PLAY: ReadonlySet<LogEvent["event"]> = new Set(["start", "tune", "preset", "note", "checklist", "progress"]);

function changeIn(data: LogEvent): { player?: string; change: string } | undefined {
  if (data.event === "preset") return { player: data.player, change: `preset ${plainText(data.name)}` };
  if (data.event !== "tune") return undefined;
  const change = `${plainText(data.key)}: ${describeValue(data.from)} → ${describeValue(data.to)}`;
  return { player: data.player, change };
}

export class Groups {
  readonly counts: Partial<Record<LogEvent["event"], number>> = {};
  /** Groups pushed out by the limit, and their events. */
  readonly dropped = { groups: 0, events: 0 };
  /** These span balances. */
  readonly checklist = new ChecklistAnswers();
  readonly testers = new Testers();
  latest: { readonly entry: Entry; readonly group: Group } | undefined;

  // Kept in two maps, so that a long series of tuning changes never pushes out a balance that was played.
  private readonly notable = new Map<string, Group>();
  private readonly unplayed = new Map<string, Group>();
  /** Changes that nothing has been played with yet. */
  private pending = newHistory();
  private previous: { readonly run: string; readonly group: Group } | undefined;

  add(entry: Entry, identity: Identity): void {
    const { origin, data } = entry;
    const { key } = identity;
    if (this.previous?.run !== data.run) this.flushHistory();

    const group = this.notable.get(key) ?? this.unplayed.get(key) ?? this.open(entry, identity);
    group.last = origin;
    group.events++;
    group.played ||= !NOT_PLAY.has(data.event);
    group.tally.add(entry);
    this.checklist.add(entry);
    this.testers.add(entry);
    this.counts[data.event] = (this.counts[data.event] ?? 0) + 1;
    this.previous = { run: data.run, group };
    if (!this.latest || isLater(entry, this.latest.entry)) this.latest = { entry, group };

    const change = changeIn(data);
    if (change) this.pending.add({ ...origin, ...change });
    else this.flushHistory();

    const isNotable = group.played || group.tally.notes.total > 0;
    if (isNotable) this.unplayed.delete(key);
    this.keep(group, isNotable ? this.notable : this.unplayed);
  }

  /** The latest first, then those with play or notes, then the rest; the most recently met first in each. */
  finish(): Group[] {
    this.flushHistory();
    const others = [...this.unplayed.values(), ...this.notable.values()].reverse();
    return [...new Set(this.latest ? [this.latest.group, ...others] : others)];
  }

  private open({ origin, data }: Entry, { key, name }: Identity): Group {
    const tally = new Tally();
    return { key, name, stamp: data.balance, first: origin, last: origin, events: 0, played: false, tally };
  }

  private flushHistory(): void {
    if (this.pending.total === 0) return;
    this.previous?.group.tally.tuning.append(this.pending);
    this.pending = newHistory();
  }

  private keep(group: Group, groups: Map<string, Group>): void {
    groups.delete(group.key);
    groups.set(group.key, group);
    for (const oldest of groups.values()) {
      if (groups.size <= MAX_GROUPS) return;
      if (oldest === this.latest?.group) continue;
      groups.delete(oldest.key);
      this.dropped.groups++;
      this.dropped.events += oldest.events;
    }
  }
}
