import type { ItemStack, Player } from "@minecraft/server";
import { DOSIMETER } from "../../../content/ids.ts";
import type { Activity } from "../../../content/matter.ts";
import { CACHE_LIFETIMES, isRefreshDue } from "../../../platform/cache.ts";
import { ACTIVE_ITEMS } from "../../../platform/design.ts";
import {
  everySlot,
  HOTBAR_SIZE,
  isStorage,
  playerSlots,
  visitStack,
  type PlayerSlots,
  type Slot,
} from "../../../platform/slots.ts";
import { EF_CLASSES } from "../../../rules/source.ts";
import type { RiceniteStacks } from "../ricenite/stacks.ts";

interface Contents {
  readonly active: Activity[];
  hasDosimeter: boolean;
  isBundle: boolean;
}

function isHot({ active }: { readonly active: readonly Activity[] }): boolean {
  return active.some(({ efClass }) => efClass === 5);
}

/** What the dose and the HUD need to know of what someone carries. */
export type Inventory = Readonly<Pick<InventoryTracker, "active" | "worn" | "hasDosimeter" | "isHoldingDosimeter">>;

/** What one player carries, remembered slot by slot so that a change costs one read, not forty. */
export class InventoryTracker {
  /** Units of each class, weakest first. */
  active: readonly Activity[] = [];
  hasDosimeter = false;
  isHoldingDosimeter = false;

  /** The id in each armour slot, head first, when it was last polled. */
  readonly worn: (string | undefined)[];

  private readonly slots: PlayerSlots;
  /** Only the slots that hold something of interest. */
  private readonly contents = new Map<Slot, Contents>();
  private readonly typeIds = new Map<Slot, string | undefined>();
  private isScanned = false;
  private sweepIndex = 0;
  private sweepDelay = 0;

  constructor(
    private readonly player: Player,
    private readonly ricenite: RiceniteStacks,
    private readonly onNewItem: (typeId: string) => void,
  ) {
    this.slots = playerSlots(player);
    this.worn = this.slots.armour.map(() => undefined);
  }

  rescan(): void {
    this.isScanned = true;
    this.refresh(everySlot(this.slots));
  }

  /** Whether the event counts main-inventory slots from the hotbar or from after it is not documented, so both are read. */
  inventoryChanged(index: number): void {
    const named = [this.slots.inventory[index], this.slots.inventory[index + HOTBAR_SIZE]];
    // Whatever left a slot may have gone into a bundle.
    this.refresh([...named, ...this.slotsWhere(({ isBundle }) => isBundle)]);
  }

  /** No event covers the offhand, the cursor or armour. */
  poll(updates: number, period: number): void {
    if (!this.isScanned) this.rescan();
    const { offhand, cursor, armour } = this.slots;
    const wasOnCursor = this.contents.has(cursor);
    // Ricenite cools where it is, with no event either.
    if (isHot(this)) this.refresh(this.slotsWhere(isHot));
    this.refresh([offhand, cursor, ...armour.filter((_, part) => isRefreshDue("armour", updates - part, period))]);
    if (wasOnCursor && !this.contents.has(cursor)) this.refresh(this.slotsWhere(({ isBundle }) => isBundle));

    this.isHoldingDosimeter = this.hasDosimeter && this.findsDosimeterInHand();
    this.sweep(period);
  }

  /** Catches changes that raised no event. Each stack that it reads, even in a bundle, takes one slot's share of time. */
  private sweep(ticks: number): void {
    const { inventory } = this.slots;
    this.sweepDelay -= ticks;
    for (let left = inventory.length; left > 0 && this.sweepDelay <= 0; left--) {
      this.sweepIndex = (this.sweepIndex + 1) % inventory.length;
      const stacks = Math.max(1, this.refresh([inventory[this.sweepIndex]]));
      this.sweepDelay = (stacks * CACHE_LIFETIMES.inventory) / inventory.length;
    }
  }

  private findsDosimeterInHand(): boolean {
    const holdsIt = (slot: Slot | undefined): boolean => {
      const contents = slot && this.contents.get(slot);
      return contents !== undefined && contents.hasDosimeter && !contents.isBundle;
    };
    return holdsIt(this.slots.offhand) || holdsIt(this.slots.inventory[this.player.selectedSlotIndex]);
  }

  private slotsWhere(isWanted: (contents: Contents) => boolean): Slot[] {
    return [...this.contents].filter(([, contents]) => isWanted(contents)).map(([slot]) => slot);
  }

  /** Returns how many stacks it read. */
  private refresh(slots: readonly (Slot | undefined)[]): number {
    let stacks = 0;
    let isRelevant = false;
    for (const slot of slots) {
      if (!slot) continue;
      isRelevant ||= this.contents.has(slot);
      stacks += this.read(slot);
      isRelevant ||= this.contents.has(slot);
    }
    if (isRelevant) this.updateTotals();
    return stacks;
  }

  private updateTotals(): void {
    const contents = [...this.contents.values()];
    this.hasDosimeter = contents.some(({ hasDosimeter }) => hasDosimeter);
    const all = contents.flatMap(({ active }) => active);
    this.active = EF_CLASSES.map((efClass) => ({
      efClass,
      units: all.reduce((sum, entry) => sum + (entry.efClass === efClass ? entry.units : 0), 0),
    })).filter(({ units }) => units > 0);
  }

  private read(slot: Slot): number {
    const stack = slot.read();
    const typeId = stack?.typeId;
    if (typeId && typeId !== this.typeIds.get(slot)) this.onNewItem(typeId);
    this.typeIds.set(slot, typeId);
    const part = this.slots.armour.indexOf(slot);
    if (part >= 0) this.worn[part] = typeId;
    if (stack && typeId && (ACTIVE_ITEMS.has(typeId) || typeId === DOSIMETER || isStorage(stack, typeId)))
      return this.readContents(slot, stack, typeId);
    this.contents.delete(slot);
    return stack ? 1 : 0;
  }

  private readContents(slot: Slot, outermost: ItemStack, outermostId: string): number {
    const found: Contents = { active: [], hasDosimeter: false, isBundle: false };
    let stacks = 0;
    visitStack(slot, outermost, outermostId, (stack, typeId) => {
      stacks++;
      const replacement = this.ricenite.applyExpiry(stack, typeId);
      const activity = ACTIVE_ITEMS.get(replacement?.typeId ?? typeId);
      if (activity) found.active.push({ efClass: activity.efClass, units: activity.units * stack.amount });
      found.hasDosimeter ||= typeId === DOSIMETER;
      found.isBundle ||= isStorage(stack, typeId);
      return replacement;
    });
    if (found.active.length > 0 || found.hasDosimeter || found.isBundle) this.contents.set(slot, found);
    else this.contents.delete(slot);
    return stacks;
  }
}
