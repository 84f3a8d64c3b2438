import { tickSlot } from "./scheduler.ts";

/** Members spread over a period, so that each tick handles only its share. */
export class RoundRobin<Member> {
  private readonly members = new Map<string, Member>();
  private readonly slots: Map<string, Member>[];
  /** Each slot as a list, until it changes. */
  private readonly lists: (readonly Member[] | undefined)[] = [];

  constructor(readonly period: number) {
    this.slots = Array.from({ length: period }, () => new Map<string, Member>());
  }

  get size(): number {
    return this.members.size;
  }

  get(id: string): Member | undefined {
    return this.members.get(id);
  }

  set(id: string, member: Member): void {
    if (this.members.get(id) === member) return;
    this.members.set(id, member);
    this.changeSlotOf(id)?.set(id, member);
  }

  delete(id: string): void {
    this.members.delete(id);
    this.changeSlotOf(id)?.delete(id);
  }

  /** Later changes leave the list as it is. */
  dueAt(tick: number): readonly Member[] {
    return (this.lists[tick % this.period] ??= [...(this.slots[tick % this.period]?.values() ?? [])]);
  }

  all(): Member[] {
    return [...this.members.values()];
  }

  private changeSlotOf(id: string): Map<string, Member> | undefined {
    const slot = tickSlot(id, this.period);
    this.lists[slot] = undefined;
    return this.slots[slot];
  }
}
