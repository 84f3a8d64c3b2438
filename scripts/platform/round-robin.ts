import { tickSlot } from "./scheduler.ts";

/** Members spread over a period, so that each tick handles only its share. */
export class RoundRobin<Member> {
  private readonly members = new Map<string, Member>();
  private readonly slots: Map<string, Member>[];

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
    this.slots[tickSlot(id, this.period)]?.set(id, member);
  }

  delete(id: string): void {
    this.members.delete(id);
    this.slots[tickSlot(id, this.period)]?.delete(id);
  }

  dueAt(tick: number): Iterable<Member> {
    return this.slots[tick % this.period]?.values() ?? [];
  }

  all(): Member[] {
    return [...this.members.values()];
  }
}
