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

export class Transfers {
  /** When each end last gave or got each item. Whoever has waited longest goes first. */
  private readonly turns = new WeakMap<End, Map<string, number>>();
  private turn = 0;

  constructor(
    private readonly platform: Platform,
    private readonly deps: Dependencies,
  ) {}

  /** Yields the cost of each part of the work. Ticks may pass between two parts. */
  *run(ends: Ends): Generator<number, void> {
    const { clock } = this.platform;
    const machines = ends.machines.filter(({ awakeUntil }) => awakeUntil >= clock.played);
    const limits = new Map(machines.map((machine) => [machine, machine.limits()]));
    const filters = new Map([...ends.sources, ...ends.targets].map((end) => [end, this.deps.filters.of(end)]));
    const filterOf = (end: DuctContainer): Filter => filters.get(end) ?? [];

    const targetFor = (source: End, id: string): End | undefined => {
      const takers = machines.filter((machine) => machine.awakeUntil > 0 && machine.roomFor(id, limits.get(machine)));
      if (takers.length > 0 || id === HOT) return this.longestWaiting(takers, id);
      const open = ends.targets.filter(
        (target) =>
          !target.isLocked &&
          !target.refused.has(id) &&
          (source instanceof Machine
            ? priorityOf(filterOf(target), id) !== REFUSED
            : movesBetween(filterOf(source), filterOf(target), id)),
      );
      const best = Math.max(...open.map((target) => priorityOf(filterOf(target), id)));
      const preferred = open.filter((target) => priorityOf(filterOf(target), id) === best);
      return this.longestWaiting(preferred, id);
    };

    const hasTakers = machines.length > 0 || ends.targets.some((target) => filterOf(target).length > 0);
    for (const source of hasTakers ? ends.sources : []) if (source.expiresAt <= clock.now) yield this.read(source);

    const offers = [...machines, ...ends.sources]
      .flatMap((source) => this.itemsIn(source).map((id) => ({ source, id, turn: this.turnOf(source, `from ${id}`) })))
      .sort((a, b) => a.turn - b.turn);
    yield* this.serve(offers, ({ source, id }) =>
      this.itemsIn(source).includes(id) ? targetFor(source, id) : undefined,
    );
  }

  /** A machine is saved in each tick in which its items change, so its moves are made together. */
  private *serve(offers: Offer[], targetOf: (offer: Offer) => End | undefined): Generator<number, void> {
    let movesLeft = this.platform.settings.balance.machines.duct.moves;
    while (offers.length > 0 && movesLeft > 0) {
      let [index, moves] = [0, 0];
      while (index >= 0 && moves < Math.min(MOVES_TOGETHER, movesLeft)) {
        const [offer] = offers.splice(index, 1);
        const target = offer && targetOf(offer);
        if (!target) break;
        const { source, id } = offer;
        moves++;
        this.takeTurn(source, `from ${id}`);
        if (this.move(source, target, id)) offers.push(offer);
        const machine = [source, target].find((end) => end instanceof Machine);
        index = machine ? offers.findIndex((next) => next.source === machine || targetOf(next) === machine) : -1;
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

  private itemsIn(source: End): string[] {
    if (source instanceof DuctContainer) return source.isLocked ? [] : source.itemIds();
    const { outputs, hot } = source.record;
    // A machine that stores Ricenite keeps it.
    const givesHot = hot.length > 0 && source.row.holds?.[HOT] === undefined;
    return [...Object.keys(knownItems(outputs)), ...(givesHot ? [HOT] : [])];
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
    this.takeTurn(target, id);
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

  private longestWaiting(ends: readonly End[], id: string): End | undefined {
    return ends.reduce<End | undefined>(
      (best, next) => (best && this.turnOf(best, id) <= this.turnOf(next, id) ? best : next),
      undefined,
    );
  }

  private turnOf(end: End, key: string): number {
    return this.turns.get(end)?.get(key) ?? 0;
  }

  private takeTurn(end: End, key: string): void {
    this.turns.set(end, (this.turns.get(end) ?? new Map<string, number>()).set(key, ++this.turn));
  }
}
