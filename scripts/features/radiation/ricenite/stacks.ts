/** Ricenite as an item. Each carries the tick at which it cools, in its own property `cools_at`. */
import { ItemStack, world, type Container, type Player } from "@minecraft/server";
import { COOLED, RICENITE } from "../../../content/elements.ts";
import type { Platform } from "../../../platform/platform.ts";
import { bareProperty } from "../../../platform/saved.ts";
import { everySlot, playerSlots, visitContainer, visitSlot } from "../../../platform/slots.ts";
import { isTick } from "../../../platform/validators.ts";
import { toTicks } from "../../../rules/units.ts";

const savedDeadline = bareProperty("cools_at", isTick);

export function riceniteUntil(coolsAt: number): ItemStack {
  const stack = new ItemStack(RICENITE.dust.id);
  savedDeadline(stack).set(coolsAt);
  return stack;
}

export function deadlineOf(stack: ItemStack): number | undefined {
  return savedDeadline(stack).value;
}

/** Such Ricenite must stay an item: a machine or a layer would lose its deadline. */
export function hasNewerDeadline(stack: ItemStack, typeId: string): boolean {
  return typeId === RICENITE.dust.id && savedDeadline(stack).isNewer;
}

export function cooled(stack: ItemStack): ItemStack {
  return new ItemStack(COOLED.dust.id, stack.amount);
}

/** So that `keepInventory` cannot make a death loop. */
export function coolCarried(player: Player): void {
  for (const slot of everySlot(playerSlots(player))) {
    visitSlot(slot, (stack, typeId) => (typeId === RICENITE.dust.id ? cooled(stack) : undefined));
  }
}

export class RiceniteStacks {
  constructor(private readonly platform: Platform) {
    const { blockContainerOpened, entityContainerOpened } = world.afterEvents;
    blockContainerOpened.subscribe(({ block }) => {
      if (block.isValid) this.applyExpiryIn(block.getComponent("minecraft:inventory")?.container);
    });
    entityContainerOpened.subscribe(({ entity }) => {
      if (entity.isValid) this.applyExpiryIn(entity.getComponent("minecraft:inventory")?.container);
    });
  }

  /** When Ricenite made now will cool. */
  freshDeadline(): number {
    return this.platform.clock.now + toTicks(this.platform.settings.balance.dose.ricenite.lifetime);
  }

  /** Returns a replacement, if one is needed: new Ricenite gets a deadline, and expired Ricenite becomes mixture. */
  applyExpiry(stack: ItemStack, typeId: string): ItemStack | undefined {
    if (typeId !== RICENITE.dust.id) return undefined;
    const saved = savedDeadline(stack);
    if (saved.isNewer) return undefined;
    const stamp = saved.value;
    if (stamp !== undefined) return stamp <= this.platform.clock.now ? cooled(stack) : undefined;
    saved.set(this.freshDeadline());
    return stack;
  }

  private applyExpiryIn(container: Container | undefined): void {
    if (container) visitContainer(container, (stack, typeId) => this.applyExpiry(stack, typeId));
  }
}
