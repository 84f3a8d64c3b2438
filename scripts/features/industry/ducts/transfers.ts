/** One second of a duct network. Each move changes both ends in one tick, so nothing is ever inside a duct. */
import { ItemStack } from "@minecraft/server";
import { RICENITE } from "../../../content/elements.ts";
import { CACHE_LIFETIMES } from "../../../platform/cache.ts";
import { knownItems } from "../../../platform/item-data.ts";
import { stackSize } from "../../../platform/item-entities.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Slot } from "../../../platform/slots.ts";
import { movesBetween, priorityOf, REFUSED, type Filter } from "../../../rules/ducts.ts";
import { subtractStock, type Stock } from "../../../rules/production.ts";
import { riceniteUntil, type RiceniteStacks } from "../../radiation/index.ts";
import { deadlinesIn, loadFrom, setDeadlines } from "../machines/contents.ts";
import { Machine } from "../machines/machine.ts";
import type { Machines } from "../machines/machines.ts";
import { DuctContainer } from "./duct-container.ts";
import type { Filters } from "./filters.ts";

export interface Ends {
  readonly machines: readonly Machine[];
  /** A hopper is a source only if it points at a duct, and a target only if it does not. */
  readonly sources: readonly DuctContainer[];
  readonly targets: readonly DuctContainer[];
}

type End = Machine | DuctContainer;

interface Offer {
  readonly source: End;
  readonly id: string;
  readonly turn: number;
}

interface Dependencies {
  readonly machines: Machines;
  readonly filters: Filters;
  readonly ricenite: RiceniteStacks;
  /** Also forgets a container that is not present. */
  readonly isPresent: (container: DuctContainer) => boolean;
  readonly onMoved: (end: End) => void;
}

/** Rough costs in engine calls, by which the work is spread over ticks. */
const MOVE_CALLS = 20;
const SLOT_CALLS = 2;
/** Enough for a product and two ingredients. */
const MOVES_TOGETHER = 3;
const HOT = RICENITE.dust.id;

/** A machine that stores Ricenite keeps it. */
function givesHot({ record, row }: Machine): boolean {
  return record.hot.length > 0 && row.holds?.[HOT] === undefined;
}

function itemsIn(source: End): string[] {
  if (source instanceof DuctContainer) return source.isLocked ? [] : source.itemIds();
  const ids = Object.keys(knownItems(source.record.outputs));
  return givesHot(source) ? [...ids, HOT] : ids;
}

function stillHas(source: End, id: string): boolean {
  if (source instanceof DuctContainer) return !source.isLocked && source.holds(id);
  return id in source.record.outputs || (id === HOT && givesHot(source));
}

/** When each end last had its turn with each item. Whoever has waited longest goes first. */
class Turns {
  private readonly turns = new WeakMap<End, Record<string, number>>();
  private latest = 0;

  turnOf(end: End, id: string): number {
    return this.turns.get(end)?.[id] ?? 0;
  }

  isBefore(end: End, other: End, id: string): boolean {
    return this.turnOf(end, id) < this.turnOf(other, id);
  }

  take(end: End, id: string): void {
    const turns = this.turns.get(end) ?? {};
    turns[id] = ++this.latest;
    this.turns.set(end, turns);
  }
}

export class Transfers {
  private readonly gave = new Turns();
  private readonly got = new Turns();

  constructor(
    private readonly platform: Platform,
    private readonly deps: Dependencies,
  ) {}

  /** Yields the cost of each part of the work. Ticks may pass between two parts. */
  *run(ends: Ends): Generator<number, void> {
    const { clock } = this.platform;
    const machines = ends.machines.filter(({ awakeUntil }) => awakeUntil >= clock.played);
    const filters = new Map<End, Filter>();
    for (const end of [...ends.sources, ...ends.targets])
      if (!filters.has(end)) filters.set(end, this.deps.filters.of(end));

    const hasTakers = machines.length > 0 || ends.targets.some((target) => filters.get(target)?.length);
    for (const source of hasTakers ? ends.sources : []) if (source.expiresAt <= clock.now) yield this.read(source);

    const offers: Offer[] = [];
    for (const source of [...machines, ...ends.sources])
      for (const id of itemsIn(source)) offers.push({ source, id, turn: this.gave.turnOf(source, id) });
    offers.sort((a, b) => a.turn - b.turn);
    yield* this.serve(offers, (offer) =>
      stillHas(offer.source, offer.id)
        ? (this.machineFor(offer.id, machines) ?? this.containerFor(offer, ends.targets, filters))
        : undefined,
    );
  }

