/** A chest, barrel or hopper that touches a duct. It remembers what it holds, so that a network plans with no calls. */
import type { Block, Container } from "@minecraft/server";
import { FEEDERS } from "../../../content/containers.ts";
import { RICENITE } from "../../../content/elements.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import type { Slot } from "../../../platform/slots.ts";
import { placeAt, placeKey, type Place } from "../../../platform/store.ts";
import { offset } from "../../../rules/geometry.ts";
import { deadlineOf, type RiceniteStacks } from "../../radiation/index.ts";
import { cellsOfContainer, HOPPER, isLocked, spoutOf } from "../machines/hoppers.ts";

export class DuctContainer {
  /** Both halves of a double chest. */
  readonly cells: readonly [Place, ...Place[]];
  readonly typeId: string;
  /** The key of the cell that it points at, if it is a hopper. */
  readonly spout: string | undefined;
  /** Whether it can change with no event, and so must be polled. */
  readonly isAutomated: boolean;
  /** The items for which it had no room. */
  readonly refused = new Set<string>();
  isLocked = false;
  /** The tick from which its remembered contents are out of date. */
  expiresAt = 0;
  /** By item, the slots that are known to hold it. */
  private readonly slots = new Map<string, number[]>();
  /** The items that a duct has added since the last read, to unknown slots. */
  private readonly added = new Set<string>();
  private readonly size: number;
  private emptySlots: number | undefined;

  constructor(
    private readonly block: Block,
    private readonly container: Container,
  ) {
    this.typeId = block.typeId;
    this.size = container.size;
    this.cells = cellsOfContainer(block, container);
    const dimension = CachedDimension.byId(this.cells[0].dimension);
    this.spout = this.typeId === HOPPER ? placeKey(placeAt(dimension.id, spoutOf(block))) : undefined;
    this.isAutomated = this.cells.some((cell) =>
      dimension.contains(offset(cell, -1, -1, -1), offset(cell, 1, 1, 1), FEEDERS),
    );
  }

  /** False once it is unloaded, gone, or paired with another chest. */
  isPresent(): boolean {
    return this.container.isValid && this.container.size === this.size && this.block.typeId === this.typeId;
  }

  /** Reads the signal at a hopper. */
  checkLock(): boolean {
    this.isLocked = this.spout !== undefined && isLocked(this.block);
    return this.isLocked;
  }

  itemIds(): string[] {
    const ids = [...this.slots.keys()];
    for (const id of this.added) if (!this.slots.has(id)) ids.push(id);
    return ids;
  }

  holds(itemId: string): boolean {
    return this.slots.has(itemId) || this.added.has(itemId);
  }

  invalidate(): void {
    this.expiresAt = 0;
    this.refused.clear();
  }

  /** A new kind of item needs a new slot, so the count of empty slots shows most changes. Returns whether it changed. */
  poll(): boolean {
    const before = this.emptySlots;
    this.emptySlots = this.container.emptySlotsCount;
    if (this.isLocked) this.checkLock();
    if (this.isAutomated) this.refused.clear();
    if (before === this.emptySlots) return false;
    this.invalidate();
    return true;
  }

  /** Returns how many slots it read. */
  read(ricenite: RiceniteStacks, validUntil: number): number {
    this.slots.clear();
    this.added.clear();
    this.expiresAt = validUntil;
    this.emptySlots = this.container.emptySlotsCount;
    let index = 0;
    for (let unseen = this.size - this.emptySlots; unseen > 0 && index < this.size; index++) {
      const stack = this.container.getItem(index);
      if (!stack) continue;
      unseen--;
      const typeId = stack.typeId;
      const replacement = ricenite.applyExpiry(stack, typeId);
      if (replacement) this.container.setItem(index, replacement);
      const id = replacement?.typeId ?? typeId;
      if (id === RICENITE.dust.id) this.expiresAt = Math.min(this.expiresAt, deadlineOf(stack) ?? Infinity);
      this.slots.set(id, [...(this.slots.get(id) ?? []), index]);
    }
    return index;
  }

  /** Where that item was last seen. If only a duct has put it here, the container must be read first. */
  slotOf(itemId: string): Slot | undefined {
    const index = this.slots.get(itemId)?.[0];
    if (index === undefined) {
      if (this.added.has(itemId)) this.expiresAt = 0;
      return undefined;
    }
    return {
      read: () => {
        const stack = this.container.getItem(index);
        if (stack?.typeId === itemId) return stack;
        this.invalidate();
        return undefined;
      },
      write: (stack) => {
        this.container.setItem(index, stack);
        this.refused.clear();
        if (stack) return;
        this.skipSlot(itemId);
        if (this.emptySlots !== undefined) this.emptySlots++;
      },
    };
  }

  /** Forgets the first slot of that item until the next read. */
  skipSlot(itemId: string): void {
    const rest = this.slots.get(itemId)?.slice(1) ?? [];
    if (rest.length > 0) this.slots.set(itemId, rest);
    else this.slots.delete(itemId);
  }

  /** Moves up to `limit` items from the slot, with their names and wear. Returns whether any moved. */
  takeFrom(slot: Slot, itemId: string, limit: number): boolean {
    const stack = slot.read();
    if (!stack) return false;
    const amount = stack.amount;
    const offered = Math.min(amount, limit);
    if (offered < amount) stack.amount = offered;
    const moved = offered - (this.container.addItem(stack)?.amount ?? 0);
    if (moved < offered) this.refused.add(itemId);
    if (moved === 0) return false;
    if (moved < amount) stack.amount = amount - moved;
    slot.write(moved < amount ? stack : undefined);
    this.added.add(itemId);
    this.emptySlots = this.container.emptySlotsCount;
    return true;
  }
}
