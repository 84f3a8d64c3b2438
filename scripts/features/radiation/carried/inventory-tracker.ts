import type { ItemStack, Player } from "@minecraft/server";
import { DOSIMETER } from "../../../content/ids.ts";
import type { Activity } from "../../../content/matter.ts";
import { tierOfPiece } from "../../../content/suits.ts";
import { CACHE_LIFETIMES, refreshCycle } from "../../../platform/cache.ts";
import { ACTIVE_ITEMS } from "../../../platform/design.ts";
import { HOTBAR_SIZE, isStorage, playerSlots, visitStack, type Slot } from "../../../platform/slots.ts";
import { EF_CLASSES, type EfClass } from "../../../rules/source.ts";
import { NO_SUIT, type Outfit } from "../../../rules/suits.ts";
import type { RiceniteStacks } from "../ricenite/stacks.ts";

interface Contents {
  readonly active: Activity[];
  hasDosimeter: boolean;
  isBundle: boolean;
}

/** A slot, and what it held when it was last read. */
interface Tracked {
  readonly slot: Slot;
  /** For an armour slot, from 0 for the head. */
  readonly part: number | undefined;
  typeId: string | undefined;
  /** Absent unless it holds something of interest. */
  contents: Contents | undefined;
}

function track(slot: Slot, part?: number): Tracked {
  return { slot, part, typeId: undefined, contents: undefined };
}

function holdsDosimeter(tracked: Tracked | undefined): boolean {
  return tracked?.contents?.hasDosimeter === true && !tracked.contents.isBundle;
}

function isBundle(contents: Contents): boolean {
  return contents.isBundle;
}

function isHot({ active }: { readonly active: readonly Activity[] }): boolean {
  return active.some(({ efClass }) => efClass === 5);
}

/** What the dose and the HUD need to know of what someone carries. */
export type Inventory = Readonly<
  Pick<InventoryTracker, "active" | "isHot" | "outfit" | "hasDosimeter" | "isHoldingDosimeter">
>;

/** What one player carries, remembered slot by slot so that a change costs one read, not forty. */
export class InventoryTracker {
  /** Units of each class, weakest first. It is the same list until they change. */
  active: readonly Activity[] = [];
  /** Whether that includes Ricenite. */
  isHot = false;
  hasDosimeter = false;
  isHoldingDosimeter = false;
  /** The suit pieces in the armour slots when each was last polled. With none, it is `NO_SUIT` itself. */
  outfit: Outfit = NO_SUIT;

  private readonly inventory: readonly Tracked[];
  private readonly armour: readonly Tracked[];
  private readonly offhand: Tracked;
  private readonly cursor: Tracked;
  /** Only the slots that hold something of interest. */
  private readonly notable = new Set<Tracked>();
  private isScanned = false;
  private areTotalsStale = false;
  private sweepIndex = 0;
  private sweepDelay = 0;

  constructor(
    private readonly player: Player,
    private readonly ricenite: RiceniteStacks,
    private readonly onNewItem: (typeId: string) => void,
  ) {
    const { inventory, armour, offhand, cursor } = playerSlots(player);
    this.inventory = inventory.map((slot) => track(slot));
    this.armour = armour.map(track);
    this.offhand = track(offhand);
    this.cursor = track(cursor);
  }

  rescan(): void {
    this.isScanned = true;
    for (const tracked of [...this.inventory, ...this.armour, this.offhand, this.cursor]) this.read(tracked);
    this.updateTotals();
  }

  /** Whether the event counts main-inventory slots from the hotbar or from after it is not documented, so both are read. */
  inventoryChanged(index: number): void {
    // Whatever left a slot may have gone into a bundle.
    const bundles = this.slotsWhere(isBundle);
    for (const tracked of [this.inventory[index], this.inventory[index + HOTBAR_SIZE], ...bundles])
      if (tracked) this.read(tracked);
    this.updateTotals();
  }