  private machineFor(id: string, machines: readonly Machine[]): Machine | undefined {
    let best: Machine | undefined;
    for (const machine of machines) {
      if (machine.awakeUntil === 0 || !machine.limits()[id] || machine.roomFor(id) === 0) continue;
      if (!best || this.got.isBefore(machine, best, id)) best = machine;
    }
    return best;
  }

  private containerFor(
    { source, id }: Offer,
    targets: readonly DuctContainer[],
    filters: ReadonlyMap<End, Filter>,
  ): DuctContainer | undefined {
    if (id === HOT) return undefined;
    let best: DuctContainer | undefined;
    let bestPriority = REFUSED;
    for (const target of targets) {
      if (target.isLocked || target.refused.has(id)) continue;
      const filter = filters.get(target) ?? [];
      if (source instanceof DuctContainer && !movesBetween(filters.get(source) ?? [], filter, id)) continue;
      const priority = priorityOf(filter, id);
      if (priority > bestPriority || (best && priority === bestPriority && this.got.isBefore(target, best, id))) {
        best = target;
        bestPriority = priority;
      }
    }
    return best;
  }

  /** A machine is saved in each tick in which its items change, so its moves are made together. */
  private *serve(offers: Offer[], targetOf: (offer: Offer) => End | undefined): Generator<number, void> {
    let movesLeft = this.platform.settings.balance.machines.duct.moves;
    while (offers.length > 0 && movesLeft > 0) {
      let index = 0;
      let moves = 0;
      while (index >= 0 && moves < Math.min(MOVES_TOGETHER, movesLeft)) {
        const offer = offers.splice(index, 1)[0];
        const target = offer && targetOf(offer);
        if (!target) break;
        const { source, id } = offer;
        moves++;
        this.gave.take(source, id);
        if (this.move(source, target, id)) offers.push(offer);
        const machine = source instanceof Machine ? source : target;
        index =
          machine instanceof Machine
            ? offers.findIndex((next) => next.source === machine || targetOf(next) === machine)
            : -1;
      }
      movesLeft -= moves;
      if (moves > 0) yield moves * MOVE_CALLS;
    }
  }

  private read(container: DuctContainer): number {
    if (!this.deps.isPresent(container)) return SLOT_CALLS;
    // A hopper can swap one kind of item for another, and leave the count of empty slots as it was.
    const validUntil = container.isAutomated ? this.platform.clock.now + CACHE_LIFETIMES.fedDuctContents : Infinity;
    return SLOT_CALLS * container.read(this.deps.ricenite, validUntil);
  }

  /** Returns whether the source is worth another try in this second. */
  private move(source: End, target: End, id: string): boolean {
    if (!this.isUsable(source)) return false;
    const slot = source instanceof Machine ? this.outputSlot(source, id) : source.slotOf(id);
    if (!slot) return false;
    const { items } = this.platform.settings.balance.machines.duct;
    const isUsable = this.isUsable(target);
    const hasMoved =
      isUsable && (target instanceof Machine ? this.load(target, slot, id, items) : target.takeFrom(slot, id, items));
    // A target that failed has had its turn too, or it would hold up the others.
    this.got.take(target, id);
    if (hasMoved) for (const end of [source, target]) this.deps.onMoved(end);
    // The machine refused this very stack, for example because it is locked.
    else if (isUsable && target instanceof Machine && source instanceof DuctContainer) source.skipSlot(id);
    return hasMoved;
  }

  private isUsable(end: End): boolean {
    return end instanceof Machine ? this.deps.machines.isPresent(end) : this.deps.isPresent(end) && !end.checkLock();
  }

  /** One batch at a time, so that the first machine does not take the second one's share. */
  private load(machine: Machine, slot: Slot, id: string, most: number): boolean {
    const limits = machine.limits();
    const limit = limits[id] ?? 0;
    const held = limit - machine.roomFor(id, limits);
    const portion: Stock = { [id]: Math.min(limit, held + Math.min(most, Math.ceil(limit / 2))) };
    return Boolean(loadFrom(machine, slot, portion, this.deps.ricenite, this.platform.clock.now)?.taken);
  }

  /** A machine's output of one item, as if it were a slot. */
  private outputSlot(machine: Machine, id: string): Slot | undefined {
    const now = this.platform.clock.now;
    if (id === HOT) {
      const [oldest = now, ...rest] = deadlinesIn(machine, now);
      if (oldest <= now) return undefined;
      return { read: () => riceniteUntil(oldest), write: () => setDeadlines(machine, rest, now) };
    }
    const count = Math.min(machine.record.outputs[id] ?? 0, stackSize(id));
    return {
      read: () => new ItemStack(id, count),
      write: (rest) =>
        machine.patch({ outputs: subtractStock(machine.record.outputs, { [id]: count - (rest?.amount ?? 0) }) }),
    };
  }
}