  /** No event covers the offhand, the cursor or armour. */
  poll(updates: number, period: number): void {
    if (!this.isScanned) this.rescan();
    const wasOnCursor = this.cursor.contents !== undefined;
    // Ricenite cools where it is, with no event either.
    if (this.isHot) for (const tracked of this.slotsWhere(isHot)) this.read(tracked);
    this.read(this.offhand);
    this.read(this.cursor);
    const cycle = refreshCycle("armour", period);
    for (let part = updates % cycle; part < this.armour.length; part += cycle) {
      const tracked = this.armour[part];
      if (tracked) this.read(tracked);
    }
    if (wasOnCursor && !this.cursor.contents) for (const tracked of this.slotsWhere(isBundle)) this.read(tracked);
    this.sweepDelay -= period;
    if (this.sweepDelay <= 0) this.sweep();
    if (this.areTotalsStale) this.updateTotals();
    this.isHoldingDosimeter =
      this.hasDosimeter &&
      (holdsDosimeter(this.offhand) || holdsDosimeter(this.inventory[this.player.selectedSlotIndex]));
  }

  /** Catches changes that raised no event. Each stack that it reads, even in a bundle, takes one slot's share of time. */
  private sweep(): void {
    const size = this.inventory.length;
    for (let left = size; left > 0 && this.sweepDelay <= 0; left--) {
      this.sweepIndex = (this.sweepIndex + 1) % size;
      const tracked = this.inventory[this.sweepIndex];
      this.sweepDelay = (Math.max(1, tracked ? this.read(tracked) : 0) * CACHE_LIFETIMES.inventory) / size;
    }
  }

  private slotsWhere(isWanted: (contents: Contents) => boolean): Tracked[] {
    return [...this.notable].filter(({ contents }) => contents && isWanted(contents));
  }

  private updateTotals(): void {
    if (!this.areTotalsStale) return;
    this.areTotalsStale = this.hasDosimeter = false;
    const units: Partial<Record<EfClass, number>> = {};
    for (const { contents } of this.notable) {
      this.hasDosimeter ||= contents?.hasDosimeter === true;
      for (const entry of contents?.active ?? []) units[entry.efClass] = (units[entry.efClass] ?? 0) + entry.units;
    }
    const active = EF_CLASSES.filter((efClass) => units[efClass]);
    const isSame = active.length === this.active.length && this.active.every((old) => old.units === units[old.efClass]);
    if (!isSame) this.active = active.map((efClass) => ({ efClass, units: units[efClass] ?? 0 }));
    this.isHot = isHot(this);
  }

  /** Returns how many stacks it read. */
  private read(tracked: Tracked): number {
    const stack = tracked.slot.read();
    const typeId = stack?.typeId;
    if (typeId !== tracked.typeId) this.noteNewType(tracked, typeId);
    // Whether a stack is of interest depends on its type alone.
    else if (!tracked.contents) return stack ? 1 : 0;
    this.areTotalsStale ||= tracked.contents !== undefined;
    if (stack && typeId && (ACTIVE_ITEMS.has(typeId) || typeId === DOSIMETER || isStorage(stack, typeId)))
      return this.readContents(tracked, stack, typeId);
    tracked.contents = undefined;
    this.notable.delete(tracked);
    return stack ? 1 : 0;
  }

  private noteNewType(tracked: Tracked, typeId: string | undefined): void {
    if (typeId) this.onNewItem(typeId);
    tracked.typeId = typeId;
    if (tracked.part === undefined) return;
    const outfit = this.armour.map((worn, part) => tierOfPiece(worn.typeId, part));
    this.outfit = outfit.some((tier) => tier !== undefined) ? outfit : NO_SUIT;
  }

  private readContents(tracked: Tracked, outermost: ItemStack, outermostId: string): number {
    const found: Contents = { active: [], hasDosimeter: false, isBundle: false };
    let stacks = 0;
    visitStack(tracked.slot, outermost, outermostId, (stack, typeId) => {
      stacks++;
      const replacement = this.ricenite.applyExpiry(stack, typeId);
      const activity = ACTIVE_ITEMS.get(replacement?.typeId ?? typeId);
      if (activity) found.active.push({ efClass: activity.efClass, units: activity.units * stack.amount });
      found.hasDosimeter ||= typeId === DOSIMETER;
      found.isBundle ||= isStorage(stack, typeId);
      return replacement;
    });
    tracked.contents = found;
    this.notable.add(tracked);
    this.areTotalsStale = true;
    return stacks;
  }
}
